"""`smokeext extract` with the real extractor."""

import csv
import gzip
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from smokeext.cli.main import main
from smokeext.result.history import TEN_FIELDS
from smokeext.schema import COLUMNS

EXAMPLES = Path(__file__).parents[2] / "examples" / "notes.csv"
SECRET = "Zebulon"


@pytest.fixture(autouse=True)
def _in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def extract(content, *options, output="out.csv"):
    Path("notes.csv").write_text(content)
    return main(["extract", "notes.csv", "-o", output, *options])


def written(path="out.csv"):
    with open(path, newline="") as file:
        return list(csv.DictReader(file))


def test_one_row_for_each_note_in_order_with_a_summary(capsys):
    assert extract(EXAMPLES.read_text()) == 0
    rows = written()
    assert list(rows[0]) == list(COLUMNS)
    for row, note in zip(rows, written(EXAMPLES), strict=True):
        assert all(row[name] == note[name] for name in ("note_id", "patient_id", "age", "sex", "note_date"))
    formers = sum(row["smoking_status"] == "former" for row in rows)
    assert f"former {formers}," in capsys.readouterr().err
    assert sorted(os.listdir()) == ["notes.csv", "out.csv"]


@pytest.mark.parametrize("header", ["patient_id", "note_id", "other"])
def test_any_id_or_none_will_do(header):
    assert extract(f"{header},text\n007,Never smoked.\n") == 0
    (row,) = written()
    assert (row["smoking_status"], row.get(header, "007")) == ("never", "007")


def test_bad_rows_get_codes_and_no_note_reaches_stderr(capfd):
    rows = [
        f"1,62,2024-05-31,{SECRET} never smoked.",
        f"2,62,{SECRET},Never smoked.",
        f"3,300,2024-05-31,{SECRET} never smoked.",
        "4,62,2024-05-31,",
        f"5,62,2024-05-31,{SECRET}, who smokes",
        f'6,62,2024-05-31,"{SECRET}" smokes',
        f"7,62,2024-05-31,{f'{SECRET} ' * 130_000}",
    ]
    assert extract("\n".join(["id,age,date,text", *rows]), "--quiet") == 3
    errors = ["bad_note_date", "bad_age", "no_text", "ragged_row", "bad_quoting", "note_too_long"]
    assert [row["error"] for row in written()] == ["", *errors]
    assert {row[field] for row in written()[1:] for field in TEN_FIELDS} == {""}
    stderr = capfd.readouterr().err
    assert all(f"{error} 1" in stderr for error in errors)
    assert "ragged_row in row 5: line 6 has 5 cells" in stderr
    assert SECRET not in stderr


@pytest.mark.parametrize(
    ("content", "arguments", "cause"),
    [
        ("", "missing.csv -o out.csv", "missing.csv: No such file"),
        ("id,hpi\n1,a\n", "notes.csv -o out.csv", "--text-column"),
        (f"P1,{SECRET} smokes\n", "notes.csv -o out.csv", "header row"),
        ("date,text\n03/04/2024,a\n31/05/2024,b\n", "notes.csv -o out.csv", "--day-first"),
        ("text\na\n", "notes.csv -o out.csv --keep site", "no column called 'site'"),
        ("text\na\n", "notes.csv -o out.doc", "cannot tell the format"),
        ("text\na\n", "notes.csv -o nowhere/out.csv", "folder does not exist"),
        ("text\na\n", "notes.csv -o ./notes.csv", "would replace the input"),
        ("text\na\n", "notes.csv -o - --resume", "--resume needs a file"),
        ("text\na\n", "notes.csv -o out.csv --table note", "need a database URL"),
        ("text\na\n", "sqlite:///notes.csv -o out.csv --table note", "not a database"),
        ("text\na\n", "sqlite:///notes.csv -o out.csv", "--table or --query"),
        ("", f"postgresql:/me:{SECRET}@127.0.0.1/ehr -o out.csv --table note", "URL is not valid"),
    ],
)
def test_a_fatal_problem_is_one_line_and_leaves_nothing(capfd, content, arguments, cause):
    Path("notes.csv").write_text(content)
    assert main(["extract", *arguments.split()]) == 1
    (line,) = capfd.readouterr().err.splitlines()
    assert cause in line
    assert SECRET not in line
    assert os.listdir() == ["notes.csv"]


@pytest.mark.parametrize("arguments", ["notes.csv", "notes.csv -o out.csv --workers 0"])
def test_wrong_usage_exits_with_2(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(["extract", *arguments.split()])


def test_options_name_columns_keep_them_and_drop_evidence(capsys):
    options = "--text-column hpi --date-column seen --day-first --keep site,ward --no-evidence --output-format jsonl -q"
    assert extract("hpi,seen,site,ward\nNever smoked.,03/04/2024,north,=7\n", *options.split(), output="-") == 0
    stdout, stderr = capsys.readouterr()
    row = json.loads(stdout)
    names = ("smoking_status", "note_date", "status_evidence", "site", "ward")
    assert [row[name] for name in names] == ["never", "2024-04-03", None, "north", "=7"]
    assert stderr == ""


def test_a_database_is_brought_up_to_date(capsys):
    arguments = [
        "extract",
        "sqlite:///ehr.db",
        "--table",
        "note",
        "-o",
        "sqlite:///ehr.db",
        "--output-table",
        "smoking",
    ]
    with closing(sqlite3.connect("ehr.db", isolation_level=None)) as database:
        database.execute("CREATE TABLE note (note_id, person_id, note_text)")
        database.execute("INSERT INTO note VALUES (1, 7, 'Never smoked.'), (2, 7, 'Never smoked.')")
        assert main(arguments) == 0
        database.execute("UPDATE note SET note_text = 'Current smoker.' WHERE note_id = 2")
        assert main(arguments) == 0
        rows = database.execute("SELECT note_id, patient_id, smoking_status FROM smoking ORDER BY 1").fetchall()
    assert rows == [("1", "7", "never"), ("2", "7", "current")]
    assert "(0 new, 1 replaced; skipped 1 unchanged)" in capsys.readouterr().err


def run_apart(*arguments, hash_seed, **options):
    command = [sys.executable, "-X", "importtime", "-m", "smokeext", "extract", *arguments]
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    return subprocess.run(command, env=environment, capture_output=True, check=True, **options)


def test_pipes_workers_and_hash_seeds_give_the_same_bytes_and_a_csv_run_stays_light():
    notes = Path(__file__).parents[1] / "data/policy/notes.csv"
    piped = run_apart("-", "-o", "-", hash_seed="1", input=gzip.compress(notes.read_bytes()))
    run_apart(str(notes), "-o", "out.csv", "--workers", "2", hash_seed="2")
    assert piped.stdout == Path("out.csv").read_bytes()
    lines = piped.stderr.decode().splitlines()
    imported = {line.rpartition("|")[2].strip() for line in lines if line.startswith("import time:")}
    assert "smokeext.batch" in imported
    assert not imported & {"pandas", "pyarrow", "sqlalchemy", "openpyxl"}
    said = [line.split()[0] for line in lines if not line.startswith("import time:")]
    assert said == ["smokeext:", "columns:", "status:", "flags:", "errors:"]
