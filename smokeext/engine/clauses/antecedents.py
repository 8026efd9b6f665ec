"""Finds who a clause without a subject is about, when that is someone other than the patient."""

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    AND,
    COMMA,
    CONTRAST,
    DETERMINER,
    JOINT,
    NOUN,
    OPEN,
    OTHER,
    PEOPLE,
    POSSESSIVE,
    RELATIVE,
    VERB,
    Clause,
    Phrase,
    Sentence,
    Slot,
    Subject,
)

_DESCRIBING = frozenset({COMMA, RELATIVE, OPEN})


class Antecedents:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists, self._relatives = lexicon.lists, lexicon.tables["relative"]

    def of(self, sentence: Sentence, clause: Clause) -> Subject | None:
        return self._described(sentence, clause) or self._resumed(sentence, clause)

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
            # In "a brother with cancer (diagnosed in May)" the bracket is about the brother, one phrase further back.
            is_with = last.preposition is not None and words[last.preposition].text in lists["accompanying"]
            for phrase in [last, *before.phrases[-2:-1] * (is_with and words[last.head].text not in lists["person"])]:
                head = words[phrase.head]
                if head.text in self._relatives and not head.term:
                    is_informant = phrase.preposition is not None and words[phrase.preposition].text in lists["per"]
                    return None if is_informant and not is_relative else Subject(OTHER, Slot.STATED, head)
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
            return before.subject if is_waiting and is_free and words[opening.stop - 1] is named else None
        phrase = before.subject_phrase
        if clause.joint not in {AND, CONTRAST} or not (phrase and before.is_about_thing):
            return None
        # In "her tenant works nights and drinks", only the second verb shows that the subject is a person.
        is_named = words[phrase.first].tag in {DETERMINER, POSSESSIVE} and words[phrase.head].is_content
        is_deed = (
            is_named and "agent" in words[clause.verbs[-1]].traits and "copular" not in words[before.verbs[-1]].grammar
        )
        return Subject(OTHER, Slot.STATED, words[phrase.head], is_doubtful=True) if is_deed else None

    def _is_stranger(self, sentence: Sentence, before: Clause, phrase: Phrase, relative: Clause) -> bool:
        """Whether the noun before "who" is someone other than the patient.

        True for "rents from a landlady who", and false for "is a welder who" or "a man with a cough who".
        """
        words = sentence.words
        head = words[phrase.head]
        if not any(word.text in self._lists["person_relative"] for word in words[relative.first : relative.first + 2]):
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
