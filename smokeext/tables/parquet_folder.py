"""Reads the parts of one Parquet table, as Spark and Hive write them."""

from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from smokeext.base.errors import InputError
from smokeext.tables.delta import DELTA_LOG
from smokeext.tables.parquet import read_parquet
from smokeext.tables.table import Cells, Table


def read_parts(folder: Path, parts: list[str]) -> Table:
    columns = [*read_parquet(folder / parts[0], str(folder / parts[0])).columns, *_partition(parts[0])]
    return Table(str(folder), columns, _part_rows(folder, parts, columns))


def refuse_logged_tables(folder: Path, parts: list[str]) -> None:
    """Raises InputError if the parts belong to a Delta Lake, Iceberg or Hudi table, in or around `folder`.

    Read as plain Parquet, their files would also give overwritten and deleted rows.
    """
    folder = folder.resolve()
    for place in sorted({parent for part in parts for parent in (folder / part).parents}):
        if (place / DELTA_LOG).is_dir():
            raise InputError(f"{place} is a Delta Lake table; give exactly that folder, so that its log is read")
        is_iceberg = any(place.glob("metadata/*.metadata.json*"))
        if is_iceberg or (place / ".hoodie").is_dir():
            kind = "an Iceberg" if is_iceberg else "a Hudi"
            raise InputError(f"{place} is {kind} table, whose files hold outdated rows; export it to Parquet or CSV")


def _part_rows(folder: Path, parts: list[str], columns: list[str]) -> Iterator[Cells]:
    for part in parts:
        shared = dict.fromkeys(columns) | _partition(part)
        for row in read_parquet(folder / part, str(folder / part)):
            yield shared | row


def _partition(part: str) -> Cells:
    """The columns that Spark and Hive keep in folder names, as in site=north/part-0.parquet."""
    pairs = (name.split("=", 1) for name in part.split("/")[:-1] if "=" in name)
    return {key: None if value == "__HIVE_DEFAULT_PARTITION__" else unquote(value) for key, value in pairs}
