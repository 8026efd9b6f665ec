"""Puts OMOP rows into a folder of CSV files or into a database."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from typing import Any

from smokeext.base.errors import InputError
from smokeext.batch import Row
from smokeext.exports.omop import SIGNATURES, TABLES, NoteRows
from smokeext.tables.cells import cell_text
from smokeext.tables.database import open_table_writer
from smokeext.tables.database.column_types import decimal_type, text_type
from smokeext.tables.database.writing import TableWriter
from smokeext.tables.writers import open_writer

_BATCH_NOTES = 125
_NUMBER = "value_as_number"
_REUSED = "the note id has rows of another person; delete them if they are wrong, or use another --id-offset"

Failing = Callable[[Row, str, str], None]  # called with a failed note's result, error code and cause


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


def write_omop_database(
    url: str, notes: Iterable[NoteRows], fail: Failing, *, schema: str | None, bigint: bool
) -> Counter[str]:
    """Replaces each note's earlier rows, and never touches a row that smokeext did not write."""
    counts = Counter(dict.fromkeys(TABLES, 0))
    with ExitStack() as stack:
        writers = {
            name: stack.enter_context(
                open_table_writer(
                    url, f"{schema}.{name}" if schema else name, _sql_types(columns, bigint), key=[f"{name}_id"]
                )
            )
            for name, columns in TABLES.items()
        }
        remaining, keeps_fractions = iter(notes), False
        while batch := list(islice(remaining, _BATCH_NOTES)):
            batch = list(_not_reused(batch, writers["observation"], fail))
            ids = [number for note in batch for number in note.ids]
            rows = {name: {row[f"{name}_id"]: row for note in batch for row in note.rows[name]} for name in TABLES}
            ours = {name: _our_ids(name, writers[name].stored(ids, SIGNATURES[name]), rows[name]) for name in TABLES}
            if not keeps_fractions and any((row.get(_NUMBER) or 0) % 1 for row in rows["observation"].values()):
                _keep_fractions(writers["observation"])
                keeps_fractions = True
            for name, writer in writers.items():
                for no_longer_given in ours[name] - rows[name].keys():
                    writer.remove(no_longer_given)
                writer.write_all(rows[name].values())
                writer.commit()
                counts[name] += len(rows[name])
    return counts


def _not_reused(notes: Sequence[NoteRows], observations: TableWriter, fail: Failing) -> Iterator[NoteRows]:
    """Yields the notes that are safe to write, and fails those whose ids already hold our rows for another person."""
    people = observations.stored([number for note in notes for number in note.ids], "person_id")
    others = [number for note in notes for number in note.ids if number in people and _differs(people[number], note)]
    ours = _our_ids("observation", observations.stored(others, SIGNATURES["observation"]), wanted=())
    for note in notes:
        if ours.isdisjoint(note.ids):
            yield note
        else:
            fail(note.result, "duplicate_note_id", _REUSED)


def _differs(person_id: object, note: NoteRows) -> bool:
    # A table that pandas made holds its ids as text.
    return cell_text(person_id) != str(note.person_id)


def _our_ids(table: str, signatures: Mapping[int, str | None], wanted: Iterable[int]) -> set[int]:
    ours = {number for number, signature in signatures.items() if (signature or "").startswith("smokeext")}
    if taken := (signatures.keys() - ours).intersection(wanted):
        raise InputError(
            f"{table}_id {min(taken)} belongs to a row that smokeext did not write; "
            "move the new ids to a free range with --id-offset"
        )
    return ours


def _keep_fractions(writer: TableWriter) -> None:
    """Makes value_as_number hold fractions if it would round them. Raises InputError if others' rows are there too."""
    table = writer.existing()
    if not table.rounds(_NUMBER):
        return
    signature = table.columns[SIGNATURES["observation"]]
    if table.has_row(signature.is_(None) | signature.not_like("smokeext%")):
        raise InputError(
            f"{writer.database.name}: observation.{_NUMBER} holds only whole numbers, and would round pack-years; "
            "change its type to one with decimals, such as NUMERIC(24, 6)"
        )
    table.change_type(_NUMBER, decimal_type())


def _sql_types(columns: Mapping[str, type | int], bigint: bool) -> dict[str, Any]:
    import sqlalchemy as sa

    types: dict[object, Any] = {int: sa.BigInteger if bigint else sa.Integer, float: decimal_type()}
    return {name: text_type(kind) if isinstance(kind, int) else types.get(kind, kind) for name, kind in columns.items()}
