"""Sums up what a clause has of a statement of its own: a subject, a tense and a force."""

from itertools import takewhile
from typing import NamedTuple

from smokeext.engine.predicates.pieces import Kind, Piece, pieces_of
from smokeext.engine.predicates.types import Doer, Namer
from smokeext.engine.predicates.vocabulary import Vocabulary
from smokeext.engine.syntax import AUXILIARY, PERSON, POSSESSIVE, VERB, Clause, Sentence, Word

_TENSES = frozenset(
    {"past", "pluperfect", "future", "perfect", "present", "progressive", "passive", "copular", "counterfactual"}
)


class Shape(NamedTuple):
    clause: Clause
    pieces: list[Piece]
    opener: Word | None  # the verb, auxiliary or force that it opens with, if it has no subject
    finite: int | None  # the verb that has the tense
    doer: Doer | None  # None if the clause names no subject
    tense: frozenset[str]
    is_forced: bool
    is_denied: bool

    @property
    def is_command(self) -> bool:
        """Whether it opens with the plain form of a verb."""
        word = self.opener
        if word is None or self.finite is not None:
            return False
        return not word.classes.is_listed or "base" in word.classes.forms

    @property
    def is_gerund(self) -> bool:
        return self.opener is not None and "ing" in self.opener.classes.forms

    @property
    def is_item(self) -> bool:
        return not (self.opener or self.finite is not None or self.is_denied)

    @property
    def is_personal(self) -> bool:
        return self.doer in {Doer.WRITER, Doer.PATIENT}


def shape_of(sentence: Sentence, clause: Clause, vocabulary: Vocabulary, name: Namer) -> Shape:
    words, pieces = sentence.words, pieces_of(sentence, clause, vocabulary)
    denials = [piece for piece in pieces[:2] if piece.cue and piece.cue.means in vocabulary.denials]
    told = [piece for piece in pieces if piece.kind is not Kind.LINK and piece not in denials]
    if (
        len(told) > 1
        and told[1].kind is Kind.VERB
        and words[told[0].words[0]].text in vocabulary.lists["person_object"]
    ):
        del told[0]  # "and for him to rest"
    opener = words[told[0].words.start] if told and told[0].kind is not Kind.PHRASE else None
    finite = _finite(words, clause, opener, vocabulary)
    doer, tense = None, frozenset[str]()
    if finite is not None:
        verbs = [index for index in clause.verbs if index >= finite]
        main = next((index for index in verbs if words[index].tag is VERB), verbs[-1])
        subject = clause.subject_phrase.indexes if clause.subject_phrase else told[0].words if told else None
        doer = None if opener or not subject else _doer(sentence, subject, vocabulary, name)
        tense = words[main].grammar & _TENSES
        has_object = any(piece.kind is Kind.PHRASE and piece.words.start == main + 1 for piece in pieces)
        if doer is Doer.THING and main == finite and is_participle(words[main]) and not has_object:
            tense |= {"passive"}  # "CBC ordered today"
    leading = takewhile(lambda piece: piece.kind is not Kind.VERB, pieces)
    is_forced = any(piece.cue and piece.cue.means in vocabulary.forces for piece in leading)
    return Shape(clause, pieces, opener, finite, doer, tense, is_forced, bool(denials))


def is_participle(word: Word) -> bool:
    return "participle" in word.classes.forms and "base" not in word.classes.forms


def _finite(words: list[Word], clause: Clause, opener: Word | None, vocabulary: Vocabulary) -> int | None:
    """The clause's finite verb. A participle with its "was" left out counts, and the "do" of a command does not."""
    is_plain = opener and opener.tag is AUXILIARY and opener.text in vocabulary.lists["imperative_auxiliary"]
    if is_plain and not any("perfect" in words[index].grammar for index in clause.verbs):
        return None
    if clause.finite is None and clause.verbs and words[clause.verbs[0]].form == "participle":
        return clause.verbs[0]
    return clause.finite


def _doer(sentence: Sentence, subject: range, vocabulary: Vocabulary, name: Namer) -> Doer:
    lists, first, head = vocabulary.lists, sentence.words[subject.start], sentence.words[subject[-1]]
    if head.text in lists["writer"] or name(sentence, subject[:1]).is_staff:
        return Doer.WRITER
    if head.tag is PERSON or head.text in lists["person"] or first.text in lists["title"]:
        return Doer.PATIENT
    is_owned = first.tag is POSSESSIVE and first.text not in lists["writer"]
    return Doer.CARER if is_owned and name(sentence, subject[-1:]).is_staff else Doer.THING
