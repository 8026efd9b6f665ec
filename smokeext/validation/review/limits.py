"""The bounds outside which a reviewer's value cannot be true of a note's patient."""

from typing import Any

from smokeext.result.history import SmokingHistory
from smokeext.validation.review.entries import ShownNote


def limits(entry: ShownNote) -> dict[str, Any]:
    """`read` marks a date or an age that smokeext took from the note's words, which a reviewer may overrule."""
    date, age = entry.cells["note_date"], entry.note.exact_age
    stated_date = None if date else _stated(entry.history, "note.date")
    stated_age = _stated(entry.history, "note.age") if entry.note.age is None else None
    return {
        "date": date or stated_date,
        "age": int(stated_age) if stated_age and stated_age.isdecimal() else age,
        "read": [name for name, value in (("date", stated_date), ("age", stated_age)) if value],
    }


def _stated(history: SmokingHistory | None, rule: str) -> str | None:
    """The trace gives the value in brackets, at the end of the step's detail."""
    detail = next((step.detail for step in history.trace if step.rule == rule), "") if history else ""
    return detail.rpartition("(")[2].removesuffix(")") or None
