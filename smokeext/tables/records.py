"""Splits the lines of a CSV file into records, without letting a stray quote swallow the rows after it."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from smokeext.base.errors import InputError
from smokeext.tables.cell_kinds import is_like_row, kind_of
from smokeext.tables.decoding import LONGEST_LINE

# These limit the memory that an unclosed quote can take. Both are far above the limit for a note.
_RECORD_CHARACTERS = 60_000_000
_RECORD_LINES = 2_000_000
_LINES_JUDGED = 50
_BACKSLASH_ESCAPE = re.compile(r'\\([\\"])')
_GROUPED_DIGITS = re.compile(r"\d{1,3},\d{3}\b")


class Record(NamedTuple):
    line: int
    cells: list[str]
    ends_in_quote: bool = False
    broken_quote: bool = False


class _TooLongError(Exception):
    pass


class _Lines:
    """Feeds lines to the CSV parser, and can rewind so that the current record is parsed again."""

    def __init__(self, lines: Iterator[str], lines_before: int) -> None:
        self._lines = lines
        self._again: deque[str] = deque()
        self._lines_before, self._characters = lines_before, 0
        self.record: list[str] = []
        self.backslash_escapes = False

    def __iter__(self) -> "_Lines":
        return self

    def __next__(self) -> str:
        if self._characters > _RECORD_CHARACTERS or len(self.record) > _RECORD_LINES:
            raise _TooLongError
        line = self._again.popleft() if self._again else next(self._lines)
        self.record.append(line)
        self._characters += len(line)
        return _BACKSLASH_ESCAPE.sub(_as_standard, line) if self.backslash_escapes else line

    def start_record(self) -> int:
        self._lines_before += len(self.record)
        self.record.clear()
        self._characters = 0
        return self._lines_before + 1

    def go_back(self, keep: int) -> None:
        self._again.extendleft(reversed(self.record[keep:]))
        del self.record[keep:]
        self._characters = 0


def _as_standard(escape: re.Match[str]) -> str:
    return '""' if escape[1] == '"' else "\\"


class Records:
    """The records of `lines`, blank ones too. What is suspect is added to `warnings`."""

    def __init__(
        self,
        lines: Iterator[str],
        lines_before: int,
        name: str,
        delimiter: str,
        width: int,
        *,
        padded: bool,
        warnings: list[str],
    ) -> None:
        self._lines = _Lines(lines, lines_before)
        self._reader = csv.reader(self._lines, delimiter=delimiter, skipinitialspace=padded, strict=True)
        self._name, self._delimiter, self._width, self._padded = name, delimiter, width, padded
        self._line = 0
        self._has_warned = False
        self._warnings = warnings

    def __iter__(self) -> Iterator[Record]:
        lines = self._lines
        while True:
            self._line = lines.start_record()
            cells = self._parsed()
            if not lines.record:
                return
            if not self._is_sure(cells) and any('\\"' in line for line in lines.record):
                cells = self._with_other_escapes()
            if cells is not None:
                yield Record(self._line, cells, lines.record[-1].rstrip().endswith('"'))
                continue
            lines.go_back(1)
            cells = self._split(lines.record[0])
            # Many programs write TSV with no quoting at all, so there a quote is only a character.
            yield Record(self._line, cells, broken_quote=self._delimiter != "\t" or len(cells) != self._width)

    def _parsed(self) -> list[str] | None:
        """None if the quotes are broken."""
        try:
            cells = next(self._reader, [])
        except csv.Error:
            return None
        except _TooLongError:
            if self._share_like_rows() < 0.5:
                cause = f"the cell that starts in line {self._line} is too long for a note"
                raise InputError(f"{self._name}: {cause}; remove it, or close its quote") from None
            return None
        return None if len(self._lines.record) > 1 and self._are_rows_merged() else cells

    def _is_sure(self, cells: list[str] | None) -> bool:
        if cells is None or len(cells) != self._width:
            return False
        return self._lines.backslash_escapes or not self._lines.record[-1].rstrip().endswith('\\"')

    def _with_other_escapes(self) -> list[str] | None:
        r"""Parses the record again with \" escapes (Spark, MySQL) toggled, and keeps that mode if the row then fits."""
        cells = self._switched()
        return cells if cells is not None and len(cells) == self._width else self._switched()

    def _switched(self) -> list[str] | None:
        self._lines.go_back(0)
        self._lines.backslash_escapes ^= True
        return self._parsed()

    def _are_rows_merged(self) -> bool:
        """Whether a stray quote opened the cell, and one in a later row closed it."""
        share = self._share_like_rows()
        if not share:
            return False
        record = self._lines.record
        # A program that doubles the quotes within a cell has quoted the cell on purpose.
        has_doubled = any('""' in cell and cell != '""' for line in record[:-1] for cell in self._split(line))
        is_merged = share >= 0.5 and not has_doubled and not self._is_numbered_list()
        if not is_merged and not self._has_warned:
            self._has_warned = True
            self._warnings.append(
                f"the quoted cell that starts in line {self._line} has lines that look like rows, and was read as "
                "one note; if they are rows, remove the stray quote"
            )
        return is_merged

    def _share_like_rows(self) -> float:
        """The share of the record's lines, after the first, that look like rows of their own."""
        record = self._lines.record
        first = self._split(record[0])
        if len(first) < self._width or self._width == 1:
            return 0
        further = [line for line in record[1:_LINES_JUDGED] if not line.isspace()]
        return sum(self._is_row(line, first) for line in further) / max(len(further), 1)

    def _is_row(self, line: str, first: list[str]) -> bool:
        cells = self._split(line)
        if len(cells) < self._width:
            return False
        # In prose a comma has a space after it, or is within a number.
        if self._delimiter != "\t" and (cells[1].startswith(" ") != self._padded or _GROUPED_DIGITS.match(line)):
            return False
        if is_like_row(cells[: self._width], first[: self._width]):
            return True
        # With no ids or dates to compare, go by the number of cells. If there are only two, the first cells must also
        # be equally long.
        if not len(cells) == len(first) == self._width or any(kind_of(cell) != "words" for cell in first + cells):
            return False
        return self._width > 2 or (len(cells[0]) == len(first[0]) and not first[0].startswith('"'))

    def _is_numbered_list(self) -> bool:
        """Whether the lines are a numbered list inside a note ("1,aspirin"). Later rows would not restart at 1."""
        return self._width == 2 and any(self._split(line)[0] == "1" for line in self._lines.record[1:_LINES_JUDGED])

    def _split(self, line: str) -> list[str]:
        return line.rstrip("\r\n").split(self._delimiter)


def allow_long_cells() -> None:
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_LINE))
