"""Finding patients on the page, in headless Chromium."""

from playwright.sync_api import expect

from smokeext.screening.timeline import Event
from tests.screening.page.scripted import group, listed, patient

SCAN = Event("2023-01-10", "scan", "Screening CT", "n7", "Low-dose CT of the chest")
SCANNED = {"last_ct_date": "2023-01-10"}
COHORT = [
    patient("ask", "insufficient", uspstf2021="insufficient", clinic="Hill"),
    patient("cancer", "excluded", SCAN, **SCANNED, clinic="Hill"),
    patient("due", "due", SCAN, **SCANNED, next_due="2025-06-01", clinic="Hill"),
    patient("fine", "up_to_date", SCAN, **SCANNED, next_due="2026-01-01", clinic="North"),
    patient("heavy", pack_years_min=80.0, clinic="North", status_evidence="Smokes Gauloises, says José"),
    patient("late", "overdue", SCAN, **SCANNED, next_due="2024-12", clinic="North"),
    patient("later", "overdue", SCAN, last_ct_date="2021", next_due="2022", lung_rads="1", clinic="North"),
    patient("light", pack_years_min=21.0, smoking_status="former", clinic="North"),
    patient("mass", "work_up", SCAN, **SCANNED, lung_rads="4B", clinic="Hill"),
    patient("nodule", "due", SCAN, **SCANNED, next_due="2025-06-20", lung_rads="4A", clinic="North"),
    patient("young", "not_eligible", uspstf2021="not_eligible", review_flags="relapse", clinic="North"),
]
URGENT = ["mass", "nodule", "later", "late", "due", "heavy", "light", "ask"]
MANY = [patient(f"p{number:04}") for number in range(1000)]


def test_it_opens_on_who_needs_action_most_urgent_first(page, open_list):
    open_list(*COHORT)
    expect(listed(page)).to_have_text(URGENT)
    expect(page.locator("#detail h2")).to_have_text("mass")
    expect(page.locator("#shown")).to_have_text("Needs action · 8 patients")


def test_a_scan_due_within_a_year_of_the_last_is_a_follow_up_whatever_its_category(page, open_list):
    yearly = patient("yearly", "overdue", last_ct_date="2020-02-29", next_due="2021-02-28")
    open_list(yearly, patient("short", "due", last_ct_date="2024-11", next_due="2025-05"))
    expect(listed(page)).to_have_text(["short", "yearly"])
    expect(page.locator(".row .chip")).to_have_text(["Due", "Follow-up", "Overdue"])


def test_each_stage_of_the_funnel_is_a_part_of_the_one_before(page, open_list):
    open_list(*COHORT, patient("followed", "overdue", SCAN, uspstf2021="not_eligible", lung_rads="3"))
    expect(page.locator("#funnel .count")).to_have_text(["12", "8", "6", "2"])
    expect(page.locator("#funnel .share")).to_have_text(["", "67% of all", "75% of eligible", "33% of screened"])
    expect(group(page, "overdue")).to_have_text("Overdue 3")
    group(page, "lapsed").click()
    expect(listed(page)).to_have_text(["later", "late"])


def test_the_funnel_follows_the_chosen_guideline(page, open_list):
    open_list(patient("a", uspstf2021="not_eligible"), guideline="acs2023")
    expect(page.locator("#basis")).to_have_text("As of 2025-06-30 · ACS 2023: age 50–80, 20+ pack-years")
    expect(page.locator("#funnel .count")).to_have_text(["1", "1", "0", "0"])


def test_a_patient_with_an_unread_note_needs_action_unless_excluded(page, open_list):
    open_list(patient("a", "up_to_date", notes_failed=1), patient("b", "excluded", notes_failed=1), COHORT[3])
    expect(listed(page)).to_have_text(["a"])
    expect(page.locator(".row .chip")).to_have_text(["Up to date", "Unread note"])
    group(page, "unread").click()
    expect(listed(page)).to_have_text(["a", "b"])


def test_doubts_about_the_scans_show_in_the_list(page, open_list):
    unread = patient("b", "up_to_date", screening_flags="unread_report")
    open_list(patient("a", "overdue", screening_flags="possible_exclusion"), unread)
    expect(page.locator(".row .unread")).to_have_text(["May be excluded", "Unread note"])
    expect(page.locator(".step h3")).to_have_text("Read the chart before you call.")


def test_menus_narrow_the_list_and_the_counts(page, open_list):
    open_list(*COHORT, kept=["clinic"])
    group(page, "all").click()
    for menu, value, expected in [
        ("Smoking", "Former smoker", ["light"]),
        ("Lung-RADS", "4A", ["nodule"]),
        ("Warnings", "some", ["young"]),
        ("clinic", "Hill", ["mass", "due", "ask", "cancer"]),
    ]:
        page.get_by_label(menu, exact=True).select_option(value)
        expect(listed(page)).to_have_text(expected)
        expect(group(page, "all").locator(".count")).to_have_text(str(len(expected)))
        page.get_by_label(menu, exact=True).select_option("")
    page.get_by_role("button", name="Reset").click()
    expect(listed(page)).to_have_text(URGENT)


def test_a_kept_column_that_differs_for_everyone_is_searched_and_has_no_menu(page, open_list):
    open_list(*(patient(f"p{number}", phone=f"555-010{number}") for number in range(4)), kept=["phone"])
    expect(page.locator("select")).to_have_count(3)
    page.get_by_label("Search").fill("555-0102")
    expect(listed(page)).to_have_text(["p2"])


def test_search_needs_every_word_in_any_case_and_without_accents(page, open_list):
    open_list(*COHORT)
    for query, expected in [("jose GAULOISES", ["heavy"]), ("n7 lat", ["later", "late"]), ("jose n7", []), (".*", [])]:
        page.get_by_label("Search").fill(query)
        expect(listed(page)).to_have_text(expected)
    expect(page.locator("#nothing")).to_be_visible()
    expect(page.locator("#detail")).to_be_empty()
    expect(page.locator("#download")).to_be_disabled()


def test_search_tells_of_matches_outside_the_group(page, open_list):
    open_list(*COHORT)
    page.get_by_label("Search").fill("fine")
    page.get_by_role("button", name="Show 1 more from other groups").click()
    expect(listed(page)).to_have_text(["fine"])


def test_a_heading_sorts_both_ways_and_leaves_empty_cells_last(page, open_list):
    open_list(*COHORT)
    rest = ["mass", "heavy", "light", "ask"]
    page.get_by_role("button", name="Next due").click()
    expect(listed(page)).to_have_text(["later", "late", "due", "nodule", *rest])
    page.get_by_role("button", name="Next due").click()
    expect(listed(page)).to_have_text(["nodule", "due", "late", "later", *rest])
    expect(page.locator('[aria-sort="descending"]')).to_have_text("Next due")


def test_ids_sort_as_people_count(page, open_list):
    open_list(patient("P10"), patient("P9"))
    page.get_by_role("columnheader").get_by_text("Patient").click()
    expect(listed(page)).to_have_text(["P9", "P10"])


def test_a_long_list_draws_only_what_is_in_view_and_is_walked_by_key(page, open_list):
    open_list(*MANY)
    assert listed(page).count() < 40
    for key, expected in [("ArrowDown", 1), ("j", 2), ("k", 1), ("End", 999), ("ArrowDown", 999), ("Home", 0)]:
        page.keyboard.press(key)
        expect(page.locator("#detail h2")).to_have_text(f"p{expected:04}")
        expect(page.locator('.row[aria-selected="true"]')).to_be_in_viewport(ratio=0.9)
    page.locator("#list").evaluate("list => list.scrollTop = list.scrollHeight / 2")
    expect(page.get_by_text("p0503")).to_be_in_viewport()


def test_the_keyboard_alone_searches_and_opens_a_patient(page, open_list):
    open_list(*COHORT)
    page.keyboard.type("/jose")
    page.keyboard.press("Enter")
    expect(page.locator("#list")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#detail")).to_be_focused()
    expect(page.locator("#detail h2")).to_have_text("heavy")
    page.keyboard.press("Escape")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_be_visible()


def test_on_a_phone_the_details_open_over_the_list_and_nothing_runs_off_the_side(page, open_list):
    page.set_viewport_size({"width": 340, "height": 640})
    open_list(*COHORT, patient("x" * 80, "work_up", lung_rads="4X", status_evidence="y" * 300), kept=["clinic"])
    expect(page.locator("#detail")).to_be_hidden()
    listed(page).first.click()
    expect(page.locator("#detail h2")).to_be_in_viewport()
    for part in ("html", "#list", "#detail"):
        assert page.locator(part).evaluate("part => part.scrollWidth <= part.clientWidth"), part
    page.get_by_role("button", name="Back to list").click()
    expect(page.locator("#detail")).to_be_hidden()


def test_patients_judged_on_different_days_bring_a_warning(page, open_list):
    open_list(patient("a"), patient("b", as_of="2021-03-04"))
    expect(page.locator(".notice")).to_contain_text("2021-03-04 to 2025-06-30")


def test_scans_that_were_not_assessed_do_not_pass_for_none(page, open_list):
    open_list(patient("a", "not_assessed"))
    expect(page.locator(".notice")).to_contain_text("The scans of 1 patient could not be assessed")
    expect(group(page, "not_assessed")).to_be_visible()


def test_a_list_of_nobody_opens(page, open_list):
    open_list()
    expect(page.locator("#funnel .count")).to_have_text(["0"] * 4)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("#nothing")).to_have_text("No patient is in this group.")
