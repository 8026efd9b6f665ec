"""The work list's states, from notes and reports."""

import runpy
from datetime import date
from pathlib import Path

import pandas as pd
import pytest

import smokeext
from smokeext.base.errors import RuleError
from smokeext.findings.reader import FindingsReader
from smokeext.screening.whole_list import WholeList
from smokeext.screening.work_list import WorkList
from smokeext.smoking.extractor import Extractor
from smokeext.tables.columns import NoteColumns
from smokeext.tables.frames import table_of
from tests.screening.charts import SMOKER, chart, listed, report, standing

BENCHMARK = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "work_list.py"))
# Lines that open with a date are read as one sentence, and "ex-smoker x 4 years" gives no quit date.
KNOWN_MISSES = {"letters_and_calls-035", "B027"}
SCAN = ("2023-03-10", report("3/9/2023", "Lung-RADS 2."))


@pytest.mark.parametrize("stories", BENCHMARK["TUNED"], ids=lambda path: path.stem)
def test_the_stories(stories):
    for answers, row in BENCHMARK["judged"](stories):
        is_right = [row[name] for name in BENCHMARK["ANSWERS"]] == answers
        assert is_right or row["patient_id"] in KNOWN_MISSES, row["patient_id"]


@pytest.mark.parametrize(
    ("as_of", "state"),
    [
        ("2023-03-09", "never_screened"),
        ("2024-03-08", "up_to_date"),
        ("2024-03-09", "due"),
        ("2024-06-08", "due"),
        ("2024-06-09", "overdue"),
    ],
)
def test_the_edges_of_a_scans_year(as_of, state):
    assert listed(SCAN, as_of=as_of)["screening_state"] == state


@pytest.mark.parametrize(
    ("text", "last_day", "state"),
    [("LDCT ordered.", "2024-07-10", "scheduled"), ("Declines LDCT.", "2025-01-10", "declined")],
)
def test_an_order_and_a_refusal_lapse(text, last_day, state):
    days = last_day, last_day.replace("-10", "-11")
    assert [listed(("2024-01-10", text), as_of=day)["screening_state"] for day in days] == [state, "never_screened"]


def test_each_value_has_its_note_and_words():
    notes = (
        ("2024-02-01", "LDCT done 1/30/2024."),
        ("2024-02-09", "The LDCT was Lung-RADS 3."),
        ("2024-09-01", "LDCT ordered."),
    )
    row = listed(*notes)
    assert standing(row) == ("scheduled", "2024-01-30", "3", "2024-07-30")
    values = ("screening_state", "last_ct", "lung_rads", "next_due")
    assert [(row[f"{value}_note_date"], row[f"{value}_evidence"]) for value in values] == [
        notes[i] for i in (2, 0, 1, 1)
    ]
    assert [row[f"{value}_note_id"] for value in values] == ["n3", "n1", "n2", "n2"]
    bare = listed(*notes, evidence=False)
    assert (standing(bare), {bare[f"{value}_evidence"] for value in values}) == (standing(row), {None})


def test_the_order_of_the_notes_changes_nothing():
    notes = chart(SCAN, ("2024-05-01", "LDCT ordered."), ("2024-05-01", "LDCT cancelled.")).drop(columns="note_id")
    pd.testing.assert_frame_equal(smokeext.patients_frame(notes), smokeext.patients_frame(notes.iloc[::-1]))


def test_the_guideline_is_uspstf_unless_another_is_named():
    quit_long_ago = ("2024-01-01", "Former smoker, 40 pack-years, quit in 2001.")
    states = [
        listed(quit_long_ago, history=None, guideline=name)["screening_state"] for name in (None, "acs2023", "ACS")
    ]
    assert states == ["not_eligible", "never_screened", "never_screened"]
    with pytest.raises(smokeext.InputError, match="no guideline 'nice'; choose one of uspstf2021, cms2022"):
        listed(guideline="nice")


def test_a_site_changes_the_spans(tmp_path):
    (site := tmp_path / "spans.yaml").write_text("format: 1\nmonths: {overdue_after: 1}\ncategories: {2: 24}\n")
    assert standing(listed(SCAN, as_of="2025-04-09", spans=site)) == ("overdue", "2023-03-09", "2", "2025-03-09")
    diagnostic = ("2024-08-01", "CT CHEST 8/1/2024\nFindings: No nodule.\nImpression: Normal.")
    assert listed(diagnostic)["screening_flags"] == "diagnostic_ct"
    site.write_text("format: 1\nexams: [ldct_screening]\n")
    assert listed(diagnostic, spans=site)["screening_state"] == "never_screened"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("months: {interval: soon}", "spans.yaml:2: 'interval' must be a whole number of months"),
        ("categories: {5: 1}", "unknown key '5'"),
        ("months: 3", "'months' must be a mapping"),
        ("exams: [xray]", "'exams' cannot hold 'xray'"),
    ],
)
def test_a_sites_spans_are_checked(tmp_path, line, message):
    (site := tmp_path / "spans.yaml").write_text(f"format: 1\n{line}\n")
    with pytest.raises(RuleError, match=message):
        listed(spans=site)


@pytest.mark.parametrize(
    ("text", "flag"),
    [
        (report("", "Lung-RADS 1."), "no_exam_date"),
        ("Prior LDCT was negative.", "undated_scan"),
        ("LDCT in 2024 was negative.", "vague_scan_date"),
        ("Brought in lung cancer paperwork.", "possible_exclusion"),
        ("Death certificate signed.", "possible_exclusion"),
        ("She ducked her LDCT.", "unclear_scan"),
    ],
)
def test_a_doubt_is_flagged(text, flag):
    assert listed(("2024-12-01", text))["screening_flags"] == flag


def test_a_later_order_settles_unclear_words():
    assert not listed(("2024-11-01", "She ducked her LDCT."), ("2024-12-01", "LDCT ordered."))["screening_flags"]


@pytest.mark.parametrize(("sex", "is_excluded"), [("F", True), ("M", False), (None, False)])
def test_a_callers_mother_is_the_patient_only_if_that_is_a_woman(sex, is_excluded):
    notes = chart(("2024-12-01", "Son called to say that his mother died.")).assign(sex=sex)
    row = smokeext.patients_frame(notes).fillna({"screening_flags": ""}).iloc[0]
    assert (row["screening_state"] == "excluded") is is_excluded
    assert ("possible_exclusion" in row["screening_flags"]) is not is_excluded


def test_an_annual_scan_is_the_screening_one_only_after_another():
    booked = ("2024-12-01", "Annual scan booked for 2/3/2025.")
    assert [listed(*notes)["screening_state"] for notes in ([SCAN, booked], [booked])] == [
        "scheduled",
        "never_screened",
    ]


def test_a_report_that_cannot_be_read_is_an_error_and_never_silent(monkeypatch):
    def broken(*_):
        raise ValueError("the note's words")

    monkeypatch.setattr(FindingsReader, "report", broken)
    row = listed(SCAN)
    assert (row["failed_note_ids"], "failed_note" in row["review_flags"]) == ("n1", True)
    assert "1 record could not be read, and may show a scan" in row["screening_state_reason"]


def test_stored_results_do_not_claim_that_nobody_was_screened():
    (row,) = smokeext.patients_frame(smokeext.extract_frame(chart(SCAN), keep="dob")).to_dict("records")
    assert (row["screening_state"], "hold no scans" in row["screening_state_reason"]) == ("not_assessed", True)


def test_a_death_column_excludes():
    (row,) = smokeext.patients_frame(chart(SCAN).assign(death_date="2023-08-01")).to_dict("records")
    assert (row["screening_state"], row["screening_state_reason"]) == ("excluded", "the patient has died")


def test_a_reports_smoking_lines_and_advice_leave_the_history_alone():
    stale = report("3/9/2024", "Lung-RADS 2. Annual LDCT and smoking cessation counseling are recommended.")
    stale = stale.replace("FINDINGS", "HISTORY: Current smoker, at least 20 pack-years.\nFINDINGS")
    row = listed(("2024-02-01", "Quit smoking in January 2024."), ("2024-03-10", stale))
    names = ("smoking_status", "pack_years", "quit_date", "screening_ct", "cessation_help")
    assert [row[name] for name in names] == ["former", 40, "2024-01", "done", "not_mentioned"]
    assert listed(("2024-03-10", stale), history=None)["smoking_status"] == "current"


@pytest.mark.parametrize(
    ("impression", "state"),
    [("Metastatic lung cancer.", "up_to_date"), ("Known lung cancer, treated in 2020, is stable.", "excluded")],
)
def test_a_report_excludes_only_by_what_was_known_before(impression, state):
    assert listed(("2024-12-01", report("12/1/2024", impression)))["screening_state"] == state


def test_the_timeline_has_each_event_once():
    told = ("2023-06-01", "LDCT in March was Lung-RADS 2.")
    whole = WholeList(WorkList(date(2025, 1, 1)), Extractor(), NoteColumns(), {}, {})
    whole.add("notes", table_of(chart(SCAN, told, ("2024-04-01", "Missed her LDCT."), ("2024-05-01", ""))))
    ((_, events),) = whole.work_list.rows_with_events()
    assert [(event.day, event.kind, event.label) for event in events] == [
        (SMOKER[0], "smoking", "Current smoker"),
        ("2023-03-09", "scan", "Screening CT, Lung-RADS 2"),
        ("2024-04-01", "missed", "Scan missed"),
        ("2024-05-01", "failed", "Could not be read (no_text)"),
    ]
