"""A frame, with the words that it is tied to and the answer that it was given."""

from typing import NamedTuple

from smokeext.engine.syntax import Frame, Sentence, Word
from smokeext.social.answers import Answer
from smokeext.social.ties import Ties


class Setting(NamedTuple):
    sentence: Sentence
    frame: Frame
    ties: Ties
    answer: Answer | None

    @property
    def traits(self) -> frozenset[str]:
        return self.sentence.words[self.frame.first].traits

    @property
    def next_word(self) -> Word | None:
        """The one after the term, within its clause."""
        return self.sentence.words[self.frame.stop] if self.frame.stop < self.frame.clause.stop else None

    @property
    def list_start(self) -> int:
        """Where its clause starts, or the list of which that is an item."""
        clause = self.frame.clause
        while clause.number and clause.continues_list and not clause.verbs:
            clause = self.sentence.clauses[clause.number - 1]
        return clause.first
