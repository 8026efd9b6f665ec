"""Tells, by its neighbours, whether a word that could be a verb is one, and in which form."""

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    AND,
    AUXILIARY,
    COMMA,
    DETERMINER,
    FIGURE,
    INFINITIVE,
    JOINT,
    NOUN,
    OR,
    PERSON,
    POSSESSIVE,
    PREPOSITION,
    PRONOUN,
    RELATIVE,
    SUBORDINATE,
    VERB,
    Word,
)

EDGE = Word(".", (), 0, 0, tag=JOINT)  # stands before the first word and after the last
_ENDINGS = (("ing", ("ing",)), ("ed", ("past", "participle")), ("s", ("s",)), ("", ("base",)))
# The forms that may follow each auxiliary.
_AFTER = {"be": ("ing", "participle"), "have": ("participle",), "do": ("base",), "modal": ("base",)}
_OPENS_OBJECT = frozenset({DETERMINER, POSSESSIVE, PRONOUN})
BEFORE_NOUN = frozenset({DETERMINER, POSSESSIVE})


class VerbForms:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists, self._joints = lexicon.lists, lexicon.tables["joint"]
        self._auxiliaries = {word: kind.split() for word, kind in lexicon.tables["auxiliary"].items()}

    def of(self, word: Word, before: Word, after: Word, verb: Word, has_verb: bool, is_question: bool) -> str:
        """The word's verb form, such as "past" or "ing". Empty if it is not a verb here."""
        if is_question and verb.tag is AUXILIARY and (form := self._in_question(word, before, verb)):
            return form
        forms, place = word.classes.forms, before.tag
        if not forms and not word.classes.is_listed:
            forms = forms_by_ending(word.text)
            describes = before.text in self._lists["degree"] and after.tag is NOUN
            if describes or (place is not PERSON and place is not AUXILIARY and "past" not in forms):
                return ""
        if not forms or place in BEFORE_NOUN or word.text in self._lists["relative"]:
            return ""
        if place is INFINITIVE or (
            "force" in before.traits and before.items[-1].word in self._lists["infinitive_marker"]
        ):
            return "base" if "base" in forms else ""
        if "command" in word.traits and (ruled := self._of_command(word, before, after, verb)) is not None:
            return ruled
        if "force" in word.traits and (form := self._of_force(word, before, after, has_verb=has_verb)):
            return form
        if place is AUXILIARY:
            kind = self._auxiliaries[before.text][0]
            if kind == "do" and before.form:
                return ""
            wanted = ("ing", "participle") if before.text in self._lists["clitic"] else _AFTER[kind]
            return next((form for form in wanted if form in forms), "")
        if place is PERSON or (place is JOINT and self._joints[before.text] == RELATIVE):
            return next((form for form in ("s", "past", "base", "ing") if form in forms), "")
        if "ing" in forms:
            return "ing" if self._is_participle(word, before, after) else ""
        is_term = "verb" in word.traits
        if place is PREPOSITION:
            return "past" if is_term and "base" not in forms and "past" in forms and after.tag is not NOUN else ""
        if place is JOINT:
            return self._opening_form(word, forms, before, after, verb)
        return self._later_form(word, forms, before, after, has_verb=has_verb)

    def _in_question(self, word: Word, before: Word, auxiliary: Word) -> str:
        """In a question the subject stands between the auxiliary and its verb."""
        if before.tag not in {NOUN, PERSON} or (word.classes.noun and not word.term and before.tag is not PERSON):
            return ""
        return next((form for form in _AFTER[self._auxiliaries[auxiliary.text][0]] if form in word.classes.forms), "")

    def _of_command(self, word: Word, before: Word, after: Word, verb: Word) -> str | None:
        """The form of a term that may open a command, which is a verb in more places than another word.

        None where it is read like any other.
        """
        forms, place = word.classes.forms, before.tag
        is_noun = place is NOUN and before.text not in self._lists["person"]
        ends_clause = after.tag is JOINT and self._joints[after.text] not in SUBORDINATE
        may_be_noun = (word.classes.noun or "action_noun" in word.traits) and "past" not in forms
        if may_be_noun and is_noun and after.tag is JOINT and len(word.items) == 1:
            return ""  # "dressing changes"
        if "s" in forms and word.classes.noun and after.text in self._lists["genitive"]:
            return ""  # "samples of"
        if forms == {"participle"} and place in {NOUN, PRONOUN} and after.tag is not NOUN:
            return "participle"  # "labs drawn today"
        if "base" not in forms or after.tag is AUXILIARY:
            return None
        if place is JOINT and self._joints[before.text] != RELATIVE:
            is_past = verb.form in forms - {"base"} and self._joints[before.text] in {COMMA, AND, OR}
            is_alone = ends_clause and before is not EDGE
            return None if is_past or is_alone else "base"  # "check labs", "cut back on salt"
        if place is FIGURE:
            is_counted = may_be_noun and before.text in {"<number>", "<duration>"} and after.tag not in _OPENS_OBJECT
            return None if is_counted or ends_clause else "base"  # "over 160/90 give labetalol"
        if place is VERB:
            return None if "command" in before.traits and after.tag is NOUN else "base"  # "advise repeat films"
        has_object = word.items[-1].word in self._lists["person_object"]  # "have cardiology see him"
        is_subject = place is NOUN and (before.text in self._lists["patient"] or has_object)
        return "base" if is_subject and "past" not in forms else None  # "that the patient undergo"

    def _of_force(self, word: Word, before: Word, after: Word, *, has_verb: bool) -> str:
        """The form of a word such as "need" or "advised", where another word would be part of a noun phrase."""
        forms = word.classes.forms
        if before.tag is JOINT and "past" in forms and "command" in after.traits:
            return "past"  # "advised use of"
        if before is EDGE and "s" in forms and "command" in after.traits:
            return "s"  # "needs follow-up"
        is_verb = not word.classes.noun or after.text in self._lists["infinitive_marker"]
        follows_subject = before.tag is NOUN and before.classes.noun and not has_verb
        return "base" if "base" in forms and is_verb and follows_subject else ""  # "the films suggest"

    def _is_participle(self, word: Word, before: Word, after: Word) -> bool:
        """Whether an -ing word is a verb here, and not a noun or an adjective as in "drinking history"."""
        lists = self._lists
        if after.tag is NOUN and (after.text in lists["general_noun"] or after.text in lists["person"]):
            return False
        if before.tag is NOUN:
            is_subject = before.classes.plural or before.text in lists["person"]
            if not (word.is_known or is_subject) and after.tag in {NOUN, JOINT}:
                return False  # "deep squatting", "water soaking activities"
            return not word.classes.noun or ("verb" in word.traits and "measure" in after.traits)
        return "verb" in word.traits or not word.classes.noun or after.tag in _OPENS_OBJECT or before.tag is VERB

    def _opening_form(self, word: Word, forms: frozenset[str], before: Word, after: Word, verb: Word) -> str:
        """The verb form of a word at the start of a clause, where notes often leave the subject out."""
        is_listed = before is not EDGE and self._joints[before.text] in {COMMA, AND, OR}
        is_term = "verb" in word.traits
        if (
            is_listed
            and verb.form in forms
            and (is_term or not word.classes.noun or after.tag in {NOUN, *_OPENS_OBJECT})
        ):
            return verb.form
        is_object = is_listed and verb.form == "base" and "command" in verb.traits and not word.is_known
        if is_object and "participle" in forms and after.tag is NOUN:
            return ""  # "avoid salt and fried food"
        if word.text in self._lists["reporting"] and "base" not in forms:
            return "s" if "s" in forms else "past"
        is_subject = after.tag is AUXILIARY or ("verb" in after.traits and after.classes.forms & {"s", "past", "base"})
        if ("past" in forms or "participle" in forms) and (word.is_known or "base" not in forms):
            describes = word.classes.adjective and after.tag is NOUN and not is_term
            is_noun = "base" in forms and (after.tag is AUXILIARY or after.text in self._lists["general_noun"])
            return "" if describes or is_noun else "past" if "past" in forms else "participle"
        if word.classes.noun and (is_subject or after.text in self._lists["genitive"]):
            return ""
        if "s" in forms:
            is_item = after.tag is JOINT and (word.classes.noun or (is_listed and verb is EDGE))
            return "s" if is_term or not is_item else ""
        if word.classes.adjective and after.tag not in BEFORE_NOUN:
            return ""
        has_object = (
            after.tag in _OPENS_OBJECT or after.tag is INFINITIVE or after.text in self._lists["infinitive_marker"]
        )
        takes_term = after.term is not None and ("event" in word.traits or word.is_known)
        return "base" if has_object or takes_term or not word.classes.noun else ""

    def _later_form(self, word: Word, forms: frozenset[str], before: Word, after: Word, *, has_verb: bool) -> str:
        """The verb form of a word after a noun, a figure or another verb. Empty if it is not a verb here."""
        is_term = "verb" in word.traits
        is_described = before.tag is NOUN and before.classes.adjective and not before.term and not is_term
        if before.tag is PRONOUN and "base" in forms and ((is_term and has_verb) or not word.classes.noun):
            return "base"  # "help her walk", "these include"
        if before.tag is VERB and "command" in before.traits and after.tag is NOUN and "ing" not in forms:
            return ""  # "avoid fried food"
        if "past" in forms:
            if "base" in forms:
                is_noun = before.tag is NOUN and before.is_known and before.classes.adjective and not before.term
                is_noun = is_noun or (has_verb and word.classes.noun and not word.is_known)  # "measure urine output"
                return "" if is_noun or after.tag is AUXILIARY or not (is_term or before.tag is NOUN) else "past"
            describes = word.classes.adjective and after.tag is NOUN and not is_term
            return "" if describes and (has_verb or before.tag is not NOUN or is_described) else "past"
        if "s" in forms:
            if not word.classes.noun:
                return "s"
            if is_term:
                is_object = before.text == "<number>" or (before.tag is VERB and "transitive" in before.traits)
                is_plural = has_verb and before.classes.adjective and not before.term and "agent" not in word.traits
                return "" if is_object or is_plural else "s"
            is_light = word.text in self._lists["light_verb"]
            is_described = is_described and not (is_light and word.text not in self._lists["general_noun"])
            is_followed = after.tag not in {JOINT, AUXILIARY} and after.text not in self._lists["genitive"]
            is_followed = is_followed and not ("verb" in after.traits and after.classes.forms & {"past", "base"})
            is_followed = is_followed and not (before.term and after.tag in {FIGURE, PREPOSITION})  # "stool cards x 3"
            may_lead = not has_verb and before.tag in {NOUN, PRONOUN} and not is_described
            return "s" if may_lead and (is_followed or word.is_known or is_light) else ""
        is_plural = before.classes.plural or "substance" in before.traits or before.text in self._lists["relative"]
        if word.is_known and not (has_verb or word.term) and word.text in self._lists["light_verb"]:
            return "base" if after.tag is PREPOSITION and before.tag is NOUN else ""
        return "base" if is_plural and not has_verb and (is_term or not word.classes.noun) else ""


def forms_by_ending(text: str) -> frozenset[str]:
    return frozenset(next(forms for ending, forms in _ENDINGS if text.endswith(ending)))
