"""Finds the label that a modifier answers, as in "Falls: no"."""

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    ADVERB,
    COMMA,
    DASH,
    DETERMINER,
    ELLIPSIS,
    FIGURE,
    JOINT,
    NOUN,
    OPEN,
    Clause,
    Cue,
    Sentence,
)

_BEFORE_ANSWER = frozenset({DASH, OPEN, COMMA})


class Answers:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists = lexicon.lists

    def label_of(self, sentence: Sentence, clause: Clause, cue: Cue) -> range | None:
        """The label, or the bare noun before a dash, that the cue answers; None if it is no answer."""
        words, lists = sentence.words, self._lists
        if cue.means not in lists["answer_meaning"] or clause.in_label or any(frame.word for frame in clause.frames):
            return None
        if not self._leads(sentence, clause, cue):
            return None
        if cue.means == "negated" and clause.finite is not None and words[cue.first].tag is DETERMINER:
            return None  # "there is no safe level"
        if cue.means == "current" and clause.is_about_thing and clause.finite is not None and cue.stop < clause.stop:
            return None  # "it is now 8 months since"
        if sentence.marked("blank", "intent", within=clause.indexes):
            return None
        earlier = sentence.clauses[: clause.number]
        if sentence.body and all(c.in_label or (c.is_plain and not any(f.word for f in c.frames)) for c in earlier):
            is_heading = all(frame.meaning == ELLIPSIS for other in earlier for frame in other.frames)
            if is_heading and any(word.is_content for word in words[cue.stop : clause.stop]):
                return None  # "Risks: denies any history of gout or falls"
            lead = words[sentence.body : cue.first]
            is_first = clause.first == sentence.body and not any(word.tag is FIGURE for word in lead)
            return range(sentence.body) if is_first or self._refines(clause, cue) else None
        is_alone = all(word.is_known or word.tag in {JOINT, ADVERB} for word in words[clause.first : clause.stop])
        if not (is_alone and earlier and clause.joint in _BEFORE_ANSWER):
            return None
        before = earlier[-1]
        if before.finite is not None and (before.subject_phrase or before.cues or clause.joint is not DASH):
            return None
        if any(word.tag is FIGURE or "measure" in word.traits for word in words[before.first : clause.stop]):
            return None
        is_told = bool(before.cues) or any("person" in word.traits for word in words[before.first : before.stop])
        return None if is_told and clause.joint is COMMA else before.indexes

    @staticmethod
    def _leads(sentence: Sentence, clause: Clause, cue: Cue) -> bool:
        """Whether the cue opens its clause and stands alone, as an answer does: "no", but not "no appetite"."""
        words = sentence.words
        if (
            any(word.tag is NOUN and not word.is_known for word in words[clause.first : cue.first])
            and (cue.means != "uncertain" or not clause.is_plain)
            and cue.stop < clause.stop
        ):
            return False
        if any(word.is_content for word in words[clause.first : cue.first]):
            return False
        content = next((index for index in range(cue.stop, clause.stop) if words[index].is_content), None)
        is_oblique = any(
            p.preposition is not None and p.preposition >= cue.stop and content in p.indexes for p in clause.phrases
        )
        return content is None or is_oblique or cue.means == "uncertain"

    def _refines(self, clause: Clause, cue: Cue) -> bool:
        """Whether the cue adds to an answer, like "daily" after "yes". Not "at present" in "none at present"."""
        return cue.means in self._lists["refinement"] and not any(other.means == "negated" for other in clause.cues)
