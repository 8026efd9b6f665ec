"""Reads a cell that tells of a patient's death: a date, or a yes or no."""

import re

from smokeext.base.errors import NoteError
from smokeext.tables.cells import boolean_of, cell_value
from smokeext.tables.dates import DateColumn

UNDATED = "unknown"
_PARTIAL_DATE = re.compile(r"(?:19|20)\d\d(?:-(?:0[1-9]|1[0-2]))?")
_ALIVE = frozenset({"alive", "living", "unknown"})


def death_of(cell: str | None, *, day_first: bool) -> str | None:
    """YYYY-MM-DD, YYYY-MM or YYYY; UNDATED for a death whose date is not given or cannot be read; else None."""
    written = cell_value(cell)
    if written is None or boolean_of(written) is False or written.lower() in _ALIVE:
        return None
    if _PARTIAL_DATE.fullmatch(written):
        return written
    try:
        return DateColumn("", "", day_first=day_first).read(written, 0).isoformat()
    except NoteError as failure:
        return None if failure.code == "placeholder_date" else UNDATED
