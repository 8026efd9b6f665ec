"""No slip of the keys or the mouse saves a wrong label."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from smokeext.cli.main import main
from tests.result.histories import FORMER
from tests.validation.review.reviewing import cells, expect_at, field, notes, sign_in
from tests.validation.scoring.tables import write


def test_a_value_for_a_grey_field_changes_nothing(page, open_report, extractor, download):
    extractor.history = replace(FORMER, smoking_status="never")
    open_report(notes(2))
    for keys, hint in [("p30", "no pack-years"), ("q2012", "Only a former smoker"), ("p~12-14", "no pack-years")]:
        page.keyboard.type(f"{keys}\n")
        expect(page.locator("#problem")).to_contain_text(hint)
        expect(field(page, "status")).to_have_value("never")
        expect_at(page, "n0", reviewed=0)
    field(page, "packYears").click(force=True)
    page.keyboard.type("21")
    expect(field(page, "status")).to_have_value("never")
    page.keyboard.press("Escape")
    page.keyboard.type("1\n")
    assert cells(download(), "smoking_status") == [("current",)]


def test_a_number_typed_with_no_field_is_no_status(page, open_report):
    open_report(notes(2))
    page.keyboard.type("30\n")
    expect(page.locator("#problem")).to_contain_text("Press p for pack-years")
    expect(field(page, "status")).to_have_value("former")
    expect(page.locator("#note-state")).to_have_text("to review")


def test_the_keys_work_with_caps_lock(page, open_report, download):
    open_report(notes(3))
    page.keyboard.type("JJKP40\nCQ")
    expect(field(page, "quitDate")).to_be_focused()
    page.keyboard.type("2010\nR\n\nU")
    assert cells(download(), "note_id", "pack_years", "pack_years_basis", "quit_date_basis") == [
        ("n1", "40", "calculated", "derived_relative")
    ]


@pytest.mark.parametrize("dropdown", ["#review [name=status]", "[name=packBasis]", "#filter-review"])
def test_the_keys_work_while_a_dropdown_has_the_focus(page, open_report, dropdown):
    open_report(notes(3))
    before = page.locator(dropdown).input_value()
    for key, then in [("j", "n1"), ("u", "n1"), ("n", "n1"), ("k", "n0")]:
        page.locator(dropdown).focus()
        page.keyboard.press(key)
        expect_at(page, then, reviewed=0)
        expect(page.locator(dropdown)).to_have_value(before)
    page.keyboard.press("1")
    expect(field(page, "status")).to_have_value("current")


def test_after_the_mouse_chose_from_a_dropdown_the_arrows_go_to_the_notes(page, open_report):
    open_report(notes(3))
    # A headless browser has no list to click in.
    field(page, "status").focus()
    field(page, "status").dispatch_event("pointerdown")
    field(page, "status").select_option("current")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("k")
    expect(field(page, "status")).to_have_value("current")


def test_undo_takes_back_the_note_just_saved(page, open_report):
    open_report(notes(4))
    page.keyboard.type("jj3kk\n1\n")
    expect_at(page, "n2", reviewed=2)
    page.keyboard.press("u")
    expect_at(page, "n1", reviewed=1)
    expect(page.locator("#done")).to_have_text("Undid the saving of n1.")
    expect(field(page, "status")).to_have_value("current")
    page.keyboard.type("uu")
    expect_at(page, "n0", reviewed=0)
    expect(page.locator(".row:has(.unsaved) b")).to_have_text(["n2"])


def test_undo_brings_back_the_earlier_label_and_a_note_that_left_the_list(page, open_report, download):
    open_report(notes(2))
    page.keyboard.type("3\nk")
    page.get_by_label("Filter by review").select_option("corrected")
    page.get_by_text("Use smokeext's answer").click()
    expect(page.get_by_text("No note matches")).to_be_visible()
    page.keyboard.press("u")
    expect_at(page, "n0", reviewed=1)
    assert cells(download(), "smoking_status") == [("never",)]


def test_a_double_click_acts_once(page, open_report):
    open_report(notes(4))
    page.locator("#save").dblclick()
    expect_at(page, "n1", reviewed=1)
    page.keyboard.press("Enter")
    page.locator("#undo").dblclick()
    expect_at(page, "n1", reviewed=1)


def test_an_impossible_value_is_refused_with_the_reason(page, open_report):
    open_report([*notes(1, age="30"), {"note_id": "undated", "note_date": "", "age": "", "note_text": "Smoked."}])
    for keys, problem in [
        ("q2025\n", "after the note's date, 2024-05-31"),
        ("q1992\n", "before the patient was born"),
        ("p401\n", "Over 400"),
        ("p20-2012\n", "Over 400"),
        ("p301+\n", "over 10 packs a day"),
        ("j2q2999\n", "in the future"),
        ("2q1850\n", "can have been born"),
    ]:
        page.keyboard.type(keys)
        expect(page.locator("#problem")).to_contain_text(problem)
        expect(page.locator("#overrule")).to_be_hidden()
        page.keyboard.press("Escape")
        page.keyboard.press("u")
    expect_at(page, "undated", reviewed=0)


def test_a_date_and_an_age_that_the_note_states_are_limits_that_can_be_overruled(page, download, tmp_path):
    text = "Date of service: 5/31/2020. 62-year-old man. Quit smoking 2 years ago."
    report = tmp_path / "report.html"
    assert main(["report", write(tmp_path / "notes.csv", [{"note_id": "a", "text": text}]), "-o", str(report)]) == 0
    page.goto(report.as_uri())
    sign_in(page, "Ann")
    page.keyboard.type("q1950\n")
    expect(page.locator("#problem")).to_contain_text("the age was 62")
    page.keyboard.type("2021\n\n")
    expect(page.locator("#problem")).to_contain_text("2020-05-31. The date came from the note's words.")
    expect_at(page, "a", reviewed=0)
    page.get_by_text("save anyway").click()
    page.keyboard.type("d\n")
    assert cells(download(), "quit_date") == [("2021",)]


def test_a_new_value_needs_its_own_basis(page, open_report, download):
    open_report(notes(2))
    page.keyboard.type("p2")
    expect(field(page, "packBasis")).to_have_value("")
    page.keyboard.type("3")
    expect(field(page, "packBasis")).to_have_value("calculated")
    page.keyboard.type(".5\n\n")
    expect(page.locator("#problem")).to_contain_text("Choose the basis")
    expect(field(page, "packBasis")).to_be_focused()
    page.keyboard.type("dq2014\n")
    expect(field(page, "quitBasis")).to_be_focused()
    expect_at(page, "n0", reviewed=0)
    page.keyboard.type("r\n")
    assert cells(download(), "pack_years", "pack_years_basis", "quit_date_basis") == [
        ("23.5", "documented", "derived_relative")
    ]
