"""A failure is one line, which quotes no cell."""

# ruff: noqa: F811
import subprocess
import sys
import traceback

import pytest

from smokeext import InputError
from smokeext.tables.database import open_table_writer
from tests.databases import execute, only_on, select, url  # noqa: F401

CELL = "Jane 'Roe' smokes"
POSTGRES_TRIGGER = (
    "CREATE FUNCTION f() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE '%', NEW.body USING ERRCODE = '{}'; END $$;"
    "CREATE TRIGGER g BEFORE INSERT ON t FOR EACH ROW EXECUTE FUNCTION f()"
)
MARIADB_TRIGGER = "CREATE TRIGGER g BEFORE INSERT ON t FOR EACH ROW SIGNAL SQLSTATE '45000' SET MESSAGE_TEXT = NEW.body"
# Ends the other connections once the run is under way, as a restart of the server would.
CUT_OFF = """
import sys
from smokeext.cli import extract, main
from tests.batch.fakes import FakeExtractor
from tests.databases import execute, select

url, *arguments = sys.argv[1:]

class Cutting(FakeExtractor):
    def extract(self, text, **given):
        if len(self.texts_read) == 10 and "mysql" in url:
            others = "SELECT id FROM information_schema.processlist WHERE db = database() AND id <> connection_id()"
            execute(url, *(f"KILL {number}" for (number,) in select(url, others)))
        elif len(self.texts_read) == 10:
            others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
            execute(url, f"SELECT pg_terminate_backend(pid, 5000) FROM {others}")
        return super().extract(text[:10], **given)

extract.extractor_from = lambda args: Cutting()
sys.exit(main.main(["extract", *arguments]))
"""


def assert_quotes_nothing(caught):
    assert "refused" in str(caught.value)
    assert "Roe" not in "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize(
    ("url", "expression"),
    [
        ("sqlite", "json_extract('{}', body)"),
        ("postgres", "CAST(body AS int)"),
        ("postgres", "CAST(split_part(body, ' ', 2) AS regclass)"),
        ("postgres", "current_setting(body)"),
        ("mariadb", "extractvalue('<a/>', body)"),
        ("duckdb", "CAST(body AS int)"),
        ("duckdb", "strptime(body, '%Y')"),
        ("duckdb", "error(body)"),
    ],
    indirect=["url"],
)
def test_a_query_that_fails_on_a_cell(url, expression):
    with open_table_writer(url, "t", {"body": str}, key=["body"]) as writer:
        writer.write({"body": CELL})
    with pytest.raises(InputError) as caught:
        select(url, f"SELECT {expression} FROM t")
    assert_quotes_nothing(caught)


@pytest.mark.parametrize(
    ("url", "body", "more"),
    [
        *((kind, "VARCHAR(99) UNIQUE", []) for kind in ("sqlite", "postgres", "mariadb", "duckdb")),
        *((kind, "DATE", []) for kind in ("mariadb", "duckdb")),
        *(("postgres", "TEXT", [POSTGRES_TRIGGER.format(code)]) for code in ("P0001", "42501", "53000")),
        ("mariadb", "TEXT", [MARIADB_TRIGGER]),
    ],
    indirect=["url"],
    ids=lambda value: value if isinstance(value, str) else len(value),
)
def test_a_row_that_is_refused(url, body, more):
    execute(url, f"CREATE TABLE t (id INTEGER, body {body})", *more)
    with (
        pytest.raises(InputError) as caught,
        open_table_writer(url, "t", {"id": int, "body": str}, key=["id"]) as writer,
    ):
        writer.write_all({"id": number, "body": CELL} for number in range(2))
    assert_quotes_nothing(caught)


@pytest.mark.parametrize("query", ["SELECT * FROM nowhere", "SELECT nowhere FROM t", "SELECT 1 x nowhere"])
def test_a_fault_in_the_query_is_named(url, query):
    execute(url, "CREATE TABLE t (id INTEGER)")
    with pytest.raises(InputError, match="nowhere"):
        select(url, query)


@only_on("postgres", "mariadb")
@pytest.mark.parametrize("lost", ["reading", "writing", "both"])
def test_a_lost_connection_is_one_line(url, tmp_path, lost, request):
    # More than the sockets can buffer.
    numbers = "seq_1_to_5000 AS n" if "mysql" in url else "generate_series(1, 5000) AS n (seq)"
    query = f"SELECT seq AS note_id, repeat('Roe ', 4000) AS note_text FROM {numbers}"
    (tmp_path / "notes.csv").write_text("text\n" + "Roe\n" * 1000)
    source = [tmp_path / "notes.csv"] if lost == "writing" else [url, "--query", query]
    command = [sys.executable, "-c", CUT_OFF, url, *source, "-o", tmp_path / "out.csv" if lost == "reading" else url]
    done = subprocess.run(command, capture_output=True, text=True, cwd=request.config.rootpath)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    assert "the connection to the database was lost" in done.stderr
