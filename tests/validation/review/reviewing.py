"""What a reviewer does and sees on the page."""

from pathlib import Path

from playwright.sync_api import expect

from tests.result.histories import NOTE
from tests.validation.scoring.tables import read

POLICY_NOTES = str(Path(__file__).parents[2] / "data" / "policy" / "notes.csv")


def notes(count, **cells):
    return [{"note_id": f"n{number}", "note_date": "2024-05-31", "note_text": NOTE} | cells for number in range(count)]


def sign_in(page, name):
    if not page.locator("#who").is_visible():
        page.locator("#reviewer").click()
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator("#who")).to_be_hidden()


def load(page, path):
    """Gives the page's account of the file."""
    page.locator("#load-file").set_input_files(path)
    expect(page.locator("#message")).to_be_visible()
    return page.locator("#message")


def listed(page):
    return page.locator(".row b")


def field(page, name):
    return page.locator(f"#review [name={name}]")


def expect_at(page, note_id, reviewed):
    expect(page.locator("#note-id")).to_have_text(note_id)
    expect(page.locator("#progress")).to_have_js_property("value", reviewed)


def cells(path, *columns):
    return [tuple(row[column] for column in columns) for row in read(path)]
