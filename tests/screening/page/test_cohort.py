"""From the notes of examples/cohort.csv to the page, by the command that `make demo` ends with."""

import csv
import json
import stat

import pytest
from playwright.sync_api import expect

from smokeext.cli.main import main
from tests.screening.page.scripted import download, fact, group, listed, rows_of
from tests.user_folder import ROOT

COHORT = str(ROOT / "examples" / "cohort.csv")
OPTIONS = ["--as-of", "2025-06-30", "--keep", "clinic,phone", "--social"]
STATES = {
    "work_up": ["P01"],
    "overdue": ["P02", "P03"],
    "due": ["P04", "P05"],
    "never_screened": ["P06", "P07", "P08"],
    "insufficient": ["P09", "P10", "P11"],
    "scheduled": ["P12", "P13"],
    "declined": ["P14"],
    "up_to_date": ["P15", "P16"],
    "not_eligible": ["P17", "P18"],
    "excluded": ["P19", "P20"],
}


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    for name in ("list.html", "list.csv"):
        summary = ["--summary", str(folder / f"{name}.json")]
        assert main(["patients", COHORT, "-o", str(folder / name), *OPTIONS, *summary]) == 0
    return folder


def test_the_cohort_shows_every_state(demo):
    found = {row["patient_id"]: row["screening_state"] for row in rows_of(demo / "list.csv")}
    assert found == {patient: state for state, patients in STATES.items() for patient in patients}


def test_the_page_opens_on_the_calls_to_make(page, demo):
    page.goto((demo / "list.html").as_uri())
    expect(listed(page)).to_have_text(["P01", "P05", "P02", "P03", "P04", "P06", "P07", "P08", "P09", "P10", "P11"])
    expect(page.locator("#funnel .count")).to_have_text(["20", "13", "8", "2"])
    expect(page.locator(".row", has_text="P07")).to_contain_text("An order was cancelled 2025-03-04")
    page.locator(".row", has_text="P02").click()
    expect(page.locator(".kept")).to_contain_text("555-0112")
    expect(fact(page, "Next due")).to_contain_text("Low-dose CT in 6 months")
    expect(page.locator(".chart .is-scan")).to_have_text(["1", "3"])
    expect(page.locator(".band.current")).to_have_count(1)
    page.locator(".row", has_text="P09").click()
    expect(page.locator(".question")).to_contain_text("When did you last smoke a cigarette?")


def test_a_barrier_is_in_the_list_with_its_words_beside_it(page, demo):
    page.goto((demo / "list.html").as_uri())
    page.get_by_label("Barriers").select_option("some")
    expect(listed(page)).to_have_text(["P03", "P04"])
    expect(page.locator(".row .barrier")).to_have_text(["Money", "Housing"])
    page.locator(".row", has_text="P04").click()
    expect(page.locator("#detail .barriers dt")).to_have_text(["Housing"])
    expect(fact(page, "Housing").locator("q")).to_have_text("She has been staying at a shelter since January.")
    expect(fact(page, "Housing").locator("cite")).to_have_text("from N114, 2025-02-03")


def test_the_page_holds_the_same_table_and_gives_the_same_summary_as_a_file(page, demo):
    page.goto((demo / "list.html").as_uri())
    group(page, "all").click()
    page.get_by_role("columnheader").get_by_text("Patient").click()
    assert rows_of(download(page)) == rows_of(demo / "list.csv")
    assert json.loads((demo / "list.html.json").read_text()) == json.loads((demo / "list.csv.json").read_text())
    assert stat.S_IMODE((demo / "list.html").stat().st_mode) == 0o600


def test_without_evidence_the_file_holds_no_words_of_a_note(page, demo, tmp_path):
    path = tmp_path / "LIST.HTM"
    assert main(["patients", COHORT, "-o", str(path), *OPTIONS, "--no-evidence"]) == 0
    for words in (
        "quit smoking in November",
        "6 months is recommended",
        "no ride",
        "adenocarcinoma",
        "She declines",
        "a shelter",
    ):
        assert words in (demo / "list.html").read_text() and words not in path.read_text()
    page.goto(path.as_uri())
    group(page, "all").click()
    for _ in range(20):
        assert page.locator("#detail q").count() == 0
        page.keyboard.press("j")
    expect(fact(page, "Smoking").locator("cite")).to_contain_text("from N")


def test_a_failed_note_is_shown_on_its_patient(page, tmp_path):
    with open(tmp_path / "notes.csv", "w", newline="") as file:
        csv.writer(file).writerows(
            [
                ("note_id", "patient_id", "age", "note_date", "text"),
                ("n1", "a", 60, "2025-01-02", "Never smoked."),
                ("n2", "a", 60, "2025-02-03", ""),
            ]
        )
    assert main(["patients", str(tmp_path / "notes.csv"), "-o", str(tmp_path / "list.html")]) == 3
    page.goto((tmp_path / "list.html").as_uri())
    expect(page.locator(".step h3")).to_have_text("Check the note that could not be read.")
    expect(page.locator(".warnings")).to_contain_text("Note n2 · 2025-02-03 · Could not be read: it is empty.")


def test_a_missing_folder_is_told_before_any_note_is_read(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("smokeext.screening.work_list.WorkList.add", lambda *_: pytest.fail("a note was read"))
    assert main(["patients", COHORT, "-o", str(tmp_path / "gone" / "list.html")]) == 1
    assert "its folder does not exist" in capsys.readouterr().err
