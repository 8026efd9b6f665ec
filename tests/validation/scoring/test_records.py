"""Scoring the records of chest reports."""

import json

import pytest

import smokeext
from smokeext.cli.main import main
from smokeext.findings.record import REPORT_FIELDS
from smokeext.validation.scoring.records import RECORDS
from tests.validation.scoring.tables import read

HEADER = "note_id,exam_date,lung_rads,lung_rads_s,nodule,largest_nodule_mm,follow_up"
KEY = "a,2024-03-04,4A,true,present,5.2,ldct\nb,,2,false,absent,,none\nc,,,false,not_mentioned,,\n"
WRONG = "a,2024-03,4B,true,present,5.3,ldct\nb,,2,false,not_mentioned,,\nc,,,false,not_mentioned,,\n"


@pytest.fixture
def table(tmp_path):
    def write(name, rows, header=HEADER):
        (tmp_path / name).write_text(f"{header}\n{rows}")
        return str(tmp_path / name)

    return write


def test_every_field_of_the_record_is_scored():
    assert list(RECORDS[0].fields) == list(REPORT_FIELDS)


def test_spelling_is_forgiven_and_none_is_an_answer(table):
    respelled = (
        "a,2024-03-04 00:00:00,4a,TRUE,Present,5.20,LDCT\nb,NULL,2.0,0,absent,NaN,None\nc,,,no,not mentioned,,\n"
    )
    figures = smokeext.evaluate(table("p.csv", respelled), table("key.csv", KEY)).to_dict()
    assert (figures["scheme"], figures["all_fields"]["count"], figures["raw"]["all_fields"]["count"]) == (
        "findings",
        3,
        0,
    )
    assert smokeext.compare(table("p.csv", respelled), table("key.csv", KEY)).to_dict()["changed"] == 0


def test_each_error_has_its_kind_and_the_rule_of_its_topic(table):
    predictions = table("p.csv", WRONG.replace("\n", ",r.size\n"), HEADER + ",nodule_rule")
    evaluation = smokeext.evaluate(predictions, table("key.csv", KEY))
    errors = evaluation.side_by_side().query("verdict == 'wrong'").fillna({"rule": ""})
    assert errors[["note_id", "field", "error_kind", "rule"]].values.tolist() == [
        ["a", "exam_date", "invalid_value", ""],
        ["a", "lung_rads", "wrong_value", ""],
        ["a", "largest_nodule_mm", "too_high", "r.size"],
        ["b", "nodule", "missed", "r.size"],
        ["b", "follow_up", "missed", ""],
    ]
    figures = evaluation.to_dict()
    assert figures["all_fields"]["low"] < figures["all_fields"]["share"] == 1 / 3
    assert figures["values"]["nodule"]["not_mentioned"] == {"precision": 0.5, "recall": 1, "f1": 2 / 3}
    assert "scored as chest report findings" in repr(evaluation)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("a,3/4/2024,,false,absent,,", "exam_date must be YYYY-MM-DD"),
        ("a,,4,false,absent,,", "lung_rads must be one of"),
        ("a,,,,absent,,", "lung_rads_s must be true or false"),
        ("a,,,false,,,", "nodule must be one of"),
    ],
)
def test_an_impossible_key_stops_the_run(table, row, cause):
    with pytest.raises(smokeext.InputError, match=f"data row 1: {cause}"):
        smokeext.evaluate(table("p.csv", KEY), table("key.csv", row))


def test_two_systems_and_two_runs(table):
    right, wrong = table("key.csv", KEY), table("p.csv", WRONG)
    assert smokeext.compare(right, wrong, right).to_dict()["all_fields"]["only_first"] == 2
    changes = smokeext.compare(right, wrong).changes()
    assert changes.query("field == 'lung_rads'")[["first", "second"]].values.tolist() == [["4A", "4B"]]


def test_two_reviewers_are_merged(table, tmp_path, capsys):
    reviews = [table("one.csv", KEY), table("two.csv", KEY.replace("4A", "3").replace("none", ""))]
    decisions = table("decided.csv", "a,lung_rads,4B\nb,follow_up,none\n", "note_id,field,decision")
    assert main(["agreement", *reviews, "--json", "--decisions", decisions, "--merged", str(tmp_path / "m.csv")]) == 0
    assert json.loads(capsys.readouterr().out)["fields"]["lung_rads"]["agreement"]["count"] == 2
    merged = read(tmp_path / "m.csv")
    assert (merged[0]["lung_rads"], merged[1]["follow_up"]) == ("4B", "none")


def test_answers_of_another_kind_are_refused(table, tmp_path, capsys):
    key, smoking = table("key.csv", KEY), table("s.csv", "a,never,Never smoked.\n", "note_id,smoking_status,text")
    for command, cause in [
        (["evaluate", smoking, key], "none of the scored columns, such as exam_date"),
        (["agreement", smoking, key], "different kinds"),
        (["report", smoking, "--answers", key, "-o", str(tmp_path / "page.html")], "shows smoking histories"),
    ]:
        assert main(command) == 1
        assert cause in capsys.readouterr().err
