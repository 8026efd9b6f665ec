"""No work is lost or relabelled: between reviewers, between reports, or on the way through a file."""

import json
from dataclasses import replace

from playwright.sync_api import expect

import smokeext
from smokeext.cli.main import main
from tests.result.histories import FORMER
from tests.validation.review.reviewing import POLICY_NOTES, cells, expect_at, field, load, notes, sign_in
from tests.validation.scoring.tables import counts, read, write


def test_two_reviewers_in_one_browser_keep_their_own_work(page, open_report, download, capsys):
    open_report(notes(3))
    page.keyboard.type("\n1\n")
    ann = download()
    sign_in(page, "=Bo: <b>Zoë")
    expect_at(page, "n0", reviewed=0)
    page.keyboard.type("\n3\n")
    bo = download()
    assert (ann.name, bo.name) == ("reviewed_answers_Ann.csv", "reviewed_answers_Bo_b_Zoë.csv")
    assert cells(bo, "smoking_status", "reviewer")[1] == ("never", "'=Bo: <b>Zoë")
    sign_in(page, " ann ")
    assert cells(download(), "smoking_status", "reviewer") == [("former", "Ann"), ("current", "Ann")]

    capsys.readouterr()
    assert main(["agreement", str(ann), str(bo), "--json"]) == 0
    assert counts(json.loads(capsys.readouterr().out)["all_fields"]) == (1, 2)
    assert counts(smokeext.evaluate(bo, ann).to_dict()["all_fields"]) == (1, 2)


def test_a_new_sitting_asks_who_it_is_and_saves_nothing_until_told(page, open_report):
    open_report(notes(3))
    page.keyboard.press("Enter")
    later = page.context.new_page()
    later.goto(page.url)
    later.get_by_text("Not now").click()
    expect_at(later, "n0", reviewed=0)
    later.keyboard.press("3")
    expect(field(later, "status")).to_have_value("former")
    later.get_by_text("Ann (1 reviewed)").click()
    expect_at(later, "n1", reviewed=1)


def test_reviews_outlive_more_notes_and_another_limit(page, open_report, download):
    open_report(notes(3))
    page.keyboard.type("\n1\n3\n")
    open_report(notes(5), "--limit", "2")
    expect(page.locator("#progress-text")).to_have_text("2 of 2 reviewed")
    more = notes(5)
    more[0]["note_text"] += " Addendum."
    open_report(more)
    assert cells(download(), "note_id", "smoking_status") == [("n1", "current"), ("n2", "never")]


def test_a_download_names_the_edits_that_it_leaves_out(page, open_report, download):
    open_report(notes(4))
    page.keyboard.type("1jd")
    expect(page.locator("#message")).to_contain_text("Nothing to download yet")
    page.keyboard.press("Escape")
    page.keyboard.type("\nk3j")
    expect(page.locator("#unsaved")).to_have_text("2 unsaved")
    assert cells(download(), "note_id", "smoking_status") == [("n1", "former")]
    expect(page.locator("#message li button")).to_have_text(["n0", "n1"])
    expect(page.locator("#message li").last).to_contain_text("never. The file has the earlier label, former")
    page.locator("#message").get_by_text("n0").click()
    page.keyboard.type("\n\n")
    assert cells(download(), "smoking_status") == [("current",), ("never",)]
    expect(page.locator("#message")).to_be_hidden()


def test_under_other_rules_a_label_stays_as_it_was_saved(page, open_report, extractor, download):
    open_report(notes(3))
    page.keyboard.type("\np40\nc\n")
    before = download().read_bytes()
    extractor.history = replace(FORMER, pack_years=40.0, pack_years_min=40.0, pack_years_max=40.0)
    extractor.ruleset = "newer"
    open_report(notes(3))
    page.get_by_label("Filter by review").select_option("changed")
    expect(page.locator(".row .chip:not(.flagged)")).to_have_text(["changed", "confirmed", "changed", "corrected"])
    expect(page.locator("#saved dt, #saved dd")).to_contain_text(["You confirmed", "23 pk-yr", "smokeext", "40 pk-yr"])
    expect(page.locator("#saved")).to_contain_text("changed since ruleset test")
    page.keyboard.type("\n\n")
    assert download().read_bytes() == before
    page.keyboard.press("k")
    page.get_by_text("Use smokeext's answer").click()
    assert cells(download(), "pack_years", "review", "review_ruleset")[0] == ("40", "confirmed", "newer")


def test_every_answer_under_one_policy_loads_back_under_the_other(page, download, tmp_path):
    """With the real extractor, and an empty browser in between."""
    report = tmp_path / "report.html"
    shown = [POLICY_NOTES, "-o", str(report), "--limit", "60"]
    assert main(["report", *shown, "--policy", "wright"]) == 0
    page.goto(report.as_uri())
    sign_in(page, "Ann")
    page.keyboard.type("\n" * 60)
    first = download()
    page.evaluate("localStorage.clear()")
    assert main(["report", *shown]) == 0
    page.reload()
    expect(load(page, first)).to_have_text("Loaded 60 reviews Close")
    page.keyboard.press("Escape")
    assert download().read_bytes() == first.read_bytes()
    page.get_by_label("Filter by review").select_option("changed")
    expect(page.locator("#saved")).to_contain_text("has changed since")
    assert main(["sample", str(first), "--size", "10", "-o", str(tmp_path / "sample.csv")]) == 0
    assert len(read(tmp_path / "sample.csv")) == 10


def reviewed_elsewhere(page, open_report, download, keys, count):
    open_report(notes(count))
    page.keyboard.type(keys)
    path = download()
    page.evaluate("localStorage.clear()")
    page.reload()
    return path


def test_a_download_loads_after_a_spreadsheet_saved_it(page, open_report, download, tmp_path):
    path = reviewed_elsewhere(page, open_report, download, "p7.5\nc\n3\n", 2)
    text = path.read_text().replace(",", ";").replace("7.5", "7,50").replace("false", "FALSE").replace("n0", "0")
    (tmp_path / "saved.csv").write_text(f"sep=;\n{text};;;\n", encoding="utf-16")
    expect(load(page, tmp_path / "saved.csv")).to_contain_text("Loaded 2 reviews")
    page.keyboard.press("Escape")
    assert download().read_bytes() == path.read_bytes()


def test_loading_names_each_row_that_it_leaves_out_and_overwrites_nothing(page, open_report, download, tmp_path):
    rows = read(reviewed_elsewhere(page, open_report, download, "\n" * 6, 6))
    rows[1]["quit_date"] = "Mar-16"
    rows[2]["smoking_status"] = "never"
    fewer = notes(5)
    fewer[3]["note_text"] += " Addendum."
    open_report(fewer)
    page.keyboard.type("3\n")
    account = load(page, write(tmp_path / "edited.csv", [*rows, rows[4]]))
    expect(account.locator("h2")).to_have_text("Loaded 1 review")
    expect(account.locator("li")).to_contain_text(
        [
            "n0 here: never; in the file: former",
            "Row 2 (n1): its quit date cannot be read",
            "Row 3 (n2): its pack_years does not fit",
            "Row 4 (n3): the note has changed",
            "Row 6 (n5): it is not in this page",
            "Row 7 (n4): an earlier row has the same note",
        ]
    )
    account.get_by_text("Use the file's labels").click()
    assert cells(download(), "note_id", "smoking_status") == [("n0", "former"), ("n4", "former")]


def test_a_file_of_someone_else_or_of_another_kind_is_refused(page, open_report, download, tmp_path):
    path = reviewed_elsewhere(page, open_report, download, "\n", 1)
    sign_in(page, "Bo")
    for file, reason in [(path, "reviews of Ann"), (tmp_path / "notes.csv", "no download of a review page")]:
        expect(load(page, file)).to_contain_text(reason)
        page.keyboard.press("Escape")
    expect_at(page, "n0", reviewed=0)


def test_a_damaged_item_of_storage_hides_no_other(page, open_report):
    open_report(notes(2))
    page.keyboard.press("Enter")
    page.evaluate("localStorage['smokeext:2:Ann:other'] = '{'")
    page.reload()
    expect_at(page, "n1", reviewed=1)
