"""Every Python name, argument and attribute that the release documents."""

import dataclasses
import datetime
import json
import pickle
import shutil

import pandas as pd

import smokeext
import smokeext.schema

NOTE = "Smoked 1 ppd for 30 years. Quit smoking 3 years ago. His wife vapes."
TEN_FIELDS = {
    "smoking_status": "former",
    "pack_years": 30,
    "pack_years_min": 30,
    "pack_years_max": 30,
    "pack_years_type": "exact",
    "pack_years_basis": "calculated",
    "quit_date": "2021",
    "quit_date_precision": "year",
    "quit_date_basis": "derived_relative",
    "quit_date_approximate": False,
}
TEXT_FIELDS = (
    *("status_evidence", "pack_years_evidence", "quit_date_evidence", "status_reason"),
    *("quit_date_earliest", "quit_date_latest", "status_rule", "pack_years_rule", "quit_date_rule", "ruleset"),
)
OUR_COLUMNS = {
    "text_column": "a",
    "note_id_column": "b",
    "patient_id_column": "c",
    "date_column": "d",
    "age_column": "e",
    "birth_date_column": "f",
    "sex_column": "g",
}


def raised(function, *arguments, **options):
    try:
        function(*arguments, **options)
    except Exception as error:
        return error
    raise AssertionError("no error was raised")


def history():
    found = smokeext.extract(NOTE, note_date="2024-05-31", age=62)
    assert isinstance(found, smokeext.SmokingHistory) and dataclasses.is_dataclass(found)
    assert isinstance(raised(setattr, found, "pack_years", 1), dataclasses.FrozenInstanceError)
    assert {name: getattr(found, name) for name in TEN_FIELDS} == TEN_FIELDS
    assert all(isinstance(getattr(found, name), str) for name in TEXT_FIELDS)
    assert isinstance(found.review_flags, tuple)
    flat = json.loads(json.dumps(found.to_dict()))
    assert flat.keys() >= {*TEN_FIELDS, *TEXT_FIELDS, "review_flags"}
    assert flat.keys().isdisjoint({"trace", "periods", "mentions"})
    assert smokeext.extract(text=NOTE, note_date=datetime.date(2024, 5, 31)).quit_date == "2021"

    assert {entry.topic for entry in found.trace} - {"note"} == {"smoking_status", "pack_years", "quit_date"}
    for entry in found.trace:
        assert entry.role in {"decided", "supported", "calculated", "set_aside", "flagged"}
        assert isinstance(entry.rule, str) and isinstance(entry.detail, str)
        assert (entry.start, entry.end, entry.text) == (None, None, None) or entry.text == NOTE[entry.start : entry.end]
    [period] = found.periods
    assert (period.smoking, period.packs_per_day, period.years) == (True, 1, 30)
    assert period.start_year in {None, 1991} and period.end_year in {None, 2021}
    for mention in found.mentions:
        assert mention.text == NOTE[mention.start : mention.end] and isinstance(mention.rule, str)
    read = {(each.product, each.experiencer, each.certainty, each.temporality) for each in found.mentions}
    assert read >= {("cigarette", "patient", "affirmed", "historical"), ("vape", "other", "affirmed", "current")}
    links = [link for mention in found.mentions for link in mention.links]
    assert ("rate", "1 ppd") in {(link.kind, NOTE[link.start : link.end]) for link in links}
    assert all(isinstance(link.rule, str) for link in links)

    assert "1 ppd" in found.explain() and "1 ppd" in found._repr_html_() and "1 ppd" not in repr(found)


def extractor():
    shutil.copytree("site_rules", "our_rules")
    ours = smokeext.Extractor(policy="wright", rules=["our_rules"], day_first=True)
    shutil.rmtree("our_rules")
    ours = pickle.loads(pickle.dumps(ours))
    found = ours.extract("Erstwhile smoker, 20-30 pack-years. Quit 03/04/2019.", note_date="2024-05-31", age=62)
    assert (found.smoking_status, found.pack_years, found.quit_date) == ("former", 25, "2019-04-03")
    assert (ours.policy, ours.day_first, ours.ruleset) == ("wright", True, found.ruleset)
    for name in ("policy", "day_first", "ruleset"):
        assert isinstance(raised(setattr, ours, name, None), AttributeError)

    plain = smokeext.Extractor("strict", ())
    notes = ["Never smoked.", {"text": "Quit smoking at age 55.", "note_date": "2024-05-31", "age": 62}, ""]
    histories = plain.pipe(notes)
    assert [next(histories).quit_date, next(histories).quit_date] == [None, "2017"]
    assert raised(next, histories).code == "no_text"


def errors():
    for kind in (smokeext.InputError, smokeext.RuleError, smokeext.NoteError):
        assert issubclass(kind, smokeext.SmokeextError) and issubclass(kind, ValueError)
    for code, error in {
        "no_text": raised(smokeext.extract, ""),
        "bad_text": raised(smokeext.extract, b"Smokes."),
        "bad_note_date": raised(smokeext.extract, "Smokes.", note_date="2024-02-30"),
        "bad_age": raised(smokeext.extract, "Smokes.", age=200),
    }.items():
        assert isinstance(error, smokeext.NoteError) and error.code == code and "Smokes" not in str(error)
    assert isinstance(raised(smokeext.Extractor, policy="lax"), smokeext.RuleError)
    assert isinstance(raised(smokeext.extract_frame, pd.DataFrame({"a": [1]})), smokeext.InputError)


def frames():
    notes = pd.DataFrame(
        [
            [NOTE, "n1", "p1", "2024-05-31", 62, None, "male", "east"],
            ["", "n2", "p2", "2024-05-31", None, "1960", None, ""],
        ],
        columns=[*OUR_COLUMNS.values(), "clinic"],
        index=[7, 3],
    )
    strict = smokeext.Extractor()
    results = smokeext.extract_frame(notes, extractor=strict, keep=["clinic"], evidence=False, **OUR_COLUMNS)
    assert list(results.columns) == [*smokeext.schema.COLUMNS, "clinic"] and list(results.index) == [7, 3]
    assert results.loc[7, list(TEN_FIELDS)].to_dict() == TEN_FIELDS
    assert results.loc[7, ["note_id", "patient_id", "age", "sex", "clinic"]].tolist() == [
        "n1",
        "p1",
        62,
        "male",
        "east",
    ]
    assert results.status_evidence.isna().all() and results.error[3] == "no_text"

    options = {"as_of": "2025-01-01", "guidelines": ["guidelines.yaml"], "extractor": strict}
    patient = smokeext.patients_frame(notes, **options, **OUR_COLUMNS).iloc[0]
    assert (patient.patient_id, patient.uspstf2021, patient.pilot) == ("p1", "eligible", "eligible")


def scores():
    answers = pd.read_csv("answers.csv", dtype=str)
    evaluation = smokeext.evaluate(predictions=answers[:9], answers="answers.csv")
    assert evaluation.to_dict()["all_fields"]["count"] == 9 and "9/10" in repr(evaluation)
    assert (evaluation.side_by_side().verdict == "wrong").sum() == 10
    comparison = smokeext.compare(first=answers[:9], second="answers.csv", answers=answers)
    assert comparison.to_dict()["all_fields"]["second"]["count"] == 10 and "90.0%" in repr(comparison)


def schema():
    columns = smokeext.schema.COLUMNS
    assert list(columns) == [
        *("note_id", "patient_id", "age", "sex", "note_date"),
        *TEN_FIELDS,
        *TEXT_FIELDS[:6],
        "review_flags",
        *TEXT_FIELDS[6:],
        "error",
    ]
    assert [columns[name] for name in ("age", "pack_years", "quit_date", "quit_date_approximate")] == [
        int,
        float,
        str,
        bool,
    ]
    assert smokeext.schema.arrow_schema().names == list(columns)
    assert smokeext.schema.arrow_schema(columns=columns | {"site": str}).names[-1] == "site"
    assert isinstance(smokeext.__version__, str)


if __name__ == "__main__":
    for use in (history, extractor, errors, frames, scores, schema):
        use()
