from pathlib import Path

import pandas as pd
import pytest

import smokeext
from smokeext.cli.main import main
from smokeext.tables.database import open_query
from tests.screening.rows import result, stored, written

EXAMPLES = str(Path(__file__).parents[2] / "examples" / "notes.csv")
SMOKER = "Current smoker, 30 pack-years. "


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def patients(source, *options, code=0):
    assert main(["patients", source, "-o", "patients.csv", *options]) == code
    return written("patients.csv")


def without_care(rows):
    care = ("screening", "cessation", "care", "last_ct", "lung_rads", "next_due")
    return [{k: v for k, v in row.items() if not k.startswith(care)} for row in rows]


def test_the_examples():
    rows = {row["patient_id"]: row for row in patients(EXAMPLES)}
    assert list(rows) == [f"P{number}" for number in range(1, 10)]
    first = rows["P1"]
    assert (first["smoking_status"], first["pack_years"], first["quit_date"]) == ("former", "41", "2023-09")
    assert (first["uspstf2021"], first["screening_ct"], first["screening_ct_note_id"]) == ("eligible", "planned", "N02")
    assert [rows[name]["uspstf2021"] for name in ("P3", "P4", "P7")] == ["not_eligible", "insufficient", "eligible"]
    assert [rows[name]["care_gaps"] for name in ("P1", "P7", "P9")] == [
        None,
        "no_screening_ct",
        "no_screening_ct;no_cessation_help",
    ]
    assert patients(EXAMPLES, "--as-of", "2023-12-31")[0]["smoking_status"] == "current"


@pytest.mark.parametrize("place", ["r.csv", "r.parquet", "r.jsonl", "r.xlsx", "sqlite:///r.db"])
def test_stored_results_give_the_same_patients_but_claim_no_gap(place):
    assert main(["extract", EXAMPLES, "-o", place, "--no-evidence"]) == 0
    rows = patients(place, *(["--table", "smokeext_results"] if "://" in place else []))
    assert {row[name] for row in rows for name in ("screening_ct", "cessation_help", "care_gaps")} == {"not_assessed"}
    assert without_care(rows) == without_care(patients(EXAMPLES, "--no-evidence"))


def test_the_frame_is_the_commands_twin():
    notes = pd.read_csv(EXAMPLES, dtype=str)
    frame = smokeext.patients_frame(notes.iloc[::-1], as_of=pd.Timestamp("2025-06-30"))
    assert main(["patients", EXAMPLES, "-o", "patients.parquet", "--as-of", "2025-06-30"]) == 0
    pd.testing.assert_frame_equal(frame, pd.read_parquet("patients.parquet").astype(frame.dtypes))
    assert [str(frame[name].dtype) for name in ("age", "pack_years", "quit_date_approximate")] == [
        "Int64",
        "Float64",
        "boolean",
    ]
    from_results = smokeext.patients_frame(smokeext.extract_frame(notes), as_of="2025-06-30")
    assert from_results["uspstf2021_reason"].tolist() == frame["uspstf2021_reason"].tolist()


def test_the_frame_names_what_is_wrong():
    notes = pd.DataFrame({"who": ["a"], "text": [SMOKER]})
    with pytest.raises(smokeext.InputError, match="patient_id_column="):
        smokeext.patients_frame(notes)
    with pytest.raises(smokeext.InputError, match="as_of must be"):
        smokeext.patients_frame(notes, as_of="soon", patient_id_column="who")
    assert smokeext.patients_frame(notes.iloc[:0], patient_id_column="who").empty


@pytest.mark.parametrize(
    ("text", "scan", "cessation", "gaps"),
    [
        ("", "not_mentioned", "not_mentioned", "no_screening_ct;no_cessation_help"),
        ("LDCT ordered. Start varenicline.", "planned", "planned", None),
        ("LDCT 3/2024 showed no nodules. Counseled on cessation.", "done", "done", None),
        ("Declined LDCT last year. Declines the quitline.", "declined", "declined", None),
        (
            "Overdue for LDCT. Tried Chantix in 2010.",
            "not_mentioned",
            "not_mentioned",
            "no_screening_ct;no_cessation_help",
        ),
        ("Cancel the LDCT. She is taking varenicline.", "not_mentioned", "done", "no_screening_ct"),
        (
            "Will get LDCT. Avoid bupropion. His wife will call the quitline.",
            "planned",
            "not_mentioned",
            "no_cessation_help",
        ),
    ],
)
def test_care_gaps(text, scan, cessation, gaps):
    notes = pd.DataFrame({"patient_id": "p", "age": 60, "note_date": ["2024-05-31", "2024-08-01"]})
    frame = smokeext.patients_frame(notes.assign(text=[SMOKER + text, "Knee pain."]))
    (row,) = frame.astype(object).where(frame.notna(), None).to_dict("records")
    assert (row["screening_ct"], row["cessation_help"], row["care_gaps"]) == (scan, cessation, gaps)
    assert (row["smoking_status"], row["screening_ct_note_date"]) == (
        "current",
        None if "no_screening" in (gaps or "") else "2024-05-31",
    )


def test_a_table_is_updated_in_place():
    for claim in ("current", "former"):
        assert main(["patients", stored("r.csv", result("2024-05-31", claim)), "-o", "sqlite:///out.db"]) == 0
    with open_query("sqlite:///out.db", table="smokeext_patients") as table:
        assert [(row["patient_id"], row["smoking_status"]) for row in table] == [("p", "former")]


@pytest.mark.parametrize(("born", "ages"), [("6/1/1974", ("50", "50")), ("soon", ("49", "50"))])
def test_a_kept_birth_date_settles_the_age(born, ages):
    Path("n.csv").write_text(f"patient_id,note_date,age,DOB,text\np,2024-05-31,49,{born},Smokes.\n")
    assert main(["extract", "n.csv", "-o", "r.csv", "--keep", "DOB"]) == 0
    for source in ("n.csv", "r.csv"):
        (row,) = patients(source, "--as-of", "2024-07-01")
        assert (row["age"], row["age_max"]) == ages


def test_results_that_a_spreadsheet_saved():
    Path("r.csv").write_text(
        "Patient ID;Note Date;Age;Smoking Status;Pack Years;pack_years_min;pack_years_max;pack_years_type;"
        "pack_years_basis;quit_date;quit_date_precision;quit_date_basis;quit_date_approximate\n"
        "007;31.05.2024;60;Former;22,5;NULL;NULL;exact;documented;01.03.2019;month;documented;FALSE\n"
    )
    (row,) = patients("r.csv", "--day-first")
    assert (row["patient_id"], row["as_of"], row["pack_years_max"]) == ("007", "2024-05-31", "22.5")
    assert (row["quit_date"], row["quit_date_latest"], row["uspstf2021"]) == ("2019-03", "2019-03-31", "eligible")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"smoking_status": "SECRET"}, "bad_result in row 2: smoking_status must be one of"),
        ({"pack_years_min": "SECRET"}, "bad_result in row 2: pack_years_min must be a number"),
        ({"pack_years_min": 50}, "bad_result in row 2: pack_years_min is beyond pack_years_max"),
        ({"quit_date": "2019-13"}, "bad_result in row 2: quit_date must be a real date"),
        ({"note_date": "SECRET"}, "bad_note_date in row 2"),
        ({"error": "note_too_long"}, "note_too_long in row 2"),
    ],
)
def test_a_bad_row_is_a_failed_note(capsys, change, message):
    rows = result("2024-01-01", "current", 30), result("2024-05-31", "former", 30) | change
    (row,) = patients(stored("r.csv", *rows), code=3)
    assert (row["smoking_status"], row["failed_note_ids"], row["review_flags"]) == (
        "current",
        "n2024-05-31",
        "failed_note",
    )
    errors = capsys.readouterr().err
    assert message in errors
    assert "secret" not in errors.lower()


def test_notes_with_a_status_column_of_their_own_are_read_as_notes():
    Path("n.csv").write_text("patient_id,smoking_status,text\np,never,Current smoker.\n")
    assert patients("n.csv")[0]["smoking_status"] == "current"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("patient_id,smoking_status\np,never\n", "as results it lacks pack_years"),
        ("text\nSmokes.\n", "--patient-id-column"),
    ],
)
def test_a_table_that_cannot_be_used(capsys, content, message):
    Path("t.csv").write_text(content)
    assert main(["patients", "t.csv", "-o", "patients.csv"]) == 1
    assert message in capsys.readouterr().err
    assert not Path("patients.csv").exists()
