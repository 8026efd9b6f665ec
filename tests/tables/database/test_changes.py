"""Finding a table by its name, and adding to one that exists."""

# ruff: noqa: F811
import pytest

from smokeext import InputError
from smokeext.tables.database import existing, open_query, open_table_writer
from tests.databases import execute, only_on, select, url  # noqa: F401

OLD = {"id": str, "years": float}
LATER = {"order": str, "total": float, "agrees": bool}


def write(url, table, columns, *rows, **options):
    with open_table_writer(url, table, columns, key=["id"], **options) as writer:
        writer.write_all(rows)


def read(url, table):
    with open_query(url, table=table) as rows:
        return sorted(tuple(row.values()) for row in rows)


def test_a_table_gains_the_columns_that_it_may_while_the_notes_are_open(url):
    write(url, "t", OLD, {"id": "a", "years": 1.5})
    write(url, "note", {"id": int}, *({"id": number} for number in range(600)))
    with open_query(url, table="note") as notes:
        for _ in range(2):
            write(url, "t", OLD | LATER, {"id": "b", "order": "≥ 🚬", "total": 19.5}, may_add=LATER)
        assert len(list(notes)) == 600
    assert read(url, "t") == [("a", "1.5", None, None, None), ("b", None, "≥ 🚬", "19.5", None)]


def test_a_table_that_lacks_another_column_gains_none(url):
    write(url, "t", {"id": str}, {"id": "a"})
    with pytest.raises(InputError, match="lacks years;"):
        write(url, "t", OLD | LATER, may_add=LATER)
    assert read(url, "t") == [("a",)]


@only_on("postgres", "mariadb")
def test_a_change_does_not_wait_for_ever_on_a_query(url, monkeypatch):
    monkeypatch.setattr(existing, "LOCK_SECONDS", 1)
    write(url, "t", OLD, {"id": "a"})
    with open_query(url, table="t"), pytest.raises(InputError, match="while nothing reads it: ALTER TABLE t ADD"):
        write(url, "t", OLD | LATER, may_add=LATER)


@only_on("postgres", "duckdb")
def test_an_unquoted_name_is_found_in_any_case(url):
    execute(url, "CREATE SCHEMA cdm", "CREATE TABLE cdm.note (id TEXT)", "INSERT INTO cdm.note VALUES ('a')")
    write(url, "CDM.Note", {"id": str}, {"id": "b"})
    write(url, "note", {"id": str}, {"id": "c"})
    assert (read(url, "CDM.NOTE"), read(url, "NOTE")) == ([("a",), ("b",)], [("c",)])


@only_on("postgres")
def test_an_exact_name_wins(url):
    execute(url, "CREATE SCHEMA cdm", 'CREATE TABLE cdm."Note" ("ID" TEXT)', 'CREATE TABLE cdm."a.B" (id TEXT)')
    for table in ("CDM.NOTE", "cdm.Note", 'CDM."a.B"'):
        write(url, table, {"id": str}, {"id": table})
    assert select(url, "SELECT * FROM cdm.note") == [("CDM.NOTE",)]
    assert read(url, "cdm.Note") == read(url, '"cdm"."Note"') == [("cdm.Note",)]
    assert read(url, 'cdm."a.B"') == [('CDM."a.B"',)]
    with pytest.raises(InputError, match="does not exist"):
        read(url, 'cdm."NOTE"')


@only_on("mariadb")
@pytest.mark.parametrize("made", ["by us", "before"])
def test_mysql_keeps_keys_that_differ_by_a_trailing_space(url, made):
    if made == "before":
        execute(url, "CREATE TABLE t (id VARCHAR(255) PRIMARY KEY)")
    for key in ("a", "a "):
        write(url, "t", {"id": str}, {"id": key})
    assert read(url, "t") == [("a",), ("a ",)]


@only_on("mariadb")
def test_a_key_that_cannot_be_made_exact_replaces_no_other(url):
    execute(url, "CREATE TABLE t (id TEXT)", "INSERT INTO t VALUES ('a')")
    with pytest.raises(InputError, match="takes two different values of id for one"):
        write(url, "t", {"id": str}, {"id": "A"})
    assert read(url, "t") == [("a",)]


def test_a_key_of_two_columns(url):
    for value in "ab":
        with open_table_writer(url, "t", {"a": int, "b": str, "c": str}, key=["a", "b"]) as writer:
            writer.write_all({"a": number // 2, "b": "xX"[number % 2], "c": value} for number in range(300))
    assert select(url, "SELECT c, count(*) FROM t GROUP BY c") == [("b", "300")]
