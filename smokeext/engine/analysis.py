"""The results of the steps so far for one Doc, and the mapping from text offsets to the Doc's tokens."""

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
    # True for a caller's Doc of the whole note, on which each step leaves its spans. False for our own Doc of passages.
    is_shown: bool
    passages: list[Passage] = field(default_factory=list)
    sentences: list[Sentence] = field(default_factory=list)
    results: dict[str, Any] = field(default_factory=dict)  # what a reader's own steps found, by name

    def tokens(self, span: Span) -> Span:
        """The range of Doc tokens that a span of the view's text overlaps."""
        start, end = self.view.in_note(*span) if self.is_shown else span
        return bisect_right(self.ends, start), bisect_left(self.starts, end)

    def tokens_of_words(self, words: Sequence[Word]) -> Span:
        return self.tokens((min([word.start for word in words]), max([word.end for word in words])))

    def result(self, name: str) -> Any:
        if name not in self.results:
            raise SmokeextError(f"this step needs the {name} that an earlier step finds")
        return self.results[name]


# Kept outside the Doc, because a Doc must be serialisable and an Analysis is not.
_analyses: WeakKeyDictionary[Doc, Analysis] = WeakKeyDictionary()


def attach(doc: Doc, analysis: Analysis) -> None:
    _analyses[doc] = analysis


def detach(doc: Doc) -> None:
    """Drops the Doc's analysis, and breaks its reference cycles so that it is freed without the garbage collector."""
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
