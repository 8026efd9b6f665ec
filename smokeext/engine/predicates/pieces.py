"""Lays a clause out as a row of markers, auxiliaries, verbs, prepositions and noun phrases."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from smokeext.engine.clauses.verb_forms import BEFORE_NOUN
from smokeext.engine.predicates.vocabulary import Vocabulary
from smokeext.engine.syntax import AUXILIARY, INFINITIVE, NOUN, PREPOSITION, VERB, Clause, Cue, Sentence, Word


class Kind(Enum):
    MARKER = auto()
    AUXILIARY = auto()
    VERB = auto()
    LINK = auto()  # a preposition, or the "to" of an infinitive
    PHRASE = auto()


class Piece(NamedTuple):
    kind: Kind
    words: range
    cue: Cue | None = None


_KIND_OF = {AUXILIARY: Kind.AUXILIARY, VERB: Kind.VERB, INFINITIVE: Kind.LINK, PREPOSITION: Kind.LINK}


def pieces_of(sentence: Sentence, clause: Clause, vocabulary: Vocabulary) -> list[Piece]:
    """The words of a marker belong to no other piece."""
    words = sentence.words
    cues = [cue for cue in sentence.markers if cue.first < clause.stop and clause.first < cue.stop]
    cues = [cue for cue in cues if cue.means in vocabulary.markers and not _is_in_phrase(words, cue, vocabulary)]
    marked = {index for cue in cues for index in range(cue.first, cue.stop)}
    pieces = [Piece(Kind.MARKER, range(cue.first, cue.stop), cue) for cue in cues if cue.first >= clause.first]
    for index in clause.indexes:
        if index not in marked and (kind := _KIND_OF.get(words[index].tag)):
            pieces.append(Piece(kind, range(index, index + 1)))
    for phrase in clause.phrases:
        for is_marked, run in groupby(phrase.indexes, marked.__contains__):
            own = list(run)
            describes_marker = own[-1] < phrase.head and all(_describes(words[index]) for index in own)
            if not (is_marked or describes_marker):  # "my strong recommendation"
                pieces += _of_phrase(words, clause, range(own[0], own[-1] + 1), marked, vocabulary)
    return sorted(pieces, key=lambda piece: piece.words.start)


def _is_in_phrase(words: list[Word], cue: Cue, vocabulary: Vocabulary) -> bool:
    """Whether a marker of one word is only part of a phrase: "the recommended dose", "the treatment plan"."""
    word = words[cue.first]
    if cue.stop - cue.first > 1 or word.idiom:
        return cue.stop - cue.first == 1
    if not (cue.first and word.tag is NOUN and word.classes.forms):
        return False
    before = words[cue.first - 1]
    is_compound = word.classes.noun and before.tag is NOUN and before.text not in vocabulary.lists["person"]
    takes_verb = cue.stop < len(words) and words[cue.stop].tag is INFINITIVE
    is_governed = before.tag is PREPOSITION and cue.means in vocabulary.replies  # "the rate of decline"
    return before.tag in BEFORE_NOUN or is_governed or (is_compound and not takes_verb)


def _of_phrase(
    words: list[Word], clause: Clause, phrase: range, marked: set[int], vocabulary: Vocabulary
) -> Iterator[Piece]:
    """Outside the subject, a noun for a deed does a verb's work: "strict avoidance of", "plan for transfer"."""
    first, last = words[phrase.start], words[phrase[-1]]
    is_of = phrase.stop < len(words) and words[phrase.stop].text in vocabulary.lists["genitive"]
    is_governed = phrase.start > 0 and words[phrase.start - 1].tag is PREPOSITION
    if clause.finite is not None and phrase.start < clause.finite:
        yield Piece(Kind.PHRASE, phrase)
    elif is_of and _is_deed(last) and all(words[index].classes.adjective for index in phrase[:-1]):
        yield Piece(Kind.VERB, phrase[-1:])
    elif ("command" in first.traits and phrase.start - 1 in marked) or (_is_deed(first) and not is_governed):
        yield Piece(Kind.VERB, phrase[:1])
        yield from [Piece(Kind.PHRASE, phrase[1:])] if phrase[1:] else ()
    else:
        yield Piece(Kind.PHRASE, phrase)


def _describes(word: Word) -> bool:
    return word.tag is not NOUN or word.classes.adjective


def _is_deed(word: Word) -> bool:
    return "command" in word.traits and not word.classes.forms
