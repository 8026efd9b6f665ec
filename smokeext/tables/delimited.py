"""Reads CSV and its relatives."""

import csv
from collections import deque
from collections.abc import Iterator
from itertools import chain, islice

from smokeext.errors import InputError
from smokeext.tables.cells import unguard_formula
from smokeext.tables.header import MAX_TITLE_ROWS, column_names, header_rank, is_blank, is_surely_header
from smokeext.tables.table import BadRow, Cells, Table

_DELIMITERS = ",\t;|"
# Far above the limit for a note, so that a long one is that row's error. It bounds what an unclosed quote can swallow.
_LONGEST_CELL = 100_000_000
_SAMPLE_LINES = 100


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
    return Table(name, columns, _rows(source, header, columns, delimiter, padded))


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

    def first_line_only(self) -> str:
        self._again.extendleft(reversed(self._record[1:]))
        del self._record[1:]
        return self._record[0].rstrip("\r\n")


def _rows(lines: _Lines, header: list[str], columns: list[str], delimiter: str, padded: bool) -> Iterator[Cells]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=padded, strict=True)
    width = len(columns)
    named_width = max(position for position, cell in enumerate(header, 1) if cell)
    first_width = 0
    while True:
        line = lines.start_record()
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            cells = lines.first_line_only().split(delimiter)
            # Many programs write TSV with no quoting at all, so there a quote is only a character.
            if delimiter != "\t" or len(cells) != width:
                problem = f"line {line} starts a row with a quote that is not closed, or not doubled inside its cell"
                yield BadRow(_by_name(columns, cells), "bad_quoting", problem)
                continue
        # In a table of one column, "" is how an empty cell is told from a blank line.
        if (is_blank(cells) and not (width == 1 and cells == [""])) or _repeats(header, cells):
            continue
        first_width = first_width or len(cells)
        # A delimiter at the end of the header, or of every row, is harmless.
        if len(cells) == width or (len(cells) == first_width >= named_width and is_blank(cells[named_width:])):
            yield _by_name(columns, cells)
        else:
            problem = (
                f"line {line} has {len(cells)} cells where the header has {width}; "
                "a cell that holds the delimiter or a line break must be in quotes"
            )
            yield BadRow(_by_name(columns, cells), "ragged_row", problem)


def _repeats(header: list[str], cells: list[str]) -> bool:
    """Files that were joined end to end repeat their header."""
    return len(header) > 1 and cells[1:] == header[1:] and cells[0].strip('\ufeff"') == header[0]


def _by_name(columns: list[str], cells: list[str]) -> Cells:
    padded = chain(cells, [""] * len(columns))
    return {column: unguard_formula(cell) or None for column, cell in zip(columns, padded, strict=False)}
