"""The table of orders and exams."""

import sqlite3
from contextlib import closing

import pandas as pd
import pytest

import smokeext
from smokeext.cli.main import main
from smokeext.screening.state_columns import STATE_COLUMNS
from tests.screening.charts import chart, listed, report, standing
from tests.screening.rows import written

NAMES = ["procedure", "status", "order_date", "scheduled_date", "exam_date", "lung_rads"]
LDCT = "CT LUNG SCREENING WO CONTRAST"
NONE = (None, None, None)


def orders(*rows):
    return pd.DataFrame([row + (None,) * (len(NAMES) - len(row)) for row in rows], columns=NAMES).assign(mrn="p")


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([(LDCT, "Ordered", "2024-11-01")], ("scheduled", *NONE)),
        ([(LDCT, "Ordered", "2024-03-01")], ("never_screened", *NONE)),
        ([(LDCT, "Ordered", "2025-03-01")], ("never_screened", *NONE)),
        ([(LDCT, "Scheduled", "2024-03-01", "2025-02-01")], ("scheduled", *NONE)),
        ([(LDCT, "Scheduled", None, "2025-02-01")], ("scheduled", *NONE)),
        ([(LDCT, "Canceled", "2024-11-01", "2025-02-01")], ("never_screened", *NONE)),
        ([(LDCT, "No-Show", "2024-11-01", "2024-12-01")], ("never_screened", *NONE)),
        ([(LDCT, "Refused", "2024-11-01")], ("declined", *NONE)),
        ([(LDCT, "Entered in error", "2024-11-01")], ("never_screened", *NONE)),
        (
            [(LDCT, "Scheduled", "2024-11-01", "2025-03-01"), (LDCT, "Cancelled", "2024-11-01", "2024-12-01")],
            ("scheduled", *NONE),
        ),
        ([(LDCT, "Final", "2024-06-01", None, "7/2/2024", "LR-3")], ("due", "2024-07-02", "3", "2025-01-02")),
        ([("71271", None, None, None, "2024-07-02", "4b")], ("work_up", "2024-07-02", "4B", None)),
        ([(LDCT, "Final", "2024-12-01", None, "2025-02-02", "1")], ("scheduled", *NONE)),
        ([("CT ABDOMEN PELVIS", "Final", None, None, "2024-07-02")], ("never_screened", *NONE)),
        ([("XR CHEST", "Final", None, None, "2024-07-02")], ("never_screened", *NONE)),
        ([("CT CHEST W CONTRAST", "Ordered", "2024-12-01")], ("never_screened", *NONE)),
    ],
)
def test_a_row_of_orders(rows, expected):
    assert standing(listed(orders=orders(*rows))) == expected


@pytest.mark.parametrize(
    ("events", "state"),
    [
        ([("ordered", "2024-11-01"), ("cancelled", "2024-11-20")], "never_screened"),
        ([("ordered", "2024-11-01"), ("cancelled", "2025-02-20")], "scheduled"),
        ([("missed", "2024-11-01"), ("scheduled", "2025-02-20")], "scheduled"),
        ([("ordered", "2024-11-01"), ("completed", "2024-11-20")], "up_to_date"),
    ],
)
def test_a_log_with_one_date_for_each_event(events, state):
    table = pd.DataFrame(events, columns=["what", "date"]).assign(patient_id="p")
    assert listed(orders=table, order_columns={"status": "what"})["screening_state"] == state


def test_the_table_and_the_notes_tell_of_one_scan_and_one_order():
    done = orders((LDCT, "Final", None, None, "2024-07-02"))
    row = listed(("2024-07-05", report("", "Lung-RADS 2.")), orders=done)
    assert (standing(row), row["screening_flags"]) == (("up_to_date", "2024-07-02", "2", "2025-07-02"), None)
    assert (row["last_ct_evidence"], row["notes_read"]) == (
        f"procedure: {LDCT}; status: Final; exam_date: 2024-07-02",
        2,
    )
    cancelled = orders((LDCT, "Cancelled", "2024-11-01"))
    assert listed(("2024-11-01", "LDCT ordered."), orders=cancelled)["screening_state"] == "never_screened"


def test_a_table_without_dates_is_refused():
    with pytest.raises(smokeext.InputError, match="need a patient id, and a column such as order_date"):
        listed(orders=pd.DataFrame({"mrn": ["p"], "status": ["Final"]}))


def test_the_command_reads_a_database_and_names_the_rows_that_fail(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    chart().to_csv("notes.csv", index=False)
    rows = (LDCT, "Final", None, None, "2023-07-02"), (LDCT, "7", "2024-01-01"), (LDCT, "Final", "soon"), ("LSCRN",)
    with closing(sqlite3.connect("ehr.db")) as database:
        orders(*rows).to_sql("exams", database, index=False)
    command = ["patients", "notes.csv", "-o", "out.csv", "--orders", "sqlite:///ehr.db", "--as-of", "2025-01-15"]
    assert main(command) == 1
    assert "goes with --orders-table" in capsys.readouterr().err
    assert main([*command, "--orders-table", "exams"]) == 3
    told = capsys.readouterr().err
    assert all(words in told for words in ("bad_order_status", "bad_order_date", "from notes and orders", "overdue"))
    assert "rows that name no chest CT were left out: 1" in told
    (row,) = written("out.csv")
    assert (row["screening_state"], row["notes_failed"]) == ("overdue", "2")


def test_a_stored_table_gains_the_columns(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    chart().to_csv("notes.csv", index=False)
    command = ["patients", "notes.csv", "-o", "sqlite:///list.db"]
    assert main(command) == 0
    with closing(sqlite3.connect("list.db")) as database:
        for name in STATE_COLUMNS:
            database.execute(f"ALTER TABLE smokeext_patients DROP COLUMN {name}")
        database.commit()
        assert main(command) == 0
        found = database.execute("SELECT patient_id, screening_state FROM smokeext_patients").fetchall()
    assert found == [("p", "never_screened")]
