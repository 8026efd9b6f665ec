"""Whose scan or condition a term is. To take a relative's for the patient's is the worse mistake."""

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import PATIENT, PERSON, VERB, Clause, Frame, Sentence, Slot


class Kin:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists = lexicon.lists
        self._relatives, self._pronouns = lexicon.tables["relative"], lexicon.tables["pronoun_sex"]

    def owns_scan(self, frame: Frame, sentence: Sentence) -> bool:
        """A relative who cancels or asks for the patient's scan does not own it."""
        if frame.subject.who == PATIENT:
            return (
                self.is_stranger(frame, sentence)
                and frame.has("scan_had", "scan_done")
                and not frame.has("scan_to_order")
            )
        is_owner = any(word.text in self._lists["clitic"] for word in sentence.words[: frame.first])
        return is_owner or not frame.has("scan_cancelled", "scan_rebooked")

    def owns_condition(self, frame: Frame, sentence: Sentence, before: Sentence | None) -> bool:
        clause = frame.clause
        if self.names_patient(clause, sentence) and not self._has_relative(sentence, clause):
            return self._may_be_relative(clause, sentence, before)
        if frame.subject.who != PATIENT or frame.has("relative"):
            return True
        for other in sentence.clauses:
            # "Lung cancer (father)" names its owner afterwards; "lung cancer, lives with his son" does not.
            is_near = other.number <= clause.number or (other.number <= clause.number + 2 and not other.verbs)
            if is_near and self._has_relative(sentence, other):
                return True
        if any(self.names_patient(other, sentence) for other in sentence.clauses[: clause.number]):
            return self._may_be_relative(sentence.clauses[0], sentence, before)
        # "Father was a miner. Died at 60."
        goes_on = before is not None and not sentence.block.label and clause.subject_phrase is None
        return goes_on and before is not None and any(one.subject.who != PATIENT for one in before.clauses)

    def is_family_choice(self, frame: Frame, sentence: Sentence) -> bool:
        named = {word.text for word in sentence.words if word.text in self._relatives}
        return bool(named) and named <= self._lists["care_decider"] and frame.has("hospice_entered")

    def names_patient(self, clause: Clause, sentence: Sentence) -> bool:
        who, slot, word, _ = clause.subject
        return who == PATIENT and slot is Slot.STATED and word in sentence.words and not clause.is_about_thing

    def is_stranger(self, frame: Frame, sentence: Sentence) -> bool:
        """Whether the subject is a noun that no rule knows: "her landlord has lung cancer"."""
        for clause in reversed(sentence.clauses[: frame.clause.number + 1]):
            if phrase := clause.subject_phrase:
                is_named = self.names_patient(clause, sentence)
                return not is_named and frame.first not in phrase.indexes and sentence.words[phrase.head].is_content
        return False

    def _has_relative(self, sentence: Sentence, clause: Clause) -> bool:
        """Other than one who only tells of the patient, or is with them."""
        words = sentence.words
        verbs = [words[index].text for index in clause.verbs if words[index].tag is VERB]
        for index in clause.indexes:
            if words[index].text in self._relatives:
                phrase = clause.phrase_at(index)
                is_teller = phrase is clause.subject_phrase and not self._lists["reporting"].isdisjoint(verbs)
                lead = words[phrase.preposition].text if phrase and phrase.preposition is not None else None
                is_beside = lead in self._lists["per"] or (lead in self._lists["accompanying"] and bool(clause.frames))
                if not (is_beside or (is_teller and not clause.frames)):
                    return True
        return False

    def _may_be_relative(self, clause: Clause, sentence: Sentence, before: Sentence | None) -> bool:
        """The "he" of "Her husband is ill. He has lung cancer."."""
        word = clause.subject.word
        if word is None or word.tag is not PERSON or word.text not in self._pronouns:
            return False
        sex = self._pronouns[word.text]
        earlier = [*(before.words if before else ()), *sentence.words[: clause.first]]
        for index, other in enumerate(earlier):
            if self._relatives.get(other.text, " ")[0] == sex:
                return self._pronouns.get(earlier[index - 1].text) != sex or "+" in self._relatives[other.text]
        return False
