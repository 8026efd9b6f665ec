"""`actions --all`, and what `explain`, `export`, `evaluate`, `compare` and `agreement` make of it."""

import csv
import json

import pandas as pd
import pytest

import smokeext
from smokeext.actions.record import ACTION_COLUMNS
from smokeext.cli.main import main
from tests.exports.test_fhir import exported

PLAN = (
    "Plan: Start Zorvex 5 mg daily as needed. Hold digoxin if she is dizzy. Repeat the MRI in 2 weeks. "
    "Avoid stairs for 3 days. Admit to the ward. Start varenicline. Check glucose daily."
)
KEY = """\
patient_id,start,end,target,type,request_intent,modality
A,6,13,aspirin,medication,order,ordered
A,18,21,ice,patient_instruction,order,ordered
A,40,45,other,other,plan,planned
C,,,,,,
"""


def table(path, rows):
    pd.DataFrame(rows).to_csv(path, index=False)
    return str(path)


def rows_of(path):
    with open(path, encoding="utf-8") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def notes(tmp_path):
    return table(
        tmp_path / "notes.csv", [{"note_id": "n1", "patient_id": "p1", "note_date": "2024-05-01", "text": PLAN}]
    )


@pytest.fixture
def scored(tmp_path):
    texts = {"A": "Start aspirin and ice.", "B": "Order an MRI.", "C": "She feels well."}
    source = table(tmp_path / "plans.csv", [{"patient_id": name, "text": text} for name, text in texts.items()])
    assert main(["actions", source, "-o", str(tmp_path / "found.csv"), "--all", "-q"]) == 0
    (tmp_path / "key.csv").write_text(KEY)
    return str(tmp_path / "found.csv"), str(tmp_path / "key.csv")


def test_the_new_columns_follow_the_old_and_the_twin_agrees(notes, tmp_path):
    assert main(["actions", notes, "-o", str(tmp_path / "out.csv"), "--all", "-q"]) == 0
    rows = rows_of(tmp_path / "out.csv")
    added = ["category", "target_start", "target_end", "review_flags", "ruleset", "error"]
    assert list(rows[0]) == ["note_id", "patient_id", "note_date", *ACTION_COLUMNS, *added]
    targets = ["Zorvex", "digoxin", "MRI", "stairs", "Admit", "varenicline", "glucose"]
    assert [PLAN[int(row["target_start"]) : int(row["target_end"])] for row in rows] == targets
    assert list(smokeext.actions_frame(pd.read_csv(notes), all=True)["target"]) == targets
    assert list(smokeext.actions_frame(pd.read_csv(notes))["target"]) == ["varenicline"]


def test_no_evidence_leaves_no_word_of_the_note(notes, tmp_path):
    assert main(["actions", notes, "-o", str(tmp_path / "out.csv"), "--all", "--no-evidence", "-q"]) == 0
    rows = rows_of(tmp_path / "out.csv")
    assert {row[name] for row in rows for name in ("target", "timing", "condition", "evidence")} == {""}
    assert rows[0]["target_start"] == "12"


def test_explain_shows_the_rules_down_to_the_words(capsys):
    assert main(["explain", "--reader", "intents", "We will order an MRI in a week."]) == 0
    shown = capsys.readouterr().out
    assert "obtain «MRI»: imaging, plan, planned; timing: in a week" in shown
    assert "«will» [intent.force.future]" in shown
    assert main(["explain", "--reader", "intents", "--json", "Avoid stairs."]) == 0
    assert json.loads(capsys.readouterr().out)["actions"][0]["modality"] == "prohibited"


def test_export_writes_valid_requests_beside_the_old_ones(notes, capsys):
    before = exported(notes, "--patient-id-system", "1.2.3")
    resources = exported(notes, "--all", "--patient-id-system", "1.2.3")
    assert "left out: 1" in capsys.readouterr().err
    assert resources[: len(before)] == before
    assert len({resource["id"] for resource in resources}) == len(resources)
    assert {resource["subject"]["identifier"]["system"] for resource in resources} == {"urn:oid:1.2.3"}
    start, hold, scan, avoid, check = resources[len(before) :]
    assert start["dosageInstruction"] == [{"timing": {"code": {"text": "daily"}}, "asNeededBoolean": True}]
    assert (start["intent"], "doNotPerform" in start) == ("order", False)
    assert hold["doNotPerform"] is True
    assert hold["dosageInstruction"] == [{"asNeededCodeableConcept": {"text": "if she is dizzy"}}]
    assert (scan["resourceType"], scan["occurrenceDateTime"]) == ("ServiceRequest", "2024-05-15")
    assert (avoid["resourceType"], avoid["doNotPerform"], "intent" in avoid) == ("CommunicationRequest", True, False)
    assert {"text": "Timing: for 3 days."} in avoid["note"]
    assert check["occurrenceTiming"] == {"code": {"text": "daily"}}


def test_evaluate_scores_overlap_and_then_the_fields(scored):
    evaluation = smokeext.evaluate(*scored)
    figures = evaluation.to_dict()
    assert figures["n"] == 3
    assert [figures["actions"][name] for name in ("right", "missed", "unsupported")] == [2, 1, 1]
    counts = {name: share["count"] for name, share in figures["of_those_found"].items()}
    assert counts == {"category": 1, "request_intent": 2, "modality": 2, "all": 1}
    assert figures["all_items"]["count"] == 1
    assert "1 notes have no row" in figures["warnings"][0]
    assert list(evaluation.side_by_side()["error_kind"].fillna("")) == ["", "wrong_category", "missed", "unsupported"]


def test_compare_scores_both_sides_on_the_same_notes(scored):
    found, key = scored
    figures = smokeext.compare(key, found, key).to_dict()
    assert (figures["n"], figures["actions"]["first"]["value"]) == (3, 1)
    assert figures["actions"]["second"]["value"] == pytest.approx(2 / 3)


def test_agreement_is_overlap_f1(scored, tmp_path, capsys):
    assert main(["agreement", *scored, "--json", "--disagreements", str(tmp_path / "disputed.csv")]) == 0
    assert json.loads(capsys.readouterr().out)["actions"]["f1"]["value"] == pytest.approx(2 / 3)
    assert [row["marked_by"] for row in rows_of(tmp_path / "disputed.csv")] == ["both", "second", "first"]


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("6,13", "6,x", "data row 1: start and end must be whole numbers"),
        ("18,21", "21,18", "data row 2: a target must end after its start"),
        ("plan,planned", "plan,soon", "data row 3: modality must be one of"),
        ("A,40", ",40", "data row 3: patient_id is empty"),
    ],
)
def test_a_bad_key_is_refused(scored, tmp_path, right, wrong, message):
    (tmp_path / "key.csv").write_text(KEY.replace(right, wrong))
    with pytest.raises(smokeext.InputError, match=message):
        smokeext.evaluate(*scored)


def test_the_plain_command_s_output_is_refused(notes, scored):
    with pytest.raises(smokeext.InputError, match="actions --all"):
        smokeext.evaluate(smokeext.actions_frame(pd.read_csv(notes)), scored[1])


def test_a_database_and_site_rules(notes, tmp_path, capsys):
    url = f"sqlite:///{tmp_path / 'out.db'}"
    for _ in range(2):
        assert main(["actions", notes, "-o", url, "--all", "-q"]) == 0
    assert len(pd.read_sql("SELECT * FROM smokeext_intents", url)) == 7
    (tmp_path / "site.yaml").write_text(
        "format: 1\nterms:\n- {id: site.z, description: A brace., means: thing_therapy, phrases: [zorvex], "
        "examples: [Start Zorvex.]}"
    )
    assert main(["rules", "check", str(tmp_path / "site.yaml")]) == 0
    assert main(["rules", "diff", notes, "--reader", "intents", "--rules", str(tmp_path / "site.yaml")]) == 0
    assert ",category,medication;medication;" in capsys.readouterr().out
