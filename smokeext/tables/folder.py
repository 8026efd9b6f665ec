"""Reads a folder: its .txt, C-CDA and FHIR files, or else the parts of one Parquet or Delta Lake table."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from smokeext.base.errors import InputError
from smokeext.tables.decoding import decode
from smokeext.tables.delta import DELTA_LOG, read_delta
from smokeext.tables.document_folder import DocumentFolder, suffix_of
from smokeext.tables.documents import LARGEST_DOCUMENT, Document, counted, document_table
from smokeext.tables.parquet_folder import read_parts, refuse_logged_tables
from smokeext.tables.streams import unpacked
from smokeext.tables.table import BadRow, Cells, Table

_TEXT_COLUMNS = ("note_id", "patient_id", "note_text")
_LONGEST_SUFFIX = 8
_SPARK_MARKERS = ("_SUCCESS", "_committed", "_started", "_metadata", "_common_metadata")


def read_folder(folder: Path, encoding: str | None, patient_id_root: str | None) -> Table:
    # Fails now, and not once for each file, if there is no such encoding.
    decode(b"", encoding)
    if (folder / DELTA_LOG).is_dir():
        return read_delta(folder)
    warnings: list[str] = []
    files = _files(folder, warnings)
    texts = [file for file in files if suffix_of(file) == ".txt"]
    parts = [file for file in files if file.lower().endswith(".parquet") and not file.startswith("_")]
    others = sorted(set(files) - set(texts))
    if parts and not any(file.lower().endswith(".txt") for file in texts):
        refuse_logged_tables(folder, parts)
        table = read_parts(folder, parts)
        table.warnings += warnings + _passed_over(set(files) - set(parts))
        return table
    documents = DocumentFolder(folder, others, encoding, patient_id_root)
    if documents.has_documents():
        return document_table(str(folder), _documents(folder, documents, texts, encoding, warnings), warnings)
    if texts:
        rows = (_note_row(folder, file, encoding) for file in texts)
        return Table(str(folder), _TEXT_COLUMNS, rows, size=len(texts), warnings=warnings + _passed_over(others))
    lack = "the folder has no .txt or .parquet files, and no C-CDA or FHIR documents"
    raise InputError(f"{folder}: {documents.first_failure() or lack}")


def _files(folder: Path, warnings: list[str]) -> list[str]:
    """Paths within the folder, in an order that does not depend on the file system. Hidden ones are passed over."""

    def fail(error: OSError) -> None:
        raise error

    found: list[str] = []
    links = 0
    for parent, folders, names in os.walk(folder, onerror=fail):
        folders[:] = [name for name in folders if not name.startswith(".")]
        links += sum(Path(parent, name).is_symlink() for name in folders)
        within = Path(parent).relative_to(folder)
        found += [(within / name).as_posix() for name in names if name[0] != "."]
    if links:
        warnings.append(f"links to other folders were not followed: {links}")
    return sorted(found)


def _passed_over(files: Iterable[str]) -> list[str]:
    """A warning that counts the skipped files by suffix. File names are left out, as they may identify patients."""
    suffixes = (suffix_of(file) for file in files if not file.rpartition("/")[2].startswith(_SPARK_MARKERS))
    kinds = Counter(
        suffix if suffix[1:].isalpha() and len(suffix) <= _LONGEST_SUFFIX else "other" for suffix in suffixes
    )
    return [f"files of other kinds were not read: {counted(kinds)}"] if kinds else []


def _documents(
    folder: Path, documents: DocumentFolder, texts: list[str], encoding: str | None, warnings: list[str]
) -> Iterator[Document]:
    for file in texts:
        row = _note_row(folder, file, encoding)
        fault = (row.code, row.problem) if isinstance(row, BadRow) else None
        yield Document(row, fault, [".txt files beside C-CDA or FHIR, each read as a note of a patient of its own"])
    yield from documents.documents(warnings)
    warnings += _passed_over(documents.unread)


def _note_row(folder: Path, file: str, encoding: str | None) -> Cells:
    stem = file[: file.lower().rindex(".txt")]
    cells: Cells = {"note_id": stem, "patient_id": stem, "note_text": None}
    try:
        with open(folder / file, "rb") as raw, unpacked(raw, file) as opened:
            data = opened.stream.read(LARGEST_DOCUMENT + 1)
        if len(data) > LARGEST_DOCUMENT:
            return BadRow(cells, "note_too_long", f"{file} has over {LARGEST_DOCUMENT >> 20} MB")
        cells["note_text"] = decode(data, encoding) or None
    except OSError as error:
        return BadRow(cells, "unreadable_file", f"{file}: {error.strerror}")
    except UnicodeError:
        return BadRow(cells, "unreadable_file", f"{file} is not text in the expected encoding")
    except InputError as error:
        return BadRow(cells, "unreadable_file", str(error))
    return cells
