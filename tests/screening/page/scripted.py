"""A work list whose rows are given, so that the page is tested apart from the readers; and parts of the page."""

import csv
import io

from smokeext.screening.work_list import WorkList

SMOKER = {
    **{"as_of": "2025-06-30", "age": 60, "age_max": 60, "sex": "female", "notes_read": 1, "notes_failed": 0},
    **{"smoking_status": "current", "pack_years_type": "exact", "pack_years_min": 30.0, "pack_years_max": 30.0},
    **dict.fromkeys(("uspstf2021", "cms2022", "acs2023"), "eligible"),
}


def patient(patient_id, state="never_screened", *events, **cells):
    return SMOKER | {"patient_id": patient_id, "screening_state": state} | cells, list(events)


def scripted(patients, kept=(), **options):
    work_list = WorkList(**options)
    work_list.keep(kept)
    work_list.rows_with_events = lambda: ((dict.fromkeys(work_list.columns) | row, events) for row, events in patients)
    return work_list


def listed(page):
    return page.locator(".row .column-who b")


def group(page, name):
    return page.locator(f'[data-group="{name}"]')


def fact(page, name):
    return page.locator(f'#detail dt:text-is("{name}") + dd')


def download(page):
    with page.expect_download() as started:
        page.get_by_role("button", name="Download CSV").click()
    return started.value.path()


def rows_of(path):
    return list(csv.DictReader(io.StringIO(path.read_bytes().decode("utf-8-sig"), newline="")))
