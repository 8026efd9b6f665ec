"""A blind page tells nothing of smokeext's answer to a note until the reviewer has saved one."""

import pytest
from playwright.sync_api import expect

from smokeext.cli.main import main
from tests.result.histories import DERIVED, NOTE, SILENT
from tests.validation.review.reviewing import cells, field, load, notes

# All that is drawn, hidden parts too, and the state of each control.
EVERYTHING = """() => [...document.body.querySelectorAll("*:not(script)")].map(
    (part) => [part.cloneNode().outerHTML, part.children.length ? "" : part.textContent, part.value, part.scrollTop])"""


def test_the_page_is_the_same_whatever_smokeext_answered(page, open_report, extractor):
    views = []
    for extractor.history in (DERIVED, SILENT):
        open_report(notes(3), "--blind")
        view = [page.evaluate(EVERYTHING)]
        # A missing status, a missing basis, DERIVED's own answer, a saved note, its undoing, a search.
        for keys in ("\n", "es2p23\n", "cq2016-03\nd", "\n", "u", "/quit"):
            page.keyboard.type(keys)
            view.append(page.evaluate(EVERYTHING))
        views.append(view)
        page.evaluate("localStorage.clear(); sessionStorage.clear()")
    assert views[0] == views[1]
    assert page.locator(".sx-card > .sx-note").text_content() == NOTE
    expect(field(page, "packYears")).to_have_value("23")


def test_the_download_says_which_labels_were_made_blind(page, open_report, download):
    open_report(notes(5))
    page.keyboard.type("\n")  # n0 is confirmed, and n1 is seen
    open_report(notes(5), "--blind")
    expect(page.locator(".seen-before")).to_be_visible()
    page.keyboard.type("3\n")
    expect(field(page, "status")).to_have_value("")
    page.keyboard.type("1\nu3\n")  # a slip, mended before the answer was shown
    page.keyboard.type("4\nk")
    expect(page.locator("mark.sx-decided").first).to_be_visible()
    expect(page.locator("#saved")).to_contain_text("former · 23 pk-yr")
    page.keyboard.type("2\n")
    page.keyboard.type("2p23\ncq2016-03\nd\n\n")
    path = download()
    assert cells(path, "smoking_status", "review", "blind") == [
        ("former", "confirmed", "false"),
        ("never", "corrected", "false"),
        ("never", "corrected", "true"),
        ("former", "corrected", "false"),
        ("former", "confirmed", "true"),
    ]
    page.evaluate("localStorage.clear()")
    page.reload()
    load(page, path)
    page.keyboard.press("Escape")
    assert download().read_bytes() == path.read_bytes()


def test_a_label_made_again_after_the_answer_was_shown_is_blind_only_if_it_is_the_same(page, open_report, download):
    open_report(notes(2), "--blind")
    page.keyboard.type("3\nku")
    expect(page.locator("mark")).to_have_count(0)
    page.reload()
    page.keyboard.type("1\n")
    assert cells(download(), "blind") == [("false",)]
    page.keyboard.type("k3\n")
    assert cells(download(), "blind") == [("true",)]


def test_errors_cannot_come_first_on_a_blind_page(capsys):
    with pytest.raises(SystemExit):
        main(["report", "notes.csv", "-o", "page.html", "--blind", "--answers", "key.csv"])
    assert "not allowed with" in capsys.readouterr().err
