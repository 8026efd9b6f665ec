"""The counts behind the charts at the top of the report."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from smokeext.result.history import SmokingHistory
from smokeext.schema import STATUSES
from smokeext.validation.review.entries import FAILED, ShownNote

_BIN_WIDTH, _LAST_BIN = 10, 80
_BINS = (*(f"{low}–{low + _BIN_WIDTH - 1}" for low in range(0, _LAST_BIN, _BIN_WIDTH)), f"{_LAST_BIN}+", "unk.")


@dataclass(frozen=True, slots=True)
class Cohort:
    notes: int
    statuses: dict[str, int]
    pack_years: dict[str, int]
    flagged: int
    flags: dict[str, int]
    rules: dict[str, int]
    answered: int
    wrong: int


def count_cohort(entries: Sequence[ShownNote]) -> Cohort:
    histories = [entry.history for entry in entries if entry.history]
    statuses = Counter(entry.status for entry in entries)
    bins = Counter(_bin(history) for history in histories if history.smoking_status in {"current", "former"})
    return Cohort(
        notes=len(entries),
        statuses={name: statuses[name] for name in (*STATUSES, FAILED) if name != FAILED or statuses[name]},
        pack_years={name: bins[name] for name in _BINS},
        flagged=sum(bool(history.review_flags) for history in histories),
        flags=dict(Counter(flag for history in histories for flag in history.review_flags).most_common()),
        rules=dict(sorted(Counter(rule for entry in entries for rule in entry.rules).items())),
        answered=sum(entry.verdict is not None for entry in entries),
        wrong=sum(entry.verdict == "wrong" for entry in entries),
    )


def _bin(history: SmokingHistory) -> str:
    if history.pack_years_min is None:
        return _BINS[-1]
    return _BINS[int(min(history.pack_years_min, _LAST_BIN) // _BIN_WIDTH)]
