"""Reads CSV and its relatives."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise

from smokeext.base.errors import InputError
from smokeext.tables import sql_clients
from smokeext.tables.cells import looks_like_id, unguard_formula
from smokeext.tables.columns import ALIASES, column_key, may_be_text
from smokeext.tables.header import (
    MAX_TITLE_ROWS,
    ROWS_BELOW,
    by_name,
    check_header,
    column_names,
    header_rank,
    is_blank,
    is_surely_header,
    title_warnings,
)
from smokeext.tables.records import Record, Records, allow_long_cells
from smokeext.tables.table import BadRow, Cells, Table

_DELIMITERS = ",\t;|"
_SAMPLE_LINES = 100
_SAMPLE_CHARACTERS = 10_000_000
_LONGEST_HEADER = 1_000_000
_QUOTE_IT = "a cell that holds the delimiter or a line break must be in quotes"
_RULE_WITH_SPACES = re.compile(r"-{2,}(?: -+)+\s*")


def read_delimited(lines: Iterator[str], name: str, keys: frozenset[str]) -> Table:
    allow_long_cells()
    sample = _sample(lines, keys)
    starts = [line[:_LONGEST_HEADER] for line in sample]
    delimiter, header, header_end = _find_header(starts, keys)
    if is_blank(header):
        raise InputError(f"{name}: the file is empty")
    rule = "".join(starts[header_end : header_end + 1])
    if len(header) == 1 and _RULE_WITH_SPACES.fullmatch(rule):
        raise InputError(f'{name}: its columns are set apart by spaces; give sqlcmd a delimiter, as in -s "|"')
    below = _filled_rows(starts[header_end:], delimiter, ROWS_BELOW)
    check_header(header, below, keys, name)
    warnings = title_warnings(_filled_rows(starts[: header_end - 1], delimiter, MAX_TITLE_ROWS), below)
    padded = delimiter != "\t" and len(header) > 1 and all(cell.startswith(" ") for cell in header[1:])
    header = [unguard_formula(cell.strip().strip('"')) for cell in header]
    columns = column_names(header, keys, name)
    is_text = [may_be_text(column, keys) for column in columns]

    body = chain(sample[header_end:], lines)
    records: Iterable[Record] = Records(
        body, header_end, name, delimiter, len(header), padded=padded, warnings=warnings
    )
    if sql_clients.is_psql_table(starts[header_end - 1], rule):
        records = sql_clients.psql_records(islice(enumerate(body, header_end + 1), 1, None), rule)
    elif len(header) > 1 and sql_clients.is_rule(rule, delimiter, len(header)):
        text_place = len(columns) - 1 if is_text[-1] and all(map(_is_plain_column, columns[:-1])) else None
        records = sql_clients.sqlcmd_records(islice(records, 1, None), delimiter, text_place, warnings)
    elif delimiter == "\t":
        # Our own TSV ends lines with CRLF and PostgreSQL's COPY does not, so CRLF suggests that backslashes are
        # literal.
        may_be_ours = starts[header_end - 1].endswith("\r\n")
        records = sql_clients.without_copy_escapes(records, is_text, may_be_ours=may_be_ours)
    return Table(name, columns, _rows(records, header, columns, is_text[-1]), warnings=warnings)


def _sample(lines: Iterator[str], keys: frozenset[str]) -> list[str]:
    """Enough lines to find the header and the line after it. No more are read, since a pipe might block."""
    sample = list(islice(lines, 2))
    first = [line[:_LONGEST_HEADER] for line in sample[:1]]
    if not any(is_surely_header(next(csv.reader(first, delimiter=mark), []), keys) for mark in _DELIMITERS):
        while len(sample) <= _SAMPLE_LINES and sum(map(len, sample)) < _SAMPLE_CHARACTERS and (line := next(lines, "")):
            sample.append(line)
    return sample


def _filled_rows(lines: list[str], delimiter: str, count: int) -> list[list[str]]:
    return list(islice((cells for cells in csv.reader(lines, delimiter=delimiter) if not is_blank(cells)), count))


def _find_header(sample: list[str], keys: frozenset[str]) -> tuple[str, list[str], int]:
    """The delimiter, the header's cells and its last line."""
    candidates: list[tuple[str, list[str], int]] = []
    for delimiter in _DELIMITERS:
        reader = csv.reader(sample, delimiter=delimiter)
        candidates += [(delimiter, cells, reader.line_num) for cells in islice(reader, MAX_TITLE_ROWS + 1)]
    candidates.sort(key=lambda candidate: candidate[2])
    return max(candidates, key=lambda candidate: header_rank(candidate[1], keys), default=(",", [], 0))


def _is_plain_column(column: str) -> bool:
    """Whether it holds ids, dates, ages or the like, in which there is no delimiter."""
    return any(column_key(column) in map(column_key, names) for part, names in ALIASES.items() if part != "text")


def _rows(records: Iterable[Record], header: list[str], columns: list[str], ends_in_text: bool) -> Iterator[Cells]:
    width = len(columns)
    named_width = max((position for position, cell in enumerate(header, 1) if cell), default=width)
    first_width = 0
    may_overflow = ends_in_text
    body = (record for record in records if not _is_furniture(record, header))
    for record, following in pairwise(chain(body, [None])):
        assert record is not None
        line, cells = record.line, record.cells
        row = by_name(columns, [unguard_formula(cell) if "'" in cell else cell or None for cell in cells])
        first_width = first_width or len(cells)
        # Once a row has ended in a quoted cell, the writer evidently quotes, so no note can spill over into the next
        # line.
        may_overflow &= not record.ends_in_quote
        # A delimiter at the end of the header, or of every row, is harmless.
        fits = len(cells) == width or (len(cells) == first_width >= named_width and is_blank(cells[named_width:]))
        if record.broken_quote:
            yield BadRow(row, "bad_quoting", f"the row at line {line} has a quote that is not closed or not doubled")
        elif not fits:
            count = "1 cell" if len(cells) == 1 else f"{len(cells)} cells"
            yield BadRow(row, "ragged_row", f"line {line} has {count} where the header has {width}; {_QUOTE_IT}")
        elif following and may_overflow and _is_overflow(following, named_width):
            # The next line looks like the rest of this row's note, and half a note could give a wrong answer.
            yield BadRow(row, "ragged_row", f"line {line} seems to go on in line {following.line}; {_QUOTE_IT}")
        else:
            yield row


def _is_furniture(record: Record, header: list[str]) -> bool:
    """Whether the row is not data: a blank, a footer, a line of dashes, or a header repeated in joined files."""
    cells = record.cells
    if is_blank(cells):
        # In a table of one column, a line with just "" is a real row with an empty cell.
        return len(header) > 1 or not record.ends_in_quote or cells != [""]
    if len(cells) == 1:
        return bool(sql_clients.FOOTER.fullmatch(cells[0]))
    if cells[0].startswith("--") and sql_clients.is_rule(",".join(cells), ",", len(header)):
        return True
    return cells[1:] == header[1:] and cells[0].strip('\ufeff"') == header[0]


def _is_overflow(record: Record, width: int) -> bool:
    cells = record.cells
    is_prose = len(cells) == 1 or " " in cells[0] or cells[1].startswith(" ")
    return len(cells) < width and is_prose and not looks_like_id(cells[0])
