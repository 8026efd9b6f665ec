import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pandas as pd
import pytest

import smokeext
from smokeext.cli.main import main
from smokeext.findings.record import REPORT_COLUMNS
from tests.screening.rows import written

EXAMPLES = Path(__file__).parents[2] / "examples"
REPORTS, ANSWERS = EXAMPLES / "chest_reports.csv", EXAMPLES / "chest_answers.csv"
NODULE = "There is a 6 mm solid nodule in the right upper lobe."


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return main(["findings", *map(str, arguments)])


def notes(content, name="notes.csv"):
    Path(name).write_text(content)
    return name


def lines(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def test_the_examples_are_spelled_as_their_answers(capsys):
    assert run(REPORTS, "-o", "out.csv", "--summary", "summary.json") == 0
    rows, answers = written("out.csv"), written(ANSWERS)
    assert list(rows[0]) == ["note_id", "patient_id", "note_date", *REPORT_COLUMNS, "ruleset", "error"]
    assert [{name: row[name] for name in answers[0]} for row in rows] == answers
    summary = json.loads(Path("summary.json").read_text())
    assert (summary["rows"], summary["lung_rads"], summary["errors"]) == (3, {"3": 1, "1": 1}, {})
    assert "wrote 3 rows" in capsys.readouterr().err


@pytest.mark.parametrize("options", [[], ["--graph"]])
def test_workers_change_no_byte(options):
    assert run(REPORTS, "-o", "one.jsonl", *options) == run(REPORTS, "-o", "two.jsonl", "--workers", 2, *options) == 0
    assert Path("one.jsonl").read_bytes() == Path("two.jsonl").read_bytes()


def test_a_failed_report_has_null_answers_and_no_default():
    source = notes(f"note_id,note_date,text\na,,\nb,soon,{NODULE}\nc,,{'x' * 1_000_001}\nd,,{NODULE}\n")
    assert run(source, "-o", "out.csv") == run(source, "-o", "out.jsonl", "--graph") == 3
    *failed, read = written("out.csv")
    assert [row["error"] for row in failed] == ["no_text", "bad_note_date", "note_too_long"]
    assert {row[name] for row in failed for name in REPORT_COLUMNS} == {None}
    assert (read["nodule"], read["error"]) == ("present", None)
    assert [line["entities"] is None for line in lines("out.jsonl")] == [True, True, True, False]


def test_kept_columns_split_rows_and_no_evidence():
    source = notes("note_id,line,site,Age,text\na,2,east,61,nodule in the left lower lobe.\na,1,east,61,A 9 mm\n")
    assert run(source, "-o", "out.csv", "--keep", "site,age", "--no-evidence") == 0
    (row,) = written("out.csv")
    assert list(row.items())[-3:] == [("error", None), ("age", "61"), ("site", "east")]
    assert (row["largest_nodule_mm"], row["largest_nodule_lobe"], row["nodule_evidence"]) == ("9", "LLL", None)
    assert row["nodule_rule"]


def test_a_doubt_about_the_input_is_a_flag():
    assert run(notes(f"note_date,text\n1900-01-01,{NODULE}\n"), "-o", "out.csv") == 0
    assert "placeholder_date" in written("out.csv")[0]["review_flags"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["-o", "out.csv", "--keep", "Exam"], "cannot keep 'Exam'"),
        (["-o", "out.csv", "--graph"], "written as JSON Lines"),
        (["-o", "out.jsonl", "--graph", "--resume"], "--resume needs a database"),
        (["-o", "notes.csv"], "notes.csv"),
    ],
)
def test_a_wrong_option_is_one_line_and_leaves_nothing(options, cause, capsys, tmp_path):
    assert run(notes(f"Exam,text\nCT,{NODULE}\n"), *options) == 1
    assert cause in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["notes.csv"]


def test_graphs_are_read_back_as_input_and_as_a_key():
    source = notes(json.dumps({"id": "G1", "text": NODULE, "entities": [], "relations": []}), "in.jsonl")
    assert run(source, "-o", "out.json", "--graph") == 0
    (line,) = lines("out.json")
    assert line["note_id"] == "G1"
    assert {"start": 22, "end": 28, "text": "nodule", "label": "observation::present"} in line["entities"]
    assert {name: line[name] for name in ("entities", "relations")} == smokeext.read_report(NODULE).graph.as_data()
    frame = smokeext.findings_frame(pd.DataFrame({"note_id": ["G1"], "text": [NODULE]}), graph=True)
    assert smokeext.evaluate(frame, "out.json").to_dict()["relations"]["f1"]["value"] == 1
    assert smokeext.compare(frame, "out.json").to_dict()["changed"] == 0


def test_graphs_without_ids_can_be_told_apart_and_may_quote_nothing():
    source = notes(f"patient_id,text\nP,{NODULE}\nP,{NODULE}\nQ,...\n")
    assert run(source, "-o", "out.jsonl.gz", "--graph", "--no-evidence") == 0
    text = gzip.decompress(Path("out.jsonl.gz").read_bytes()).decode()
    found = [json.loads(line) for line in text.splitlines()]
    assert [(line["patient_id"], line["row"]) for line in found] == [("P", 1), ("P", 2), ("Q", 3)]
    assert found[0]["entities"] and found[2]["entities"] == found[2]["relations"] == []
    assert "nodule" not in text


def test_a_database_gets_only_what_changed(capsys):
    assert run(notes(f"note_id,text\na,{NODULE}\nb,No nodules.\n"), "-o", "sqlite:///out.db") == 0
    assert run(notes(f"note_id,text\na,{NODULE}\nb,{NODULE}\n"), "-o", "sqlite:///out.db") == 0
    assert "0 new, 1 replaced; skipped 1 unchanged" in capsys.readouterr().err
    assert run("notes.csv", "-o", "sqlite:///out.db", "--graph") == 0
    with closing(sqlite3.connect("out.db")) as database:
        assert database.execute("SELECT largest_nodule_mm FROM smokeext_findings").fetchall() == [(6,), (6,)]
        assert json.loads(database.execute("SELECT entities FROM smokeext_graphs").fetchone()[0])[0]["text"] == "6 mm"


def test_explain_shows_the_record_and_the_graph(capsys):
    def shown(*options):
        assert main(["explain", NODULE, *options]) == 0
        return capsys.readouterr().out

    report = smokeext.read_report(NODULE)
    account = shown("--reader", "findings")
    assert account == report.explain() + "\n"
    assert "nodule: present, largest_nodule_mm: 6, largest_nodule_lobe: RUL" in account
    assert f"[{report.record.deciding('nodule').rule}]" in account and "└" in account
    assert "«nodule» 22-28 located_at «lobe» 48-52" in shown("--graph")
    record, graph = json.loads(shown("--reader", "findings", "--json")), json.loads(shown("--graph", "--json"))
    assert record["largest_nodule_mm"] == 6 and any(entry["derivation"] for entry in record["trace"])
    assert all(entity["rules"] for entity in graph["entities"]) and all(each["rule"] for each in graph["relations"])
    assert main(["explain", NODULE, "--graph", "--reader", "smoking"]) == 1


def test_one_report_from_python():
    text = "CT chest, 03/04/2024. " + NODULE
    report = smokeext.read_report(text, extractor=smokeext.Extractor(day_first=True))
    assert (report.record.exam_date, smokeext.read_report(text).record.exam_date) == ("2024-04-03", "2024-03-04")
    assert "upper" not in repr(report)
    with pytest.raises(smokeext.NoteError, match="no text"):
        smokeext.read_report(" ")
