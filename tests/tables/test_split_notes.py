"""Notes that a table holds in several rows."""

import random

import pandas as pd
import pytest

import smokeext
from smokeext.cli.main import main
from smokeext.tables.columns import NoteColumns
from smokeext.tables.notes import Notes
from smokeext.tables.table import BadRow, Table
from tests.screening.rows import written

NAMES = ("PAT_ID", "NOTE_ID", "NOTE_CSN_ID", "CONTACT_DATE", "LINE", "NOTE_TEXT")
CLARITY = [
    ("Z1", "1", "11", "2024-05-31", "1", "Lives alone. He is not a"),
    ("Z1", "1", "11", "2024-05-31", "2", "current smoker. He smoked 1 ppd for "),
    ("Z1", "1", "11", "2024-05-31", "3", "30 years and quit in 2001."),
    ("Z2", "2", "12", "2024-05-31", "1", "Family history: her father "),
    ("Z2", "2", "12", "2024-05-31", "2", "smokes 2 ppd."),
]


def read(rows, names=("note_id", "line", "text"), **choices):
    cells = [row if isinstance(row, dict) else dict(zip(names, row, strict=True)) for row in rows]
    notes = Notes(Table("notes.csv", names, cells), NoteColumns(**choices))
    return [(note.note_id, note.error or note.text) for note in notes]


def test_rows_in_any_order_are_joined_by_the_number_of_their_line():
    rows = [("a", str(line), f"w{line}") for line in range(1, 13)]
    random.Random(1).shuffle(rows)
    rows.insert(1, ("b", "1", "x"))
    assert read(rows) == [("a", " ".join(f"w{line}" for line in range(1, 13))), ("b", "x")]


@pytest.mark.parametrize(
    ("join", "text"), [("space", "sm okes a\nb"), ("none", "smokes a\nb"), ("newline", "sm\nokes \na\n\nb")]
)
def test_what_goes_between_the_pieces(join, text):
    assert read([("a", str(n), piece) for n, piece in enumerate(["sm", "okes ", "a\n", "b"], 1)], line_join=join) == [
        ("a", text)
    ]


@pytest.mark.parametrize(
    ("lines", "outcome"),
    [
        ([("1", "x"), ("3", "z")], "missing_line"),
        ([("2", "y"), ("3", "z")], "missing_line"),
        ([("1", "x"), ("1", "y")], "repeated_line"),
        ([("1", "x"), ("two", "y")], "bad_line"),
        ([("1", "x"), ("1", "x"), ("2.0", "y")], "x y"),
        ([("1", "x"), ("2", None), ("3", "z")], "x z"),
    ],
)
def test_a_fault_is_the_error_of_its_own_note(lines, outcome):
    assert read([*(("a", *line) for line in lines), ("b", "1", "fine")]) == [("a", outcome), ("b", "fine")]


def test_lines_may_count_from_zero_and_then_all_must():
    assert read([("a", "1", "y"), ("a", "0", "x"), ("b", "1", "y")]) == [("a", "x y"), ("b", "missing_line")]


def test_a_broken_last_row_does_not_leave_half_a_note():
    broken = BadRow({"note_id": "a1", "line": "2", "text": "y"}, "ragged_row", "too many cells")
    assert read([("a1", "1", "x"), broken, (None, "1", "z")]) == [("a1", "ragged_row"), (None, "no_note_id")]


@pytest.mark.parametrize(
    ("column", "old", "new"),
    [
        ("CONTACT_DATE_REAL", ("66000.01", "2024-05-31"), ("66000.1", "2024-05-31")),
        ("NOTE_CSN_ID", ("9", "2024-05-31"), ("10", "2024-05-31")),
        ("NOTE_CSN_ID", ("12", "12/30/2023"), ("11", "1/2/2024")),
    ],
)
def test_only_the_latest_version_is_read(column, old, new):
    rows = [("a", *new, "1", "new"), ("a", *old, "1", "old"), ("a", *old, "2", "words")]
    assert read(rows, ("note_id", column, "contact_date", "line", "text")) == [("a", "new")]


def test_whole_notes_have_versions_only_if_asked():
    rows, names = [("a", "2", "new"), ("a", "1", "old")], ("note_id", "version", "text")
    assert read(rows, names) == [("a", "new"), ("a", "old")]
    assert read(rows, names, version="version") == [("a", "new")]


def test_two_patients_notes_with_one_id_stay_apart():
    rows = [("P1", "a", "1", "w"), ("P2", "a", "1", "y"), ("P2", "a", "2", "z"), ("P1", "a", "2", "x")]
    assert read(rows, ("patient_id", "note_id", "line", "text")) == [("a", "w x"), ("a", "y z")]


@pytest.mark.parametrize("lines", [("1", "2", "3"), ("cardiology", "oncology", "cardiology")])
def test_a_column_that_only_has_the_name_is_left_alone(lines):
    assert read([(note_id, line, "x") for note_id, line in zip("abc", lines, strict=True)]) == [(i, "x") for i in "abc"]


def test_joining_can_be_turned_off_and_needs_a_note_id():
    assert read([("a", "1", "x"), ("a", "2", "y")], line="") == [("a", "x"), ("a", "y")]
    with pytest.raises(smokeext.InputError, match="--note-id-column"):
        read([("1", "x")], ("part", "text"), line="part")


def test_a_frame_gets_the_index_of_each_notes_first_row():
    results = smokeext.extract_frame(pd.DataFrame(CLARITY[::-1], columns=NAMES, index=list("vwxyz")))
    assert results["smoking_status"].to_dict() == {"v": "unknown", "x": "former"}


def test_a_database_and_every_command_join_alike(tmp_path):
    url, output = f"sqlite:///{tmp_path}/ehr.db", str(tmp_path / "out.csv")
    pd.DataFrame(CLARITY, columns=NAMES).rename(columns={"LINE": "PIECE"}).to_sql("hno", url, index=False)
    for command in ("extract", "patients"):
        assert main([command, url, "--table", "hno", "--line-column", "piece", "-o", output]) == 0
        found = [(row["patient_id"], row["smoking_status"], row["pack_years"]) for row in written(output)]
        assert found == [("Z1", "former", "30"), ("Z2", "unknown", None)]
