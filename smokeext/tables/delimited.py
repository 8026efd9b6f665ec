"""Reads CSV and its relatives."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from itertools import chain, islice, pairwise
from typing import NamedTuple

from smokeext.base.errors import InputError
from smokeext.tables.cells import looks_like_id, unguard_formula
from smokeext.tables.columns import may_be_text
from smokeext.tables.header import MAX_TITLE_ROWS, by_name, column_names, header_rank, is_blank, is_surely_header
from smokeext.tables.table import BadRow, Cells, Table

_DELIMITERS = ",\t;|"
# Far above the limit for a note, so that a long one is that row's error. It bounds what an unclosed quote can swallow.
_LONGEST_CELL = 100_000_000
_SAMPLE_LINES = 100
_QUOTE_IT = "a cell that holds the delimiter or a line break must be in quotes"
# psql and sqlcmd end their output with this.
_ROW_COUNT = re.compile(r"\(\d+ rows?(?: affected)?\)")


def read_delimited(lines: Iterator[str], name: str, keys: frozenset[str]) -> Table:
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_CELL))
    sample = list(islice(lines, 1))
    if not any(is_surely_header(next(csv.reader(sample, delimiter=mark), []), keys) for mark in _DELIMITERS):
        sample += islice(lines, _SAMPLE_LINES)
    delimiter, header, header_end = _find_header(sample, keys)
    if is_blank(header):
        raise InputError(f"{name}: the file is empty")
    padded = delimiter != "\t" and len(header) > 1 and all(cell.startswith(" ") for cell in header[1:])
    header = [unguard_formula(cell.strip().strip('"')) for cell in header]
    columns = column_names(header, keys, name)
    source = _Lines(chain(sample[header_end:], lines), header_end)
    records = _records(source, delimiter, len(header), padded)
    return Table(name, columns, _rows(records, header, columns, may_be_text(columns[-1], keys)))


def _find_header(sample: list[str], keys: frozenset[str]) -> tuple[str, list[str], int]:
    """The delimiter, the header's cells and its last line."""
    candidates: list[tuple[str, list[str], int]] = []
    for delimiter in _DELIMITERS:
        reader = csv.reader(sample, delimiter=delimiter)
        candidates += [(delimiter, cells, reader.line_num) for cells in islice(reader, MAX_TITLE_ROWS + 1)]
    candidates.sort(key=lambda candidate: candidate[2])
    return max(candidates, key=lambda candidate: header_rank(candidate[1], keys), default=(",", [], 0))


class _Lines:
    """Feeds the CSV parser, and can go back to the second line of a record whose quotes were broken."""

    def __init__(self, lines: Iterator[str], lines_before: int) -> None:
        self._lines = lines
        self._again: deque[str] = deque()
        self._record: list[str] = []
        self._lines_before = lines_before

    def __iter__(self) -> "_Lines":
        return self

    def __next__(self) -> str:
        self._record.append(self._again.popleft() if self._again else next(self._lines))
        return self._record[-1]

    def start_record(self) -> int:
        self._lines_before += len(self._record)
        self._record.clear()
        return self._lines_before + 1

    def ends_in_quote(self) -> bool:
        return self._record[-1].rstrip().endswith('"')

    def first_line_only(self) -> str:
        self._again.extendleft(reversed(self._record[1:]))
        del self._record[1:]
        return self._record[0].rstrip("\r\n")


class _Record(NamedTuple):
    line: int
    cells: list[str]
    ends_in_quote: bool = False
    broken_quote: bool = False


def _records(lines: _Lines, delimiter: str, width: int, padded: bool) -> Iterator[_Record]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=padded, strict=True)
    while True:
        line = lines.start_record()
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            cells = lines.first_line_only().split(delimiter)
            # Many programs write TSV with no quoting at all, so there a quote is only a character.
            yield _Record(line, cells, broken_quote=delimiter != "\t" or len(cells) != width)
            continue
        # In a table of one column, "" is how an empty cell is told from a blank line.
        if not is_blank(cells) or (width == 1 and cells == [""]):
            yield _Record(line, cells, lines.ends_in_quote())


def _rows(records: Iterator[_Record], header: list[str], columns: list[str], ends_in_text: bool) -> Iterator[Cells]:
    width = len(columns)
    named_width = max((position for position, cell in enumerate(header, 1) if cell), default=width)
    first_width = 0
    may_overflow = ends_in_text
    body = (record for record in records if not _is_furniture(record.cells, header))
    for record, following in pairwise(chain(body, [None])):
        assert record is not None
        line, cells = record.line, record.cells
        row = by_name(columns, [unguard_formula(cell) if "'" in cell else cell or None for cell in cells])
        first_width = first_width or len(cells)
        # A program that quotes one note would have quoted a line break too.
        may_overflow &= not record.ends_in_quote
        # A delimiter at the end of the header, or of every row, is harmless.
        fits = len(cells) == width or (len(cells) == first_width >= named_width and is_blank(cells[named_width:]))
        if record.broken_quote:
            yield BadRow(row, "bad_quoting", f"the row at line {line} has a quote that is not closed or not doubled")
        elif not fits:
            count = "1 cell" if len(cells) == 1 else f"{len(cells)} cells"
            yield BadRow(row, "ragged_row", f"line {line} has {count} where the header has {width}; {_QUOTE_IT}")
        elif following and may_overflow and _is_overflow(following, named_width):
            # This row looks whole, but half a note would give a wrong answer.
            yield BadRow(row, "ragged_row", f"line {line} seems to go on in line {following.line}; {_QUOTE_IT}")
        else:
            yield row


def _is_furniture(cells: list[str], header: list[str]) -> bool:
    """A count of rows, or the header again, as in files that were joined end to end."""
    if len(cells) == 1:
        return bool(_ROW_COUNT.fullmatch(cells[0]))
    return cells[1:] == header[1:] and cells[0].strip('\ufeff"') == header[0]


def _is_overflow(record: _Record, width: int) -> bool:
    cells = record.cells
    is_prose = len(cells) == 1 or " " in cells[0] or cells[1].startswith(" ")
    return len(cells) < width and is_prose and not looks_like_id(cells[0])
