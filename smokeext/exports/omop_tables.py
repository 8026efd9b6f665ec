"""Puts OMOP rows into a folder of CSV files or into a database."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from typing import Any

from smokeext.base.errors import InputError
from smokeext.exports.omop import SIGNATURES, TABLES, NoteRows
from smokeext.tables.database import open_table_writer
from smokeext.tables.database.connection import Database, connect
from smokeext.tables.writers import open_writer

_BATCH_NOTES = 125


def write_omop_files(folder: str, notes: Iterable[NoteRows], *, raw_csv: bool) -> Counter[str]:
    """Returns the number of rows in each table."""
    place = Path(folder)
    if folder == "-" or place.is_file() or (place.suffix.lower() == ".csv" and not place.exists()):
        raise InputError(f"{folder}: OMOP has two tables, so name a folder or a database URL")
    place.mkdir(mode=0o700, exist_ok=True)
    counts = Counter(dict.fromkeys(TABLES, 0))
    with ExitStack() as stack:
        writers = {
            name: stack.enter_context(open_writer(place / f"{name}.csv", list(columns), raw_csv=raw_csv))
            for name, columns in TABLES.items()
        }
        for note in notes:
            for name, rows in note.rows.items():
                writers[name].write_all(rows)
                counts[name] += len(rows)
    return counts


def write_omop_database(url: str, notes: Iterable[NoteRows], *, schema: str | None, bigint: bool) -> Counter[str]:
    """Replaces each note's earlier rows, and never touches a row that smokeext did not write."""
    counts = Counter(dict.fromkeys(TABLES, 0))
    with ExitStack() as stack:
        database = stack.enter_context(connect(url, create=True))
        writers = {
            name: stack.enter_context(
                open_table_writer(
                    url, f"{schema}.{name}" if schema else name, _sql_types(columns, bigint), key=[f"{name}_id"]
                )
            )
            for name, columns in TABLES.items()
        }
        remaining = iter(notes)
        while batch := list(islice(remaining, _BATCH_NOTES)):
            ids = [number for note in batch for number in note.ids]
            rows = {name: {row[f"{name}_id"]: row for note in batch for row in note.rows[name]} for name in TABLES}
            ours = {name: _our_ids(name, writers[name].stored(ids, SIGNATURES[name]), rows[name]) for name in TABLES}
            for name, writer in writers.items():
                writer.write_all(rows[name].values())
                writer.commit()
                _delete(database, name, schema, ours[name] - rows[name].keys())
                counts[name] += len(rows[name])
    return counts


def _our_ids(table: str, signatures: Mapping[int, str | None], wanted: Iterable[int]) -> set[int]:
    ours = {number for number, signature in signatures.items() if (signature or "").startswith("smokeext")}
    if taken := (signatures.keys() - ours).intersection(wanted):
        raise InputError(
            f"{table}_id {min(taken)} belongs to a row that smokeext did not write; "
            "move the new ids to a free range with --id-offset"
        )
    return ours


def _delete(database: Database, table: str, schema: str | None, ids: set[int]) -> None:
    """Removes findings that a note no longer gives."""
    import sqlalchemy as sa

    if ids:
        key = sa.column(f"{table}_id", sa.BigInteger)
        with database.reporting():
            database.connection.execute(sa.table(table, key, schema=schema).delete().where(key.in_(sorted(ids))))
            database.connection.commit()


def _sql_types(columns: Mapping[str, type | int], bigint: bool) -> dict[str, Any]:
    import sqlalchemy as sa

    types: dict[object, Any] = {int: sa.BigInteger if bigint else sa.Integer, float: sa.Numeric(asdecimal=False)}
    return {name: sa.String(kind) if isinstance(kind, int) else types.get(kind, kind) for name, kind in columns.items()}
