"""The order in which the page opens."""

from collections.abc import Sequence

from smokeext.batch import Row

# The categories that ask for more than the yearly scan, gravest first.
_GRAVITY = {category: place for place, category in enumerate(("4X", "4B", "4A", "3", "0"))}
_UNDATED = "9999"


def awaits_follow_up(row: Row) -> bool:
    """Whether the scan that is due follows up a finding, and is not the yearly one."""
    if row["screening_state"] not in {"due", "overdue"}:
        return False
    last, due = row["last_ct_date"], row["next_due"]
    is_within_a_year = bool(last and due) and due[:7] < f"{int(last[:4]) + 1}{last[4:7]}"
    return is_within_a_year or row["lung_rads"] in _GRAVITY


def urgency(row: Row, states: Sequence[str]) -> tuple[float, int, str, float]:
    """Lowest first. `states` are in the order of their urgency."""
    # A follow-up comes before a yearly scan, however late that is.
    place = states.index("overdue") - 0.5 if awaits_follow_up(row) else states.index(row["screening_state"])
    return (
        place,
        _GRAVITY.get(row["lung_rads"], len(_GRAVITY)),
        row["next_due"] or row["last_ct_date"] or _UNDATED,
        -(row["pack_years_min"] or 0),
    )
