"""Result rows for tests, written briefly."""

from datetime import date

from smokeext.schema import COLUMNS
from smokeext.screening.work_list import WorkList
from smokeext.tables.rows import open_table
from smokeext.tables.writers import open_writer

_STATUSES = ("current", "former", "never")


def result(day, claim, pack_years=None, quit=None, **more):
    """`claim` is a status or the reason for unknown; `pack_years` and `quit` are a point or a (low, high) pair."""
    status = claim if claim in _STATUSES else "unknown"
    row = dict.fromkeys(COLUMNS) | {"patient_id": "p", "note_id": f"n{day}", "note_date": day, "smoking_status": status}
    row |= {"status_reason": "stated" if claim in _STATUSES else claim, "birth_date": "1960-01-01"}
    row |= {"pack_years_type": "unknown", "pack_years_basis": "unknown"}
    undated = "not_applicable" if status in {"current", "never"} else "unknown"
    row |= {"quit_date_precision": undated, "quit_date_basis": undated}
    if status == "never":
        pack_years = 0.0
    if pack_years is not None:
        low, high = pack_years if isinstance(pack_years, tuple) else (pack_years, pack_years)
        kind = "exact" if low == high else "lower_bound" if high is None else "range"
        row |= {"pack_years": low if low == high else None, "pack_years_min": low, "pack_years_max": high}
        row |= {"pack_years_type": kind, "pack_years_basis": "never_zero" if status == "never" else "documented"}
    if isinstance(quit, tuple):
        row |= {"quit_date_earliest": quit[0], "quit_date_latest": quit[1]}
    elif quit:
        row |= {"quit_date": quit, "quit_date_precision": {4: "year", 7: "month", 10: "day"}[len(quit)]}
        row |= {"quit_date_basis": "documented", "quit_date_approximate": False}
    return row | more


def failure(day, code="no_text", **more):
    return dict.fromkeys(COLUMNS) | {"patient_id": "p", "note_id": f"n{day}", "note_date": day, "error": code} | more


def patients(*rows, as_of=None, guidelines=()):
    work_list = WorkList(as_of and date.fromisoformat(as_of), guidelines)
    for row in rows:
        work_list.add(row)
    return [dict.fromkeys(work_list.columns) | row for row in work_list.rows()]


def patient(*rows, **options):
    (only,) = patients(*rows, **options)
    return only


def flags(row):
    return set(row["review_flags"].split(";")) if row["review_flags"] else set()


def stored(path, *rows):
    """Writes the rows as `extract` would, and returns the path for a command line."""
    with open_writer(path, COLUMNS) as writer:
        writer.write_all(rows)
    return str(path)


def written(path):
    with open_table(path) as table:
        return list(table)
