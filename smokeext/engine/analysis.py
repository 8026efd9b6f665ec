"""What the steps have made of one Doc so far, and where its words stand among the Doc's tokens."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary

from smokeext.base.errors import SmokeextError
from smokeext.engine.layout.block import Span
from smokeext.engine.layout.view import View
from smokeext.engine.nlp import Doc
from smokeext.engine.syntax import Sentence, Word
from smokeext.engine.values.passages import BlockTokens, Passage


@dataclass(slots=True, eq=False, repr=False)
class Analysis:
    view: View
    blocks: list[BlockTokens]
    # The offsets of the Doc's tokens: in the note if the Doc is the whole note, and otherwise in the view.
    starts: list[int]
    ends: list[int]
    is_shown: bool  # the Doc is the whole note and a caller's, so each step leaves its result on it
    passages: list[Passage] = field(default_factory=list)
    sentences: list[Sentence] = field(default_factory=list)
    results: dict[str, Any] = field(default_factory=dict)  # of a reader's own steps

    def tokens(self, span: Span) -> Span:
        """The Doc's tokens that a stretch of the view touches."""
        start, end = self.view.in_note(*span) if self.is_shown else span
        return bisect_right(self.ends, start), bisect_left(self.starts, end)

    def tokens_of_words(self, words: Sequence[Word]) -> Span:
        return self.tokens((min([word.start for word in words]), max([word.end for word in words])))

    def result(self, name: str) -> Any:
        if name not in self.results:
            raise SmokeextError(f"this step needs the {name} that an earlier step finds")
        return self.results[name]


# Beside the Doc and not in it: these objects cannot be serialised, and a Doc must be.
_analyses: WeakKeyDictionary[Doc, Analysis] = WeakKeyDictionary()


def attach(doc: Doc, analysis: Analysis) -> None:
    _analyses[doc] = analysis


def detach(doc: Doc) -> None:
    """Also parts the frames from their clauses and governors, so that all is freed with no garbage collection."""
    analysis = _analyses.pop(doc, None)
    for sentence in analysis.sentences if analysis else ():
        for clause in sentence.clauses:
            for frame in clause.frames:
                frame.governor = None
            clause.frames.clear()


def has_analysis(doc: Doc) -> bool:
    return doc in _analyses


def analysis_of(doc: Doc) -> Analysis:
    if doc not in _analyses:
        raise SmokeextError("this step needs smokeext_layout to have run on the Doc")
    return _analyses[doc]
