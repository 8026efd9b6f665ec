"""What `patients` makes of several sources: notes that each give half, structured fields, deaths and doubtful ids."""

import sqlite3

import pandas as pd
import pytest

import smokeext
from smokeext.cli.main import main
from tests.screening.rows import written

FIELD_NAMES = [
    "PAT_ID",
    "CONTACT_DATE",
    "SMOKING_STATUS",
    "TOBACCO_PAK_PER_DY",
    "TOBACCO_USED_YEARS",
    "SMOKING_QUIT_DATE",
]


def notes(*texts, **columns):
    days = [f"{2024 - len(texts) + number}-05-31" for number in range(1, len(texts) + 1)]
    ids = [f"n{number}" for number in range(1, len(texts) + 1)]
    return pd.DataFrame(
        {"patient_id": "p", "note_id": ids, "note_date": days, "dob": "1960-01-01", "text": texts} | columns
    )


def patient(frame, *fields, **options):
    table = pd.DataFrame([("p", *row) for row in fields], columns=FIELD_NAMES) if fields else None
    (row,) = smokeext.patients_frame(frame, fields=table, **options).to_dict("records")
    return row


def test_each_value_has_its_words_and_kept_columns_have_their_latest_value():
    frame = notes("Smoker, 30 pack-years.", "Quit smoking in 2023.", "Knee pain.", site=["north", "south", None])
    row = patient(frame, keep="site")
    words = [row[f"{value}_evidence"] for value in ("status", "pack_years", "quit_date")]
    assert (words, row["site"]) == (["Quit smoking in 2023", "30 pack-years", "Quit smoking in 2023"], "south")
    assert patient(smokeext.extract_frame(frame, keep=["site", "dob"]), keep="site")["site"] == "south"
    assert patient(frame, evidence=False)["status_evidence"] is None
    with pytest.raises(smokeext.InputError, match="cannot keep 'as_of'"):
        patient(frame.assign(as_of=1), keep="as_of")


@pytest.mark.parametrize(
    ("texts", "bounds"),
    [
        (("Smokes 1 ppd.", "Has smoked for 30 years."), (30, 30)),
        (("Smoker since age 24.", "Smokes 1-2 ppd."), (39, 78)),
        (("Smokes 2 ppd.", "Smokes 1 ppd.", "Has smoked for 30 years."), (None, None)),
        (("Smokes, cut down to 5 cigarettes a day.", "Has smoked for 30 years."), (None, None)),
        (("Her son smokes 1 ppd.", "Has smoked for 30 years."), (None, None)),
        (("Has smoked for 30 years.", "Former smoker.", "Smokes 1 ppd."), (None, None)),
    ],
)
def test_a_rate_pairs_with_the_years_of_another_note_unless_it_may_have_changed(texts, bounds):
    row = patient(notes(*texts))
    assert (row["pack_years_min"], row["pack_years_max"]) == bounds
    assert ("paired_notes" in (row["review_flags"] or "")) == (bounds[0] is not None)


def test_a_pair_names_both_notes_and_gives_way_to_a_total():
    row = patient(notes("Smokes 1 ppd.", "Has smoked for 30 years."))
    assert (row["rate_note_id"], row["pack_years_note_id"], row["pack_years_evidence"]) == (
        "n1",
        "n2",
        "1 ppd … 30 years",
    )
    assert patient(notes("Smoker, 22 pack-years.", "Smokes 1 ppd.", "Has smoked for 30 years."))["pack_years"] == 22


def test_notes_find_an_eligible_patient_whom_the_fields_miss():
    row = patient(notes("Former smoker, 40 pack-years, quit in 2018."), ("2023-01-01", "Former Smoker", 0.5, 10, None))
    assert (row["pack_years"], row["pack_years_source"], row["fields_pack_years"]) == (40, "notes", 5)
    assert (row["sources_disagree"], row["missed_by_fields"]) == ("pack_years", "uspstf2021;cms2022;acs2023")
    assert (row["notes_read"], row["screening_ct"]) == (1, "not_mentioned")


def test_later_fields_win_and_are_named_as_the_source():
    row = patient(notes("Smoker, 30 pack-years."), ("2025-01-01", "Quit", 0, None, "2024-08-01 00:00:00"))
    assert (row["smoking_status"], row["quit_date"], row["as_of"]) == ("former", "2024-08-01", "2025-01-01")
    assert [row[f"{value}_source"] for value in ("status", "pack_years", "quit_date")] == ["fields", "notes", "fields"]
    assert (row["quit_date_evidence"], row["sources_disagree"]) == ("Quit date: 2024-08-01", "smoking_status")


@pytest.mark.parametrize(
    ("cells", "answer"),
    [
        (("Current Every Day Smoker", 1, 30, "1999-01-01"), ("current", 30, None)),
        (("8517006", "1-2", 20, 2015), ("former", 20, "2015")),
        (("Former", 1, 25, "1900-01-01"), ("former", 25, None)),
        (("Passive Smoke Exposure - Never Smoker", 0, 0, None), ("never", 0, None)),
        (("Never Assessed", 1, 30, None), ("unknown", 30, None)),
        ((None, 1, None, None), ("unknown", None, None)),
        (("Unknown If Ever Smoked", None, None, None), ("unknown", None, None)),
    ],
)
def test_fields_as_ehrs_fill_them(cells, answer):
    row = patient(notes("Knee pain."), ("2024-01-01", *cells))
    assert (row["smoking_status"], row["pack_years_min"], row["quit_date"]) == answer
    assert row["notes_failed"] == 0


def test_a_rate_in_the_fields_pairs_with_the_years_in_a_note():
    row = patient(notes("Has smoked for 30 years."), ("2024-01-01", "Yes", 1, None, None))
    assert (row["pack_years"], row["pack_years_source"]) == (30, "fields;notes")


def test_the_command_reads_fields_from_a_database_and_adds_its_columns_to_a_stored_table(tmp_path, capsys):
    url, source = f"sqlite:///{tmp_path}/ehr.db", str(tmp_path / "notes.csv")
    notes("Smoker.", site="north").to_csv(source, index=False)
    pd.DataFrame({"mrn": ["p", "q"], "tob": ["Former", "4"], "date": "2020-01-01"}).to_sql("social", url, index=False)
    assert main(["patients", source, "-o", url]) == 0
    fields = ["--fields", url, "--fields-table", "social", "--field-column", "status=tob"]
    assert main(["patients", source, "-o", url, "--keep", "site", *fields]) == 3
    assert "bad_status in row 2: in the fields" in capsys.readouterr().err
    query = "SELECT patient_id, fields_smoking_status, site, notes_failed FROM smokeext_patients ORDER BY 1"
    assert sqlite3.connect(tmp_path / "ehr.db").execute(query).fetchall() == [
        ("p", "former", "north", 0),
        ("q", None, None, 1),
    ]


@pytest.mark.parametrize(
    ("death", "as_of", "verdict"),
    [
        ("2024-09-01", None, "not_eligible"),
        ("true", "2024-06-30", "not_eligible"),
        ("2024-09-01", "2024-06-30", "eligible"),
    ],
)
def test_a_patient_who_has_died_is_not_eligible(death, as_of, verdict):
    frame = notes("Smoker, 30 pack-years.", death_date=death)
    for source in (frame, smokeext.extract_frame(frame, keep="death_date")):
        row = patient(source, as_of=as_of)
        assert (row["uspstf2021"], row["review_flags"]) == (verdict, None if verdict == "eligible" else "deceased")


def test_an_age_over_89_rules_screening_out_and_dates_nothing():
    row = patient(notes("Smoked 2 ppd for 30 years, quit at age 80.", dob=None, age=">89"))
    assert (row["age"], row["age_max"], row["quit_date"], row["acs2023"]) == (90, None, None, "not_eligible")


@pytest.mark.parametrize(("written_id", "shown", "code"), [("NULL", None, 3), ("\\N", None, 3), ("NA", "NA", 0)])
def test_notes_without_a_real_patient_id_are_never_joined(written_id, shown, code, tmp_path):
    source, output = str(tmp_path / "notes.csv"), str(tmp_path / "patients.csv")
    notes("Smokes 1 ppd for 30 years.", "Never smoker.", patient_id=written_id).to_csv(source, index=False)
    assert main(["patients", source, "-o", output]) == code
    rows = [(row["patient_id"], row["smoking_status"], row["review_flags"]) for row in written(output)]
    assert rows == [(shown, "current", "no_patient_id"), (shown, "never", "no_patient_id")]
