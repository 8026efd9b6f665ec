"""Finds the header of a grid of cells, below any title rows."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from smokeext.base.errors import InputError
from smokeext.tables.columns import column_key, known_names
from smokeext.tables.table import Cells

MAX_TITLE_ROWS = 30
_NUMBER_OR_DATE = re.compile(r"\s*\d[\d/.:T -]*")


def header_rank(cells: Sequence[str | None], keys: frozenset[str]) -> tuple[int, int]:
    """How much a row looks like the header. Of rows that rank the same, the first is it."""
    known = known_names(cells, keys)
    # "Progress Note" is also a value, and "Date:" also a label among the title rows.
    if known < 3 and any(cell and _NUMBER_OR_DATE.fullmatch(cell) for cell in cells):
        known = 0
    filled = sum(bool(cell and cell.strip()) for cell in cells)
    return min(known, 3), min(filled, 3)


def is_surely_header(cells: Sequence[str | None], keys: frozenset[str]) -> bool:
    known = known_names(cells, keys)
    return known >= 3 or known == len(cells) == 2


def column_names(cells: Sequence[str | None], keys: frozenset[str], table: str) -> list[str]:
    """A distinct name for each cell of the header. Only a repeated name that we would read is an error."""
    names: list[str] = []
    for position, cell in enumerate(cells, 1):
        name = (cell or "").strip().strip("\ufeff")
        if name in names and column_key(name) in keys:
            raise InputError(f"{table}: two columns are called {name!r}; rename one")
        names.append(name if name and name not in names else f"{name or 'column'} {position}")
    return names


def by_name(columns: Sequence[str], cells: Sequence[str | None]) -> Cells:
    return dict(zip_longest(columns, cells[: len(columns)]))


def is_blank(cells: Sequence[str | None]) -> bool:
    return not any(map(str.strip, filter(None, cells)))
