"""Streams the rows of a query."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from smokeext.base.errors import InputError
from smokeext.tables.cells import cell_text
from smokeext.tables.columns import header_keys
from smokeext.tables.database.connection import Database, connect
from smokeext.tables.database.names import find_table
from smokeext.tables.header import column_names
from smokeext.tables.table import Cells, Table

if TYPE_CHECKING:
    import sqlalchemy as sa

_FETCH_ROWS = 500
# By default MySQL disconnects a client that takes over a minute to consume the rows sent to it.
_MYSQL_PATIENCE = "SET SESSION net_write_timeout = 86400"


@contextmanager
def open_query(url: str, *, query: str | None = None, table: str | None = None) -> Iterator[Table]:
    """The rows of a query, or of a whole table (`name` or `schema.name`), through a server-side cursor."""
    if query is None and table is None:
        raise InputError("a URL is read as a database: say what to read, with --table or --query")
    with connect(url) as database:
        statement = _whole(database, table or "") if query is None else _as_written(query)
        with database.reporting():
            if database.family == "mysql":
                database.connection.exec_driver_sql(_MYSQL_PATIENCE)
            result = database.connection.execute(statement, execution_options={"stream_results": True})
            cursor, names = result.cursor, list(result.keys())

        def rows(columns: Sequence[str]) -> Iterator[Cells]:
            with database.reporting():
                for values in result.yield_per(_FETCH_ROWS):
                    yield dict(zip(columns, map(cell_text, values), strict=True))

        try:
            columns = column_names(names, header_keys(), database.name)
            yield Table(database.name, columns, rows(columns))
        finally:
            _abandon_stream(database, cursor)
            result.close()


def _abandon_stream(database: Database, cursor: object) -> None:
    """Drops a half-read PyMySQL connection. Closing its cursor would fetch all the rest, or print a traceback."""
    stream: Any = getattr(cursor, "_result", None)
    if getattr(stream, "unbuffered_active", False):
        stream.unbuffered_active = False
        database.connection.invalidate()


def _as_written(query: str) -> "sa.Executable":
    import sqlalchemy as sa

    # Colons are escaped, or SQLAlchemy would take ":name" for a parameter.
    return sa.text(query.strip().rstrip(";").replace(":", r"\:"))


def _whole(database: Database, table: str) -> "sa.Executable":
    import sqlalchemy as sa

    found = find_table(database, table)
    return sa.select(sa.text("*")).select_from(sa.table(found.name, schema=found.schema))
