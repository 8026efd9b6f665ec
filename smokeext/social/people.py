"""Whose hardship a frame tells of. The engine finds the subject; this adds the household, and strangers."""

from collections.abc import Set
from typing import NamedTuple

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    AND,
    COMMA,
    DETERMINER,
    OTHER,
    PATIENT,
    PERSON,
    POSSESSIVE,
    PRONOUN,
    RELATIVE,
    Clause,
    Sentence,
    Slot,
    Word,
)
from smokeext.social.setting import Setting

_HOUSEMATES_WITHIN = 5  # words after "lives with"
_ANSWERED_FOR = ("before.item_true", "before.item_false")  # a relative who answers a screen answers for the patient


class Whose(NamedTuple):
    experiencer: str  # patient, family, caregiver or other
    is_shared: bool = False  # the patient lives in that person's household

    @property
    def counts(self) -> bool:
        return self.experiencer == PATIENT or self.is_shared


class Household:
    """For one note."""

    def __init__(self, sentences: list[Sentence], lexicon: Lexicon) -> None:
        self._lists = lists = lexicon.lists
        self._sharing = set(lists["social_partner"])
        for sentence in sentences:
            for cue in sentence.markers:
                if cue.means == "of_a_child":
                    self._sharing |= lists["social_parent"]
                elif cue.means == "cohabiting":
                    self._sharing.update(word.text for word in sentence.words[cue.stop : cue.stop + _HOUSEMATES_WITHIN])

    def whose(self, setting: Setting, features: Set[str]) -> Whose:
        sentence, frame, _, _ = setting
        if self._is_patients(setting, features):
            return Whose(PATIENT)
        if stranger := self._stranger(setting):
            return Whose(self._kind(stranger))
        # Whose couch or car it is does not tell who sleeps there.
        is_place = "social_roofless" in features and "hardship" not in features
        who, _, word, is_doubtful = frame.clause.subject if is_place else frame.subject
        if who != OTHER or is_doubtful:
            return Whose(PATIENT)
        if word is None:
            return Whose("family")
        has_pronoun = any(other.tag is PERSON for other in sentence.words[: frame.first])
        if word not in sentence.words and not has_pronoun and sentence.block.section != "family":
            return Whose(PATIENT)  # a note leaves out only the patient
        is_housemate = word.text in self._sharing or self._is_childs_parent(sentence, word)
        return Whose(self._kind(word), is_housemate and "of_isolation" not in features)

    def _kind(self, word: Word) -> str:
        return next((kind for kind in ("caregiver", "family") if word.text in self._lists[f"social_{kind}"]), OTHER)

    def _is_childs_parent(self, sentence: Sentence, word: Word) -> bool:
        """Only a child's note calls someone plain "Mom"."""
        is_owned = word in sentence.words[1:] and sentence.words[sentence.words.index(word) - 1].tag is POSSESSIVE
        return word.text in self._lists["social_pet_name"] and not is_owned

    def _is_patients(self, setting: Setting, features: Set[str]) -> bool:
        """True where the subject is another, but the need is not: "her son visits", "they ran out", "evicted her"."""
        sentence, frame, _, _ = setting
        lists, named, phrase, after = self._lists, frame.subject.word, frame.clause.subject_phrase, setting.next_word
        is_family_history = sentence.block.section == "family"
        if frame.meaning in lists["social_others_term"]:
            return not (is_family_history or self._stranger(setting))
        if named and named.text in lists["social_indefinite"]:
            return True
        if named and named is not frame.clause.subject.word:
            return False  # its own phrase names its owner
        if phrase and sentence.marked("household", within=phrase.indexes):
            earlier = sentence.words[: frame.clause.first]
            return not (sentence.marked("stranger") or any(word.text in lists["social_outsiders"] for word in earlier))
        if _is_joint_subject(sentence, frame.clause) or not features.isdisjoint(_ANSWERED_FOR):
            return True
        if after and after.tag is PRONOUN and after.text in lists["social_object"]:
            return True
        head = sentence.words[phrase.head] if phrase else None
        is_impersonal = head is not None and (head.term is not None or head.tag is PRONOUN)
        is_inherited = frame.subject.slot is Slot.INHERITED and not is_family_history
        return (is_impersonal and is_inherited) or features >= {"before.worry", "is_owned"}

    def _stranger(self, setting: Setting) -> Word | None:
        """Another person whom the engine, which knows no deeds of this reader, did not take for the subject."""
        finders = (self._speaking_of_self, self._described, self._of_personal_state, self._marked)
        return next(filter(None, (find(setting) for find in finders)), None)

    def _speaking_of_self(self, setting: Setting) -> Word | None:
        """The aide of "her aide said that her own rent is late"."""
        words, clause, opening = setting.sentence.words, setting.frame.clause, setting.sentence.clauses[0]
        is_own = any(words[index].text in self._lists["social_self"] for index in clause.indexes)
        if not (is_own and clause.number and opening.phrases):
            return None
        head = words[(opening.subject_phrase or opening.phrases[0]).head]
        is_other = head.text in self._lists["social_kin"] or head.text in self._lists["social_caregiver"]
        return head if is_other and head.text not in self._sharing else None

    def _described(self, setting: Setting) -> Word | None:
        """The brother of "her brother in another state, who is ill and is homeless"."""
        sentence, frame, _, _ = setting
        clause, lists = frame.clause, self._lists
        while clause.number and clause.joint in {COMMA, AND} and _opens_with_verb(clause):
            clause = sentence.clauses[clause.number - 1]
        opening = [word.text for word in sentence.words[clause.first : clause.first + 2]]
        # "Her son, who gives good support" is about the patient, but "her son, who has no support" is not.
        is_had = any(cue.means == "having" for cue in setting.ties.before) and frame.has("negated")
        is_found = clause is frame.clause and frame.subject.who == OTHER and not is_had
        if is_found or clause.joint is not RELATIVE or lists["person_relative"].isdisjoint(opening):
            return None
        earlier = sentence.words[sentence.clauses[clause.number - 1].first : clause.first]
        person = next((word for word in reversed(earlier) if word.text in lists["person"]), None)
        return person if person and person.text in lists["social_kin"] else None

    def _of_personal_state(self, setting: Setting) -> Word | None:
        """The barber of "his barber is homeless": only a person can be so."""
        sentence, frame, _, _ = setting
        words, lists, phrase = sentence.words, self._lists, frame.clause.subject_phrase
        if not phrase or frame.first in phrase.indexes or frame.has("oblique"):
            return None
        opener, head = words[phrase.first], words[phrase.head]
        is_named = opener.tag in {DETERMINER, POSSESSIVE} and head.is_content
        is_patient = opener.text in lists["introducing"] or any(word.text == "<age>" for word in words[: phrase.stop])
        is_listed = head.text in lists["relative"] or head.text in lists["social_state"]
        return head if "social_personal" in setting.traits and is_named and not (is_patient or is_listed) else None

    def _marked(self, setting: Setting) -> Word | None:
        """One whom a marker names, and who is the subject here or in the clause that this goes on from."""
        sentence, frame, _, _ = setting
        words, strangers = sentence.words, [cue for cue in sentence.markers if cue.means == "stranger"]
        for clause in reversed(sentence.clauses[: frame.clause.number + 1]) if strangers else ():
            phrase = clause.subject_phrase
            for cue in strangers:
                if phrase and cue.first in phrase.indexes:
                    is_informant = clause is not frame.clause and frame.clause.subject_phrase
                    return None if is_informant else words[cue.stop - 1]
                if cue.stop == clause.first and clause.joint is RELATIVE:
                    return words[cue.stop - 1]
            is_reflexive = any(words[index].text in self._lists["reflexive"] for index in clause.indexes)
            if phrase and not (words[phrase.head].tag is PERSON and is_reflexive):
                return None
        return None


def _is_joint_subject(sentence: Sentence, clause: Clause) -> bool:
    """True of "she, her mother and her brother sleep in the car"."""
    while clause.number and clause.joint in {COMMA, AND}:
        clause = sentence.clauses[clause.number - 1]
        if sentence.words[clause.stop - 1].tag is PERSON:
            return True
        if clause.verbs:
            break
    return False


def _opens_with_verb(clause: Clause) -> bool:
    return bool(clause.verbs) and not any(phrase.first < clause.verbs[0] for phrase in clause.phrases)
