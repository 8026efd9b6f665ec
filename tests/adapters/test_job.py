import json
import logging
from pathlib import Path

import pytest

import smokeext
from smokeext.cli.main import main
from smokeext.tables import notes

EXAMPLES = Path(__file__).parents[2] / "examples" / "notes.csv"


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_function_is_the_commands_twin():
    assert main(["extract", str(EXAMPLES), "-o", "out.csv", "--confidence", "--summary", "run.json"]) == 0
    written = Path("out.csv").read_bytes()
    summary = smokeext.extract_job(EXAMPLES, Path("out.csv"), confidence=True, workers=2, resume=True)
    assert Path("out.csv").read_bytes() == written
    assert summary == json.loads(Path("run.json").read_text())
    assert (summary["rows"], sum(summary["statuses"].values()), summary["errors"]) == (10, 10, {})


def test_a_database_run_is_incremental():
    runs = [smokeext.extract_job(EXAMPLES, "sqlite:///out.db", output_table="smoking") for _ in range(2)]
    assert [(run["new"], run["unchanged"], run["output"]) for run in runs] == [
        (10, 0, "table smoking"),
        (0, 10, "table smoking"),
    ]


def test_progress_and_warnings_are_logged_and_nothing_is_printed(caplog, capsys, monkeypatch):
    monkeypatch.setattr(notes, "_NOTES_BETWEEN_LOGS", 2)
    Path("notes.csv").write_text("id,hpi\n1,SECRET smokes\n2,\n")
    with caplog.at_level(logging.INFO, "smokeext"):
        summary = smokeext.extract_job("notes.csv", "out.csv", text_column="hpi")
    assert summary["first_errors"] == [{"error": "no_text", "row": 2, "problem": "column 'hpi' is empty"}]
    assert [record.levelname for record in caplog.records] == ["INFO", "WARNING", "WARNING", "INFO"]
    assert "2 notes read" in caplog.text
    assert "no_text 1" in caplog.text
    assert "SECRET" not in caplog.text + json.dumps(summary)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"workers": 0}, "workers"),
        ({"output_format": "xml"}, "output format"),
        ({"output": "./notes.csv"}, "would replace the input"),
        ({"table": "note"}, "database URL"),
    ],
)
def test_what_would_stop_the_command_raises(options, cause):
    Path("notes.csv").write_text("text\nSmokes.\n")
    with pytest.raises(smokeext.InputError, match=cause):
        smokeext.extract_job(**{"notes": "notes.csv", "output": "out.csv"} | options)
    assert [file.name for file in Path().iterdir()] == ["notes.csv"]
