"""Opens a table in any supported format.

with open_table("answers.csv") as table:
    status = find_column(table.columns, "smoking_status")  # from smokeext.tables.columns
    for row in table:  # dict[str, str | None], keyed by table.columns
        ...
"""

import gzip
import io
import os
import shutil
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO

from smokeext.base.errors import InputError
from smokeext.tables.columns import header_keys
from smokeext.tables.decoding import decoded_lines
from smokeext.tables.delimited import read_delimited
from smokeext.tables.excel import read_excel
from smokeext.tables.folder import read_folder
from smokeext.tables.json_lines import read_json
from smokeext.tables.parquet import read_parquet
from smokeext.tables.table import Table

_GZIP, _PARQUET, _ZIP = b"\x1f\x8b", b"PAR1\x15", b"PK\x03\x04"
_UNSUPPORTED = {
    b"\xd0\xcf\x11\xe0": "an old .xls or a password-protected workbook; save it as plain .xlsx or CSV",
    b"%PDF-": "a PDF; convert it to text first",
    b"SQLite format 3": "a SQLite database; give it as sqlite:///PATH, with --table or --query",
    b"BZh91AY": "compressed with bzip2; unpack it, or pipe it in",
    b"\xfd7zXZ": "compressed with xz; unpack it, or pipe it in",
    b"\x28\xb5\x2f\xfd": "compressed with zstd; unpack it, or pipe it in",
}
_HEAD_BYTES = 64


@contextmanager
def open_table(
    path: str | os.PathLike[str],
    *,
    expect: Iterable[str] = (),
    keep_bad_rows: bool = False,
    sheet: str | None = None,
    encoding: str | None = None,
) -> Iterator[Table]:
    """Streams a file, a folder or standard input ("-"). The format is told from the content.

    Every cell is text as a CSV file would spell it, or None; the CSV formula guard is undone. The header is found
    below title rows by the names of note and result columns: `expect` adds further names. A row that cannot be
    read, such as a ragged one, raises InputError, or with `keep_bad_rows` comes as a `BadRow` (a dict as well).
    """
    with ExitStack() as stack:
        if os.path.isdir(path) and path != "-":
            table = read_folder(Path(path), encoding)
        else:
            name = "standard input" if path == "-" else os.fspath(path)
            file = sys.stdin.buffer if path == "-" else stack.enter_context(_opened(name))
            table = _read(stack, file, name, header_keys(expect), sheet, encoding)
        table.keep_bad_rows = keep_bad_rows
        yield table


def _opened(path: str) -> BinaryIO:
    try:
        return open(path, "rb")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _read(
    stack: ExitStack, file: BinaryIO, name: str, keys: frozenset[str], sheet: str | None, encoding: str | None
) -> Table:
    head, stream = _with_head(file, name)
    compressed = head.startswith(_GZIP)
    if compressed:
        head, stream = _with_head(stack.enter_context(gzip.GzipFile(fileobj=stream)), name)
    for signature, what in _UNSUPPORTED.items():
        if head.startswith(signature):
            raise InputError(f"{name}: this is {what}")
    if head.startswith((_PARQUET, _ZIP)):
        # Both formats keep their index at the end, so they need a file that can seek.
        if compressed or not file.seekable():
            file = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
            shutil.copyfileobj(stream, file)
        file.seek(0)
        if head.startswith(_PARQUET):
            return read_parquet(file, name)
        return stack.enter_context(read_excel(file, name, keys, sheet))
    table = _read_text(decoded_lines(stream, head, name, encoding), name, keys)
    table.share_read = _share_read(file)
    return table


def _read_text(lines: Iterator[str], name: str, keys: frozenset[str]) -> Table:
    start = []
    for line in lines:
        start.append(line)
        if not line.isspace():
            break
    opening = "".join("".join(start)[:1000].split())
    is_json = opening in {"{", "["} or opening.startswith(('{"', "{}", "[{"))
    if is_json or name.lower().removesuffix(".gz").endswith((".json", ".jsonl", ".ndjson")):
        return read_json(chain(start, lines), name)
    return read_delimited(chain(start, lines), name, keys)


def _share_read(file: BinaryIO) -> Callable[[], float] | None:
    if not isinstance(file, io.BufferedReader) or not file.seekable():
        return None
    size = os.fstat(file.fileno()).st_size
    return (lambda: file.tell() / size) if size else None


def _with_head(source: BinaryIO | gzip.GzipFile, name: str) -> tuple[bytes, BinaryIO]:
    """The first bytes, and a stream that still starts with them: a pipe cannot be rewound."""
    with _unpacking(name):
        head = source.read(_HEAD_BYTES)
    return head, io.BufferedReader(_Rejoined(head, source, name))


class _Rejoined(io.RawIOBase):
    def __init__(self, head: bytes, rest: Any, name: str) -> None:
        self._head, self._rest, self._name = io.BytesIO(head), rest, name

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with _unpacking(self._name):
            return self._head.readinto(buffer) or int(self._rest.readinto1(buffer))


@contextmanager
def _unpacking(name: str) -> Iterator[None]:
    try:
        yield
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError(f"{name}: this gzip file is damaged or cut short") from None
