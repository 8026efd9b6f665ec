"""Streams the rows of a query."""

from collections.abc import Iterator
from contextlib import contextmanager

from smokeext.base.errors import InputError
from smokeext.tables.cells import cell_text
from smokeext.tables.columns import header_keys
from smokeext.tables.database.connection import connect, split_table_name
from smokeext.tables.header import column_names
from smokeext.tables.table import Cells, Table

_FETCH_ROWS = 500


@contextmanager
def open_query(url: str, *, query: str | None = None, table: str | None = None) -> Iterator[Table]:
    """The rows of a query, or of a whole table (`name` or `schema.name`), through a server-side cursor."""
    import sqlalchemy as sa

    statement: sa.Executable
    if query is not None:
        # Sent as written: a colon is not a parameter.
        statement = sa.text(query.strip().rstrip(";").replace(":", r"\:"))
    elif table is not None:
        schema, name = split_table_name(table)
        statement = sa.select(sa.text("*")).select_from(sa.table(name, schema=schema))
    else:
        raise InputError("a URL is read as a database: say what to read, with --table or --query")
    with connect(url) as database:
        with database.reporting():
            result = database.connection.execute(statement, execution_options={"stream_results": True})
            columns = column_names(list(result.keys()), header_keys(), database.name)

        def rows() -> Iterator[Cells]:
            with database.reporting():
                for values in result.yield_per(_FETCH_ROWS):
                    yield dict(zip(columns, map(cell_text, values), strict=True))

        try:
            yield Table(database.name, columns, rows())
        finally:
            with database.reporting():
                result.close()
