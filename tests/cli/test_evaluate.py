import io
import json
import re
from pathlib import Path

import pytest

from smokeext.cli.main import main
from tests.validation.scoring.tables import counts, read, row, write

POLICY_KEY = str(Path(__file__).parents[1] / "data" / "policy" / "answers.csv")


def test_a_key_scores_full_marks_against_itself(capsys):
    assert main(["evaluate", POLICY_KEY, POLICY_KEY, "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert counts(figures["all_fields"]) == counts(figures["raw"]["all_fields"]) == (len(read(POLICY_KEY)),) * 2


def test_the_text_and_the_side_by_side_file(tmp_path, capsys):
    answers = write(tmp_path / "answers.csv", [row(1), row(2), row(3)])
    wrong = row(2, quit_date="=1+1", quit_date_rule="quit.year", review_flags="conflict")
    predictions = write(tmp_path / "predictions.csv", [row(1), wrong])
    assert main(["evaluate", predictions, answers, "--side-by-side", str(tmp_path / "sides.csv")]) == 0
    printed = capsys.readouterr().out
    assert "Warning: 1 of 3 answers have no prediction" in printed
    assert "which count as wrong, in quit_date (1)" in printed
    for line in (r"all 10 fields +1/3 +33\.3% +6\.1 to 79\.2", r"quit\.year +1 +1", r"conflict +1 +1"):
        assert re.search(line, printed)
    sides = read(tmp_path / "sides.csv")
    [invalid] = [side for side in sides if side["error_kind"] == "invalid_value"]
    assert (len(sides), invalid["answer"], invalid["raw_prediction"]) == (30, "2019-03", "'=1+1")


def test_a_tag_that_the_console_cannot_spell(tmp_path, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    monkeypatch.setattr("sys.stdout", console)
    answers = write(tmp_path / "answers.csv", [row(1, challenge_tags="dictée")])
    assert main(["evaluate", answers, answers]) == 0
    assert rb"dict\xe9e" in console.buffer.getvalue()


def test_an_input_is_never_overwritten(tmp_path, capsys):
    answers = write(tmp_path / "answers.csv", [row(1)])
    assert main(["evaluate", answers, answers, "--side-by-side", answers]) == 1
    assert "name another" in capsys.readouterr().err
    assert read(answers) == [row(1)]


def test_a_missing_file_is_one_line(tmp_path, capsys):
    assert main(["evaluate", str(tmp_path / "absent.csv"), POLICY_KEY]) == 1
    assert capsys.readouterr().err == f"smokeext: {tmp_path / 'absent.csv'}: No such file or directory\n"


def test_accuracy_by_confidence(tmp_path, capsys):
    answers = write(tmp_path / "answers.csv", [row(number, sample_weight=number) for number in range(1, 6)])
    rows = [row(1, confidence="high"), row(2, "never", confidence="low"), row(3, confidence=" Low")]
    predictions = write(tmp_path / "predictions.csv", [*rows, row(4, confidence="high", error="no_text")])
    assert main(["evaluate", predictions, answers, "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    found = {level: counts(figure) for level, figure in figures["confidence"].items()}
    assert found == {"high": (1, 1), "medium": (0, 0), "low": (1, 2)}
    assert main(["evaluate", predictions, answers]) == 0
    assert re.search(r"By confidence.*\n +high +1/1 .*\n +medium +0/0 .*\n +low +1/2 +60\.0%", capsys.readouterr().out)


@pytest.mark.parametrize("cells", [{}, {"confidence": "0.93"}])
def test_predictions_without_levels_get_no_figures_by_confidence(tmp_path, capsys, cells):
    table = write(tmp_path / "both.csv", [row(1, **cells)])
    assert main(["evaluate", table, table, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["confidence"] is None
    assert main(["evaluate", table, table]) == 0
    assert "confidence" not in capsys.readouterr().out
