"""Reading the report."""

from dataclasses import replace

from playwright.sync_api import expect

from tests.result.histories import NOTE, SILENT, step
from tests.validation.review.reviewing import listed
from tests.validation.scoring.tables import row, write

NOTES = [
    {"note_id": "a", "note_text": NOTE},
    {"note_id": "b", "note_text": "Sprained\n  wrist & elbow."},
    {"note_id": "c", "note_text": f"{NOTE} Gout."},
]


def test_the_summary_counts_the_cohort_and_filters_it(page, open_report):
    open_report(NOTES)
    expect(page.locator("#status-chart .count")).to_have_text(["0", "2", "0", "1"])
    expect(page.locator("#pack-years-chart .count")).to_have_text(["0", "0", "2", *["0"] * 7])
    expect(page.locator("#flag-chart .count")).to_have_text(["2"])
    page.locator("#status-chart").get_by_text("unknown").click()
    expect(listed(page)).to_have_text(["b"])


def test_a_note_shows_its_evidence_and_reasons(page, open_report):
    open_report(NOTES)
    assert page.locator(".sx-card > .sx-note").text_content() == NOTE
    aside = page.locator("mark.sx-set_aside").first
    expect(aside).to_have_text("stopped in 2005")
    expect(aside).to_have_attribute("title", "quit.failed: an earlier, failed quit")
    expect(aside).to_have_css("color", "rgb(107, 117, 130)")
    expect(page.get_by_text("1.5 packs/day × 12 years + 0.5 × 10 = 23")).to_be_visible()
    expect(page.locator(".sx-period")).to_have_count(3)
    page.locator(".sx-quote", has_text="still smokes").click()
    expect(page.locator("mark.lit")).to_have_text("still smokes 2 ppd")
    page.keyboard.press("e")
    expect(page.locator("mark.lit")).to_have_text("Vapes")


def test_a_long_note_opens_at_its_evidence_and_scrolls_by_key(page, open_report, extractor):
    note = "Filler.\n" * 200 + "Never smoked." + "\nFiller." * 200
    decided = step("smoking_status", "decided", "status.never", "a denial", "Never smoked", note)
    extractor.extract = lambda text, **_: replace(SILENT, trace=(decided,))
    open_report([{"note_id": "a", "note_text": note}])
    expect(page.locator("mark")).to_be_in_viewport()
    page.keyboard.press("PageDown")
    expect(page.locator("mark")).not_to_be_in_viewport()
    page.keyboard.press("e")
    expect(page.locator("mark")).to_be_in_viewport()


def test_filters_and_search(page, open_report):
    open_report(NOTES)
    for label, value, expected in [
        ("status", "former", ["a", "c"]),
        ("flag", "unused_quantity", ["a", "c"]),
        ("flag", "(none)", ["b"]),
        ("rule", "status.not_documented", ["b"]),
        ("rule", "quit.failed", ["a", "c"]),
    ]:
        page.get_by_label(f"Filter by {label}").select_option(value)
        expect(listed(page)).to_have_text(expected)
        page.get_by_text("Clear filters").click()
    for words, expected in [
        ("GOUT", ["c"]),
        ("sprained wrist &", ["b"]),
        ("years, then", ["a", "c"]),
        ("quit date", []),
    ]:
        page.keyboard.press("/")
        page.keyboard.type(words)
        expect(listed(page)).to_have_text(expected)
        page.keyboard.press("Escape")
    expect(page.get_by_text("No note matches")).to_be_visible()


def test_markup_in_a_note_or_an_id_stays_text(page, open_report):
    markup = "</script><script>window.ran = 1</script><img src=x onerror='window.ran = 1'> <!-- {{ 7 * 7 }} &amp;"
    notes = [{"note_id": markup, "sex": markup, "note_text": NOTE + markup, "age": age} for age in ("60", "300")]
    open_report(notes, exit_code=3)
    for _ in notes:
        assert page.evaluate("[window.ran, document.images.length]") == [None, 0]
        page.get_by_text("Show source").click()
        assert page.locator("#note-id").text_content() == markup
        assert page.locator(".sx-card > .sx-note").text_content() == NOTE + markup
        assert page.evaluate("[window.ran, document.images.length]") == [None, 0]
        page.get_by_text("Show as text").click()
        page.keyboard.press("j")
    expect(page.locator(".sx-wrong")).to_contain_text("bad_age")


def test_errors_come_first_even_from_beyond_the_limit(page, open_report, tmp_path):
    answers = [row("p", "unknown", note_id="b"), row("p", note_id="c")]
    open_report(NOTES, "--answers", write(tmp_path / "key.csv", answers), "--limit", "2")
    expect(listed(page)).to_have_text(["c", "b"])
    expect(page.locator(".sx-wrong tr").nth(1).locator("td")).to_have_text(["pack_years", "20", "23"])
    expect(page.locator("#notices")).to_contain_text("errors first, 2 of 3 notes")


def test_past_2000_notes_it_says_so_and_draws_only_what_is_in_view(page, open_report, extractor):
    open_report([{"note_id": f"n{number}", "note_text": f"{NOTE} Visit {number}."} for number in range(2010)])
    expect(page.locator("#notices")).to_contain_text("the first 2,000 of 2,010 notes")
    assert extractor.calls == 2000
    assert listed(page).count() < 40
    page.locator("#list").evaluate("list => list.scrollTop = list.scrollHeight")
    page.get_by_text("n1999").click()
    expect(page.locator("#card")).to_contain_text("Visit 1999.")


def test_notes_without_their_own_ids_are_warned_of(page, open_report):
    open_report([{"patient_id": "1", "note_text": NOTE}] * 2)
    expect(page.locator("#notices")).to_contain_text("Give each a note_id")
    page.keyboard.press("Enter")
    expect(page.locator(".row .confirmed")).to_have_count(1)
