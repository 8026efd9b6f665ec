"""Reads a folder: one note for each .txt file, or the parts of one Parquet table."""

import os
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from smokeext.base.errors import InputError
from smokeext.tables.decoding import decode
from smokeext.tables.parquet import read_parquet
from smokeext.tables.table import BadRow, Cells, Table

_COLUMNS = ("note_id", "patient_id", "note_text")


def read_folder(folder: Path, encoding: str | None) -> Table:
    # Fails now, and not once for each file, if there is no such encoding.
    decode(b"", encoding)
    if files := _files(folder, ".txt"):
        return Table(str(folder), _COLUMNS, (_note_row(folder, file, encoding) for file in files), size=len(files))
    if parts := [part for part in _files(folder, ".parquet") if not part.startswith("_")]:
        columns = [*read_parquet(folder / parts[0], str(folder / parts[0])).columns, *_partition(parts[0])]
        return Table(str(folder), columns, _part_rows(folder, parts, columns))
    raise InputError(f"{folder}: the folder has no .txt or .parquet files")


def _files(folder: Path, suffix: str) -> list[str]:
    """Paths within the folder, in an order that does not depend on the file system. Hidden ones are passed over."""

    def fail(error: OSError) -> None:
        raise error

    found: list[str] = []
    for parent, folders, names in os.walk(folder, onerror=fail):
        folders[:] = [name for name in folders if not name.startswith(".")]
        within = Path(parent).relative_to(folder)
        found += [(within / name).as_posix() for name in names if name.lower().endswith(suffix) and name[0] != "."]
    return sorted(found)


def _note_row(folder: Path, file: str, encoding: str | None) -> Cells:
    stem = file[: -len(".txt")]
    cells: Cells = {"note_id": stem, "patient_id": stem, "note_text": None}
    try:
        cells["note_text"] = decode((folder / file).read_bytes(), encoding) or None
    except OSError as error:
        return BadRow(cells, "unreadable_file", f"{file}: {error.strerror}")
    except UnicodeError:
        return BadRow(cells, "unreadable_file", f"{file} is not text in the expected encoding")
    return cells


def _part_rows(folder: Path, parts: list[str], columns: list[str]) -> Iterator[Cells]:
    for part in parts:
        shared = dict.fromkeys(columns) | _partition(part)
        for row in read_parquet(folder / part, str(folder / part)):
            yield shared | row


def _partition(part: str) -> Cells:
    """The columns that Spark and Hive keep in folder names, as in site=north/part-0.parquet."""
    pairs = (name.split("=", 1) for name in part.split("/")[:-1] if "=" in name)
    return {key: None if value == "__HIVE_DEFAULT_PARTITION__" else unquote(value) for key, value in pairs}
