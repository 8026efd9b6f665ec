"""Finds who a clause without a subject is about, when that is someone other than the patient."""

from itertools import pairwise

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    AND,
    COMMA,
    COMPLEMENT,
    CONTRAST,
    DETERMINER,
    JOINT,
    NOUN,
    OPEN,
    OTHER,
    PEOPLE,
    POSSESSIVE,
    RELATIVE,
    RUN_ON,
    VERB,
    Clause,
    Phrase,
    Sentence,
    Slot,
    Subject,
    Word,
)

_DESCRIBING = frozenset({COMMA, RELATIVE, OPEN})
_REPORTED = frozenset({COMPLEMENT, RUN_ON, RELATIVE})


class Antecedents:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists, self._relatives = lexicon.lists, lexicon.tables["relative"]
        self._counterparts = lexicon.tables["counterpart"]

    def of(self, sentence: Sentence, clause: Clause) -> Subject | None:
        return self._described(sentence, clause) or self._resumed(sentence, clause)

    def speaker(self, sentence: Sentence, clause: Clause, pronoun: Word, sex: str) -> Subject | None:
        """The other person who speaks of themselves: "her aide says that she herself", "that her own son"."""
        words, lists = sentence.words, self._lists
        if not clause.number or clause.joint not in _REPORTED:
            return None
        before = sentence.clauses[clause.number - 1]
        head = words[before.subject_phrase.head] if before.subject_phrase else before.subject.word
        if head is None or not (head.is_content or head.text in self._relatives) or head.text in lists["circumstance"]:
            return None
        rest = [word.text for word in words[words.index(pronoun) + 1 : clause.stop]]
        is_stressed = clause.joint is not RELATIVE and not (lists["own"] | lists["reflexive"]).isdisjoint(rest[:1])
        # A relative's "own children" may as well be the patient's.
        has_own_kin = head.is_content and any(a in lists["own"] and b in self._relatives for a, b in pairwise(rest))
        is_owned = head.text in self._relatives or any(word.tag is POSSESSIVE for word in words[: clause.first])
        is_said = any(words[index].tag is VERB for index in before.verbs)
        fits = is_owned and is_said and self._relatives.get(head.text, "x")[0] in {sex, "x"}
        return Subject(OTHER, Slot.STATED, head) if fits and (is_stressed or has_own_kin) else None

    def is_patient(self, sentence: Sentence, clause: Clause, relative: Word) -> bool:
        """Whether a relative names the patient from their own side: "the daughter says that her mother"."""
        if not clause.number or clause.joint not in _REPORTED:
            return False
        words, before = sentence.words, sentence.clauses[clause.number - 1]
        if not any(words[index].text in self._lists["reporting"] for index in before.verbs):
            return False
        head = words[before.subject_phrase.head] if before.subject_phrase else words[max(before.first - 1, 0)]
        is_their_own = words[words.index(relative) - 1].text in self._lists["own"]
        return relative.text in self._counterparts.get(head.text, "").split() and not is_their_own

    def _described(self, sentence: Sentence, clause: Clause) -> Subject | None:
        """The other person whom a relative clause, an apposition or a bracket describes."""
        words, lists = sentence.words, self._lists
        if not clause.number or clause.first == sentence.body or clause.joint not in _DESCRIBING:
            return None
        opening = next((word for word in words[clause.first : clause.stop] if word.tag is not JOINT), None)
        is_apposition = clause.joint is COMMA and opening is not None and opening.text in lists["apposition"]
        is_relative = clause.joint is RELATIVE
        if not (is_relative or is_apposition or clause.joint is OPEN):
            return None
        earlier = [other for other in sentence.clauses[: clause.number] if other.phrases][-1:]
        for before in earlier:
            last = before.phrases[-1]
            # "A brother with cancer (diagnosed in May)" and "a brother in Ohio who" look one phrase further back.
            is_with = last.preposition is not None and words[last.preposition].text in lists["accompanying"]
            is_place = is_relative and last.preposition is not None and self._opens_with_who(sentence, clause)
            looks_back = (is_with or is_place) and words[last.head].text not in lists["person"]
            for phrase in [last, *before.phrases[-2:-1] * looks_back]:
                head = words[phrase.head]
                if head.text in self._relatives and not head.term:
                    is_informant = phrase.preposition is not None and words[phrase.preposition].text in lists["per"]
                    return None if is_informant and not is_relative else Subject(OTHER, Slot.STATED, head)
                if head.text in lists["patient"] and words[phrase.first].text in lists["another"]:
                    return Subject(OTHER, Slot.STATED, head)
                if head.text in lists["people"]:
                    return Subject(PEOPLE, Slot.STATED, head)
            is_person = is_apposition and any("person" in word.traits for word in words[clause.first : clause.stop])
            is_definite = words[last.first].tag is POSSESSIVE or words[last.first].text in lists["definite_article"]
            is_owned = is_definite and words[last.head].is_content and last.stop == clause.first
            if (is_person and is_owned) or (is_relative and self._is_stranger(sentence, before, last, clause)):
                return Subject(OTHER, Slot.STATED, words[last.head])
        return None

    def _resumed(self, sentence: Sentence, clause: Clause) -> Subject | None:
        """The other person, named in an earlier clause, who is the subject of this clause's verb."""
        words, clauses = sentence.words, sentence.clauses
        if clause.finite is None or clause.subject_phrase or not clause.number:
            return None
        before = clauses[clause.number - 1]
        named = before.subject.word
        if clause.joint is COMMA and before.subject.who == OTHER and named and clause.number > 1:
            # In "her lodger, a welder, has" a description separates the subject from its verb.
            opening = clauses[clause.number - 2]
            is_waiting = not opening.verbs or words[opening.verbs[-1]].text in self._lists["reporting"]
            is_free = bool(opening.phrases) and opening.phrases[-1].preposition is None
            if is_waiting and is_free and words[opening.stop - 1] is named:
                return before.subject
        if clause.joint is COMMA and before.joint is RELATIVE and (waiting := _waiting_subject(sentence, clause)):
            return waiting.subject
        if clause.joint is COMMA and before.subject.who == OTHER and _goes_on_describing(clauses, clause):
            return before.subject
        phrase = before.subject_phrase
        if clause.joint not in {AND, CONTRAST} or not (phrase and before.is_about_thing):
            return None
        # In "her tenant works nights and drinks", only the second verb shows that the subject is a person.
        is_named = words[phrase.first].tag in {DETERMINER, POSSESSIVE} and words[phrase.head].is_content
        is_deed = (
            is_named and "agent" in words[clause.verbs[-1]].traits and "copular" not in words[before.verbs[-1]].grammar
        )
        return Subject(OTHER, Slot.STATED, words[phrase.head], is_doubtful=True) if is_deed else None

    def _opens_with_who(self, sentence: Sentence, clause: Clause) -> bool:
        opening = sentence.words[clause.first : clause.first + 2]
        return any(word.text in self._lists["person_relative"] for word in opening)

    def _is_stranger(self, sentence: Sentence, before: Clause, phrase: Phrase, relative: Clause) -> bool:
        """Whether the noun before "who" is someone other than the patient.

        True for "rents from a landlady who", and false for "is a welder who" or "a man with a cough who".
        """
        words = sentence.words
        head = words[phrase.head]
        if not self._opens_with_who(sentence, relative):
            return False
        if not (head.is_content and head.tag is NOUN) or any(word.text == "<age>" for word in words[: phrase.stop]):
            return False
        is_subject = not before.verbs and words[phrase.first].text in self._lists["definite_article"]
        if words[phrase.first].tag is POSSESSIVE or is_subject:
            return True
        is_counted = words[phrase.first].tag is DETERMINER or head.classes.plural
        has_verb = any(words[index].tag is VERB or "copular" not in words[index].grammar for index in before.verbs)
        is_role = phrase.preposition is not None and words[phrase.preposition].text in self._lists["role_preposition"]
        return is_counted and has_verb and not is_role


def _goes_on_describing(clauses: list[Clause], clause: Clause) -> bool:
    """True of the middle of "her son, who lives abroad, is ill and has no work"."""
    before = next(one for one in reversed(clauses[: clause.number]) if one.joint is not COMMA or one.subject_phrase)
    last = next((one for one in clauses[clause.number :] if one.joint is not COMMA or one.subject_phrase), clause)
    is_closed = last.joint is AND and last.finite is not None and all(p.first > last.finite for p in last.phrases)
    return is_closed and before.joint is RELATIVE and before.outer_joint is COMMA


def _waiting_subject(sentence: Sentence, clause: Clause) -> Clause | None:
    """The opening words whose verb a relative clause put off: "the patient, whose wife is ill, lives alone"."""
    opening, *between = [one for one in sentence.clauses[: clause.number] if not one.in_label] or [clause]
    is_named = not opening.verbs and len(opening.phrases) == 1 and opening.subject.slot is Slot.STATED
    return opening if is_named and between and not any(one.verbs for one in between[:-1]) else None
