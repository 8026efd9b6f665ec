"""Whose hardship a frame tells of. The engine finds the subject, and this adds the household."""

from collections.abc import Set
from typing import NamedTuple

from smokeext.engine.noun_ties.setting import Setting
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import OTHER, PATIENT, PERSON, POSSESSIVE, PRONOUN, RELATIVE, Sentence, Slot, Word

_HOUSEMATES_WITHIN = 5  # words after "lives with"
# A relative who answers a screen answers for the patient, and one who "evicted her" suffers nothing.
_FOR_THE_PATIENT = ("before.item_true", "before.item_false", "done_to_person")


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
        # Whose couch or car it is does not tell who sleeps there.
        is_place = "social_roofless" in features and "hardship" not in features
        who, _, word, is_doubtful = frame.clause.subject if is_place else frame.subject
        if who != OTHER or is_doubtful or self._is_patients(setting, features):
            return Whose(PATIENT)
        if word is None:
            return Whose("family")
        has_pronoun = any(other.tag is PERSON for other in sentence.words[: frame.first])
        if word not in sentence.words and not (has_pronoun or "section.family" in features):
            return Whose(PATIENT)  # a note leaves out only the patient
        kind = next((kind for kind in ("caregiver", "family") if word.text in self._lists[f"social_{kind}"]), OTHER)
        is_housemate = word.text in self._sharing or self._is_childs_parent(sentence, word)
        return Whose(kind, is_housemate and "of_isolation" not in features)

    def _is_childs_parent(self, sentence: Sentence, word: Word) -> bool:
        """Only a child's note calls someone plain "Mom"."""
        is_owned = word in sentence.words[1:] and sentence.words[sentence.words.index(word) - 1].tag is POSSESSIVE
        return word.text in self._lists["social_pet_name"] and not is_owned

    def _is_patients(self, setting: Setting, features: Set[str]) -> bool:
        """True where the subject is another, but the need is not: "her son visits", "they ran out"."""
        sentence, frame, _, _ = setting
        lists, named, phrase = self._lists, frame.subject.word, frame.clause.subject_phrase
        is_family_history = "section.family" in features
        if frame.meaning in lists["social_others_term"]:
            is_theirs = "before.having" in features and not features.isdisjoint(("lacking", "scarce", "is_nobody"))
            return not (is_family_history or (is_theirs and frame.clause.subject.who == OTHER))
        if named and named.text in lists["social_indefinite"]:
            return True
        if named and named is not frame.clause.subject.word:
            return False  # its own phrase names its owner
        if phrase and frame.clause.joint is not RELATIVE and sentence.marked("household", within=phrase.indexes):
            return not any(word.text in lists["social_outsiders"] for word in sentence.words[: frame.clause.first])
        head = sentence.words[phrase.head] if phrase else None
        is_impersonal = head is not None and (head.term is not None or head.tag is PRONOUN)
        is_inherited = frame.subject.slot is Slot.INHERITED and not is_family_history
        is_worried_for = features >= {"before.worry", "is_owned"} and "losing" not in features
        return (is_impersonal and is_inherited) or is_worried_for or not features.isdisjoint(_FOR_THE_PATIENT)
