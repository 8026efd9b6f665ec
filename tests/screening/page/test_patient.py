"""What the page shows of one patient, in headless Chromium."""

import re

import yaml
from playwright.sync_api import expect

from smokeext.result.card.html import asset
from smokeext.screening.timeline import Event
from tests.screening.page.scripted import fact, listed, patient
from tests.user_folder import ROOT

MARKUP = '</script><!--<img src="x.png" onerror="document.title=1">&amp; {{ 7 * 7 }} \u2028'


def test_each_value_has_its_words_and_its_note(page, open_list):
    scan = {"lung_rads": "3", "lung_rads_evidence": "Lung-RADS 3", "lung_rads_note_id": "r1"}
    total = {"pack_years_type": "range", "pack_years_max": 40.0, "pack_years_evidence": "30-40 pack-years"}
    open_list(patient("a", "due", **scan, **total, lung_rads_note_date="2025-01-02", phone="555-0100"), kept=["phone"])
    expect(fact(page, "Lung-RADS").locator("b, q, cite")).to_have_text(
        ["3 · probably benign", "Lung-RADS 3", "from r1, 2025-01-02"]
    )
    expect(fact(page, "Pack-years").locator("b, q")).to_have_text(["30–40", "30-40 pack-years"])
    expect(page.locator(".kept")).to_have_text("phone 555-0100")


def test_a_scan_without_a_date_still_shows_its_words(page, open_list):
    open_list(patient("a", "due", screening_flags="undated_scan", last_ct_evidence="had a screening CT"))
    expect(fact(page, "Last CT").locator("b, q")).to_have_text(["Not dated", "had a screening CT"])


def test_the_wait_is_never_more_exact_than_its_date(page, open_list):
    waits = {
        "2023": "",
        "2024-09": "9 months ago",
        "2025-05-31": "30 days ago",
        "2025-06": "this month",
        "2025-06-30": "today",
        "2025-07-01": "in 1 day",
        "2025-12-29": "in 5 months",
    }
    open_list(*(patient(day, "due", next_due=day) for day in waits))
    expect(page.locator(".row .column-next .muted")).to_have_text(list(waits.values()))


def test_the_question_is_that_of_the_chosen_guideline(page, open_list):
    questions = {"uspstf2021_question": "When did you quit?", "acs2023_question": "How much?"}
    open_list(patient("a", "insufficient", **questions), patient("b", "due", **questions), guideline="acs2023")
    expect(page.locator(".question")).to_have_count(0)
    listed(page).last.click()
    expect(page.locator(".question")).to_have_text("Ask: “How much?”")


def test_the_timeline_is_listed_newest_first_and_drawn_to_scale(page, open_list):
    events = [
        Event(None, "order", "CT ordered", "n0", None),
        Event("2020-01-01", "smoking", "Current smoker", "n1", "smokes daily"),
        Event("2021-01-01", "scan", "First CT", "n2", None),
        Event("2022-01-01", "scan", "Second CT", "n3", None),
        Event("2024-01-01", "scan", "Third CT", "n4", None),
    ]
    open_list(patient("a", "overdue", *events, smoking_status="former", quit_date="2022-06", next_due="2025-01-01"))
    expect(page.locator(".events div > p:first-child")).to_have_text(
        ["Next scan due", "Third CT", "Quit smoking", "Second CT", "First CT", "Current smoker", "CT ordered"]
    )
    expect(page.locator(".events q")).to_have_text("smokes daily")
    first, second, third = (mark.bounding_box()["x"] for mark in page.locator(".chart .is-scan").all())
    assert first < second and round((third - second) / (second - first), 1) == 2
    smoked, stopped = (page.locator(f".band.{status}").bounding_box() for status in ("current", "former"))
    assert second < stopped["x"] < third and abs(smoked["x"] + smoked["width"] - stopped["x"]) < 1


def test_flags_and_failed_notes_are_in_plain_words(page, open_list):
    failed = Event("2025-02-03", "failed", "Could not be read (no_text)", "n9", None)
    open_list(patient("a", "due", failed, notes_failed=1, review_flags="relapse;some_new_flag"))
    expect(page.locator(".warnings li")).to_have_text(
        [
            "The patient had quit, and then smoked again.",
            "Some new flag",
            "Note n9 · 2025-02-03 · Could not be read: it is empty.",
        ]
    )


def test_every_documented_flag_has_plain_words():
    manual = "\n".join((ROOT / "docs" / name).read_text() for name in ("fields.md", "screening.md", "work-list.md"))
    tables = "\n".join(re.findall(r"^\| Flag \|.*\n((?:\|.*\n)+)", manual, re.MULTILINE))
    flags = set(re.findall(r"`(\w+)`", " ".join(re.findall(r"^\|([^|]*)", tables, re.MULTILINE))))
    assert len(flags) > 20
    assert flags - set(yaml.safe_load(asset("words.yaml", "smokeext.screening.page"))["flags"]) == set()


def test_markup_stays_text_on_screen_and_on_paper(page, open_list):
    cells = dict.fromkeys(("sex", "status_evidence", "status_note_id", "screening_state_reason", MARKUP), MARKUP)
    event = Event("2024", "scan", MARKUP, MARKUP, MARKUP)
    open_list(*(patient(MARKUP, "due", event, **cells) for _ in range(2)), kept=[MARKUP])
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert page.locator("#detail q").all_text_contents() == [MARKUP] * 2
    assert page.locator("#sheet b").all_text_contents() == [MARKUP] * 2
    assert page.locator("select").last.get_attribute("aria-label") == MARKUP
    expect(page.locator("img")).to_have_count(0)
    expect(page).to_have_title("Lung screening work list, 2025-06-30")


def test_half_a_character_does_not_stop_the_page(page, open_list):
    open_list(patient("a", status_evidence="smokes \ud83d"))
    expect(page.locator("#detail q")).to_have_text("smokes \ufffd")


def test_a_possible_barrier_is_told_apart_and_a_met_need_is_not_shown(page, open_list):
    cells = {"barrier_food": "uncertain", "barrier_food_evidence": "<b>pantry</b>", "barrier_housing": "absent"}
    open_list(patient("a", barrier_notes_failed=1, **cells), social=True)
    expect(page.locator("#detail .barriers dt")).to_have_text(["Food"])
    expect(fact(page, "Food")).to_contain_text("Possible<b>pantry</b>")
    expect(page.locator(".row .barrier")).to_have_count(0)
    expect(page.locator(".warnings")).to_contain_text("A note could not be read for barriers.")
    open_list(patient("a"))
    expect(page.get_by_text("Barriers")).to_have_count(0)
