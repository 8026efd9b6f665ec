"""What some clauses say of one scan."""

from dataclasses import dataclass, field

from smokeext.engine.syntax import Clause, Cue, Frame, Sentence


@dataclass(slots=True, eq=False, repr=False)
class Topic:
    """The scan that is being talked of."""

    meaning: str
    frame: Frame
    sentence: Sentence
    is_loose: bool = False  # it was only talked of, or other matter has come since
    is_displaced: bool = False  # another test has been named since


@dataclass(slots=True, eq=False, repr=False)
class Statement:
    topic: Topic
    sentence: Sentence
    frame: Frame | None  # None where it goes on about a scan that was named before
    clauses: list[Clause] = field(default_factory=list)
    has_status: bool = False
    has_time: bool = False
    is_work_up: bool = False
    is_adrift: bool = False  # it names no scan, and its topic is loose
    describes_scan: bool = False  # it is a relative clause on the scan's name
    follows: "Statement | None" = None  # the one before it in its sentence, where it names no scan of its own

    @property
    def cues(self) -> list[Cue]:
        return [cue for clause in self.clauses for cue in clause.cues]

    @property
    def indexes(self) -> list[int]:
        return [index for clause in self.clauses for index in clause.indexes]

    @property
    def tenses(self) -> set[str]:
        words = self.sentence.words
        return {tense for one in self.clauses if one.finite is not None for tense in words[one.finite].grammar}

    @property
    def has_unknown_verb(self) -> bool:
        """One that only the rules for hospice know, such as "switched", is unknown here."""
        foreign = {cue.first for cue in self.cues if cue.means == "hospice_entered"}
        foreign -= {cue.first for cue in self.cues if cue.means.startswith("scan_")}
        return any(self.sentence.words[at].is_content or at in foreign for one in self.clauses for at in one.verbs)

    @property
    def lead(self) -> str | None:
        """The preposition that governs the scan's name."""
        phrase = self.frame and self.frame.clause.phrase_at(self.frame.first)
        return self.sentence.words[phrase.preposition].text if phrase and phrase.preposition is not None else None
