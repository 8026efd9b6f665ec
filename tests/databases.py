"""Each database that the tests start. Use them with `from tests.databases import url  # noqa: F401`."""

import importlib.util

import pytest
import sqlalchemy as sa

from smokeext.tables.database import open_query
from tests import mariadb, postgres


def new_database(kind, folder):
    """The URL of an empty one."""
    if kind in {"postgres", "mariadb"}:
        return {"postgres": postgres, "mariadb": mariadb}[kind].new_database()
    if kind == "duckdb" and importlib.util.find_spec("duckdb_engine") is None:
        postgres.skip_unless_ci("duckdb-engine is not installed (the duckdb extra)")
    return f"{kind}:///{folder}/ehr.db"


@pytest.fixture(params=["sqlite", "postgres", "mariadb", "duckdb"])
def url(request, tmp_path):
    return new_database(request.param, tmp_path)


def only_on(*kinds):
    return pytest.mark.parametrize("url", kinds, indirect=True)


def execute(url, *statements):
    with sa.create_engine(url, poolclass=sa.NullPool).begin() as connection:
        for statement in statements:
            connection.execute(sa.text(statement))


def select(url, query):
    with open_query(url, query=query) as table:
        return [tuple(row.values()) for row in table]
