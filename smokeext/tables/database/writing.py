"""Writes rows to a table in batched transactions, replacing those with the same key."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from typing import TYPE_CHECKING, Any

from smokeext.base.errors import InputError
from smokeext.tables.cells import storable
from smokeext.tables.database.connection import Database, connect, split_table_name

if TYPE_CHECKING:
    import sqlalchemy as sa

BATCH_ROWS = 500
_LONGEST_KEY = 255


class TableWriter:
    """Takes rows as mappings, like the file writer. Each batch is committed whole or not at all."""

    def __init__(self, database: Database, table: "sa.Table", columns: Iterable[str], key: Sequence[str]) -> None:
        self._database, self._table, self._columns, self._key = database, table, list(columns), key
        self._batch: dict[tuple[object, ...], dict[str, object]] = {}

    def write(self, row: Mapping[str, object]) -> None:
        values = {column: _storable(row.get(column)) for column in self._columns}
        key = tuple(values[column] for column in self._key)
        if None in key:
            raise InputError(f"{self._database.name}: a row for {self._table.name} has no {' or '.join(self._key)}")
        self._batch[key] = values
        if len(self._batch) >= BATCH_ROWS:
            self.commit()

    def write_all(self, rows: Iterable[Mapping[str, object]]) -> None:
        for row in rows:
            self.write(row)

    def commit(self) -> None:
        import sqlalchemy as sa

        if not self._batch:
            return
        batch, self._batch = self._batch, {}
        key = [self._table.c[column] for column in self._key]
        replaced = key[0].in_([value for (value,) in batch]) if len(key) == 1 else sa.tuple_(*key).in_(list(batch))
        connection = self._database.connection
        # Delete and insert is the one upsert that every database has.
        with self._database.reporting():
            connection.execute(self._table.delete().where(replaced))
            connection.execute(self._table.insert(), list(batch.values()))
            connection.commit()

    def stored(self, keys: Sequence[object], column: str) -> dict[Any, Any]:
        """One column of the committed rows that have these keys. For a key of one column."""
        import sqlalchemy as sa

        key = self._table.c[self._key[0]]
        with self._database.reporting():
            found = self._database.connection.execute(sa.select(key, self._table.c[column]).where(key.in_(keys)))
            return {row[0]: row[1] for row in found}


@contextmanager
def open_table_writer(url: str, table: str, columns: Mapping[str, Any], *, key: Sequence[str]) -> Iterator[TableWriter]:
    """Writes to `table` (`name` or `schema.name`), which is created, with `key` as its primary key, if it is absent.

    `columns` maps each name to str, int, float, bool, date, datetime or a SQLAlchemy type such as `String(250)`.
    A table that exists must have those columns, and may have more.
    """
    with connect(url, create=True) as database:
        with database.reporting():
            target = _prepared(database, table, columns, key)
        writer = TableWriter(database, target, columns, key)
        yield writer
        writer.commit()


def _prepared(database: Database, table: str, columns: Mapping[str, Any], key: Sequence[str]) -> "sa.Table":
    import sqlalchemy as sa

    types = {str: sa.Text, int: sa.BigInteger, float: sa.Double, bool: sa.Boolean, date: sa.Date, datetime: sa.DateTime}
    # Several databases cannot index text of unlimited length.
    key_types = types | {str: sa.String(_LONGEST_KEY)}
    schema, name = split_table_name(table)
    definitions: list[sa.Column[Any]] = [
        sa.Column(
            column,
            (key_types if column in key else types).get(kind, kind),
            primary_key=column in key,
            autoincrement=False,
        )
        for column, kind in columns.items()
    ]
    target = sa.Table(name, sa.MetaData(), *definitions, schema=schema)
    inspector = sa.inspect(database.connection)
    if not inspector.has_table(name, schema):
        target.create(database.connection)
    else:
        present = {column["name"].lower() for column in inspector.get_columns(name, schema)}
        if missing := [column for column in columns if column.lower() not in present]:
            listed = ", ".join(missing[:5]) + (f" and {len(missing) - 5} more" if len(missing) > 5 else "")
            raise InputError(f"{database.name}: table {table} exists but lacks {listed}; add them or name a new table")
    database.connection.commit()
    return target


def _storable(value: object) -> object:
    if isinstance(value, list | tuple):
        value = ";".join(value) or None
    # PostgreSQL's text cannot hold NUL.
    return storable(value).replace("\0", "\ufffd") if isinstance(value, str) else value
