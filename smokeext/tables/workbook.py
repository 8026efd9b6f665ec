"""Streams the filled cells of an .xlsx workbook.

openpyxl reads its structure and styles. Its reader of rows is not used: that makes up each empty cell and row, holds a
cell of any size, and raises warnings that quote cells, which no thread can safely silence.
"""

import re
import zipfile
import zlib
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from typing import IO, Any, BinaryIO, NamedTuple
from xml.etree.ElementTree import Element

from smokeext.base.errors import InputError
from smokeext.tables.cells import cell_text
from smokeext.tables.header import is_blank

_MAIN = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
_ROW, _CELL, _VALUE, _INLINE, _SHARED, _RUN, _TEXT = (_MAIN + tag for tag in ("row", "c", "v", "is", "si", "r", "t"))
_ESCAPED = re.compile(r"_x(00[01][0-9A-F]|005F|FFF[EF])_", re.IGNORECASE)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, LookupError, SyntaxError, ValueError, TypeError, OSError)
# A small zip file can unpack to any size. Each of these is far above what Excel writes.
_ROW_BYTES = 50_000_000
_ROW_ELEMENTS = 2_000_000
_SHEET_ROWS = 3_000_000
_HELD_BYTES = 100_000_000
_ODD_COMPRESSION = 100
# Up to this column, a cell that is formatted but empty still counts as a column.
_FORMATTED_COLUMNS = 256


class Sheet(NamedTuple):
    title: str
    is_visible: bool
    part: str


class _TooLargeError(Exception):
    pass


class _Archive(zipfile.ZipFile):
    def read(self, name: Any, pwd: bytes | None = None) -> bytes:
        self.check_can_hold(name)
        return super().read(name, pwd)

    def check_can_hold(self, name: str) -> None:
        part = self.getinfo(name)
        if part.file_size > max(_HELD_BYTES, _ODD_COMPRESSION * part.compress_size):
            raise _TooLargeError


class Workbook:
    def __init__(self, stream: BinaryIO, name: str) -> None:
        from openpyxl.reader.excel import ExcelReader
        from openpyxl.xml.constants import SHARED_STRINGS

        self._name = name
        with self._reading():
            reader = ExcelReader(stream, read_only=True, keep_links=False)
            self._archive = reader.archive = _Archive(stream)
            reader.read_manifest()
            reader.read_workbook()
            self.epoch = reader.wb.epoch
            self.sheets = [
                Sheet(sheet.name, sheet.state == "visible", link.target)
                for sheet, link in reader.parser.find_sheets()
                if link.target in reader.valid_files and "chartsheet" not in link.Type
            ]
            self._read_formats()
            self._strings: list[str] = []
            if strings := reader.package.find(SHARED_STRINGS):
                self._archive.check_can_hold(strings.PartName[1:])
                self._strings = list(map(_string, self._elements(strings.PartName[1:], _SHARED)))

    def grid(self, sheet: Sheet) -> Generator[list[str | None], None, None]:
        """The rows that are not blank."""
        with self._reading():
            for count, row in enumerate(self._elements(sheet.part, _ROW)):
                if count > _SHEET_ROWS:
                    raise _TooLargeError
                if not is_blank(cells := self._cells(row)):
                    yield cells

    @contextmanager
    def _reading(self) -> Iterator[None]:
        """Replaces the libraries' errors, which may quote cells, with an InputError that does not."""
        try:
            yield
        except _TooLargeError:
            cause = "a cell or a sheet unpacks to a size that is too large for a workbook"
            raise InputError(f"{self._name}: {cause}; remove it, or export the notes as CSV") from None
        except _DAMAGE:
            cause = "this is a damaged workbook, or a zip file that is no .xlsx workbook"
            raise InputError(f"{self._name}: {cause}") from None

    def _read_formats(self) -> None:
        from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
        from openpyxl.xml.constants import ARC_STYLE
        from openpyxl.xml.functions import fromstring

        formats: dict[int, str] = {}
        if ARC_STYLE in self._archive.namelist():
            styles = fromstring(self._archive.read(ARC_STYLE))
            own = styles.iterfind(f"{_MAIN}numFmts/*")
            codes = BUILTIN_FORMATS | {int(code.get("numFmtId")): code.get("formatCode", "") for code in own}
            used = styles.iterfind(f"{_MAIN}cellXfs/*")
            formats = dict(enumerate(codes.get(int(style.get("numFmtId", 0)), "") for style in used))
        self._is_duration = {
            style: is_timedelta_format(code) for style, code in formats.items() if is_date_format(code)
        }
        # The id 007 is stored as the number 7 with the format 000.
        self._digits = {style: len(code) for style, code in formats.items() if set(code) == {"0"}}

    def _elements(self, part: str, tag: str) -> Iterator[Element]:
        from defusedxml.ElementTree import iterparse

        with self._archive.open(part) as stream:
            source, held = _Metered(stream), 0
            for _, element in iterparse(source, forbid_dtd=True):
                held += 1
                if element.tag == tag:
                    yield element
                    element.clear()
                    source.held = held = 0
                elif held > _ROW_ELEMENTS:
                    raise _TooLargeError

    def _cells(self, row: Element) -> list[str | None]:
        from openpyxl.utils import column_index_from_string

        cells: list[str | None] = []
        column = 0
        for cell in row.iterfind(_CELL):
            place = cell.get("r")
            column = column_index_from_string(place.rstrip("0123456789")) if place else column + 1
            text = self._text(cell)
            if text is not None or column <= _FORMATTED_COLUMNS:
                cells += [None] * (column - len(cells))
                cells[column - 1] = text
        return cells

    def _text(self, cell: Element) -> str | None:
        from openpyxl.utils.datetime import from_ISO8601

        kind, value = cell.get("t", "n"), cell.findtext(_VALUE)
        if kind == "inlineStr":
            return "".join(map(_string, cell.iterfind(_INLINE))) or None
        if not value:
            return None
        if kind == "n":
            return self._number(value, int(cell.get("s") or 0))
        if kind == "s":
            return self._strings[int(value)] or None
        if kind == "b":
            return cell_text(bool(int(value)))
        return cell_text(from_ISO8601(value)) if kind == "d" else _unescaped(value)

    def _number(self, value: str, style: int) -> str | None:
        from openpyxl.utils.datetime import from_excel

        number = int(value) if value.lstrip("-").isdigit() else float(value)
        if style in self._is_duration:
            try:
                return cell_text(from_excel(number, self.epoch, timedelta=self._is_duration[style]))
            except (OverflowError, ValueError):
                pass  # out of range for a date, so it is read as a plain number
        text = cell_text(number)
        return text and text.zfill(self._digits.get(style, 0))


class _Metered:
    """Counts the bytes that the parser was given since `held` was reset."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream, self.held = stream, 0

    def read(self, size: int = 0, /) -> bytes:
        if self.held > _ROW_BYTES:
            raise _TooLargeError
        # The parser rescans an unfinished tag on every read, so reads grow to avoid quadratic time.
        data = self._stream.read(max(size, self.held // 16))
        self.held += len(data)
        return data


def _string(element: Element) -> str:
    pieces = [element, *element.findall(_RUN)]
    return _unescaped("".join(piece.findtext(_TEXT, "") for piece in pieces))


def _unescaped(text: str) -> str:
    return _ESCAPED.sub(lambda escape: chr(int(escape[1], 16)), text)
