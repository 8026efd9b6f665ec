"""The values that words compose into."""

from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias


@dataclass(frozen=True, slots=True)
class Amount:
    """A number with its qualifier: a point, a range (low < high), or a lower bound (no high)."""

    low: float
    high: float | None
    hedged: bool = False

    @staticmethod
    def point(value: float) -> "Amount":
        return Amount(float(value), float(value))

    @property
    def is_point(self) -> bool:
        return self.low == self.high

    def scaled(self, factor: float) -> "Amount":
        return replace(self, low=self.low * factor, high=None if self.high is None else self.high * factor)

    def times(self, other: "Amount") -> "Amount":
        high = None if self.high is None or other.high is None else self.high * other.high
        return Amount(self.low * other.low, high, self.hedged or other.hedged)

    def plus(self, other: "Amount") -> "Amount":
        high = None if self.high is None or other.high is None else self.high + other.high
        return Amount(self.low + other.low, high, self.hedged or other.hedged)

    def minus(self, other: "Amount") -> "Amount | None":
        """None if `other` has no upper bound, or the result would be below zero."""
        if other.high is None or (self.high is not None and self.high < other.low):
            return None
        high = None if self.high is None else self.high - other.low
        return Amount(max(0.0, self.low - other.high), high, self.hedged or other.hedged)

    def same_as(self, other: "Amount") -> bool:
        if self.high is None or other.high is None:
            return self.high is other.high and abs(self.low - other.low) < 0.015
        return abs(self.low - other.low) < 0.015 and abs(self.high - other.high) < 0.015

    def allows(self, other: "Amount") -> bool:
        return self.low <= other.low and (self.high is None or (other.high is not None and other.high <= self.high))

    def __str__(self) -> str:
        low = f"{round(self.low, 2):g}"
        if self.high is None:
            return f"at least {low}"
        return f"{'about ' if self.hedged else ''}{low}{'' if self.is_point else f' to {round(self.high, 2):g}'}"


@dataclass(frozen=True, slots=True)
class Quantity:
    """An amount in one of a reader's units. The item's `word` says whether it is a daily rate or a total."""

    amount: Amount | None  # None for "a few a day"
    unit: str  # as written, or empty for "ten a day"
    has_period: bool = True


YEARS_IN = {"decade": 10.0, "year": 1.0, "month": 1 / 12, "week": 7 / 365.25, "day": 1 / 365.25}


@dataclass(frozen=True, slots=True)
class Duration:
    amount: Amount | None  # None for "many years"
    unit: str  # year, month, week or day
    up_to_now: bool = False  # "the past ten years"

    @property
    def years(self) -> Amount | None:
        return self.amount and self.amount.scaled(YEARS_IN[self.unit])


@dataclass(frozen=True, slots=True)
class Calendar:
    """A written date. With no year it means the latest occurrence. A year under 100 was written with two digits."""

    year: int | None
    month: int | None = None
    day: int | None = None
    hedged: bool = False
    holiday: str = ""  # the name of a holiday whose date moves from year to year
    season: tuple[int, int] | None = None  # its first and last month
    before_now: bool = False  # "last March", said in March, is a year back
    years_back: int | None = None  # "March of last year"
    months_back: int | None = None  # "the 5th of last month"
    weekday: int | None = None  # 0 is Monday


@dataclass(frozen=True, slots=True)
class Decade:
    first_year: int
    part: tuple[int, int] = (0, 9)  # its first and last year, as in "the early 1990s"
    hedged: bool = False


@dataclass(frozen=True, slots=True)
class Ago:
    length: Duration
    hedged: bool = False


@dataclass(frozen=True, slots=True)
class Ahead:
    """A time after the note: a `length` from now, the next `weekday` (0 is Monday), or unspecified."""

    length: Duration | None = None
    weekday: int | None = None
    hedged: bool = False


@dataclass(frozen=True, slots=True)
class AtAge:
    age: Amount
    hedged: bool = False


@dataclass(frozen=True, slots=True)
class AtEvent:
    """A time given by an event ("after his bypass"): its words, and any date or child's age that goes with it."""

    words: tuple[str, ...]
    offset: Duration | None = None
    before: bool = False
    when: "Time | None" = None
    points_back_from: int | None = None  # for "that year" and "two years later": the offset to look back from
    hedged: bool = False


@dataclass(frozen=True, slots=True)
class Vague:
    """Words such as "years ago", which point to the past and to no date."""

    hedged: bool = False


@dataclass(frozen=True, slots=True)
class Between:
    """From one time to another: a stretch of years, or the bounds of one moment."""

    first: "Time"
    last: "Time"
    hedged: bool = False


Time: TypeAlias = Calendar | Decade | Ago | Ahead | AtAge | AtEvent | Vague | Between
Value: TypeAlias = Amount | Quantity | Duration | Time
NOW = Ago(Duration(Amount.point(0), "day"))


def time_of(value: Value | None) -> Time | None:
    return None if isinstance(value, Amount | Duration | Quantity) else value


class Item(NamedTuple):
    """A word, or a value built from smaller items. A value's `word` is its kind, such as "<duration>"."""

    word: str
    start: int
    end: int
    value: Value | None = None
    rule: str = ""
    parts: "tuple[Item, ...]" = ()

    def leaves(self) -> "list[Item]":
        """The words that it was composed of."""
        return [leaf for part in self.parts for leaf in part.leaves()] or [self]
