from pathlib import Path

import pandas as pd
import pytest

import smokeext
from smokeext.cli.main import main
from tests.validation.paper.systems import key, three_systems
from tests.validation.scoring.tables import read, write


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    answers = key()
    write(Path("key.csv"), answers)
    for path, rows in zip(["ours.csv", "big.csv", "model=s/out.csv"], three_systems(answers).values(), strict=True):
        write(Path(path), rows)


def tabulate(*arguments):
    return main(["tabulate", *arguments, "--answers", "key.csv"])


def test_one_command_writes_what_python_gives(capsys):
    outputs = ["-o", "t.csv", "-o", "t.md", "-o", "t.tex", "--side-by-side", "sides.csv"]
    assert (
        tabulate("ours.csv", "LLM, T=0=big.csv", "model=s/out.csv", "--baseline", "out", "--by", "site", *outputs) == 0
    )
    systems = {"ours": "ours.csv", "LLM, T=0": "big.csv", "out": "model=s/out.csv"}
    tables = smokeext.tabulate(systems, "key.csv", baseline="out", by="site")
    shown = capsys.readouterr()
    assert shown.out == Path("t.md").read_text() == tables.to_markdown()
    assert Path("t.tex").read_text() == tables.to_latex()
    frame = tables.to_frame()
    pd.testing.assert_frame_equal(pd.read_csv("t.csv").astype(frame.dtypes), frame)
    assert len(read("sides.csv")) == 3 * 120 * 11
    assert "Holm's method for the 30 tests" in shown.out
    assert "have no prediction in out" in shown.out
    assert "have no prediction in out" in shown.err


def test_one_system_has_no_tests(capsys):
    assert tabulate("ours.csv", "--by", "", "--field", "all_fields,pack_years") == 0
    shown = capsys.readouterr().out
    assert ("minus" in shown, shown.count("\n|")) == (False, 4)


def test_standard_output_can_take_the_figures_alone(capsys):
    assert tabulate("ours.csv", "@cmd=big.csv", "-o", "-", "--by", "", "--field", "all_fields") == 0
    lines = capsys.readouterr().out.splitlines()
    assert (len(lines), lines[2].split(",")[4]) == (3, "'@cmd")


def test_plots_take_any_name():
    assert tabulate(r"$\bad{$=ours.csv", "_b=big.csv", "--plot", "s.svg", "--confusion", "c.png") == 0
    assert "_b" in Path("s.svg").read_text()
    assert Path("c.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ours.csv", "ours=big.csv"], "two systems are called 'ours'"),
        (["a=gone.csv"], "gone.csv: No such file"),
        (["a=ours.csv", "-o", "ours.csv"], "would replace the input"),
        (["ours.csv", "-o", "t.docx"], ".md or .tex"),
        (["ours.csv", "-o", "gone/t.tex"], "its folder does not exist"),
        (["ours.csv", "--plot", "s.bmp"], ".png, .pdf or .svg"),
        (["ours.csv", "--confusion-field", "smoking_status"], "which is not given"),
    ],
)
def test_a_mistake_stops_the_run_before_anything_is_written(capsys, arguments, message):
    assert tabulate(*arguments, "-o", "first.md") == 1
    assert message in capsys.readouterr().err
    assert not Path("first.md").exists()
