"""Ties a term to the words that are said of it.

The walk goes outwards from the term, and stops at the first noun or verb that brings in a matter of its own. So "short"
is tied to "tea" in "has been short of tea", and not in "is short of breath after tea". It crosses into another clause
only for a list, a label's value, or what is feared or denied.
"""

from collections.abc import Iterator
from typing import NamedTuple

from smokeext.engine.noun_ties.lists import Lists
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    COMMA,
    COMPLEMENT,
    CONDITION,
    DASH,
    NOUN,
    PREPOSITION,
    RELATIVE,
    RUN_ON,
    VERB,
    Clause,
    Cue,
    Frame,
    Sentence,
)

_REPORTED = frozenset({COMPLEMENT, CONDITION, RUN_ON})
_LIGHT_LISTS = ("linking_word", "general_noun", "light_verb", "patient")


class Ties(NamedTuple):
    """The indexes of the tied words on each side, nearest first, and the cues among them or within the term."""

    left: list[int]
    right: list[int]
    before: list[Cue]
    after: list[Cue]


class TieFinder:
    """For one parsed sentence. With `is_answered`, nothing in its label is tied to anything in its value."""

    def __init__(self, sentence: Sentence, lexicon: Lexicon, *, is_answered: bool = False) -> None:
        self._sentence, self._lists, self._is_answered = sentence, lexicon.lists, is_answered
        self._cues = sorted(sentence.cues + sentence.markers, key=lambda cue: cue.first)
        self._items = Lists(sentence, self._cues, lexicon)

    def ties(self, frame: Frame) -> Ties:
        left, right = list(self._left(frame)), list(self._right(frame))
        on_left, on_right = set(left), set(right)
        before = [cue for cue in self._cues if cue.first < frame.first and min(cue.stop, frame.first) - 1 in on_left]
        after = [
            cue
            for cue in self._cues
            if cue.first == frame.first or (cue.first in on_right and not self._describes_next(cue))
        ]
        return Ties(left, right, before, after)

    def _left(self, frame: Frame) -> Iterator[int]:
        phrase = frame.clause.phrase_at(frame.first)
        start = phrase.first if phrase else frame.first
        yield from reversed(range(start, frame.first))
        place: tuple[Clause, int] | None = frame.clause, start
        while place:
            clause, stop = place
            for index in reversed(range(clause.first, stop)):
                if not self._is_light(index):
                    return
                yield index
            place = self._items.shared_before(clause) or self._governor(clause)

    def _right(self, frame: Frame) -> Iterator[int]:
        place: tuple[Clause, int] | None = frame.clause, frame.stop
        while place:
            clause, first = place
            for index in range(first, clause.stop):
                opens_statement = (
                    frame.has("oblique") and self._sentence.words[index].text in self._lists["existential"]
                )
                if opens_statement or not self._is_light(index):
                    return
                yield index
            place = self._items.shared_after(clause) or self._sequel(frame, clause)

    def _is_light(self, index: int) -> bool:
        words = self._sentence.words
        word = words[index]
        if word.tag is not NOUN and word.tag is not VERB:
            return True
        if word.term:
            return "ignored" not in word.traits
        is_after_verb = word.classes.adjective and word.tag is NOUN and words[index - 1].tag is VERB
        if is_after_verb and any(after.tag is PREPOSITION for after in words[index + 1 : index + 2]):
            return True  # "sleeps upright in"
        return word.is_known or any(word.text in self._lists[name] for name in _LIGHT_LISTS)

    def _describes_next(self, cue: Cue) -> bool:
        """As "good" does in "at home with good appetite"."""
        phrase = self._sentence.clause_at(cue.first).phrase_at(cue.stop - 1)
        if phrase is None or phrase.stop == cue.stop:
            return False
        is_own_phrase = phrase.first == cue.first or phrase.preposition is not None
        return not self._is_light(phrase.head) or (is_own_phrase and self._sentence.words[phrase.head].term is not None)

    def _governor(self, clause: Clause) -> tuple[Clause, int] | None:
        """The clause before, if it is this one's label, or fears or denies it: "afraid that the tea will not last"."""
        if not clause.number:
            return None
        earlier = self._sentence.clauses[clause.number - 1]
        if clause.first == self._sentence.body:
            governs = not self._is_answered
        elif clause.joint is DASH:
            governs = clause.finite is None and not any(frame.word for frame in earlier.frames)
        elif clause.joint is RUN_ON and clause.subject_phrase is None and self._opens_with_participle(clause):
            governs = True  # "not enough left for tea"
        elif clause.joint is COMMA and self._is_adjective_of(earlier, clause):
            governs = True
        else:
            is_denied = self._sentence.words[earlier.stop - 1].text in self._lists["denying_verb"]
            is_feared = any(c.means in self._lists["adverse_cue"] and c.stop == earlier.stop for c in self._cues)
            governs = clause.joint in _REPORTED and (is_denied or is_feared)
        return (earlier, earlier.stop) if governs else None

    def _opens_with_participle(self, clause: Clause) -> bool:
        first = self._sentence.words[clause.first]
        return first.tag is VERB and "participle" in first.classes.forms

    def _is_adjective_of(self, earlier: Clause, clause: Clause) -> bool:
        """True of the two halves of "plentiful, cheap tea"."""
        words = self._sentence.words
        if not (earlier.phrases and clause.phrases) or clause.verbs or earlier.phrases[-1].stop != earlier.stop:
            return False
        own, lone = clause.phrases[0], earlier.phrases[-1]
        is_predicate = bool(earlier.verbs) and "copular" in words[earlier.verbs[-1]].grammar
        described = [word for word in words[lone.first : lone.stop] if word.tag is NOUN] + words[own.first : own.head]
        are_adjectives = all(word.classes.adjective and not word.term for word in described)
        return are_adjectives and clause.first + 1 == own.first < own.head and not is_predicate

    def _sequel(self, frame: Frame, clause: Clause) -> tuple[Clause, int] | None:
        """The next clause, if it is this one's value or goes on about the term: "tea, which is short", "tea - fine"."""
        if clause is self._sentence.clauses[-1]:
            return None
        later = self._sentence.clauses[clause.number + 1]
        if later.first == self._sentence.body:
            goes_on = not self._is_answered
        elif later.joint is DASH:
            goes_on = clause.finite is None and not any(other.word for other in later.frames)
        elif later.joint is RUN_ON and later.subject_phrase is None:
            goes_on = clause.finite is None or clause.joint is not RUN_ON
        else:
            has_term = any(self._sentence.words[index].term for index in later.indexes)
            goes_on = later.joint is RELATIVE and frame.stop == clause.stop and not has_term
        return (later, later.first) if goes_on else None
