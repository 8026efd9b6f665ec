"""Derivations on the review page."""

import pytest
from playwright.sync_api import expect

from tests.result.histories import DERIVED, NOTE


@pytest.fixture(autouse=True)
def report(open_report, extractor):
    extractor.history = DERIVED
    open_report([{"note_id": "derived", "note_text": NOTE}, {"note_id": "silent", "note_text": "Knee pain."}])


def test_a_click_opens_a_tree_and_leaves_the_keys_to_the_review(page):
    fold = page.locator("section.sx-smoking_status details")
    expect(fold.get_by_text("date.month_year")).to_be_hidden()
    fold.locator("summary").click()
    expect(fold.get_by_text("date.month_year")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator("#progress-text")).to_have_text("1 of 2 reviewed")


def test_enter_on_a_fold_opens_it_and_confirms_nothing(page):
    fold = page.locator("section.sx-smoking_status details")
    fold.locator("summary").press("Enter")
    expect(fold.get_by_text("date.month_year")).to_be_visible()
    expect(page.locator("#progress-text")).to_have_text("0 of 2 reviewed")


@pytest.mark.parametrize("rule", ["fact.use", "site.for_good", "date.month_year"])
def test_the_filter_finds_a_rule_that_only_a_derivation_names(page, rule):
    page.select_option("#filter-rule", rule)
    expect(page.locator("#list .row b")).to_have_text(["derived"])
