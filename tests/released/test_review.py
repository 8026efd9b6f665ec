"""A review that was begun in the release's page goes on in today's."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from smokeext.cli.main import main
from tests.validation.review.reviewing import expect_at, field, load, sign_in
from tests.validation.scoring.tables import read, write


@pytest.fixture
def storage(stored):
    return json.loads(Path("browser_storage.json").read_text())


def open_page(page, notes="sample.csv", storage=None):
    assert main(["report", notes, "-o", "review.html"]) == 0
    page.goto(Path("review.html").resolve().as_uri())
    if storage:
        page.evaluate("storage => void Object.assign(localStorage, storage)", storage)
        page.reload()


def assert_holds_the_released_answers(path, reviewer):
    for old, new in zip(read(Path("reviewed_answers.csv")), read(path), strict=True):
        assert list(new.items())[: len(old)] == list(old.items())
        assert (new["reviewer"], new["blind"]) == (reviewer, "false")


def test_the_browser_storage_gives_back_the_review(storage, page, download):
    open_page(page, storage=storage)
    expect(page.locator("#progress-text")).to_have_text(f"4 of {len(read(Path('sample.csv')))} reviewed")
    expect(page.locator("#note-state")).to_have_text("unsaved")
    expect(field(page, "packYears")).to_have_value("7")
    assert_holds_the_released_answers(download(), reviewer="")
    assert page.evaluate("({...localStorage})").items() >= storage.items()


def test_only_its_own_reviewer_takes_it_over_also_in_a_report_of_more_notes(storage, page, download):
    rows = read(Path("sample.csv"))
    open_page(page, write(Path("more.csv"), [*rows, rows[0] | {"note_id": "new"}]), storage)
    sign_in(page, "Bo")
    expect(page.locator("#progress-text")).to_have_text(f"0 of {len(rows) + 1} reviewed")
    page.get_by_text("add your name").click()
    sign_in(page, "Ann")
    page.reload()
    expect(page.locator("#unnamed")).to_be_hidden()
    expect(page.locator("#unsaved")).to_have_text("1 unsaved")
    assert_holds_the_released_answers(download(), reviewer="Ann")


def test_what_is_undone_does_not_come_back(storage, page):
    open_page(page, storage=storage)
    page.locator(".row", has_text="N04").click()
    page.keyboard.press("u")
    page.reload()
    expect_at(page, "N04", reviewed=3)


def test_the_download_loads_back(stored, page, download):
    open_page(page)
    sign_in(page, "Ann")
    expect(load(page, "reviewed_answers.csv")).to_contain_text("Loaded 4 reviews")
    page.keyboard.press("Escape")
    assert_holds_the_released_answers(download(), reviewer="Ann")
