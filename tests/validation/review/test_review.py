"""Reviewing from the keyboard."""

from playwright.sync_api import expect

import smokeext
from smokeext.cli.main import main
from smokeext.result.history import TEN_FIELDS
from tests.result.histories import NOTE
from tests.validation.review.reviewing import POLICY_NOTES, notes, sign_in
from tests.validation.scoring.tables import counts, read


def ten_fields(path):
    return [",".join(row[field] for field in TEN_FIELDS) for row in read(path)]


def test_a_few_keys_give_ten_consistent_fields(page, open_report, download):
    expected = {
        "\n": "former,23,23,23,exact,calculated,2016-03,month,documented,false",
        "1\n": "current,23,23,23,exact,calculated,,not_applicable,not_applicable,",
        "3\n": "never,0,0,0,exact,never_zero,,not_applicable,not_applicable,",
        "4p \n": "unknown,,,,unknown,unknown,,unknown,unknown,",
        "p15 - 25\nc\n": "former,,15,25,range,calculated,2016-03,month,documented,false",
        "p30+\nc\n": "former,,30,,lower_bound,calculated,2016-03,month,documented,false",
        "p~7.5\nc\n": "former,7.5,7.5,7.5,approximate,calculated,2016-03,month,documented,false",
        "q~2014\nd\n": "former,23,23,23,exact,calculated,2014,year,documented,true",
        "q \n": "former,23,23,23,exact,calculated,,unknown,unknown,",
    }
    open_report(notes(len(expected) + 2))
    page.keyboard.type("".join(expected))
    page.keyboard.type("q2024-02-29")
    for key in ("Tab", "ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    reviewed = download()
    by_day = "former,23,23,23,exact,calculated,2024-02-29,day,derived_relative,false"
    assert ten_fields(reviewed) == [*expected.values(), by_day]
    assert [row["review"] for row in read(reviewed)] == ["confirmed", *["corrected"] * len(expected)]


def test_under_the_wright_policy_a_range_has_its_midpoint(page, open_report, extractor, download):
    extractor.policy = "wright"
    open_report(notes(2))
    page.keyboard.type("p15-26\nd\np30+\nd\n")
    assert [row["pack_years"] for row in read(download())] == ["20.5", "30"]


def test_what_cannot_be_an_answer_is_not_saved(page, open_report):
    open_report(notes(2))
    for keys, problem in [
        ("plots\n", "Write pack-years as"),
        ("p25-15\n", "lower number"),
        ("p2 5\n", "Write pack-years as"),
        ("q2023-02-29\n", "real date"),
        ("q2024-06\n", "after the note's date"),
    ]:
        page.keyboard.type(keys)
        expect(page.locator("#problem")).to_contain_text(problem)
        page.keyboard.press("Escape")
        page.keyboard.press("u")
    expect(page.locator("#progress-text")).to_have_text("0 of 2 reviewed")


def test_work_survives_a_reload_and_a_new_report(page, open_report):
    open_report(notes(3))
    page.keyboard.type("\n1\np4")
    for come_back in (page.reload, lambda: open_report(notes(3)[::-1])):
        come_back()
        expect(page.locator("#progress-text")).to_have_text("2 of 3 reviewed")
        expect(page.locator("#note-id")).to_have_text("n2")
        expect(page.locator("[name=packYears]")).to_have_value("4")
        expect(page.locator("#note-state")).to_have_text("unsaved")
    assert "Knee" not in page.evaluate("JSON.stringify(localStorage)")
    open_report([note | {"note_text": "Other words."} for note in notes(3)])
    expect(page.locator("#progress-text")).to_have_text("0 of 3 reviewed")


def test_two_tabs_share_one_review(page, open_report):
    open_report(notes(3))
    other = page.context.new_page()
    other.goto(page.url)
    other.get_by_label("Your name").fill("Ann")
    other.keyboard.type("\nj\n")
    page.bring_to_front()
    page.keyboard.type("\n")
    for tab in (page, other):
        expect(tab.locator("#progress-text")).to_have_text("2 of 3 reviewed")


def test_the_queue_undo_and_erasing(page, open_report):
    open_report(notes(3))
    page.get_by_label("Filter by review").select_option("open")
    page.keyboard.press("Escape")
    page.keyboard.down("Enter")
    page.keyboard.down("Enter")  # the same press, repeating
    page.keyboard.up("Enter")
    page.keyboard.press("Enter")
    expect(page.locator(".row b")).to_have_text(["n2"])
    page.get_by_text("Clear filters").click()
    page.keyboard.type("ku")
    expect(page.locator("#progress-text")).to_have_text("1 of 3 reviewed")
    page.once("dialog", lambda dialog: dialog.accept())
    page.keyboard.press("?")
    page.get_by_text("Erase my review").click()
    page.reload()
    expect(page.locator("#progress-text")).to_have_text("0 of 3 reviewed")


def test_a_browser_that_stores_nothing_is_reported(page, open_report, download):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    open_report(notes(1))
    page.keyboard.press("Enter")
    expect(page.locator("#not-stored")).to_be_visible()
    assert len(read(download())) == 1


def test_odd_ids_come_back_as_they_were_and_run_no_formula(page, open_report, download):
    ids = ["=1+1", 'a,"b"', "007", "Zoë"]
    open_report([{"note_id": name, "note_text": NOTE} for name in ids])
    page.keyboard.type("\n" * len(ids))
    reviewed = download()
    assert read(reviewed)[0]["note_id"] == "'=1+1"
    assert list(smokeext.evaluate(reviewed, reviewed).side_by_side().note_id.unique()) == ids


def test_from_notes_to_a_weighted_estimate(page, download, tmp_path):
    """The whole of local validation, with the real extractor."""
    results, sample, report = (tmp_path / name for name in ("results.csv", "sample.csv", "sample.html"))
    population = len(read(POLICY_NOTES))
    assert main(["extract", POLICY_NOTES, "-o", str(results)]) == 0
    assert main(["sample", str(results), "--notes", POLICY_NOTES, "-o", str(sample), "--size", "20"]) == 0
    assert main(["report", str(sample), "-o", str(report)]) == 0
    page.goto(report.as_uri())
    sign_in(page, "Ann")
    page.keyboard.type("1p399\nd\n" + "\n" * 19)
    figures = smokeext.evaluate(results, download()).to_dict()
    assert (counts(figures["all_fields"]), figures["weighted"]["population"]) == ((19, 20), population)
    wrong_weight = float(read(sample)[0]["sample_weight"])
    assert round(figures["weighted"]["all_fields"]["share"] * population + wrong_weight, 6) == population
