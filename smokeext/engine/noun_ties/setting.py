"""A frame, with the words that it is tied to and the answer that it was given."""

from typing import NamedTuple

from smokeext.engine.noun_ties.answers import Answer
from smokeext.engine.noun_ties.ties import Ties
from smokeext.engine.syntax import Frame, Sentence, Word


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
