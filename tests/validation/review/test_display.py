"""What the page shows: notes with markup, the hits of a search, the legend, and all of it in a small window."""

import re
from pathlib import Path

from playwright.sync_api import expect

from smokeext.cli.main import main
from tests.result.histories import NOTE
from tests.validation.review.reviewing import listed, notes, sign_in
from tests.validation.scoring.tables import write

HTML = (
    "<html><style>p {color: red}</style><p>Cough &amp; <i>wheeze</i>.</p><p><s>Never smoked.</s>"
    "Smokes <b>1</b>&nbsp;ppd x 20 years.</p><p>&lt;img src=x&gt;</p></html>"
)
RTF = r"{\rtf1\ansi{\fonttbl{\f0 Arial;}}\f0 Caf\'e9 owner.\par Quit {\b smoking} in 2015.\par}"
# The names of the controls that cannot be scrolled to, or that something covers when they are.
OUT_OF_REACH = """(root) => [...root.querySelectorAll("button, input, select, summary, .row, div.sx-note")]
    .filter((control) => control.checkVisibility() && !control.disabled)
    .filter((control) => !["center", "start"].some((block) => {
        control.scrollIntoView({ block });
        const box = control.getBoundingClientRect();
        const top = document.elementFromPoint(box.x + box.width / 2, Math.max(0, box.y) + 8);
        return box.height >= 14 && box.left >= 0 && box.right <= innerWidth && control.contains(top);
    }))
    .map((control) => control.id || control.name || control.textContent)"""


def test_html_and_rtf_are_shown_as_text_with_their_evidence(page, tmp_path):
    rows = [{"note_id": "a", "text": HTML}, {"note_id": "b", "text": RTF}, {"note_id": "c", "text": "BP <120."}]
    report = tmp_path / "report.html"
    assert main(["report", write(tmp_path / "notes.csv", rows), "-o", str(report)]) == 0
    page.goto(report.as_uri())
    sign_in(page, "Ann")
    pane = page.locator(".sx-card > .sx-note")
    assert pane.text_content() == "Cough & wheeze.\nSmokes 1\xa0ppd x 20 years.\n<img src=x>\n"
    expect(page.locator("mark.sx-pack_years").first).to_have_text("1 ppd")
    assert not re.search("</b>|&nbsp;", page.locator(".sx-reasons").text_content())
    page.get_by_text("Show source").click()
    assert pane.text_content() == HTML
    page.get_by_text("Show as text").click()
    page.keyboard.press("j")
    assert pane.text_content() == "Café owner.\nQuit smoking in 2015.\n"
    expect(page.locator(".sx-quit_date .sx-quote")).to_contain_text("Quit smoking in 2015")
    page.keyboard.press("j")
    expect(page.locator("#source")).to_be_hidden()
    page.keyboard.type("/café owner. quit")
    expect(listed(page)).to_have_text(["b"])


def test_a_search_marks_its_hits_and_e_visits_them(page, open_report):
    text = NOTE + "\nFiller." * 200 + "\nGout (left\n  toe)." + "\nFiller." * 200 + " GOUT (left toe)"
    open_report(notes(1, note_text=text))
    hits = page.locator("#card .hit")
    page.keyboard.type("/gout (left toe\n")
    expect(hits).to_have_text(["Gout (left toe", "GOUT (left toe"])
    expect(page.locator("#hits")).to_have_text("2 hits in this note")
    expect(hits.first).to_be_in_viewport()
    page.keyboard.type("ee")
    expect(hits.last).to_be_in_viewport()
    page.locator("#search").fill("years, then")
    expect(hits).to_have_text(["years", ", then"])
    assert page.locator(".sx-card > .sx-note").text_content() == text
    page.get_by_text("Clear filters").click()
    expect(hits).to_have_count(0)


def test_the_legend_has_the_notes_colours_and_every_flag(page, open_report):
    open_report(notes(1))
    page.keyboard.press("?")
    for kind, words in [("pack_years", "1.5 packs"), ("quit_date", "March 2016"), ("set_aside", "still smokes")]:
        colour = page.locator("mark", has_text=words).evaluate("mark => getComputedStyle(mark).backgroundColor")
        expect(page.locator(f"#help .of-{kind}")).to_have_css("background-color", colour)
    manual = (Path(__file__).parents[3] / "docs" / "fields.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (`.*?) \|", manual.split("## Review flags")[1].split("\n## ")[0], re.MULTILINE)
    assert set(page.locator("#flag-legend dt").all_inner_texts()) == set(re.findall(r"\w+", " ".join(rows)))


def test_every_control_is_in_reach_in_a_small_window(page, open_report):
    open_report(notes(3, patient_id="p" * 80), reviewer="A long name " * 5)
    page.keyboard.type("p9\nc\n1k")
    # The last two are a laptop's screen at a zoom of 200% and of 400%.
    for width, height in [(1280, 620), (980, 530), (800, 600), (375, 667), (640, 330), (320, 170)]:
        page.set_viewport_size({"width": width, "height": height})
        if page.locator("#summary").is_hidden():
            page.keyboard.press("s")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), width
        assert page.locator("body").evaluate(OUT_OF_REACH) == [], width
        for opener in ("#show-help", "#reviewer"):
            page.locator(opener).click()
            assert page.locator("dialog[open]").evaluate(OUT_OF_REACH) == [], width
            page.keyboard.press("Escape")
    page.locator("#save").click()
    expect(page.locator("#note-id")).to_be_in_viewport()
