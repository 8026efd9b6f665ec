"""A review that was begun in the release's page goes on in today's."""

import json
from pathlib import Path

from playwright.sync_api import expect

from smokeext.cli.main import main
from tests.validation.scoring.tables import read


def test_the_browser_storage_gives_back_the_review(stored, page):
    assert main(["report", "sample.csv", "-o", "review.html"]) == 0
    page.goto(Path("review.html").resolve().as_uri())
    storage = json.loads(Path("browser_storage.json").read_text())
    page.evaluate("storage => Object.assign(localStorage, storage)", storage)
    page.reload()

    expect(page.locator("#progress-text")).to_have_text(f"4 of {len(read(Path('sample.csv')))} reviewed")
    expect(page.locator("#note-state")).to_have_text("unsaved")
    expect(page.locator("[name=packYears]")).to_have_value("7")
    with page.expect_download() as started:
        page.keyboard.press("d")
    started.value.save_as("again.csv")
    for old, new in zip(read(Path("reviewed_answers.csv")), read(Path("again.csv")), strict=True):
        assert new.items() >= old.items()
