import sqlite3

import pytest

import smokeext
from smokeext.cli.main import main
from smokeext.screening.barriers import BARRIER_COLUMNS
from tests.screening.charts import chart, listed, report
from tests.user_folder import ROOT

HOMELESS = ("2023-01-05", "Sleeps in his car. Denies food insecurity.")


def test_each_risk_has_its_latest_value_with_the_note_and_the_words():
    row = listed(HOMELESS, ("2024-02-01", "Runs out of food."), ("2024-06-01", "Knee pain."), social=True)
    assert row["barriers"] == "housing;food"
    housing = [row[f"barrier_housing{part}"] for part in ("", "_note_id", "_note_date", "_evidence")]
    assert housing == ["present", "n1", "2023-01-05", "Sleeps in his car."]
    assert (row["barrier_food_note_id"], row["barrier_isolation"]) == ("n2", "not_documented")


@pytest.mark.parametrize(
    ("later", "value"),
    [
        (("2024-02-01", "Housing is stable."), "absent"),
        (("2024-02-01", "Formerly homeless."), "past"),
        (("2024-02-01", "Referred for housing assistance."), "present"),
        (("2023-01-05", "Housing is stable."), "present"),
        (("2025-06-01", "Housing is stable."), "present"),
        (("2024-02-01", report("2024-02-01", "Lung-RADS 2. Housing is stable.")), "present"),
    ],
)
def test_what_ends_a_barrier(later, value):
    row = listed(HOMELESS, later, social=True)
    assert (row["barrier_housing"], row["barriers"]) == (value, "housing" if value == "present" else None)


def test_barriers_change_no_other_column_even_where_they_cannot_be_read():
    notes = HOMELESS, ("2024-03-01", "Quit smoking in 2023. Came with " + "her son, " * 101)
    with_them = listed(*notes, social=True)
    assert (with_them["barrier_notes_failed"], with_them["smoking_status"]) == (1, "former")
    assert list(with_them) == [*listed(*notes), *BARRIER_COLUMNS]
    assert listed(*notes).items() < with_them.items()


def test_without_evidence_and_without_text():
    row = listed(HOMELESS, social=True, evidence=False)
    assert (row["barrier_housing_note_id"], row["barrier_housing_evidence"]) == ("n1", None)
    stored = smokeext.extract_frame(chart(HOMELESS))
    assert list(smokeext.patients_frame(stored, social=True)["barriers"]) == ["not_assessed"]


def test_a_stored_table_gains_the_columns(tmp_path):
    command = ["patients", str(ROOT / "examples" / "cohort.csv"), "-o", f"sqlite:///{tmp_path}/p.db", "-q"]
    assert main(command) == main([*command, "--social", "--workers", "2"]) == 0
    query = "select patient_id, barriers from smokeext_patients where barriers is not null order by 1"
    assert sqlite3.connect(tmp_path / "p.db").execute(query).fetchall() == [("P03", "financial"), ("P04", "housing")]
