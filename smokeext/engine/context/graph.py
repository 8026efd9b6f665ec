"""Keeps ConText's modifiers and edges on a Doc as plain data, so that the Doc can be serialised.

medSpaCy's own graph holds Spans and rules, which cannot. `span._.modifiers` and `doc._.context_graph` rebuild it.
"""

from collections.abc import Iterable
from typing import Any

from smokeext.engine.nlp import ConTextGraph, ConTextModifier, ConTextRule, Doc, Span

_KEY = "smokeext_context"


class _Rebuilt(ConTextModifier):  # type: ignore[misc]
    """Equal to the same modifier rebuilt for another entity, so that the visualisers draw it once."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Rebuilt) and (self.modifier_span, self.category) == (
            other.modifier_span,
            other.category,
        )

    def __hash__(self) -> int:
        return hash((self.modifier_span, self.category))


def user_data(doc: Doc) -> dict[Any, Any]:
    """spaCy's stubs allow only strings as keys, though its own extensions use tuples."""
    return doc.user_data


def store_edges(doc: Doc, edges: Iterable[tuple[Span, ConTextModifier]]) -> None:
    doc.user_data[_KEY] = [
        [
            target.start,
            target.end,
            found.rule.literal,
            found.category,
            found.direction,
            *found.modifier_span,
            *found.scope_span,
        ]
        for target, found in edges
    ]


def register_extensions() -> None:
    """Registers our getters. Called on every use, since making any medSpaCy ConText restores the stock extensions.

    Values that a stock ConText stores can still be read and written through ours.
    """
    if Span.has_extension("modifiers") and Span.get_extension("modifiers")[2] is _modifiers:
        return
    Span.set_extension("modifiers", getter=_modifiers, setter=_set_modifiers, force=True)
    Doc.set_extension("context_graph", getter=_graph, setter=_set_graph, force=True)


def _rebuilt(edge: list[Any]) -> ConTextModifier:
    _, _, literal, category, direction, start, end, scope_start, scope_end = edge
    return _Rebuilt(ConTextRule(literal, category, direction=direction), start, end, None, scope_start, scope_end)


def _modifiers(span: Span) -> tuple[ConTextModifier, ...]:
    data = user_data(span.doc)
    if (key := ("._.", "modifiers", span.start_char, span.end_char)) in data:
        return tuple(data[key])
    return tuple(_rebuilt(edge) for edge in data.get(_KEY, ()) if (edge[0], edge[1]) == (span.start, span.end))


def _set_modifiers(span: Span, modifiers: tuple[ConTextModifier, ...]) -> None:
    user_data(span.doc)["._.", "modifiers", span.start_char, span.end_char] = modifiers


def _graph(doc: Doc) -> ConTextGraph | None:
    if (key := ("._.", "context_graph", None, None)) in user_data(doc) or _KEY not in doc.user_data:
        return user_data(doc).get(key)
    targets = {(entity.start, entity.end): entity for entity in doc.ents}
    edges = [
        (targets[edge[0], edge[1]], _rebuilt(edge)) for edge in doc.user_data[_KEY] if (edge[0], edge[1]) in targets
    ]
    return ConTextGraph(list(targets.values()), list(dict.fromkeys(modifier for _, modifier in edges)), edges)


def _set_graph(doc: Doc, graph: ConTextGraph) -> None:
    user_data(doc)["._.", "context_graph", None, None] = graph
