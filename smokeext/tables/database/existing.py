"""Looks into a table that is already there, and changes its columns."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from smokeext.base.errors import InputError
from smokeext.tables.database.column_types import key_type, sql_type
from smokeext.tables.database.connection import Database, connect, is_absent_file
from smokeext.tables.database.names import TableName, find_table

if TYPE_CHECKING:
    import sqlalchemy as sa
    from sqlalchemy.types import TypeEngine

# ALTER TABLE waits for open queries on the table. Without a limit, it would wait for ever on this run's own query.
LOCK_SECONDS = 20
_LIMIT_WAIT = {
    "postgresql": "SET LOCAL lock_timeout = '{}s'",
    "mysql": "SET SESSION lock_wait_timeout = {}",
    "mssql": "SET LOCK_TIMEOUT {}000",
}
_CHANGE_TYPE = {"postgresql": "ALTER COLUMN {} TYPE {}", "mssql": "ALTER COLUMN {} {}"}


class ExistingTable:
    """`columns` has each column under its name in lower case."""

    def __init__(self, database: Database, table: TableName) -> None:
        import sqlalchemy as sa

        self._database = database
        nothing = sa.select(sa.text("*")).select_from(sa.table(table.name, schema=table.schema)).where(sa.false())
        # Reflection fails on DuckDB. This also gives the exact spellings, which Oracle's dialect would fold.
        with database.transaction() as connection, connection.execute(nothing) as result:
            names = [sa.quoted_name(column[0], quote=True) for column in result.cursor.description]
        self._table = sa.table(table.name, *map(sa.column, names), schema=table.schema)
        self.columns = {str(column.name).lower(): column for column in self._table.c}

    def has_row(self, *conditions: "sa.ColumnElement[bool]") -> bool:
        import sqlalchemy as sa

        query = sa.select(sa.text("1")).select_from(self._table).where(*conditions).limit(1)
        with self._database.transaction() as connection:
            return connection.execute(query).first() is not None

    def rounds(self, column: str) -> bool:
        """Whether the column would silently make a whole number of a fraction."""
        import sqlalchemy as sa

        if self._database.family == "sqlite":
            return False
        if self._database.family == "duckdb":
            nothing = sa.select(self.columns[column]).where(sa.false())
            with self._database.transaction() as connection, connection.execute(nothing) as result:
                return str(result.cursor.description[0][1]).endswith(("INT", "INTEGER", ",0)"))
        kind = self._type_of(column)
        return isinstance(kind, sa.Integer) or getattr(kind, "scale", None) == 0

    def add_columns(self, columns: Mapping[str, Any]) -> None:
        """The kinds are those of `open_table_writer`. If this is broken off, a later call adds the rest."""
        for name, kind in columns.items():
            self._alter("ADD {} {}", name, sql_type(kind))

    def change_type(self, column: str, kind: "TypeEngine[Any]", *, required: bool = False) -> None:
        default = "MODIFY {} {}" if self._database.family in {"mysql", "oracle"} else _CHANGE_TYPE["postgresql"]
        change = _CHANGE_TYPE.get(self._database.family, default)
        self._alter(change + " NOT NULL" * required, self.columns[column].name, kind)

    def make_key_exact(self, column: str) -> None:
        """Gives a MySQL key column a binary collation. The usual ones treat "ab", "AB", "áb" and "ab " as equal."""
        if length := getattr(self._type_of(column), "length", None):
            self.change_type(column, key_type(self._database.connection.dialect, length), required=True)

    def _type_of(self, column: str) -> "TypeEngine[Any]":
        import sqlalchemy as sa

        with self._database.transaction() as connection:
            found = sa.inspect(connection).get_columns(self._table.name, self._table.schema)
        return next(each["type"] for each in found if str(each["name"]).lower() == column)

    def _alter(self, change: str, column: str, kind: "TypeEngine[Any]") -> None:
        dialect = self._database.connection.dialect
        table, name = dialect.identifier_preparer.format_table(self._table), dialect.identifier_preparer.quote(column)
        statement = f"ALTER TABLE {table} {change.format(name, kind.compile(dialect))}"
        try:
            with self._database.transaction() as connection:
                if limit := _LIMIT_WAIT.get(self._database.family):
                    connection.exec_driver_sql(limit.format(LOCK_SECONDS))
                connection.exec_driver_sql(statement)
        except InputError as error:
            raise InputError(f"{error}; the table needs this change, while nothing reads it: {statement}") from None


@contextmanager
def open_existing_table(url: str, table: str) -> Iterator[ExistingTable | None]:
    """None if there is no such table. Nothing is created."""
    if is_absent_file(url):
        yield None
        return
    with connect(url) as database:
        found = find_table(database, table)
        yield ExistingTable(database, found) if found.exists else None
