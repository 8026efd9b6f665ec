"""From `patients`, through `sample --eligibility` and a review, to `validate`."""

from collections import Counter
from pathlib import Path

import pytest

import smokeext
from smokeext.cli.main import main
from tests.validation.scoring.tables import read, write

SAMPLE = ["sample", "patients.csv", "--eligibility", "uspstf2021", "-o", "sample.csv"]
# Each patient's stratum, age and note.
PATIENTS = {
    "001": ("eligible", 60, "Smokes 1 ppd, 40 pack-years."),
    "002": ("insufficient", 60, "Current smoker."),
    "003": ("unknown", 60, "Knee pain."),
    "004": ("near_miss", 60, "Former smoker, 18 pack-years, quit in 2023."),
    "005": ("near_miss", 60, "Former smoker, 40 pack-years, quit in 2001."),
    "006": ("near_miss", 49, "Smokes 1 ppd, 30 pack-years."),
    "007": ("not_eligible", 30, "Smokes 1 ppd, 10 pack-years."),
    "008": ("not_eligible", 60, "Never smoked."),
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def patient(number, decision, status="former", **cells):
    return {"patient_id": number, "age": 60, "age_max": 60, "smoking_status": status, "uspstf2021": decision, **cells}


def cohort():
    return [
        patient(n, "eligible" if n < 100 else "not_eligible", "former" if n < 200 else "never") for n in range(1100)
    ]


def test_from_notes_to_figures(capsys):
    day = {"note_date": "2024-05-31"}
    notes = [{"patient_id": name, "age": age, "text": text, **day} for name, (_, age, text) in PATIENTS.items()]
    notes += [notes[0] | {"note_date": "2025-01-01"}, notes[0] | {"note_date": "2024-01-01", "text": "Cough."}]
    write(Path("notes.csv"), notes)
    assert main(["patients", "notes.csv", "--as-of", "2024-05-31", "-o", "patients.csv"]) == 0
    assert main([*SAMPLE, "--notes", "notes.csv", "--notes-output", "read.csv", "--blind-output", "sheet.csv"]) == 0
    drawn, sheet, charts = read("sample.csv"), read("sheet.csv"), read("read.csv")
    assert {row["patient_id"]: row["sample_stratum"] for row in drawn} == {n: each[0] for n, each in PATIENTS.items()}
    assert list(dict.fromkeys(row["patient_id"] for row in charts)) == [row["patient_id"] for row in sheet]
    assert [row["progress_note"] for row in charts if row["patient_id"] == "001"] == ["Cough.", PATIENTS["001"][2]]
    assert list(sheet[0]) == [
        *("patient_id", "as_of", "age", "age_max", "deceased", "guideline", "reviewer_decision", "reviewer_comment")
    ]

    assert main(["validate", "sample.csv"]) == 1
    found = {"001": "Eligible", "002": "eligible", "003": "insufficient", "004": " eligible "}
    write(
        Path("sheet.csv"), [row | {"reviewer_decision": found.get(row["patient_id"], "Not eligible")} for row in sheet]
    )
    capsys.readouterr()
    assert main(["validate", "sample.csv", "sheet.csv", "-o", "t.csv", "-o", "t.tex", "--side-by-side", "s.csv"]) == 0
    counts = [f"{row['count']}/{row['n']}" for row in read("t.csv")]
    assert counts == ["1/3", "5/5", "1/1", "5/7", "3/8", "2/3", "4/5", "2/3", "4/5", "3/8"]
    assert {row["patient_id"] for row in read("s.csv") if row["outcome"] == "false_negative"} == {"002", "004"}
    tables = smokeext.validate("sample.csv", "sheet.csv")
    assert (capsys.readouterr().out, Path("t.tex").read_text()) == (tables.to_markdown(), tables.to_latex())


def test_the_sample_is_shared_out_and_its_weights_add_up():
    def drawn(rows, *options):
        write(Path("patients.csv"), rows)
        assert main([*SAMPLE, "--size", "50", *options]) == 0
        assert sum(float(row["sample_weight"]) for row in read("sample.csv")) == pytest.approx(1100)
        return read("sample.csv")

    assert Counter(row["sample_stratum"] for row in drawn(cohort())) == {
        "eligible": 10,
        "near_miss": 10,
        "not_eligible": 30,
    }
    taken = Counter(row["sample_stratum"] for row in drawn(cohort(), "--take", "near_miss=30"))
    assert taken == {"eligible": 5, "near_miss": 30, "not_eligible": 15}
    assert drawn(cohort()) == drawn(cohort()[::-1]) != drawn(cohort(), "--seed", "1")


def test_doubts_deaths_failures_and_rows_of_no_patient(capsys):
    rows = [
        patient("doubted", "not_eligible", "never", review_flags="unknown_word"),
        patient("stale", "not_eligible", "never", review_flags="stale_status"),
        patient("dead", "not_eligible", review_flags="deceased"),
        patient("failed", "insufficient", ""),
        *[patient("NA", "eligible", review_flags="no_patient_id")] * 2,
    ]
    write(Path("patients.csv"), rows)
    assert main(SAMPLE) == 0
    assert {row["patient_id"]: (row["sample_stratum"], row["deceased"]) for row in read("sample.csv")} == {
        "doubted": ("near_miss", ""),
        "stale": ("not_eligible", ""),
        "dead": ("not_eligible", "true"),
        "failed": ("unknown", ""),
    }
    assert "are left out: 2" in capsys.readouterr().err


def test_headers_may_be_in_any_case():
    write(Path("patients.csv"), [patient(1, "eligible", **{"As Of": "2024-05-31"})])
    assert main(SAMPLE) == 0
    assert read("sample.csv")[0]["as_of"] == "2024-05-31"


def test_a_sites_guideline_has_its_own_ages():
    Path("site.yaml").write_text(
        "format: 1\nguidelines:\n- {id: pilot, description: Ours, min_age: 65, max_age: 74, min_pack_years: 15}\n"
    )
    write(Path("patients.csv"), [patient(1, "eligible", pilot="not_eligible")])
    assert main(["sample", "patients.csv", "--eligibility", "pilot", "--guidelines", "site.yaml", "-o", "s.csv"]) == 0
    assert [(row["guideline"], row["sample_stratum"]) for row in read("s.csv")] == [("pilot", "not_eligible")]


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        ([{"patient_id": 1, "smoking_status": "never"}], [], "sample the output of `smokeext patients`"),
        ([patient(1, "eligible")] * 2, [], "data row 2: its patient_id is also in an earlier row"),
        ([patient(1, "")], [], "uspstf2021 is empty"),
        (cohort(), ["--take", "near_miss=99", "--size", "50"], "draw at least 103"),
        (cohort(), ["--eligibility", "nice"], "there is no guideline 'nice'"),
        (cohort(), ["--notes", "notes.csv"], "go together"),
        (cohort(), ["--notes", "notes.csv", "--notes-output", "notes.csv"], "would replace the input"),
        (cohort(), ["--notes", "notes.csv", "--notes-output", "read.csv"], "none of the sampled patients"),
    ],
)
def test_what_cannot_be_sampled(capsys, rows, options, message):
    write(Path("patients.csv"), rows)
    write(Path("notes.csv"), [{"patient_id": "x", "text": "Smokes."}])
    assert main([*SAMPLE, *options]) == 1
    assert message in capsys.readouterr().err
    assert not Path("sample.csv").exists()
