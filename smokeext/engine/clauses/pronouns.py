"""Works out whom a pronoun stands for, through one note."""

from functools import cached_property

from smokeext.engine.clauses.antecedents import Antecedents
from smokeext.engine.clauses.sex import SexFinder
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    COMMA,
    CONDITION,
    CONTRAST,
    OR,
    OTHER,
    PATIENT,
    PEOPLE,
    POSSESSIVE,
    STOP,
    SUBORDINATE,
    Clause,
    Sentence,
    Slot,
    Subject,
    Word,
)


class Pronouns:
    def __init__(self, text: str, lexicon: Lexicon, sex_finder: SexFinder, antecedents: Antecedents) -> None:
        self._text, self._lists, self._sex_finder, self._antecedents = text, lexicon.lists, sex_finder, antecedents
        self._relatives, self._pronouns = lexicon.tables["relative"], lexicon.tables["pronoun_sex"]
        self._named: dict[str, tuple[Word, int]] = {}  # for each sex: the last relative named, and in which paragraph

    @cached_property
    def _patient_sex(self) -> str:
        return self._sex_finder.sex(self._text)

    def remember(self, sentence: Sentence, clause: Clause) -> None:
        """Notes the relatives whom the clause names, since a later pronoun may stand for one."""
        for phrase in clause.phrases:
            for word in sentence.words[phrase.first : phrase.stop]:
                if sex := self._relatives.get(word.text):
                    self._named[sex[0]] = word, sentence.block.paragraph

    def who(
        self, sentence: Sentence, clause: Clause, pronoun: Word, doer: Subject | None, *, is_speaker: bool
    ) -> Subject | None:
        patient = Subject(PATIENT, Slot.STATED, pronoun)
        block, sex = sentence.block, self._pronouns.get(pronoun.text)
        if block.section == "education":
            return None
        if sex is None:
            if pronoun.text in self._lists["addressee"]:
                is_asked = block.is_question or clause.in_label
                return (
                    patient if is_asked or _tells_of_past(sentence, clause) else Subject(PEOPLE, Slot.STATED, pronoun)
                )
            if pronoun.text in self._lists["third_plural"] and self._names_others(sentence, clause, pronoun):
                return doer or Subject(OTHER, Slot.ASSUMED, pronoun, is_doubtful=True)
            return None if is_speaker or pronoun.text in self._lists["plural_pronoun"] else patient
        if speaker := self._antecedents.speaker(sentence, clause, pronoun, sex):
            return speaker
        if any(word.text in self._lists["own"] for word in sentence.words[sentence.words.index(pronoun) + 1 :][:1]):
            return patient  # "his own" turns from whoever was spoken of
        if doer and doer.word:
            kin = self._relatives.get(doer.word.text, "x")
            if kin[0] in {sex, "x"}:
                turns = clause.joint in {CONTRAST, STOP} or kin[0] == "x"
                if self._patient_sex != sex if self._patient_sex else not turns:
                    return doer._replace(slot=Slot.INHERITED)
        named, paragraph = self._named.get(sex, (None, -1))
        if named and paragraph == block.paragraph:
            before = sentence.clauses[clause.number - 1].subject if clause.number else None
            goes_on = clause.joint in {COMMA, STOP} and before and before.word is named
            is_history = goes_on and "+" in self._relatives[named.text]
            owner = sentence.words[sentence.words.index(named) - 1] if named in sentence.words else pronoun
            is_unowned = owner is not pronoun and owner.tag is not POSSESSIVE
            # "my son ... he" in the patient's own words: "he" must be the son.
            is_speakers = owner.text in self._lists["speaker_possessive"]
            is_other_sex = self._patient_sex and self._patient_sex != sex
            if (is_history and (is_unowned or block.section == "family")) or is_speakers or is_other_sex:
                return Subject(OTHER, Slot.INHERITED, named)
        return patient

    def _names_others(self, sentence: Sentence, clause: Clause, pronoun: Word) -> bool:
        """Whether "they" do what only people do, in a note that does not call the patient so throughout."""
        is_deed = any("agent" in sentence.words[index].traits for index in clause.verbs)
        return is_deed and not clause.number and self._text.count(pronoun.text) == 1


def _tells_of_past(sentence: Sentence, clause: Clause) -> bool:
    """Whether "you" is told what happened, with a figure, as in a letter to the patient. A leaflet does not do so."""
    words = sentence.words[clause.first : clause.stop]
    is_past = any(not word.grammar.isdisjoint(("past", "perfect")) for word in words)
    has_figure = any(word.value is not None for word in words)
    is_plain = all(other.joint not in {CONDITION, OR} for other in sentence.clauses) and clause.joint not in SUBORDINATE
    return is_past and has_figure and is_plain
