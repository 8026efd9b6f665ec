"""Reads the table of an .xlsx workbook."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import datetime, timedelta
from itertools import chain, islice
from typing import BinaryIO, NamedTuple

from smokeext.base.errors import InputError
from smokeext.tables.columns import column_key, header_keys, may_be_text
from smokeext.tables.day_numbers import EXCEL_BIRTH_DAYS
from smokeext.tables.header import (
    MAX_TITLE_ROWS,
    ROWS_BELOW,
    by_name,
    check_header,
    column_names,
    header_rank,
    is_blank,
    title_warnings,
)
from smokeext.tables.table import BadRow, Cells, Table
from smokeext.tables.workbook import Sheet, Workbook

_DATE_NAME = re.compile(r"date|dttm|(?:dt|time|dob|dod)$|^(?:dos|born|deceased)$")
_DAY_NUMBER = re.compile(r"([1-9]\d{3,4})(\.\d+)?", re.ASCII)
_MAC_EPOCH = datetime(1904, 1, 1)


class _Top(NamedTuple):
    """The first rows of a sheet."""

    sheet: Sheet
    titles: list[list[str | None]]
    header: list[str | None]
    below: list[list[str | None]]


@contextmanager
def read_excel(stream: BinaryIO, name: str, keys: frozenset[str], sheet: str | None) -> Iterator[Table]:
    book = Workbook(stream, name)
    warnings: list[str] = []
    top = _choose(book, name, keys, warnings) if sheet is None else _top(book, _called(sheet, book, name), keys)
    if is_blank(top.header):
        raise InputError(f"{name}: the sheet is empty")
    check_header(top.header, top.below, keys, name)
    warnings += title_warnings(top.titles, top.below)
    columns = column_names(top.header, keys, name)
    with closing(book.grid(top.sheet)) as grid:
        body = (cells for cells in islice(grid, len(top.titles) + 1, None) if cells != top.header)
        rows: Iterator[Cells] = (_row(columns, cells) for cells in body)
        if book.epoch == _MAC_EPOCH:
            rows = _with_days_from_1904(rows, columns, keys, warnings)
        yield Table(name, columns, rows, warnings=warnings)


def _top(book: Workbook, sheet: Sheet, keys: frozenset[str]) -> _Top:
    with closing(book.grid(sheet)) as grid:
        sample = list(islice(grid, MAX_TITLE_ROWS + 1)) or [[]]
        place = sample.index(max(sample, key=lambda cells: header_rank(cells, keys)))
        return _Top(sheet, sample[:place], sample[place], list(islice(chain(sample[place + 1 :], grid), ROWS_BELOW)))


def _called(title: str, book: Workbook, name: str) -> Sheet:
    for sheet in book.sheets:
        if sheet.title.casefold() == title.casefold():
            return sheet
    raise InputError(f"{name}: no sheet called {title!r} (the sheets are: {_titles(book.sheets)})")


def _choose(book: Workbook, name: str, keys: frozenset[str], warnings: list[str]) -> _Top:
    """The sheet that has the notes, or else the one whose header we know best. A tie raises InputError."""
    tops = [_top(book, sheet, keys) for sheet in book.sheets]
    visible = [top for top in tops if top.sheet.is_visible]
    ranks = [_rank(top, keys) for top in visible]
    best = [top for top, rank in zip(visible, ranks, strict=True) if rank == max(ranks)]
    if len(best) != 1:
        raise InputError(f"{name}: choose a sheet with --sheet (the sheets are: {_titles(book.sheets)})")
    if left_out := [top.sheet for top in tops if top is not best[0] and top.below]:
        chosen = best[0].sheet.title
        warnings.append(f"only the sheet {chosen!r} was read; to read another ({_titles(left_out)}), use --sheet")
    return best[0]


def _rank(top: _Top, keys: frozenset[str]) -> tuple[int, ...]:
    """How likely a sheet is to be the one wanted.

    Sheets of notes tie on purpose, so that the user must choose and none is silently left out.
    """
    names = {column_key(cell) for cell in top.header if cell}
    known, filled = header_rank(top.header, keys)
    if top.below and known:
        # A sheet of results or labels has no text, but has a smoking_status column.
        has_text = "smokingstatus" in names or any(may_be_text(cell, header_keys()) for cell in names)
        asked = len(names & (keys - header_keys()))
        # A cover sheet may well have the heading "Notes" over its remarks.
        is_table = known > 1 or filled > 1 or not names & {"note", "notes", "content"}
        if asked or (has_text and is_table):
            return 1, asked, has_text
    return 0, known, filled


def _titles(sheets: Sequence[Sheet]) -> str:
    return ", ".join(sheet.title for sheet in sheets)


def _row(columns: Sequence[str], cells: Sequence[str | None]) -> Cells:
    row = by_name(columns, cells)
    if is_blank(cells[len(columns) :]):
        return row
    return BadRow(row, "ragged_row", "a row has cells to the right of the last heading; give them a heading")


def _with_days_from_1904(
    rows: Iterator[Cells], columns: Sequence[str], keys: frozenset[str], warnings: list[str]
) -> Iterator[Cells]:
    """Converts bare day numbers in the date columns of a workbook that counts days from 1904.

    Later steps would count them from 1900, which is four years too early.
    """
    dated = [column for column in columns if _DATE_NAME.search(column_key(column))]
    asked = keys - header_keys()
    doubtful = [column for column in columns if column_key(column) in asked and column not in dated]
    for row in rows:
        for column in dated:
            if days := _day_number(row[column]):
                row[column] = (_MAC_EPOCH + timedelta(days)).date().isoformat()
        for column in [column for column in doubtful if _day_number(row[column])]:
            doubtful.remove(column)
            warnings.append(f"this workbook counts days from 1904; if column {column!r} holds dates, format it so")
        yield row


def _day_number(cell: str | None) -> int | None:
    match = _DAY_NUMBER.fullmatch(cell or "")
    return int(match[1]) if match and int(match[1]) in EXCEL_BIRTH_DAYS else None
