"""The fields of a history, kept apart from `SmokingHistory` so that it can import the renderers with no cycle."""

from dataclasses import MISSING, dataclass, field, fields
from typing import Any

TEN_FIELDS = (
    "smoking_status",
    "pack_years",
    "pack_years_min",
    "pack_years_max",
    "pack_years_type",
    "pack_years_basis",
    "quit_date",
    "quit_date_precision",
    "quit_date_basis",
    "quit_date_approximate",
)
EVIDENCE_FIELDS = ("status_evidence", "pack_years_evidence", "quit_date_evidence")


@dataclass(frozen=True, slots=True, kw_only=True)
class Derivation:
    """A rule that an answer rests on, with the rules that it rests on in turn. Offsets are as in `TraceEntry`."""

    rule: str
    detail: str  # what the rule made of the words, in our words; may be empty
    site: bool = False  # a site's or a user's rule, and not a built-in one
    start: int | None = None
    end: int | None = None
    text: str | None = field(default=None, repr=False)
    parts: "tuple[Derivation, ...]" = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class TraceEntry:
    """One step of the reasoning. `start` and `end` index the note as given; both are None for a step with no words."""

    topic: str  # smoking_status, pack_years, quit_date, or note (its date and the patient's age)
    role: str  # decided, supported, calculated, set_aside or flagged
    rule: str
    detail: str  # the reason or the arithmetic, in our words
    start: int | None = None
    end: int | None = None
    text: str | None = field(default=None, repr=False)
    derivation: tuple[Derivation, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Period:
    """A stretch of smoking or a break, in the order lived. What the note does not give is None."""

    smoking: bool
    packs_per_day: float | None  # the low end, if the note gives a range
    years: float | None  # the low end, if the note gives a range
    start_year: int | None
    end_year: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Link:
    """A measurement or a time that modifies a mention."""

    kind: str  # rate, duration, total, time or span
    rule: str
    start: int
    end: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Mention:
    """Words about the use of some product, by anyone."""

    start: int
    end: int
    text: str = field(repr=False)
    product: str  # cigarette, vape, cigar, pipe, smokeless, cannabis, passive, alcohol or other
    experiencer: str  # patient or other
    certainty: str  # affirmed, negated or uncertain
    temporality: str  # current, historical or future
    rule: str
    links: tuple[Link, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class HistoryFields:
    """docs/fields.md defines each field."""

    smoking_status: str
    pack_years: float | None
    pack_years_min: float | None
    pack_years_max: float | None
    pack_years_type: str
    pack_years_basis: str
    quit_date: str | None
    quit_date_precision: str
    quit_date_basis: str
    quit_date_approximate: bool | None
    status_evidence: str | None = field(repr=False)
    pack_years_evidence: str | None = field(repr=False)
    quit_date_evidence: str | None = field(repr=False)
    status_reason: str
    quit_date_earliest: str | None  # YYYY-MM-DD; None where the window is open at this end
    quit_date_latest: str | None
    review_flags: tuple[str, ...]
    status_rule: str
    pack_years_rule: str
    quit_date_rule: str
    ruleset: str
    trace: tuple[TraceEntry, ...] = field(default=(), repr=False)
    periods: tuple[Period, ...] = field(default=(), repr=False)
    mentions: tuple[Mention, ...] = field(default=(), repr=False)
    _note: str = field(default="", repr=False, compare=False)
    # Set if the note gives a rate with no years, or years with no rate: (kind, low, high, hedged, evidence).
    _lone_part: tuple[Any, ...] = field(default=(), repr=False, compare=False)


FLAT_FIELDS = tuple(f.name for f in fields(HistoryFields) if f.default is MISSING)
