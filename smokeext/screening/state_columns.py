"""The work list's own columns."""

from smokeext.batch import Row
from smokeext.screening.state import Ground, Standing
from smokeext.screening.windows import iso_or_none

_GROUNDED = ("screening_state", "last_ct", "lung_rads", "next_due")
_GROUND_COLUMNS = [(f"{value}_note_id", f"{value}_note_date", f"{value}_evidence") for value in _GROUNDED]
STATE_COLUMNS = [
    *("screening_state", "screening_state_reason", "last_ct_date", "lung_rads", "next_due"),
    *(name for names in _GROUND_COLUMNS for name in names),
    "screening_flags",
]


def add_standing(row: Row, standing: Standing) -> None:
    row["screening_state"], row["screening_state_reason"] = standing.state, standing.reason
    row["screening_flags"] = ";".join(standing.flags) or None
    dated = graded = None
    if standing.scans:
        last = standing.scans[-1]
        row["last_ct_date"], row["lung_rads"] = last.when and last.when.text, last.category
        row["next_due"] = standing.due and standing.due.text
        dated = Ground(last.dated.note, last.dated.fact.evidence)
        graded = last.graded and Ground(last.graded.note, last.graded.fact.category_evidence)
    grounds = standing.ground, dated, graded, standing.due.ground if standing.due and standing.due.text else None
    for names, ground in zip(_GROUND_COLUMNS, grounds, strict=True):
        if ground:
            row.update(zip(names, (ground.note.note_id, iso_or_none(ground.note.day), ground.words), strict=True))
