"""Tells from the look of its cells whether a line is one more row of a table."""

import re
from collections.abc import Sequence

from smokeext.tables.cells import cell_value, looks_like_id

_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_DATE = re.compile(r"\d{1,4}([-/.])(?:\d\d?|[A-Za-z]{3})\1\d{1,4}(?:[T ]\d[\w:.+\- ]{0,30})?")
_PREFIX = re.compile(r"\D*")
_SHORTEST_RANDOM_ID = 8


def kind_of(cell: str | None) -> str | None:
    """Classifies a cell as "number", "date", "id" or "words". None for a missing value."""
    value = cell_value(cell)
    if value is None:
        return None
    if _NUMBER.fullmatch(value):
        return "number"
    if _DATE.fullmatch(value):
        return "date"
    return "id" if looks_like_id(value) else "words"


def is_same_series(one: str | None, other: str | None) -> bool:
    """Whether both could be from one column: two numbers, two dates, or ids with the same prefix or length."""
    kind = kind_of(one)
    if not one or not other or kind in {None, "words"} or kind != kind_of(other):
        return False
    return kind != "id" or _PREFIX.findall(one)[0] == _PREFIX.findall(other)[0] or _are_random_ids(one, other)


def _are_random_ids(one: str, other: str) -> bool:
    return len(one) == len(other) >= _SHORTEST_RANDOM_ID


def is_like_row(cells: Sequence[str | None], row: Sequence[str | None]) -> bool:
    """Whether `cells` resembles `row` in most of the columns where `row` has an id, a number or a date."""
    if len(cells) != len(row):
        return False
    pairs = [pair for pair in zip(cells, row, strict=True) if kind_of(pair[0]) and kind_of(pair[1])]
    alike = [is_same_series(cell, model) for cell, model in pairs if kind_of(model) != "words"]
    return sum(alike) * 2 > len(alike)
