"""No command may write over something that it reads."""

import os
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from smokeext.cli import main as cli

NOTES = "note_id,patient_id,note_date,text\n1,1,2024-05-31,Smokes.\n"


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("x.csv").write_text(NOTES)
    Path("y.csv").write_text(NOTES)
    os.link("x.csv", "hard.csv")
    os.symlink("x.csv", "soft.csv")


@pytest.mark.parametrize(
    "command",
    [
        *(f"{name} x.csv -o x.csv" for name in ("extract", "mentions", "patients", "actions", "report", "sample")),
        *(f"mentions x.csv -o {name}" for name in ("hard.csv", "soft.csv", "./x.csv")),
        "rules diff x.csv --rules site -o x.csv",
        "export x.csv --format fhir -o x.csv",
        "extract x.csv -o out.csv --summary x.csv",
        "extract y.csv --rules x.csv -o x.csv",
        "patients y.csv --fields x.csv -o x.csv",
        "compare y.csv x.csv -o x.csv",
        "evaluate y.csv x.csv --side-by-side x.csv",
    ],
)
def test_an_input_is_never_replaced(command, capsys):
    assert cli.main(command.split()) == 1
    assert "would replace the input" in capsys.readouterr().err
    assert Path("x.csv").read_text() == NOTES


def test_nor_is_a_database_or_a_note_in_a_folder(capsys):
    sqlite3.connect("ehr.db").execute("CREATE TABLE note (text)").connection.close()
    Path("notes").mkdir()
    Path("notes/a.txt").write_text("Smokes.")
    for command in ("mentions sqlite:///ehr.db --table note -o ehr.db", "mentions notes -o notes/a.txt"):
        assert cli.main(command.split()) == 1
        assert "would replace the input" in capsys.readouterr().err


def test_an_earlier_output_among_the_notes_may_be():
    Path("notes").mkdir()
    Path("notes/a.txt").write_text("Smokes.")
    assert [cli.main(["extract", "notes", "-o", "notes/out.csv"]) for _ in range(2)] == [0, 0]


def test_a_redirected_input_is_seen_through():
    with open("x.csv") as notes:
        command = [sys.executable, "-m", "smokeext", "extract", "-", "-o", "x.csv"]
        assert subprocess.run(command, stdin=notes, capture_output=True).returncode == 1
    assert Path("x.csv").read_text() == NOTES


def test_two_outputs_cannot_share_a_file(capsys):
    assert cli.main(["extract", "x.csv", "-o", "out.csv", "--summary", "out.csv"]) == 1
    assert "another output" in capsys.readouterr().err
