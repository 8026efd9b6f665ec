"""What each step leaves on a caller's Doc: sentence starts, and groups of spans."""

from collections.abc import Iterable
from typing import Any

from smokeext.engine.analysis import Analysis
from smokeext.engine.layout.block import Block
from smokeext.engine.layout.block import Span as Stretch
from smokeext.engine.nlp import Doc, Span


def show_layout(doc: Doc, analysis: Analysis, blocks: Iterable[Block]) -> None:
    """Each block starts a sentence, unless a component before has set sentences."""
    if len(doc) > 1 and not doc.has_annotation("SENT_START"):
        starts = {0} | {analysis.tokens((b.first, b.first + 1))[0] for b in blocks if b.first < len(analysis.view.text)}
        array: Any = doc.to_array(["SENT_START"])
        array[:] = [1 if index in starts else 2**64 - 1 for index in range(len(doc))]
        doc.from_array(["SENT_START"], array)
    stretches = [
        ((tokens[0].start, tokens[-1].end), block.section or "passage")
        for block, label, body in analysis.blocks
        if (tokens := sorted([*label, *body], key=lambda item: item.start))
    ]
    _show(doc, analysis, "smokeext_passages", stretches)


def show_values(doc: Doc, analysis: Analysis) -> None:
    items = [item for passage in analysis.passages for item in passage.items if item.value is not None]
    _show(doc, analysis, "smokeext_values", [((item.start, item.end), item.word.strip("<>")) for item in items])


def show_clauses(doc: Doc, analysis: Analysis) -> None:
    stretches = [
        (sentence.span_of(clause.first, clause.stop), clause.subject.who)
        for sentence in analysis.sentences
        for clause in sentence.clauses
    ]
    _show(doc, analysis, "smokeext_clauses", stretches)


def _show(doc: Doc, analysis: Analysis, name: str, stretches: Iterable[tuple[Stretch, str]]) -> None:
    doc.spans[name] = [Span(doc, *analysis.tokens(stretch), label.upper()) for stretch, label in stretches]
