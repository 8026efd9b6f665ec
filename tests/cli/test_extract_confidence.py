"""`smokeext extract --confidence`, and the commands that read what it writes."""

import os
import shlex
import shutil
from pathlib import Path

import pytest

from smokeext.cli.main import main
from smokeext.schema import COLUMNS
from smokeext.tables.rows import open_table
from smokeext.tables.writers import FORMATS
from tests.databases import execute, only_on, select, url  # noqa: F401

EXAMPLES = Path(__file__).parents[2] / "examples"
NOTES = "id,text,site,confidence\n1,Never smoked.,a,low\n2,Former smoker.,a,low\n3,,a,low\n"
LEVELS = ["high", "medium", None]


@pytest.fixture(autouse=True)
def _in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("notes.csv").write_text(NOTES)


@pytest.fixture
def database(url):  # noqa: F811
    return url


def extract(output, options=""):
    return main(["extract", "notes.csv", "-o", output, *options.split()])


def stored(database):
    return [level for (level,) in select(database, "SELECT confidence FROM smokeext_results ORDER BY note_id")]


@pytest.mark.parametrize("format", FORMATS)
def test_it_stands_between_the_fixed_and_the_kept_columns(format):
    assert extract(f"out.{format}", "--confidence --keep site") == 3
    with open_table(f"out.{format}") as table:
        assert list(table.columns) == [*COLUMNS, "confidence", "site"]
        assert [row["confidence"] for row in table] == LEVELS


def test_a_kept_column_of_that_name_is_refused_only_with_the_option(capsys):
    assert extract("out.csv", "--confidence --keep confidence") == 1
    assert "cannot keep 'confidence'" in capsys.readouterr().err
    assert os.listdir() == ["notes.csv"]
    assert extract("out.csv", "--keep confidence") == 3
    with open_table("out.csv") as table:
        assert [row["confidence"] for row in table] == ["low"] * 3


def test_an_older_table_gets_the_column_and_loses_no_row(database, capsys):
    extract(database)
    Path("notes.csv").write_text("id,text\n2,Former smoker.\n")
    assert extract(database, "--confidence") == 0
    assert stored(database) == [None, "medium", None]
    assert extract(database, "--confidence") == 0
    assert "skipped 1 unchanged" in capsys.readouterr().err


def test_the_column_is_added_though_the_query_reads_the_table(database):
    extract(database)
    query = "SELECT note_id, 'Never smoked.' AS text FROM smokeext_results"
    assert main(["extract", database, "--query", query, "-o", database, "--confidence"]) == 0
    assert stored(database) == ["high"] * 3


@only_on("sqlite", "postgres", "mariadb")  # DuckDB drops no column of a table with a key
def test_a_run_without_the_option_keeps_the_column_up_to_date(database, capsys):
    extract(database, "--confidence")
    Path("notes.csv").write_text(NOTES.replace("Never smoked.", "Never smoked. Smokes daily."))
    assert extract(database) == 0
    assert stored(database) == ["low", "medium", None]
    said = capsys.readouterr().err
    assert "1 replaced; skipped 2 unchanged" in said and "kept up to date" in said
    execute(database, "ALTER TABLE smokeext_results DROP COLUMN confidence")
    assert extract(database) == 3
    assert "kept up to date" not in capsys.readouterr().err


def test_an_empty_column_is_filled_only_on_request(database):
    extract(database)
    execute(database, "ALTER TABLE smokeext_results ADD confidence TEXT")
    assert (extract(database), stored(database)) == (0, [None] * 3)
    assert (extract(database, "--confidence"), stored(database)) == (3, LEVELS)


@pytest.mark.parametrize(
    ("first", "second", "cells"),
    [("--keep confidence", "--confidence", ["low"] * 3), ("--confidence", "--keep confidence", LEVELS)],
)
def test_ours_and_a_kept_column_never_overwrite_each_other(database, capsys, first, second, cells):
    extract(database, first)
    assert extract(database, second) == 1
    assert "rename" in capsys.readouterr().err
    assert (extract(database, first), stored(database)) == (0, cells)


def test_a_table_of_another_kind_is_not_altered(database):
    execute(database, "CREATE TABLE smokeext_results (a TEXT)", "INSERT INTO smokeext_results VALUES ('b')")
    assert extract(database, "--confidence") == 1
    assert select(database, "SELECT * FROM smokeext_results") == [("b",)]


def test_the_commands_that_read_results_accept_the_column():
    shutil.copytree(EXAMPLES, ".", dirs_exist_ok=True)
    commands = [
        "patients results.csv -o made.csv",
        "export results.csv --format fhir -o made.ndjson",
        "sample results.csv --notes notes.csv -o made_sample.csv",
        "report made_sample.csv --answers results.csv -o review.html",
        "sample results.csv -o rows.csv",
        "evaluate results.csv answers.csv --side-by-side made_sides.csv",
        "compare results.csv results.csv answers.csv",
    ]
    made = []
    for options in ("", "--confidence"):
        assert extract("results.csv", options) == 0
        assert [main(shlex.split(command)) for command in commands] == [0] * len(commands)
        made.append({path.name: path.read_bytes() for path in Path().glob("made*")})
    assert made[0] == made[1]
