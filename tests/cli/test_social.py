import csv
import json
from pathlib import Path

import pytest

from smokeext.cli.main import main
from smokeext.social.record import SOCIAL_COLUMNS

EXAMPLES = Path(__file__).parents[2] / "examples"
NOTES, ANSWERS = str(EXAMPLES / "social_notes.csv"), EXAMPLES / "social_answers.csv"


def run(tmp_path, *options):
    assert main(["social", NOTES, "-o", str(tmp_path / "out.csv"), "-q", *options]) == 0
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_each_note_has_a_row_with_evidence_rules_and_codes(tmp_path):
    rows = run(tmp_path, "--workers", "2")
    assert list(rows[0]) == ["note_id", "patient_id", "note_date", *SOCIAL_COLUMNS, "ruleset", "error"]
    assert rows[0]["food_evidence"] == "Denies running out of food."
    assert rows[0]["food_rule"] == "social.value.denied"
    assert [(row["z_codes"], row["z_codes_unconfirmed"]) for row in rows] == [
        ("Z59.01", "Z59.01"),
        ("Z59.41", ""),
        ("Z59.86;Z91.120", ""),
    ]
    assert {row["housing_evidence"] for row in run(tmp_path, "--no-evidence")} == {""}


def test_evaluate_and_agreement_take_the_output(tmp_path, capsys):
    run(tmp_path)
    key = tmp_path / "key.csv"
    key.write_text(ANSWERS.read_text().replace("S1,present,absent", "S1,present,present"))
    assert main(["evaluate", str(tmp_path / "out.csv"), str(key), "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert (figures["scheme"], figures["all_fields"]["count"], figures["fields"]["housing"]["count"]) == (
        "social",
        2,
        3,
    )
    assert figures["values"]["any"]["present"] == {"precision": 1, "recall": 0.75, "f1": pytest.approx(6 / 7)}
    assert figures["rules"][0]["rule"] == "social.value.denied"
    assert main(["agreement", str(tmp_path / "out.csv"), str(key)]) == 0
    assert "food" in capsys.readouterr().out


def test_mentions_go_on_past_a_note_that_cannot_be_read(tmp_path, capsys):
    (tmp_path / "notes.csv").write_text("note_id,note_date,text\nA,soon,Homeless.\nB,,Her son is homeless.\n")
    assert main(["mentions", str(tmp_path / "notes.csv"), "--reader", "social"]) == 3
    failed, mention = map(json.loads, capsys.readouterr().out.splitlines())
    assert failed["error"] == "bad_note_date"
    assert mention.items() >= {"note_id": "B", "text": "homeless", "risk": "housing", "experiencer": "family"}.items()


def test_explain_shows_the_derivation_and_what_was_set_aside(capsys):
    assert main(["explain", "Cannot afford groceries. Her son is homeless.", "--reader", "social"]) == 0
    account = capsys.readouterr().out
    for part in ("food: present", "«afford» [social.marker.paying]", "Set aside:", "Suggested codes: Z59.41"):
        assert part in account
    assert main(["explain", "Lonely.", "--reader", "social", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["z_codes"] == ["Z60.4"]


def test_rules_diff_shows_what_a_site_changes(tmp_path, capsys):
    (tmp_path / "site.yaml").write_text("format: 1\ndisable: [social.marker.kin]\n")
    assert main(["rules", "diff", NOTES, "--reader", "social", "--rules", str(tmp_path / "site.yaml")]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == ["1,S1,P1,isolation,absent,not_documented"]
