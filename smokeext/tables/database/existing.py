"""Looks into a table that is already there, and adds a column to it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from smokeext.tables.database.connection import Database, connect, is_absent_sqlite_file, split_table_name

if TYPE_CHECKING:
    import sqlalchemy as sa


class ExistingTable:
    """`columns` has each column under its name in lower case."""

    def __init__(self, database: Database, table: str) -> None:
        import sqlalchemy as sa

        self._database = database
        schema, name = split_table_name(table)
        with database.reporting():
            inspector = sa.inspect(database.connection)
            found = inspector.get_columns(name, schema) if inspector.has_table(name, schema) else []
        self._table = sa.table(name, *(sa.column(column["name"]) for column in found), schema=schema)
        self.columns = {column.name.lower(): column for column in self._table.c}

    def has_row(self, *conditions: "sa.ColumnElement[bool]") -> bool:
        import sqlalchemy as sa

        query = sa.select(sa.literal(1)).select_from(self._table).where(*conditions).limit(1)
        with self._database.reporting():
            return self._database.connection.execute(query).first() is not None

    def add_text_column(self, name: str) -> None:
        import sqlalchemy as sa

        connection = self._database.connection
        quoting, text = connection.dialect.identifier_preparer, sa.Text().compile(connection.dialect)
        statement = f"ALTER TABLE {quoting.format_table(self._table)} ADD {quoting.quote(name)} {text}"
        with self._database.reporting():
            connection.exec_driver_sql(statement)
            connection.commit()


@contextmanager
def open_existing_table(url: str, table: str) -> Iterator[ExistingTable | None]:
    """None if there is no such table. Nothing is created."""
    if is_absent_sqlite_file(url):
        yield None
        return
    with connect(url) as database:
        found = ExistingTable(database, table)
        yield found if found.columns else None
