"""How far to trust a history, by what its answers rest on. docs/accuracy.md has the accuracy of each level."""

from smokeext.result.fields import HistoryFields

_INFERRED_STATUS = frozenset(
    f"status.{name}"
    for name in (
        *("current_rate", "current_in_passing", "cutting_down", "not_yet_quit", "failed_quit"),
        *("abstinent", "smoked_until", "past_and_denial", "past_use", "smoked_then", "indirect"),
    )
)
# The answer lacks a part, which the note may give in words that the rules did not read.
_HALF_TOLD = frozenset(
    (
        *("pack_years.no_rate", "pack_years.no_length", "pack_years.rate_changed", "pack_years.break_unmeasured"),
        *("pack_years.later_unknown", "quit.not_documented", "quit.range", "quit.latest_occurrence"),
    )
)
_OVERRULED = frozenset(
    {"aside.weaker", "aside.corrected", "aside.other_date", "flag.total_mismatch", "flag.disputed_negation"}
)
# With one of these, a note with no status did mention smoking, and we may have misjudged whose it was.
_GIVEN_AWAY = frozenset({"aside.other_person", "aside.boilerplate"})


def confidence_of(history: HistoryFields) -> str:
    if history.review_flags:
        return "low"
    asides = {entry.rule for entry in history.trace if entry.role == "set_aside"}
    is_assumed = (
        history.status_rule in _INFERRED_STATUS
        or not _HALF_TOLD.isdisjoint((history.pack_years_rule, history.quit_date_rule))
        or not _OVERRULED.isdisjoint(asides)
        or (history.status_reason == "not_documented" and not _GIVEN_AWAY.isdisjoint(asides))
    )
    return "medium" if is_assumed else "high"
