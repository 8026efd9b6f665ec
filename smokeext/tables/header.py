"""Finds the header of a grid of cells, below any title rows."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from smokeext.base.errors import InputError
from smokeext.tables.cell_kinds import is_like_row, is_same_series, kind_of
from smokeext.tables.columns import column_key, known_names, may_be_text
from smokeext.tables.table import Cells

MAX_TITLE_ROWS = 30
ROWS_BELOW = 5  # how many rows below the header are used to check it
_NUMBER_OR_DATE = re.compile(r"\s*\d[\d/.:T -]*")
_YEAR = re.compile(r"(?:19|20)\d\d")
_SENTENCE = re.compile(r"\w [a-z]{3,}[.!](?:\s|$)|(?:\s\S+){2}[.!](?:\s|$)|(?:\s\S+){15}")


def header_rank(cells: Sequence[str | None], keys: frozenset[str]) -> tuple[int, int]:
    """How much a row looks like the header. On a tie, callers take the first row."""
    known = known_names(cells, keys)
    # A row with a number or a date is probably not the header, even if it has "Progress Note" or "Date:".
    if known < 3 and any(cell and _NUMBER_OR_DATE.fullmatch(cell) for cell in cells):
        known = 0
    filled = sum(bool(cell and cell.strip()) for cell in cells)
    return min(known, 3), min(filled, 3)


def is_surely_header(cells: Sequence[str | None], keys: frozenset[str]) -> bool:
    known = known_names(cells, keys)
    return known >= 3 or known == len(cells) == 2


def check_header(
    header: Sequence[str | None], below: Sequence[Sequence[str | None]], keys: frozenset[str], table: str
) -> None:
    """Raises InputError if the "header" is really data that has a cell such as "Progress Note"."""
    if is_surely_header(header, keys):
        return
    rows = [row for row in below if len(row) == len(header) and row != header] or [[None] * len(header)]
    columns = [((cell or "").strip(), [row[place] or "" for row in rows]) for place, cell in enumerate(header)]
    named = [(cell, values) for cell, values in columns if column_key(cell) in keys]
    if any(may_be_text(cell, keys) and any(map(_is_sentence, values)) for cell, values in named):
        return
    signs = sum(_is_value(cell, values[0]) for cell, values in columns if column_key(cell) not in keys)
    signs += any(cell in values and not cell.islower() for cell, values in named)
    # A cell in the style of note_text is surely a column name, so more signs of data are needed to refuse the row.
    is_name = len(named) > 1 or any(cell.islower() or "_" in cell for cell, _ in named)
    if signs > is_name:
        raise InputError(f"{table}: there seems to be no header row; add one that names the columns, such as note_text")


def _is_value(cell: str, below: str) -> bool:
    if _is_sentence(cell):
        return not below or " " in below
    if kind_of(cell) == "number" and (cell == "0" or _YEAR.fullmatch(cell)):
        return False
    return kind_of(cell) == "date" or is_same_series(cell, below)


def _is_sentence(cell: str) -> bool:
    return bool(_SENTENCE.search(cell[:200]))


def title_warnings(titles: Sequence[Sequence[str | None]], below: Sequence[Sequence[str | None]]) -> list[str]:
    """A warning if the rows above the header look like data, since they are left out."""
    count = sum(is_like_row(title, below[0]) for title in titles) if below else 0
    return [f"rows above the header that look like data were left out: {count}; put the header first"] if count else []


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
