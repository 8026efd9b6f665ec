"""The statements that SQL Server and Oracle would get. No test has their servers."""

import re
from contextlib import contextmanager
from datetime import date
from types import SimpleNamespace

import pytest
import sqlalchemy as sa
from sqlalchemy.dialects import mssql, oracle

from smokeext import InputError
from smokeext.batch import result_columns
from smokeext.batch.result_table import prepare_confidence
from smokeext.exports.codes import load_code_maps
from smokeext.exports.omop import TABLES, OmopRows
from smokeext.exports.omop_tables import write_omop_database
from smokeext.tables.database import existing, open_table_writer, writing
from smokeext.tables.database.connection import Database
from smokeext.tables.database.failures import reporting
from smokeext.tables.database.names import TableName
from tests.batch.fakes import notes_with
from tests.screening.rows import result
from tests.tables.database.test_database import update

DIALECTS = {"mssql": mssql.pyodbc.dialect, "oracle": oracle.oracledb.dialect}


class NoRows(list):
    """The result of any statement."""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def all(self):
        return []

    def first(self):
        return None


class Recorder:
    """A connection that compiles its statements. `columns` are those of the table that is there, if one is."""

    def __init__(self, name):
        self.name, self.dialect = name, DIALECTS[name](paramstyle="named")
        self.dialect.supports_native_boolean = False  # as it finds on connecting to any Oracle before 23
        self.engine = SimpleNamespace(url=sa.make_url(f"{name}://"))
        self.statements, self.columns = [], []

    def execute(self, statement, parameters=None, **options):
        self.statements.append(str(statement.compile(self, compile_kwargs={"render_postcompile": not parameters})))
        result = NoRows()
        result.cursor = SimpleNamespace(description=[(name,) for name in self.columns])
        return result

    def exec_driver_sql(self, statement):
        self.statements.append(statement)

    def _run_ddl_visitor(self, visitor, table, **options):
        self.statements.append(str(sa.schema.CreateTable(table).compile(self)))

    def commit(self):
        pass

    @property
    def sql(self):
        return "\n".join(self.statements)


@pytest.fixture(params=DIALECTS)
def server(request, monkeypatch):
    recorder = Recorder(request.param)

    @contextmanager
    def connect(url, create=False):
        yield Database(url, recorder)

    for module in (writing, existing):
        monkeypatch.setattr(module, "connect", connect)
        monkeypatch.setattr(module, "find_table", lambda _, name: TableName(None, name, bool(recorder.columns)))
    recorder.url = f"{request.param}://"
    return recorder


def load_omop(server):
    omop = OmopRows(load_code_maps().omop, date(2025, 1, 1))
    rows = (result("2024-05-31", "former", 20, "2019", note_id=str(number), patient_id="7") for number in range(600))
    write_omop_database(server.url, map(omop.of, rows), pytest.fail, schema=None, bigint=False)


def test_results_hold_any_text_and_any_number(server):
    update(server.url, notes_with("a"))
    text, flag = {"mssql": ("NVARCHAR(max)", "BIT"), "oracle": ("NCLOB", "SMALLINT")}[server.name]
    for definition in (f"status_evidence {text}", f"quit_date_approximate {flag}", "pack_years DOUBLE PRECISION"):
        assert definition in server.sql


def test_no_text_of_unlimited_length_is_compared_and_no_boolean_is_spelt_out(server):
    update(server.url, notes_with("ab"))
    unlimited = re.findall(r"(\w+) (?:NCLOB|NVARCHAR\(max\))", server.sql)
    server.columns = [*result_columns(confidence=True), "note_key", "note_digest"]
    prepare_confidence(server.url, "results", [], asked=True)
    compared = set(re.findall(r"(\w+)[\]\"]? (?:=|!=|IN|BETWEEN|LIKE|NOT LIKE) ", server.sql))
    assert {"note_key", "note_digest"} <= compared
    assert "note_id" in unlimited and compared.isdisjoint(unlimited)
    assert not re.search(r"\b(true|false|LIMIT)\b", server.sql, re.IGNORECASE)


def test_no_statement_has_too_many_parameters_or_a_list_of_tuples(server):
    update(server.url, notes_with(map(str, range(1200))))
    load_omop(server)
    with open_table_writer(server.url, "t", dict.fromkeys("abcde", int), key="abcde") as writer:
        writer.write_all(dict.fromkeys("abcde", number) for number in range(600))
    assert 400 <= max(len(re.findall(r":\w+", statement)) for statement in server.statements) <= 1000
    assert ") IN (" not in server.sql


def test_a_key_is_unicode_and_tells_case(server):
    with open_table_writer(server.url, "t", {"id": str}, key=["id"]):
        pass
    types = {"mssql": "NVARCHAR(255) COLLATE Latin1_General_100_BIN2", "oracle": "NVARCHAR2(255)"}
    assert f"id {types[server.name]}" in server.sql


def test_omop_has_decimals_and_a_quoted_offset(server):
    load_omop(server)
    offset = {"mssql": "[offset]", "oracle": '"offset"'}[server.name]
    assert "value_as_number NUMERIC(24, 6)" in server.sql
    assert f"{offset} NVARCHAR" in server.sql and f"snippet, {offset}, lexical_variant" in server.sql


@pytest.mark.parametrize("offset", ["offset", "OFFSET"])
@pytest.mark.parametrize("server", ["oracle"], indirect=True)
def test_oracle_is_given_the_tables_own_spelling_of_offset(server, offset):
    server.columns = [offset if name == "offset" else name.upper() for table in TABLES.values() for name in table]
    load_omop(server)
    assert f'"SNIPPET", "{offset}", "LEXICAL_VARIANT"' in server.sql


def test_a_column_is_added(server):
    server.columns = ["id"]
    with open_table_writer(server.url, "t", {"id": str, "words": str}, key=["id"], may_add=["words"]):
        pass
    assert (
        server.statements[-1] == "ALTER TABLE t ADD words " + {"mssql": "NVARCHAR(max)", "oracle": "NCLOB"}[server.name]
    )


@pytest.mark.parametrize(
    ("name", "arguments", "shown"),
    [
        ("mssql", ("42000", "[SQL Server]Truncated value: 'Roe'. (2628) (SQLExecDirectW)"), "too long"),
        ("mssql", (245, b"Conversion failed when converting the nvarchar value 'Roe'"), "(245)"),
        ("mssql", ("42S02", "[SQL Server]Invalid object name 'note'. (208) (SQLExecDirectW)"), "Invalid object name"),
        ("oracle", ("ORA-01722: unable to convert string value containing 'Roe' to a number",), "ORA-01722"),
        ("oracle", ("ORA-00942: table or view does not exist",), "does not exist"),
        ("other", ("Numeric value 'Roe' is not recognized",), "refused"),
    ],
)
def test_their_errors_quote_no_cell(name, arguments, shown):
    with pytest.raises(InputError, match=re.escape(shown)) as caught, reporting(sa.make_url(f"{name}://")):
        raise sa.exc.ProgrammingError("SELECT 1", None, Exception(*arguments))
    assert "Roe" not in str(caught.value)
