"""One thing that a note, a report or a row of orders tells of a patient's screening."""

from datetime import date
from typing import NamedTuple

SCREENING_CT, CHEST_CT = "ldct_screening", "chest_ct"  # as the reader of reports names them
ANY_CT = "any_ct"  # a bare "CT", which is the screening scan only if one was ordered or done before
UNCLEAR_SCAN = "unclear_scan"  # the kind of a fact whose words no row can judge


class When(NamedTuple):
    """A time as exact as its words. `day` is the likeliest, and lies within the other two."""

    day: date
    precision: str  # day, month or year
    earliest: date
    latest: date
    is_written: bool = True  # as a date, and not as "last month"

    @staticmethod
    def on(day: date) -> "When":
        return When(day, "day", day, day)

    @property
    def text(self) -> str:
        return self.day.isoformat()[: {"year": 4, "month": 7, "day": 10}[self.precision]]


class Fact(NamedTuple):
    kind: str  # scan, unread_report, or what a row of rules/care gives
    evidence: str | None
    when: When | None = None
    ahead: When | None = None  # the day that an order is booked for, or that the scan after this one is due
    source: str = "note"  # or report, or orders
    exam: str = SCREENING_CT
    category: str | None = None
    category_evidence: str | None = None
    advice: str | None = None  # a report's `follow_up`
    months: float | None = None
    advice_evidence: str | None = None
    is_recent: bool = False  # undated, and told as news
    is_earlier: bool = False  # undated, and told of an earlier visit
    wording: int = 0  # the same for the same words, and kept where the evidence is not
    sex: str | None = None  # it is of a caller's parent, who is the patient only if of this sex

    def without_evidence(self) -> "Fact":
        return self._replace(evidence=None, category_evidence=None, advice_evidence=None)

    def __repr__(self) -> str:
        return f"<Fact {self.kind} {self.when and self.when.text}>"
