"""Writes an .xlsx workbook."""

import re
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from typing import Any, BinaryIO

from smokeext.base.errors import InputError
from smokeext.tables.cells import storable

MAX_ROWS = 1_048_576
MAX_CELL_CHARACTERS = 32_767
# A workbook spells the characters that XML cannot hold as _xHHHH_.
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


@contextmanager
def write_excel(stream: BinaryIO, columns: Mapping[str, type]) -> Iterator[Callable[[Sequence[object]], None]]:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.worksheet._writer import WorksheetWriter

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

    # Left to itself, openpyxl keeps the sheet in a named file, which a killed run would leave behind.
    with tempfile.TemporaryFile() as rows:
        sheet._writer = WorksheetWriter(sheet, rows)
        sheet._writer.write_top()
        with closing(sheet):
            write(list(columns))
            yield write
        _save(book, rows, stream)


def _save(book: Any, rows: BinaryIO, stream: BinaryIO) -> None:
    from openpyxl.writer.excel import ExcelWriter

    def write_worksheet(sheet: Any) -> None:
        is_large = rows.tell() > zipfile.ZIP64_LIMIT
        rows.seek(0)
        with archive.open(sheet.path[1:], "w", force_zip64=is_large) as part:
            shutil.copyfileobj(rows, part)
        writer.manifest.append(sheet)

    # After a failed write, book.save leaves its archive open, which prints a traceback later.
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        writer = ExcelWriter(book, archive)
        writer.write_worksheet = write_worksheet
        writer.save()
