"""Writes a table as CSV, TSV, JSON Lines, Parquet or Excel.

with open_writer("out.parquet", {"patient_id": str, "pack_years": float}) as writer:
    writer.write({"patient_id": "007", "pack_years": 23.0})
"""

import gzip
import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, BinaryIO, cast

from smokeext.base.errors import InputError
from smokeext.tables.atomic import atomic_file, is_stream
from smokeext.tables.cells import cell_text, guard_formula, storable
from smokeext.tables.excel_writing import write_excel
from smokeext.tables.parquet import write_parquet

FORMATS = ("csv", "tsv", "jsonl", "parquet", "xlsx")
_SUFFIXES = {f".{name}": name for name in FORMATS} | {".ndjson": "jsonl", ".pq": "parquet"}
_LISTS = frozenset({list, tuple})

WriteValues = Callable[[Sequence[object]], None]


class Writer:
    """Takes rows as mappings. A missing key is null, a further key is ignored, and a list is joined with `;`."""

    def __init__(self, columns: Iterable[str], write_values: WriteValues) -> None:
        self._columns, self._write_values = list(columns), write_values

    def write(self, row: Mapping[str, object]) -> None:
        values: list[Any] = list(map(row.get, self._columns))
        if not _LISTS.isdisjoint(map(type, values)):
            values = [";".join(value) or None if type(value) in _LISTS else value for value in values]
        self._write_values(values)

    def write_all(self, rows: Iterable[Mapping[str, object]]) -> None:
        for row in rows:
            self.write(row)


@contextmanager
def open_writer(
    path: str | os.PathLike[str],
    columns: Mapping[str, type] | Sequence[str],
    *,
    format: str | None = None,
    raw_csv: bool = False,
) -> Iterator[Writer]:
    """The file appears, readable by its owner only, when the block ends without an error. "-" is standard output.

    `columns` maps each name to str, int, float or bool; bare names are all str. The format comes from the suffix,
    and .gz compresses it. No text can run as a formula, unless `raw_csv` turns the guard off.
    """
    types = columns if isinstance(columns, Mapping) else dict.fromkeys(columns, str)
    format = format or output_format(path)
    with ExitStack() as stack:
        stream = stack.enter_context(atomic_file(path))
        if os.fspath(path).lower().endswith(".gz"):
            # No name or time in the header, so that the same rows give the same bytes.
            stream = cast(BinaryIO, stack.enter_context(gzip.GzipFile("", "wb", 6, stream, mtime=0)))
        if format == "parquet":
            write = stack.enter_context(write_parquet(stream, types))
        elif format == "xlsx":
            write = stack.enter_context(write_excel(stream, types))
        elif format == "jsonl":
            write = _json_lines(stream, list(types))
        else:
            write = _delimited(stream, list(types), "\t" if format == "tsv" else ",", raw_csv)
        yield Writer(types, write)


def output_format(path: str | os.PathLike[str]) -> str:
    suffix = os.path.splitext(os.fspath(path).lower().removesuffix(".gz"))[1]
    if suffix in _SUFFIXES:
        return _SUFFIXES[suffix]
    if is_stream(path):
        return "csv"
    raise InputError(f"{path}: cannot tell the format; end the name in .csv, .tsv, .jsonl, .parquet or .xlsx")


def _json_lines(stream: BinaryIO, columns: Sequence[str]) -> WriteValues:
    encode = json.JSONEncoder(ensure_ascii=False, default=cell_text).encode
    # JSON allows these three unescaped, but many readers split lines at them.
    breaks = {ord(character): f"\\u{ord(character):04x}" for character in "\x85\u2028\u2029"}

    def write(values: Sequence[object]) -> None:
        line = encode(dict(zip(columns, values, strict=True)))
        stream.write((line if line.isascii() else storable(line).translate(breaks)).encode() + b"\n")

    return write


def _delimited(stream: BinaryIO, columns: Sequence[str], delimiter: str, raw: bool) -> WriteValues:
    """Writes RFC 4180 by hand: the same bytes as the csv module gives, but several times faster."""

    def as_text(value: object) -> str:
        if not isinstance(value, str):
            return cell_text(value) or ""
        return value if raw else guard_formula(value)

    def quoted(cell: str) -> str:
        needs_quotes = delimiter in cell or _has_quote_or_break(cell)
        return '"' + cell.replace('"', '""') + '"' if needs_quotes else cell

    def write(values: Sequence[object]) -> None:
        # For speed, nulls and text that starts with a letter or a digit skip `as_text`. They cannot be formulas.
        cells = ["" if v is None else v if type(v) is str and v[:1].isalnum() else as_text(v) for v in values]
        if _has_quote_or_break("".join(cells)):
            line = delimiter.join(map(quoted, cells))
        else:
            line = delimiter.join([f'"{cell}"' if delimiter in cell else cell for cell in cells])
        # A lone empty cell is quoted, or it would be a blank line.
        stream.write(storable(line or '""').encode() + b"\r\n")

    write(columns)
    return write


def _has_quote_or_break(text: str) -> bool:
    return '"' in text or "\n" in text or "\r" in text
