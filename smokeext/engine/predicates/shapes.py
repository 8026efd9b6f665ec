"""Sums up what a clause has of a statement of its own: a subject, a tense and a force."""

from itertools import takewhile
from typing import NamedTuple

from smokeext.engine.predicates.pieces import Kind, Piece, pieces_of
from smokeext.engine.predicates.types import Doer, Namer
from smokeext.engine.predicates.vocabulary import Vocabulary
from smokeext.engine.syntax import (
    AND,
    AUXILIARY,
    COMMA,
    INFINITIVE,
    NOUN,
    OR,
    PERSON,
    POSSESSIVE,
    RUN_ON,
    SUBORDINATE,
    VERB,
    Clause,
    Sentence,
    Word,
)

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
    is_inflected: bool  # its finite verb ends in -s, so it is no subjunctive
    opens_subject: bool = False  # it is the first item of the next clause's subject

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
        if not doer and clause.joint is RUN_ON and words[clause.first - 1].tag is PERSON:
            doer = _doer(sentence, range(clause.first - 1, clause.first), vocabulary, name)  # it was cut off
        tense = words[main].grammar & _TENSES
        has_object = any(piece.kind is Kind.PHRASE and piece.words.start == main + 1 for piece in pieces)
        if doer is Doer.THING and main == finite and is_participle(words[main]) and not has_object:
            tense |= {"passive"}  # "CBC ordered today"
        if subject and _is_impersonal(words, subject, clause, vocabulary):
            tense |= {"impersonal"}
    leading = takewhile(lambda piece: piece.kind is not Kind.VERB, pieces)
    is_forced = any(piece.cue and piece.cue.means in vocabulary.forces for piece in leading)
    is_inflected = finite is not None and words[finite].form == "s"
    return Shape(clause, pieces, opener, finite, doer, tense, is_forced, bool(denials), is_inflected)


def with_subjects_marked(shapes: list[Shape]) -> list[Shape]:
    """Marks an item that belongs to the next subject, like "a film" in "if it fails, a film or a scan will be done"."""
    marked = list(shapes)
    for number, (before, shape, after) in enumerate(zip(shapes, shapes[1:], shapes[2:], strict=False), 1):
        is_subordinate = before.clause.joint in SUBORDINATE and bool(before.clause.verbs)
        is_paired = (
            after.clause.joint in {AND, OR} and after.clause.outer_joint is not COMMA and after.doer is Doer.THING
        )
        is_apart = shape.clause.joint is AND or (shape.clause.joint is COMMA and is_subordinate)
        if shape.is_item and shape.pieces and is_paired and is_apart and after.is_forced:
            marked[number] = shape._replace(opens_subject=True)
    return marked


def is_participle(word: Word) -> bool:
    return "participle" in word.classes.forms and "base" not in word.classes.forms


def _is_impersonal(words: list[Word], subject: range, clause: Clause, vocabulary: Vocabulary) -> bool:
    """As in "it is best to rest"."""
    is_empty = words[subject[-1]].text in vocabulary.lists["empty_subject"]
    return is_empty and any(word.tag is INFINITIVE for word in words[subject.stop : clause.stop])


def _finite(words: list[Word], clause: Clause, opener: Word | None, vocabulary: Vocabulary) -> int | None:
    """The clause's finite verb. A participle with its "was" left out counts, and the "do" of a command does not."""
    is_plain = opener and opener.tag is AUXILIARY and opener.text in vocabulary.lists["imperative_auxiliary"]
    perfect = next((index for index in clause.verbs if "perfect" in words[index].grammar), None)
    if is_plain and (perfect is None or any(word.tag is NOUN for word in words[clause.first : perfect])):
        return None  # "have labs drawn", but not "have drawn labs"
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
