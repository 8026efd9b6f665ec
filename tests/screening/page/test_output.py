"""Printing and downloading, in headless Chromium."""

import codecs

from playwright.sync_api import expect

from tests.screening.page.scripted import download, listed, patient, rows_of

MANY = [patient(f"p{number:03}", "due" if number % 2 else "up_to_date") for number in range(300)]
NEEDING_ACTION = [row["patient_id"] for row, _ in MANY[1::2]]
# Records what is on the sheet while the browser lays it out for paper.
WATCH_PRINTING = """addEventListener("beforeprint", () => {
    window.printed = [...document.querySelectorAll("#sheet :is(caption, h2, tr b)")].map((part) => part.textContent);
})"""


def test_the_download_is_the_whole_list_shown_in_its_order(page, open_list):
    open_list(*MANY)
    page.get_by_role("button", name="Urgency").click()
    rows = rows_of(download(page))
    assert [row["patient_id"] for row in rows] == NEEDING_ACTION[::-1]
    assert (rows[0]["screening_state"], rows[0]["pack_years_min"], rows[0]["quit_date"]) == ("due", "30", "")


def test_the_download_is_safe_in_a_spreadsheet(page, open_list):
    formulas = ["=1+1", "+1 555 0100", " @SUM(A1)", "-2+3", "\t=1"]
    plain = ['Zoë, "Z"\r\nsecond line', "a;=1+1", "-5", "007"]
    cells = [*formulas, *plain]
    open_list(*(patient(f"p{place}", **{"=x": cell}) for place, cell in enumerate(cells)), kept=["=x"])
    path = download(page)
    assert path.read_bytes().startswith(codecs.BOM_UTF8) and b'"a;=1+1"' in path.read_bytes()
    assert [row["'=x"] for row in rows_of(path)] == [*(f"'{cell}" for cell in formulas), *plain]
    expect(page.locator(".kept b")).to_have_text("=1+1")


def test_printing_takes_the_whole_list_shown(page, open_list):
    open_list(*MANY)
    page.evaluate(WATCH_PRINTING)
    pages = page.pdf().count(b"/Type /Page\n")
    assert page.evaluate("printed") == ["Needs action · 150 patients", *NEEDING_ACTION]
    assert pages > 2
    expect(page.locator("#sheet")).to_be_empty()


def test_the_printed_list_has_the_question_and_the_warnings(page, open_list):
    open_list(patient("a", "insufficient", uspstf2021_question="When did you quit?", review_flags="stale_status"))
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    expect(page.locator("td").last.locator("p")).to_have_text(
        [
            "Find out whether the patient is eligible.",
            "Ask: When did you quit?",
            "The smoking status is over two years old.",
        ]
    )
    expect(page.locator("td").last).to_be_visible()
    expect(page.locator("main")).to_be_hidden()


def test_one_patient_is_printed_alone_and_then_the_list_again(page, open_list):
    open_list(*MANY[:4])
    page.evaluate(WATCH_PRINTING)
    # The real dialog would stay open, with nobody to close it.
    page.evaluate("window.print = () => ['beforeprint', 'afterprint'].map((name) => dispatchEvent(new Event(name))); 0")
    listed(page).last.click()
    page.get_by_role("button", name="Print patient").click()
    assert page.evaluate("printed") == ["p003"]
    page.pdf()
    assert page.evaluate("printed") == ["Needs action · 2 patients", "p001", "p003"]
