"""Writes rows to a table in batched transactions, replacing those with the same key."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from smokeext.base.errors import InputError
from smokeext.tables.cells import cell_text, storable
from smokeext.tables.database.column_types import key_type, sql_type
from smokeext.tables.database.connection import Database, connect
from smokeext.tables.database.existing import ExistingTable
from smokeext.tables.database.failures import code_of
from smokeext.tables.database.names import TableName, find_table

if TYPE_CHECKING:
    import sqlalchemy as sa

BATCH_ROWS = 500
# Oracle takes 1,000 values in a list, and SQL Server 2,100 parameters in a statement.
_MOST_PARAMETERS = 500
_MYSQL_DUPLICATE_KEY = "1062"
# Forces use of the index. Until PostgreSQL has statistics on a table, it would scan all of it for our key ranges.
_POSTGRESQL_BY_INDEX = "SELECT set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true)"
# OMOP's own DDL quotes "offset", and not every SQLAlchemy dialect knows that it is a reserved word.
_ALWAYS_QUOTED = {"offset"}

_Key = tuple[object, ...]


class TableWriter:
    """Takes rows as mappings, like the file writer. Each batch is committed whole or not at all."""

    def __init__(self, database: Database, table: "sa.Table", key: Sequence[str]) -> None:
        self.database, self.table, self._key = database, table, key
        self._columns = table.c.keys()
        self._batch: dict[_Key, dict[str, object] | None] = {}

    def write(self, row: Mapping[str, object]) -> None:
        values = {column: stored_value(row.get(column)) for column in self._columns}
        key = tuple(values[column] for column in self._key)
        if None in key:
            raise InputError(f"{self.database.name}: a row for {self.table.name} has no {' or '.join(self._key)}")
        self._batch[key] = values
        if len(self._batch) >= BATCH_ROWS:
            self.commit()

    def write_all(self, rows: Iterable[Mapping[str, object]]) -> None:
        for row in rows:
            self.write(row)

    def remove(self, *key: object) -> None:
        """Queues a row's deletion, to be committed with the current batch."""
        self._batch[key] = None

    def commit(self) -> None:
        batch, self._batch = self._batch, {}
        if not batch or self._replace(batch):
            return
        if self.database.family == "mysql":
            for column in self._key:
                self.existing().make_key_exact(column.lower())
            if self._replace(batch):
                return
        raise InputError(
            f"{self.database.name}: table {self.table.name} takes two different values of {' and '.join(self._key)} "
            "for one, so a row would be lost; make the ids differ by more than case, accents or trailing spaces"
        )

    def stored(self, keys: Sequence[object], column: str) -> dict[Any, Any]:
        """Maps each of these keys that has a committed row to its value in `column`. Single-column keys only."""
        import sqlalchemy as sa

        query = sa.select(self.table.c[self._key[0]], self.table.c[column])
        with self.database.transaction() as connection:
            conditions = self._having([(key,) for key in keys])
            return {row[0]: row[1] for having in conditions for row in connection.execute(query.where(having))}

    def rows_where(self, condition: "sa.ColumnElement[bool]", columns: Sequence[str]) -> Iterator[Sequence[Any]]:
        """Streams committed rows. Read them all before writing again."""
        import sqlalchemy as sa

        query = sa.select(*(self.table.c[column] for column in columns)).where(condition)
        with self.database.transaction() as connection:
            yield from connection.execute(query, execution_options={"yield_per": BATCH_ROWS})

    def rows_keyed(self, prefixes: Sequence[str], columns: Sequence[str]) -> Iterator[Sequence[Any]]:
        """Streams the committed rows whose key is one of `prefixes` followed by a number.

        The prefixes must be equally long, and no more than a few hundred.
        """
        import sqlalchemy as sa

        key = self.table.c[self._key[0]]
        if self.database.family == "duckdb":  # DuckDB scans the table anyway, so key ranges would gain nothing
            return self.rows_where(sa.func.substr(key, 1, len(prefixes[0])).in_(prefixes), columns)
        if self.database.family == "postgresql":
            with self.database.reporting():
                self.database.connection.exec_driver_sql(_POSTGRESQL_BY_INDEX)
        return self.rows_where(sa.or_(*(key.between(prefix, f"{prefix}z") for prefix in prefixes)), columns)

    def existing(self) -> ExistingTable:
        return ExistingTable(self.database, TableName(self.table.schema, self.table.name, exists=True))

    def _replace(self, batch: Mapping[_Key, dict[str, object] | None]) -> bool:
        """Writes the batch. Returns False, changing nothing, if the table treats two different keys as equal."""
        import sqlalchemy as sa

        keys = sa.select(*(self.table.c[column] for column in self._key))
        is_text = all(isinstance(self.table.c[column].type, sa.String) for column in self._key)
        may_confuse = is_text and self.database.family in {"mysql", "mssql"}
        wanted = {tuple(map(cell_text, key)) for key in batch}
        # Delete and insert is the one upsert that every database has.
        with self.database.transaction() as connection:
            for having in self._having(list(batch)):
                found = connection.execute(keys.where(having)).all() if may_confuse else []
                if any(tuple(map(cell_text, key)) not in wanted for key in found):
                    connection.rollback()
                    return False
                connection.execute(self.table.delete().where(having))
            try:
                if rows := [row for row in batch.values() if row is not None]:
                    connection.execute(self.table.insert(), rows)
            except sa.exc.IntegrityError as error:
                if not may_confuse or code_of(error.orig or error, self.database.family) != _MYSQL_DUPLICATE_KEY:
                    raise
                connection.rollback()
                return False
        return True

    def _having(self, keys: Sequence[_Key]) -> Iterator["sa.ColumnElement[bool]"]:
        import sqlalchemy as sa

        columns = [self.table.c[column] for column in self._key]
        step = _MOST_PARAMETERS // len(columns)
        for start in range(0, len(keys), step):
            some = keys[start : start + step]
            if len(columns) == 1:
                yield columns[0].in_([value for (value,) in some])
            else:
                # SQL Server has no IN for tuples.
                yield sa.or_(*(sa.and_(*(a == b for a, b in zip(columns, key, strict=True))) for key in some))


@contextmanager
def open_table_writer(
    url: str, table: str, columns: Mapping[str, Any], *, key: Sequence[str], may_add: Collection[str] = ()
) -> Iterator[TableWriter]:
    """Writes to `table` (`name` or `schema.name`), which is created, with `key` as its primary key, if it is absent.

    `columns` maps each name to str, int, float, bool, date, datetime or a SQLAlchemy type such as `String(250)`.
    A table that exists must have those columns, and may have more. It is given those of `may_add` that it lacks; a
    query that reads it would hold that up, so do it before opening one.
    """
    with connect(url, create=True) as database:
        found = find_table(database, table)
        spellings = _completed(database, found, columns, may_add) if found.exists else {}
        target = _defined(database, found, columns, key, spellings)
        if not found.exists:
            with database.transaction() as connection:
                target.create(connection)
        writer = TableWriter(database, target, key)
        yield writer
        writer.commit()


def _completed(
    database: Database, table: TableName, columns: Mapping[str, Any], may_add: Collection[str]
) -> dict[str, str]:
    """Adds the missing columns of `may_add`. Returns the table's own spelling of the columns that it already had."""
    existing = ExistingTable(database, table)
    lacking = {column: kind for column, kind in columns.items() if column.lower() not in existing.columns}
    if missing := [column for column in lacking if column not in may_add]:
        listed = ", ".join(missing[:5]) + (f" and {len(missing) - 5} more" if len(missing) > 5 else "")
        raise InputError(f"{database.name}: table {table.name} exists but lacks {listed}; add them or name a new table")
    existing.add_columns(lacking)
    exact = {column.name: column.name for column in existing.columns.values()}
    return {name: exact.get(name) or existing.columns[name.lower()].name for name in columns if name not in lacking}


def _defined(
    database: Database, table: TableName, columns: Mapping[str, Any], key: Sequence[str], spellings: Mapping[str, str]
) -> "sa.Table":
    import sqlalchemy as sa

    definitions: list[sa.Column[Any]] = [
        sa.Column(
            spellings.get(column) or sa.quoted_name(column, quote=column in _ALWAYS_QUOTED or None),
            key_type(database.connection.dialect) if column in key and kind is str else sql_type(kind),
            key=column,
            primary_key=column in key,
            autoincrement=False,
        )
        for column, kind in columns.items()
    ]
    return sa.Table(table.name, sa.MetaData(), *definitions, schema=table.schema)


def stored_value(value: object) -> object:
    if isinstance(value, list | tuple):
        value = ";".join(value) or None
    # PostgreSQL's text cannot hold NUL.
    return storable(value).replace("\0", "\ufffd") if isinstance(value, str) else value
