"""Reads and writes .xlsx workbooks."""

import re
import warnings
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from itertools import chain, islice
from typing import Any, BinaryIO

from smokeext.base.errors import InputError
from smokeext.tables.cells import cell_text, storable
from smokeext.tables.header import MAX_TITLE_ROWS, by_name, column_names, header_rank, is_blank
from smokeext.tables.table import BadRow, Cells, Table

MAX_ROWS = 1_048_576
MAX_CELL_CHARACTERS = 32_767
# A workbook spells the characters that XML cannot hold as _xHHHH_.
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_ESCAPED = re.compile(r"_x(00[01][0-9A-F]|005F|FFF[EF])_", re.IGNORECASE)
_DAMAGE = (zipfile.BadZipFile, zlib.error, KeyError, SyntaxError, ValueError, TypeError, OSError)


@contextmanager
def read_excel(stream: BinaryIO, name: str, keys: frozenset[str], sheet: str | None) -> Iterator[Table]:
    from openpyxl import load_workbook

    with _reading(name):
        book = load_workbook(stream, read_only=True, data_only=True)
    with closing(book):
        grid = _grid(_choose_sheet(book, name, keys, sheet), name)
        sample = list(islice(grid, MAX_TITLE_ROWS + 1))
        header = max(sample, key=lambda cells: header_rank(cells, keys), default=[])
        if is_blank(header):
            raise InputError(f"{name}: the sheet is empty")
        columns = column_names(header, keys, name)
        body = chain(sample[sample.index(header) + 1 :], grid)
        yield Table(name, columns, (_row(columns, cells) for cells in body if cells != header))


@contextmanager
def _reading(name: str) -> Iterator[None]:
    """openpyxl's warnings and errors quote cells."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            yield
        except _DAMAGE:
            raise InputError(f"{name}: this is a damaged workbook, or a zip file that is no .xlsx workbook") from None


def _choose_sheet(book: Any, name: str, keys: frozenset[str], wanted: str | None) -> Any:
    titles = ", ".join(sheet.title for sheet in book.worksheets)
    if wanted is not None:
        for sheet in book.worksheets:
            if sheet.title.casefold() == wanted.casefold():
                return sheet
        raise InputError(f"{name}: no sheet called {wanted!r} (the sheets are: {titles})")
    ranks = {
        sheet: max((header_rank(cells, keys) for cells in islice(_grid(sheet, name), MAX_TITLE_ROWS)), default=(0, 0))
        for sheet in book.worksheets
        if sheet.sheet_state == "visible"
    }
    best = [sheet for sheet, rank in ranks.items() if rank == max(ranks.values())]
    if len(best) != 1:
        raise InputError(f"{name}: choose a sheet with --sheet (the sheets are: {titles})")
    return best[0]


def _grid(sheet: Any, name: str) -> Iterator[list[str | None]]:
    # Some programs record too small a size, which would hide rows.
    sheet.reset_dimensions()
    rows = sheet.iter_rows()
    while True:
        with _reading(name):
            batch = [[_text(cell) for cell in row] for row in islice(rows, 100)]
        if not batch:
            return
        yield from (cells for cells in batch if not is_blank(cells))


def _text(cell: Any) -> str | None:
    text = cell_text(cell.value)
    if text is None:
        return None
    if isinstance(cell.value, str):
        return _ESCAPED.sub(lambda escape: chr(int(escape[1], 16)), text)
    # The id 007 is stored as the number 7 with the format 000.
    return text.zfill(len(cell.number_format)) if set(cell.number_format) == {"0"} else text


def _row(columns: Sequence[str], cells: Sequence[str | None]) -> Cells:
    row = by_name(columns, cells)
    if is_blank(cells[len(columns) :]):
        return row
    return BadRow(row, "ragged_row", "a row has cells to the right of the last heading; give them a heading")


@contextmanager
def write_excel(stream: BinaryIO, columns: Mapping[str, type]) -> Iterator[Callable[[Sequence[object]], None]]:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.writer.excel import ExcelWriter

    book = Workbook(write_only=True)
    sheet = book.create_sheet("results")
    sheet.freeze_panes = "A2"
    rows_written = 0

    def as_cell(value: object) -> object:
        if not isinstance(value, str):
            return value
        text = _NEEDS_ESCAPE.sub(lambda character: f"_x{ord(character[0]):04X}_", storable(value))
        if len(text) > MAX_CELL_CHARACTERS:
            raise InputError(f"an Excel cell holds {MAX_CELL_CHARACTERS:,} characters at most; write CSV or Parquet")
        cell = WriteOnlyCell(sheet, text)
        cell.data_type = "s"
        # Keeps it text even after someone edits the cell.
        cell.number_format = "@"
        return cell

    def write(values: Sequence[object]) -> None:
        nonlocal rows_written
        rows_written += 1
        if rows_written > MAX_ROWS:
            raise InputError(f"an Excel sheet holds {MAX_ROWS:,} rows at most; write CSV or Parquet")
        sheet.append([as_cell(value) for value in values])

    with closing(sheet):
        write(list(columns))
        yield write
    # After a failed write, book.save leaves its archive open, which prints a traceback later.
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        ExcelWriter(book, archive).save()
