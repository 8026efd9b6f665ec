"""Opens a table in any supported format.

with open_table("answers.csv") as table:
    status = find_column(table.columns, "smoking_status")  # from smokeext.tables.columns
    for row in table:  # dict[str, str | None], keyed by table.columns
        ...
"""

import io
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain, repeat
from pathlib import Path
from typing import BinaryIO

from smokeext.base.errors import InputError
from smokeext.tables.cda.document import read_cda
from smokeext.tables.cda.tree import is_xml
from smokeext.tables.columns import header_keys
from smokeext.tables.decoding import decoded_lines
from smokeext.tables.delimited import read_delimited
from smokeext.tables.documents import LARGEST_DOCUMENT, UnreadableDocument, document_table
from smokeext.tables.excel import read_excel
from smokeext.tables.folder import read_folder
from smokeext.tables.json_lines import read_json
from smokeext.tables.parquet import read_parquet
from smokeext.tables.streams import unpacked
from smokeext.tables.table import Table

_PARQUET, _ZIP = b"PAR1\x15", b"PK\x03\x04"
_UNSUPPORTED = {
    b"\xd0\xcf\x11\xe0": "an old .xls or a password-protected workbook; save it as plain .xlsx or CSV",
    b"%PDF-": "a PDF; convert it to text first",
    b"SQLite format 3": "a SQLite database; give it as sqlite:///PATH, with --table or --query",
    b"BZh91AY": "compressed with bzip2; unpack it, or pipe it in",
    b"\xfd7zXZ": "compressed with xz; unpack it, or pipe it in",
    b"\x28\xb5\x2f\xfd": "compressed with zstd; unpack it, or pipe it in",
}


@contextmanager
def open_table(
    path: str | os.PathLike[str],
    *,
    expect: Iterable[str] = (),
    keep_bad_rows: bool = False,
    sheet: str | None = None,
    encoding: str | None = None,
    patient_id_root: str | None = None,
) -> Iterator[Table]:
    """Streams a file, a folder or standard input ("-"). The format is told from the content.

    Every cell is text as a CSV file would spell it, or None; the CSV formula guard is undone. The header is found
    below title rows by the names of note and result columns: `expect` adds further names. A row that cannot be
    read, such as a ragged one, raises InputError, or with `keep_bad_rows` comes as a `BadRow` (a dict as well).
    `patient_id_root` chooses among the patient ids of a C-CDA document.
    """
    with ExitStack() as stack:
        if os.path.isdir(path) and path != "-":
            table = read_folder(Path(path), encoding, patient_id_root)
        else:
            name = "standard input" if path == "-" else os.fspath(path)
            file = sys.stdin.buffer if path == "-" else stack.enter_context(_opened(name))
            table = _read(stack, file, name, header_keys(expect), sheet, encoding, patient_id_root)
        if isinstance(table.rows, Generator):
            stack.callback(table.rows.close)  # it may hold a file open
        table.keep_bad_rows = keep_bad_rows
        yield table


def _opened(path: str) -> BinaryIO:
    try:
        return open(path, "rb")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _read(
    stack: ExitStack,
    file: BinaryIO,
    name: str,
    keys: frozenset[str],
    sheet: str | None,
    encoding: str | None,
    patient_id_root: str | None,
) -> Table:
    head, stream, compressed = stack.enter_context(unpacked(file, name))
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
    if is_xml(head):
        return _read_xml(stream, name, patient_id_root)
    table = _read_text(decoded_lines(stream, head, name, encoding), name, keys, patient_id_root)
    table.share_read = _share_read(file)
    return table


def _read_xml(stream: BinaryIO, name: str, patient_id_root: str | None) -> Table:
    try:
        document = read_cda(stream.read(LARGEST_DOCUMENT + 1), "the document", patient_id_root)
    except UnreadableDocument as error:
        raise InputError(f"{name}: this {error}") from None
    return document_table(name, [document], [])


def _read_text(lines: Iterator[str], name: str, keys: frozenset[str], patient_id_root: str | None) -> Table:
    blank, first = 0, ""
    for first in lines:
        if not first.isspace():
            break
        blank += 1
    # The blank lines still count, in the line numbers of errors.
    lines = chain(repeat("\n", blank), [first] if first.strip() else [], lines)
    opening = "".join(first.lstrip()[:1000].split())
    is_json = opening in {"{", "["} or opening.startswith(('{"', "{}", "[{"))
    if is_json or name.lower().removesuffix(".gz").endswith((".json", ".jsonl", ".ndjson")):
        return read_json(lines, name, keys, patient_id_root)
    return read_delimited(lines, name, keys)


def _share_read(file: BinaryIO) -> Callable[[], float] | None:
    if not isinstance(file, io.BufferedReader) or not file.seekable():
        return None
    size = os.fstat(file.fileno()).st_size
    return (lambda: file.tell() / size) if size else None
