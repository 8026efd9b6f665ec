"""Lays a clause out as a row of markers, verbs, prepositions and noun phrases."""

from enum import Enum, auto
from typing import NamedTuple

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    AUXILIARY,
    DETERMINER,
    INFINITIVE,
    JOINT,
    NOUN,
    POSSESSIVE,
    PREPOSITION,
    VERB,
    Clause,
    Cue,
    Sentence,
    Word,
)

_OPENERS = frozenset({DETERMINER, POSSESSIVE})
_EDGE = Word("", (), -2, -2, tag=JOINT)


class Kind(Enum):
    MARKER = auto()
    AUXILIARY = auto()
    VERB = auto()
    LINK = auto()
    PHRASE = auto()


class Piece(NamedTuple):
    kind: Kind
    words: range
    cue: Cue | None = None


class PieceReader:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists = lexicon.lists

    def pieces(self, sentence: Sentence, clause: Clause) -> list[Piece]:
        words = sentence.words
        cues = [
            cue
            for cue in sentence.markers
            if cue.first < clause.stop and clause.first < cue.stop and self._governs(words, cue)
        ]
        markers = {index for cue in cues for index in range(cue.first, cue.stop)}
        found = [Piece(Kind.MARKER, range(cue.first, cue.stop), cue) for cue in cues if cue.first >= clause.first]
        phrases = {index: phrase for phrase in clause.phrases for index in phrase.indexes}
        for index in clause.indexes:
            if index in markers:
                continue
            before = words[index - 1] if index > clause.first and index - 1 not in markers else _EDGE
            after = words[index + 1] if index + 1 < clause.stop else _EDGE
            if kind := self._kind(words[index], before, after, is_subject=_is_in_subject(words, clause, index)):
                found.append(Piece(kind, range(index, index + 1)))
            elif index in phrases or words[index].tag in {NOUN, VERB}:
                is_inside = index not in phrases or index > phrases[index].first or before.tag is VERB
                if found and found[-1].kind is Kind.PHRASE and found[-1].words.stop == index and is_inside:
                    found[-1] = Piece(Kind.PHRASE, range(found[-1].words.start, index + 1))
                else:
                    found.append(Piece(Kind.PHRASE, range(index, index + 1)))
        return sorted(found, key=lambda piece: piece.words.start)

    def _governs(self, words: list[Word], cue: Cue) -> bool:
        """False of a marker within a noun phrase, as in "the recommended dose" and "the treatment plan"."""
        if cue.means not in self._lists["intents_silent"]:
            return False
        word, before = words[cue.first], words[cue.first - 1] if cue.first else _EDGE
        if word.idiom and cue.stop - cue.first == 1:
            return False  # "as soon as possible"
        if cue.stop - cue.first > 1 or word.tag is not NOUN or not word.classes.forms:
            return True
        is_before_verb = cue.stop < len(words) and words[cue.stop].tag is INFINITIVE
        return not (before.tag in _OPENERS or (word.classes.noun and self._is_noun(before) and not is_before_verb))

    def _is_noun(self, word: Word) -> bool:
        return word.tag is NOUN and word.text not in self._lists["person"]

    def _kind(self, word: Word, before: Word, after: Word, *, is_subject: bool) -> Kind | None:
        """None for a word of a noun phrase. The tags stand, unless a verb of request or an object says otherwise."""
        if word.tag is AUXILIARY:
            return Kind.AUXILIARY
        if word.tag is INFINITIVE or word.tag is PREPOSITION:
            return Kind.LINK
        if word.tag not in {NOUN, VERB} or is_subject or before.tag in _OPENERS:
            return None
        forms = word.classes.forms
        is_governed = before.tag is PREPOSITION and before.text not in self._lists["infinitive_marker"]
        is_nominal = (word.classes.noun or "ing" in forms or "intents_heading" in word.traits) and "past" not in forms
        is_nominal = is_nominal and word.text not in self._lists["intents_telling"]
        if is_nominal and self._is_noun(before) and after.tag is JOINT:
            return None  # "dressing changes"
        if "intents_deed" not in word.traits:
            is_verb = word.tag is VERB and not (word.form == "ing" and self._is_noun(before) and after.tag is NOUN)
            is_verb = is_verb or word.text in self._lists["intents_telling"]
            has_object = "base" in forms and after.tag in _OPENERS and not (word.term or is_governed)
            return Kind.VERB if is_verb or (has_object and not self._is_noun(before)) else None
        if word.tag is VERB or (not forms and before.classes.adjective and after.text in self._lists["genitive"]):
            return Kind.VERB  # also "strict avoidance of"
        if "participle" in forms and "base" not in forms:
            return None if after.tag is NOUN and not (before is _EDGE or word.form) else Kind.VERB
        return None if self._is_noun(before) or (is_governed and "ing" not in forms) else Kind.VERB


def _is_in_subject(words: list[Word], clause: Clause, index: int) -> bool:
    """Of an auxiliary: "Repeat films will be taken"."""
    if clause.finite is None or index >= clause.finite or words[clause.finite].tag is not AUXILIARY:
        return False
    subject = clause.subject_phrase
    return subject is not None and subject.first - (words[index].term is not None) <= index < subject.stop
