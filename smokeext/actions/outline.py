"""Sorts a sentence's clauses into main clauses and asides: conditions, reasons and times such as "after surgery"."""

from collections.abc import Set
from datetime import date

from smokeext.actions.timing import Timing, timings
from smokeext.engine.layout.block import Span
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    AND,
    CLOSE,
    COMMA,
    CONDITION,
    CONTRAST,
    DASH,
    JOINT,
    OPEN,
    OR,
    RELATIVE,
    RUN_ON,
    STOP,
    SUBORDINATE,
    THEN,
    TIME,
    Clause,
    Cue,
    Sentence,
)

_NEW_STATEMENT = frozenset({STOP, CONTRAST})
_ENDS_ASIDE = frozenset({COMMA, STOP, DASH, THEN, OPEN, CLOSE})


class Outline:
    def __init__(self, sentence: Sentence, lexicon: Lexicon, today: date | None) -> None:
        self.sentence, self.today, self._lists = sentence, today, lexicon.lists
        self._joints = lexicon.tables["joint"]
        self.main: list[Clause] = []
        self._triggers: list[list[Clause]] = []
        self._statement_of: dict[Clause, int] = {}  # a semicolon or a "but" starts a new statement
        aside: list[Clause] = []
        statement = 0
        for clause in sentence.clauses:
            if aside and self._goes_on(aside, clause):
                aside.append(clause)
            elif self._is_aside(clause):
                aside = [clause]
                self._triggers += [aside] * self._is_trigger(clause)
            else:
                aside = []
                self.main.append(clause)
            is_main_break = not aside and clause.joint in _NEW_STATEMENT
            statement += is_main_break or clause.outer_joint in _NEW_STATEMENT
            self._statement_of[clause] = statement

    def statement(self, clause: Clause) -> list[Clause]:
        """The clauses of the same statement, asides included."""
        return [other for other in self.sentence.clauses if self.are_together(clause, other)]

    def are_together(self, one: Clause, other: Clause) -> bool:
        return self._statement_of[one] == self._statement_of[other]

    def cues(self, clause: Clause) -> list[Cue]:
        """The clause's modifiers. Those in an answered question are ignored, since only the answer counts."""
        return [] if clause.in_label and self.is_answered_question else clause.cues

    @property
    def is_answered_question(self) -> bool:
        block = self.sentence.block
        return block.is_question and block.start < block.end

    def says(self, clause: Clause, meanings: Set[str]) -> bool:
        return any(cue.means in meanings for cue in self.cues(clause))

    def has_predicate(self, clause: Clause) -> bool:
        return self.says(clause, self._lists["actions_predicate"]) or (
            clause.finite is not None and not clause.in_label
        )

    def content_words(self, indexes: range) -> int:
        return sum(self.sentence.words[index].is_content for index in indexes)

    def times(self, clause: Clause) -> list[Timing]:
        """The clause's times, except those that are only a point of reference, as in "after June 1"."""
        words = self.sentence.words
        own = [index for index in clause.indexes if words[index].value]
        free = [index for index in own if not index or self._joints.get(words[index - 1].text) != TIME]
        return timings([words[index].items[0] for index in free], clause.number, self.today)

    def condition(self, last: Clause) -> list[Clause]:
        """The "if" or "when" clauses that govern `last`: earlier in its statement, or later on the same topic."""
        for trigger in self._triggers:
            between = [clause for clause in self.main if last.number < clause.number < trigger[0].number]
            is_near = not any(self.has_predicate(clause) and not clause.is_plain for clause in between)
            if self.are_together(last, trigger[0]) and is_near:
                return trigger
        return []

    def span_of(self, clauses: list[Clause]) -> Span:
        return self.sentence.span_of(self._opener(clauses[0]), clauses[-1].stop)

    def _opener(self, clause: Clause) -> int:
        """The last of the joints that open it: the "if" of ", and if"."""
        words, index = self.sentence.words, clause.first
        while index + 1 < clause.stop and words[index].tag is JOINT and words[index + 1].tag is JOINT:
            index += 1
        return index

    def _is_aside(self, clause: Clause) -> bool:
        opener = self.sentence.words[self._opener(clause)].text
        if clause.joint is RELATIVE:
            # "Which she declined" and "which is booked" still speak of the action, so they are main clauses.
            has_term = any(frame.word for frame in clause.frames)
            return (clause.subject_phrase is None or clause.is_about_thing) and (has_term or not clause.is_plain)
        is_subordinate = clause.joint in SUBORDINATE and not self._is_reported(clause)
        return is_subordinate or opener in self._lists["actions_concession"]

    def _is_trigger(self, clause: Clause) -> bool:
        opener = self.sentence.words[index := self._opener(clause)]
        is_when = opener.text in self._lists["actions_trigger"] and opener.idiom is None
        has_words = any(word.tag is not JOINT for word in self.sentence.words[index + 1 : clause.stop])
        return (clause.joint is CONDITION or is_when) and has_words

    def _is_reported(self, clause: Clause) -> bool:
        """Whether the clause is what is being considered, as after "wonder whether", and not a condition."""
        return bool(clause.number) and any(
            cue.stop == clause.first and cue.means == "considered" and self.sentence.words[cue.first].form
            for cue in self.sentence.clauses[clause.number - 1].cues
        )

    def _goes_on(self, aside: list[Clause], clause: Clause) -> bool:
        if not _ENDS_ASIDE.isdisjoint((clause.joint, clause.outer_joint)) or clause.first == self.sentence.body:
            return False
        if self._is_trigger(clause):
            return False
        is_fronted = not any(self.are_together(aside[0], other) and not other.in_label for other in self.main)
        later = self.sentence.clauses[clause.number + 1 :]
        if is_fronted and any(COMMA in {other.joint, other.outer_joint} for other in later):
            return True
        if self._is_aside(clause):
            return False
        if clause.joint in {AND, OR, RUN_ON, CONTRAST}:
            return not self.says(clause, self._lists["actions_directive"]) and not (
                clause.joint is CONTRAST and clause.verbs
            )
        return True
