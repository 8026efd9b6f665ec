"""The tree of rules that produced a result, with offsets in the view. It becomes the public `Derivation`."""

from collections.abc import Mapping
from typing import NamedTuple

from smokeext.engine.layout.block import Span
from smokeext.engine.layout.view import View
from smokeext.engine.rulebook.kinds import Rule
from smokeext.engine.values.types import Item
from smokeext.result.fields import Derivation


class Basis(NamedTuple):
    rule: str
    span: Span | None
    detail: str = ""
    parts: "tuple[Basis, ...]" = ()


def of_item(item: Item) -> Basis:
    return Basis(item.rule, (item.start, item.end), "", tuple([of_item(part) for part in item.parts if part.rule]))


def derivation_of(basis: Basis, view: View, rules: Mapping[str, Rule]) -> Derivation:
    name, span, detail, parts = basis
    # A rule that the rulebook lacks is one that a program added to the pipeline.
    rule = rules.get(name)
    start, end = view.in_note(*span) if span else (None, None)
    return Derivation(
        rule=name,
        detail=detail,
        site=rule is None or rule.site,
        start=start,
        end=end,
        text=view.note[start:end] if span else None,
        parts=tuple([derivation_of(part, view, rules) for part in parts]) if parts else (),
    )
