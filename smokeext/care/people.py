"""Whose scan or condition a term is. To take a relative's for the patient's is the worse mistake."""

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    ADVERB,
    AND,
    AUXILIARY,
    NOUN,
    PATIENT,
    PERSON,
    RELATIVE,
    THEN,
    VERB,
    Clause,
    Frame,
    Sentence,
    Slot,
)


class Kin:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists = lexicon.lists
        self._relatives, self._pronouns = lexicon.tables["relative"], lexicon.tables["pronoun_sex"]
        self._roles = lexicon.lists["care_decider"] - self._relatives.keys()

    def owns_scan(self, frame: Frame, sentence: Sentence) -> bool:
        """A relative who cancels or asks for the patient's scan does not own it."""
        if frame.subject.who == PATIENT:
            phrase = frame.clause.subject_phrase
            return (
                self.is_stranger(frame, sentence)
                and not (phrase and sentence.words[phrase.head].text in self._lists["care_clinician"])
                and frame.has("scan_had", "scan_done")
                and not frame.has("scan_to_order")
            )
        if self.follows_relative(frame, sentence):
            return False
        if frame.has("scan_declined") and any(word.text in self._roles for word in sentence.words[: frame.first]):
            return False  # "her daughter, as proxy, declines"
        is_owner = any(word.text in self._lists["clitic"] for word in sentence.words[: frame.first])
        return is_owner or not frame.has("scan_cancelled", "scan_rebooked")

    @staticmethod
    def follows_relative(frame: Frame, sentence: Sentence) -> bool:
        """Only the sentence before names another person: "Mother died of lung cancer. LDCT ordered."."""
        who, slot, word, _ = frame.subject
        is_from_before = who != PATIENT and slot is Slot.INHERITED and word is not None and word not in sentence.words
        return is_from_before and not sentence.block.label

    def owns_condition(self, frame: Frame, sentence: Sentence, before: Sentence | None) -> bool:
        clause = frame.clause
        if frame.has("hospice_entered") and self._is_deciders_role(sentence):
            return True
        if self.names_patient(clause, sentence) and not self._has_relative(sentence, clause):
            is_for_other = frame.has("hospice_entered") and self._has_object(clause, sentence)
            return is_for_other or self._may_be_relative(clause, sentence, before)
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

    def is_chosen_for_patient(self, frame: Frame, sentence: Sentence, before: Sentence | None) -> bool:
        """True of "her proxy chose hospice" and "his wife enrolled him", and not of "his wife chose hospice"."""
        deciders, texts = self._lists["care_decider"], [word.text for word in sentence.words]
        named = {word.text for word in sentence.words if word.text in self._relatives} - deciders
        is_patients_deed = any(self.names_patient(clause, sentence) for clause in sentence.clauses)
        if not frame.has("hospice_entered") or len(named) > 1:
            return False
        if not named:
            chooses = not self._lists["care_choosing"].isdisjoint(texts) or self._has_object(frame.clause, sentence)
            if deciders.isdisjoint(texts[: frame.first]):  # "moved to hospice after a family meeting"
                return not (deciders.isdisjoint(texts) or self.is_stranger(frame, sentence) or frame.has("relative"))
            return chooses and not self._is_deciders_role(sentence)
        earlier = {word.text for word in before.words if word.text in self._relatives} if before else set()
        return earlier <= named and not is_patients_deed and self._has_object(frame.clause, sentence)

    def told_of_by_caller(self, frame: Frame, sentence: Sentence) -> str | None:
        """In "son called that his father died", the parent's sex. It is empty for a spouse, who is the patient."""
        words, lists = sentence.words, self._lists
        named = [index for index, word in enumerate(words) if word.text in self._relatives]
        if len(named) != 2 or named[1] > frame.first:
            return None
        caller, owner, told_of = words[named[0]].text, words[named[1] - 1].text, words[named[1]].text
        is_call = not lists["care_calling"].isdisjoint(word.text for word in words[: named[1]])
        after = words[named[1] + 1]  # neither "father's" nor "father in law"
        is_subject = after.tag in (VERB, AUXILIARY, ADVERB) and after.text not in lists["clitic"]
        is_subject &= named[0] in sentence.clauses[0].indexes
        names_patient = any(word.text in lists["patient"] or word.tag is PERSON for word in words)
        is_callers = self._pronouns.get(owner, self._relatives[caller][0]) == self._relatives[caller][0]
        if names_patient or not (is_call and is_subject and is_callers):
            return None
        if {caller, told_of} == lists["spouse"]:
            return ""
        return (
            self._relatives[told_of][0] if caller in lists["care_child"] and told_of in lists["care_parent"] else None
        )

    def may_be_callers(self, frame: Frame, sentence: Sentence, before: Sentence | None) -> bool:
        """The "he" of "Spoke with his son. He is on hospice.", who is as likely to be the patient."""
        words = [*(before.words if before else ()), *sentence.words[: frame.first]]
        is_call = not self._lists["care_calling"].isdisjoint(word.text for word in words)
        return is_call and self._may_be_relative(frame.clause, sentence, before)

    def is_patients_deed(self, clause: Clause, sentence: Sentence) -> bool:
        """The patient is the subject here, or of the verb that this one is joined to: "he arrested and died"."""
        if clause.subject_phrase is None and clause.joint in (AND, THEN) and clause.number:
            earlier = sentence.clauses[clause.number - 1]
            return earlier.joint is not RELATIVE and self.is_patients_deed(earlier, sentence)
        return self.names_patient(clause, sentence)

    def _is_deciders_role(self, sentence: Sentence) -> bool:
        """In "she is the proxy, and chose hospice" it is chosen for someone else."""
        return any(
            self.names_patient(clause, sentence)
            and any(sentence.words[at].text in self._roles for at in clause.indexes)
            for clause in sentence.clauses[:1]
            if any("copular" in sentence.words[at].grammar for at in clause.verbs)
        )

    def _has_object(self, clause: Clause, sentence: Sentence) -> bool:
        """Whether someone other than the subject is acted on: "enrolled him", "chose it for her"."""
        words = sentence.words
        for index in clause.indexes[1:]:
            is_object = words[index].text in self._lists["care_object"] and clause.verbs and index > clause.verbs[0]
            if is_object and not any(word.tag is NOUN for word in words[index + 1 : clause.stop][:1]):
                return True
        return False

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
