"""Ties a term to what its clause says of it: the markers and terms that only light words part from it."""

from collections.abc import Iterator
from typing import NamedTuple

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    AND,
    AUXILIARY,
    COMMA,
    COMPLEMENT,
    CONDITION,
    DASH,
    JOINT,
    LIST_JOINTS,
    NOUN,
    OR,
    PERSON,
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
_LONG_LIST = 3  # items, which need no "and" or "or" to be a list


class Ties(NamedTuple):
    """The indexes of the words on each side, nearest first, and the cues among them or within the term."""

    left: list[int]
    right: list[int]
    before: list[Cue]
    after: list[Cue]


class Tier:
    """For one parsed sentence. With `asked`, nothing in the label is tied to anything in its value."""

    def __init__(self, sentence: Sentence, lexicon: Lexicon, *, asked: bool) -> None:
        self._sentence, self._lists, self._asked = sentence, lexicon.lists, asked
        self._cues = sorted(sentence.cues + sentence.markers, key=lambda cue: cue.first)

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
        clauses, clause = self._sentence.clauses, frame.clause
        phrase = clause.phrase_at(frame.first)
        stop = phrase.first if phrase else frame.first
        yield from reversed(range(stop, frame.first))
        while True:
            for index in reversed(range(clause.first, stop)):
                if not self._is_light(index):
                    return
                yield index
            if not clause.number:
                return
            if lead := self._lead_of_list(clause):
                clause, stop = lead, self._first_item(lead)
            elif self._hangs_on(clause, clauses[clause.number - 1]):
                clause = clauses[clause.number - 1]
                stop = clause.stop
            else:
                return

    def _right(self, frame: Frame) -> Iterator[int]:
        clauses, clause, first = self._sentence.clauses, frame.clause, frame.stop
        while True:
            for index in range(first, clause.stop):
                if not self._is_light(index):
                    return
                yield index
            if clause.number + 1 == len(clauses):
                return
            later = clauses[clause.number + 1]
            if last := self._end_of_subjects(clause):
                phrase = last.phrases[0]
                own = (cue.first for cue in self._cues if phrase.first <= cue.first < phrase.stop)
                term = next((index + 1 for index in phrase.indexes if self._sentence.words[index].term), phrase.stop)
                clause, first = last, min(term, next(own, term))
            elif self._goes_on(frame, clause, later):
                clause, first = later, later.first
            else:
                return

    def _is_light(self, index: int) -> bool:
        word, lists = self._sentence.words[index], self._lists
        if word.tag is not NOUN and word.tag is not VERB:
            return True
        if word.term:
            return "ignored" not in word.traits
        if word.classes.adjective and word.tag is NOUN and self._sentence.words[index - 1].tag is VERB:
            after = self._sentence.words[index + 1 : index + 2]
            if after and after[0].tag is PREPOSITION:
                return True  # "sleeps upright in"
        names = ("social_light", "general_noun", "light_verb", "patient")
        return word.is_known or any(word.text in lists[name] for name in names)

    def _describes_next(self, cue: Cue) -> bool:
        """As "good" does in "at home with good appetite"."""
        phrase = self._sentence.clause_at(cue.first).phrase_at(cue.stop - 1)
        if phrase is None or phrase.stop == cue.stop:
            return False
        head = self._sentence.words[phrase.head]
        is_own_phrase = phrase.first == cue.first or phrase.preposition is not None
        return not self._is_light(phrase.head) or (is_own_phrase and head.term is not None)

    def _hangs_on(self, clause: Clause, earlier: Clause) -> bool:
        """True of a label's value, and of what is worried about or denied: "afraid that the food will not last"."""
        if clause.first == self._sentence.body:
            return not self._asked
        if clause.joint is DASH:
            return clause.finite is None and not any(frame.word for frame in earlier.frames)
        if clause.joint not in _REPORTED:
            return False
        is_denied = self._sentence.words[earlier.stop - 1].text in self._lists["social_list_denial"]
        return is_denied or any(
            cue.means in self._lists["social_adverse"] and cue.stop == earlier.stop for cue in self._cues
        )

    def _goes_on(self, frame: Frame, clause: Clause, later: Clause) -> bool:
        """True of a label's value, and of "rent, which is overdue" and "housing - stable"."""
        if later.first == self._sentence.body:
            return not self._asked
        words = self._sentence.words
        if later.joint is DASH:
            return clause.finite is None and not any(other.word for other in later.frames)
        if later.joint is RUN_ON and later.subject_phrase is None:
            return clause.finite is None or clause.joint is not RUN_ON
        is_last = frame.stop == clause.stop
        return is_last and later.joint is RELATIVE and not any(words[index].term for index in later.indexes)

    def _lead_of_list(self, clause: Clause) -> Clause | None:
        """The clause that opens the list of which this one is a bare item."""
        clauses = self._sentence.clauses
        if clause.joint not in LIST_JOINTS or not self._is_item(clause):
            return None
        first = last = clause.number
        while clauses[first].joint in LIST_JOINTS and clauses[first].first != self._sentence.body and first:
            if not self._is_item(clauses[first]):
                break
            first -= 1
        while last + 1 < len(clauses) and clauses[last + 1].joint in LIST_JOINTS:
            if clauses[last].joint is not COMMA or not clauses[last + 1].continues_list:
                break
            last += 1
        is_closed = clauses[last].joint in {AND, OR} or last - first + 1 >= _LONG_LIST
        is_of_label = first and clauses[first].first == self._sentence.body
        return clauses[first] if first < clause.number and (is_closed or is_of_label) else None

    def _first_item(self, lead: Clause) -> int:
        """Where the item starts. An adjective before it may be said of the whole list, so only its noun is skipped."""
        words = self._sentence.words
        if not lead.phrases:
            return lead.stop
        phrase = lead.phrases[-1]
        if any(words[index].tag is VERB for index in range(phrase.stop, lead.stop)):
            return lead.stop
        said = [cue.stop for cue in self._cues if cue.first in phrase.indexes and cue.stop <= phrase.head]
        is_predicate = words[phrase.head].is_known and not words[phrase.head].term
        return phrase.stop if is_predicate and phrase.preposition is None else max([phrase.first, *said])

    def _is_item(self, clause: Clause, *, may_deny: bool = False) -> bool:
        has_person = any(self._sentence.words[index].tag is PERSON for index in clause.indexes)
        if has_person or (clause.finite is not None and not clause.shares_verb):
            return False
        own = self._lists["social_predicate"].union(() if may_deny else self._lists["social_denial"])
        return not any(cue.means in own and cue.first in clause.indexes for cue in self._cues)

    def _end_of_subjects(self, clause: Clause) -> Clause | None:
        """The clause with the predicate of "housing, food and money are fine"."""
        words, clauses = self._sentence.words, self._sentence.clauses
        for number in range(clause.number, len(clauses) - 1):
            item, later = clauses[number], clauses[number + 1]
            is_bare = not any(words[index].tag in {VERB, AUXILIARY} for index in item.indexes)
            if not (
                is_bare
                and self._is_item(item, may_deny=item is clause)
                and later.joint in LIST_JOINTS
                and later.phrases
            ):
                return None
            if later.joint is not COMMA:
                opens = all(words[index].tag is JOINT for index in range(later.first, later.phrases[0].first))
                return later if opens and words[later.phrases[0].first].tag is not PREPOSITION else None
        return None
