# ruff: noqa: F811
import os
import stat
from dataclasses import replace
from datetime import date

import pytest

from smokeext import InputError
from smokeext.batch import result_columns
from smokeext.batch.result_table import open_result_table
from smokeext.batch.results import Job
from smokeext.tables.database import open_query, open_table_writer
from smokeext.tables.database.writing import BATCH_ROWS
from smokeext.tables.notes import Note, Notes
from tests.batch.fakes import FakeExtractor, notes_with
from tests.databases import execute, only_on, select, url  # noqa: F401
from tests.postgres import PASSWORD, postgres_url  # noqa: F401


def update(url, notes, ruleset="fake-1", workers=1):
    """The texts that were read."""
    with open_result_table(url, "results", result_columns()) as table:
        return [note.text for note, _ in table.update(Job(FakeExtractor(ruleset)), notes, workers)]


def test_a_query_is_sent_as_written_and_gives_text_cells(url):
    execute(url, "CREATE TABLE note (id BIGINT, day DATE)", f"INSERT INTO note VALUES ({2**62 + 1}, '2024-05-31')")
    query = "SELECT id, day, 'Tob :none 5%' AS a, NULL AS b FROM note WHERE 'ab' LIKE 'a%';"
    assert select(url, query) == [(str(2**62 + 1), "2024-05-31", "Tob :none 5%", None)]


def test_postgres_is_read_through_a_server_side_cursor(postgres_url):
    assert select(postgres_url, "SELECT count(*)::int FROM pg_cursors WHERE name <> ''") == [("1",)]


def test_a_rerun_reads_only_what_is_new_or_changed(url):
    a, b, c, d, e = notes_with("abcde")
    assert update(url, [a, b, c, d]) == ["a", "b", "c", "d"]
    assert update(url, [d, c, b, a]) == []
    notes = [a, replace(b, text="B"), replace(c, note_date=date(2024, 5, 31)), replace(d, age=62), e]
    assert update(url, notes) == ["B", "c", "d", "e"]
    assert update(url, notes, ruleset="fake-2") == ["a", "B", "c", "d", "e"]
    assert select(url, "SELECT status_evidence FROM results ORDER BY note_id") == [(text,) for text in "aBcde"]


@pytest.mark.parametrize("ids", [{"note_id": "N1"}, {"patient_id": "P1"}, {}])
def test_notes_that_share_an_id_or_have_none_are_all_kept_once(url, ids):
    notes = [Note(row=1, text=text, **ids) for text in "aab"]
    assert (update(url, notes), update(url, notes)) == (["a", "a", "b"], [])
    assert select(url, "SELECT status_evidence FROM results ORDER BY 1") == [("a",), ("a",), ("b",)]


def test_stored_keys_never_change(tmp_path):
    url = f"sqlite:///{tmp_path}/ehr.db"
    update(url, [Note(row=1, note_id="N1"), Note(row=2, patient_id="P1"), Note(row=3, text="a")])
    assert select(url, "SELECT note_key FROM results ORDER BY rowid") == [
        ("ae0a5c4716ab26b25469f76a40915460-1",),
        ("7a555d29767780afa55876866b1767a0-1",),
        ("eab6c9311df2af278440807e5b9079b4-1",),
    ]


def test_a_note_whose_worker_died_is_tried_again(tmp_path):
    url, notes = f"sqlite:///{tmp_path}/ehr.db", notes_with(["a", "DIE"])
    update(url, notes, workers=2)
    assert update(url, notes, workers=2) == ["DIE"]


def test_a_broken_off_run_keeps_its_whole_batches(url):
    notes = notes_with(map(str, range(BATCH_ROWS * 2)))

    def interrupted():
        yield from notes[:-1]
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        update(url, interrupted())
    assert update(url, notes) == [note.text for note in notes[BATCH_ROWS:]]


def test_notes_stream_from_the_database_that_takes_the_results(url):
    count = BATCH_ROWS * 3
    with open_table_writer(url, "note", {"note_id": int, "note_text": str}, key=["note_id"]) as writer:
        writer.write_all({"note_id": number, "note_text": "a"} for number in range(count))
    with open_query(url, table="note") as table:
        update(url, Notes(table))
    assert select(url, "SELECT count(*), count(DISTINCT note_id) AS ids FROM results") == [(str(count), str(count))]


def test_names_and_values_stay_text(url):
    name = "x; DROP TABLE y"
    with open_table_writer(url, name, {"id": str, 'a "b" %': str}, key=["id"]) as writer:
        writer.write({"id": "'); --", 'a "b" %': "nul\0"})
    with open_query(url, table=name) as table:
        assert list(table) == [{"id": "'); --", 'a "b" %': "nul\ufffd"}]


def test_a_table_with_other_columns_is_left_alone(url):
    execute(url, "CREATE TABLE results (note_id TEXT)", "INSERT INTO results VALUES ('N1')")
    with pytest.raises(InputError, match="table results exists but lacks patient_id"):
        update(url, notes_with("a"))
    assert select(url, "SELECT * FROM results") == [("N1",)]


def test_a_refused_row_is_not_quoted(url):
    execute(url, "CREATE TABLE t (id TEXT, body TEXT CHECK (body = 'x'))")
    with pytest.raises(InputError, match="refused") as error:  # noqa: SIM117
        with open_table_writer(url, "t", {"id": str, "body": str}, key=["id"]) as writer:
            writer.write({"id": "1", "body": "secret"})
    assert "secret" not in str(error.value)


@pytest.mark.parametrize(
    ("change", "query", "cause"),
    [
        (lambda url: url, "SELECT * FROM nowhere", '"nowhere" does not exist'),
        (lambda url: url, "SELECT reverse(w)::int FROM (VALUES ('drowssap')) AS t (w)", "InvalidTextRepresentation"),
        (lambda url: url.replace(PASSWORD, f"{PASSWORD}x"), "SELECT 1", "authentication failed"),
        (lambda url: url.replace(f":{PASSWORD}", "") + f"?password={PASSWORD}", "SELEC", "syntax error"),
        (lambda url: url.replace(PASSWORD, f"a@{PASSWORD}"), "SELECT 1", "not valid"),
        (lambda url: url.replace("://", ":/"), "SELECT 1", "not valid"),
        (lambda url: url.replace("+psycopg", "+nothing"), "SELECT 1", "no such database or driver"),
    ],
    ids=range(7),
)
def test_a_failure_names_its_cause_but_no_password(postgres_url, change, query, cause):
    with pytest.raises(InputError, match=cause) as error:
        select(change(postgres_url), query)
    assert PASSWORD not in str(error.value)
    assert "\n" not in str(error.value)


@only_on("sqlite", "duckdb")
def test_a_file_is_made_only_for_writing_and_is_private(url, tmp_path):
    with pytest.raises(InputError, match="No such file"):
        select(url, "SELECT 1")
    assert os.listdir(tmp_path) == []
    update(url, [])
    assert stat.S_IMODE((tmp_path / "ehr.db").stat().st_mode) == 0o600
    with pytest.raises(InputError, match="must name a file"):
        update(url.replace(f"{tmp_path}/ehr.db", ":memory:"), [])


@only_on("sqlite")
def test_sqlite_text_need_not_be_utf8(url):
    update(url, [])
    assert select(url, "SELECT CAST(x'bd' AS TEXT)") == [("½",)]
