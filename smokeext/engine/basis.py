"""The rules that something rests on, as a tree with offsets in the view."""

from typing import NamedTuple

from smokeext.engine.layout.block import Span
from smokeext.engine.values.types import Item


class Basis(NamedTuple):
    rule: str
    span: Span | None
    detail: str = ""
    parts: "tuple[Basis, ...]" = ()


def of_item(item: Item) -> Basis:
    return Basis(item.rule, (item.start, item.end), "", tuple([of_item(part) for part in item.parts if part.rule]))
