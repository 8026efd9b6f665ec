import json
import re

import pytest

from smokeext import InputError
from smokeext.validation.api import evaluate
from tests.validation.scoring.tables import counts, row, write


def error_kinds(evaluation):
    table = evaluation.side_by_side().query("verdict == 'wrong'")
    return dict(zip(table.field, table.error_kind, strict=True))


@pytest.mark.parametrize(
    ("field", "cell", "kind"),
    [
        ("pack_years", "20.1", None),
        ("pack_years", "19.9", None),
        ("pack_years", "20.11", "too_high"),
        ("pack_years_min", "19.89", "too_low"),
        ("pack_years", "", "missed"),
        ("pack_years", "twenty", "invalid_value"),
        ("pack_years", "1e999", "invalid_value"),
        ("smoking_status", "current", "wrong_value"),
        ("smoking_status", "unknown", "missed"),
        ("smoking_status", "ex-smoker", "invalid_value"),
        ("quit_date", "2019", "wrong_precision"),
        ("quit_date", "2019-04", "wrong_value"),
        ("quit_date", "2019-13", "invalid_value"),
        ("quit_date_approximate", "", "missed"),
        ("quit_date_approximate", "true", "wrong_value"),
    ],
)
def test_each_field_is_judged_alone(evaluated, field, cell, kind):
    evaluation = evaluated([row(1, **{field: cell})], [row(1)])
    assert error_kinds(evaluation) == ({field: kind} if kind else {})
    assert counts(evaluation.to_dict()["all_fields"]) == (kind is None, 1)


def test_zero_is_not_null(evaluated):
    assert error_kinds(evaluated([row(1, "unknown", pack_years="0")], [row(1, "unknown")])) == {
        "pack_years": "unsupported"
    }
    assert error_kinds(evaluated([row(1, "never", pack_years="")], [row(1, "never")])) == {"pack_years": "missed"}


@pytest.mark.parametrize(
    ("field", "answer", "cell"),
    [
        ("smoking_status", "former", " Former "),
        ("quit_date_basis", "derived_relative", "Derived Relative"),
        ("pack_years", "", "NULL"),
        ("pack_years", "27.5", "27,5"),
        ("quit_date", "", "N/A"),
        ("quit_date", "2019", "2019.0"),
        ("quit_date", "2019-03-14", "2019-03-14 00:00:00"),
        ("quit_date_approximate", "false", "False"),
        ("quit_date_approximate", "true", "yes"),
    ],
)
def test_spelling_is_forgiven_only_when_normalised(evaluated, field, answer, cell):
    figures = evaluated([row(1, **{field: cell})], [row(1, **{field: answer})]).to_dict()
    assert (figures["all_fields"]["count"], figures["raw"]["all_fields"]["count"]) == (1, 0)


def test_a_missing_or_failed_prediction_is_wrong_even_where_the_answer_is_null(evaluated):
    predictions = [row(1, "unknown", error="false"), row(2, "unknown", error="no_text"), row(9)]
    figures = evaluated(predictions, [row(n, "unknown") for n in (1, 2, 3)]).to_dict()
    assert {counts(figure) for figure in figures["fields"].values()} == {(1, 3)}
    assert figures["status"]["confusion"]["unknown"]["none"] == 2
    assert (figures["failures"]["failed_prediction"], figures["failures"]["missing_prediction"]) == (1, 1)
    assert figures["unmatched_predictions"] == 1


def test_an_absent_column_is_wrong_and_not_null(evaluated):
    evaluation = evaluated([{"patient_id": "1", "smoking_status": "unknown"}], [row(1, "unknown")])
    assert error_kinds(evaluation)["pack_years"] == "missing_column"
    assert "has no column for pack_years" in str(evaluation)


def test_a_key_may_hold_only_some_fields(evaluated):
    figures = evaluated([row(1)], [{"Patient ID": "1", "Smoking Status": "Former", "PACK_YEARS": "20"}]).to_dict()
    assert (list(figures["fields"]), figures["all_fields"]["count"]) == (["smoking_status", "pack_years"], 1)


def test_repeated_predictions_count_only_if_they_agree(evaluated):
    figures = evaluated([row(1), row(1), row(2), row(2, "never")], [row(1), row(2)]).to_dict()
    assert (counts(figures["all_fields"]), figures["failures"]["conflicting_predictions"]) == ((1, 2), 1)


def test_notes_join_on_note_id_where_both_have_it(evaluated):
    answers = [row(1, "current", note_id="a"), row(1, note_id="b")]
    figures = evaluated(answers[::-1], answers).to_dict()
    assert (figures["joined_on"], counts(figures["all_fields"])) == ("note_id", (2, 2))


def test_an_empty_note_id_column_is_passed_over_and_ids_stay_text(evaluated):
    predictions = [row("7", "never", note_id=""), row("007", note_id=""), row("NA", note_id="")]
    figures = evaluated(predictions, [row("007", note_id="a"), row("NA", note_id="b")]).to_dict()
    assert (figures["joined_on"], counts(figures["all_fields"])) == ("patient_id", (2, 2))


def test_malformed_rows_are_wrong_and_spoil_no_other(tmp_path):
    answers = write(tmp_path / "answers.csv", [row(n, note_format="soap") for n in range(4)])
    lines = (tmp_path / "answers.csv").read_text().splitlines()
    lines[1:3] = ["0,Sure! Here is the answer", '1,"former']
    (tmp_path / "llm.csv").write_text("\n".join([*lines, "Let me know if you need more."]))
    figures = evaluate(tmp_path / "llm.csv", answers).to_dict()
    assert (counts(figures["all_fields"]), figures["failures"]["malformed_row"]) == ((2, 4), 2)

    (tmp_path / "llm.jsonl").write_text(f'{json.dumps(row(0))}\n{{"patient_id": "1", "smo\n{json.dumps(row(2))}\n')
    assert counts(evaluate(tmp_path / "llm.jsonl", answers).to_dict()["all_fields"]) == (2, 4)


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        ([row(1), row(2, pack_years="SECRET")], "data row 2: pack_years must be a number or empty"),
        ([row(1, smoking_status="")], "smoking_status must be one of current, former, never, unknown"),
        ([row(1, quit_date="3/14/2019")], "quit_date must be YYYY"),
        ([row(1), row(1)], "give both files a note_id column"),
        ([row(1), row("")], "data row 2: patient_id is empty"),
        ([{"patient_id": "1", "age": "SECRET"}], "no smoking_status column"),
        ([{"smoking_status": "never", "age": "5"}], "no note_id or patient_id"),
        ([row(1, sample_weight="2"), row(2, sample_weight="")], "data row 2: sample_weight must be a positive number"),
    ],
)
def test_a_faulty_key_stops_the_run_without_being_quoted(evaluated, answers, message):
    with pytest.raises(InputError, match=re.escape(message)) as caught:
        evaluated([row(1)], answers)
    assert "SECRET" not in str(caught.value)


def test_notes_given_as_predictions_are_refused(evaluated):
    with pytest.raises(InputError, match="none of the scored columns"):
        evaluated([{"patient_id": "1", "progress_note": "Smokes."}], [row(1)])
