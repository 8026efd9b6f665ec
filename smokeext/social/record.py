"""What one note says of the patient's social risks. Importing this module does not load spaCy."""

from dataclasses import asdict, dataclass, field
from typing import Any

from smokeext.result.explanation import traced_sections
from smokeext.result.fields import TraceEntry

SUBTYPES = {
    "housing": (
        *("homeless", "sheltered", "couch_surfing", "unsheltered"),
        *("eviction", "recently_homeless", "unstable_housing", "unfit_dwelling"),
    ),
    "food": ("food_insecurity", "food_stamps"),
    "financial": ("financial_strain", "utility_bills", "utilities_cut", "underdosing", "necessities", "unemployed"),
    "isolation": ("isolated", "inadequate_support", "living_alone", "widowed"),
}
RISKS = tuple(SUBTYPES)
RISK_OF = {subtype: risk for risk, subtypes in SUBTYPES.items() for subtype in subtypes}
# Where several apply, the first is the note's.
VALUES = PRESENT, UNCERTAIN, PAST, ABSENT, NOT_DOCUMENTED = "present", "uncertain", "past", "absent", "not_documented"
SOCIAL_COLUMNS = dict.fromkeys(
    (
        *RISKS,
        *(f"{risk}_{part}" for risk in RISKS for part in ("evidence", "rule")),
        *("z_codes", "z_codes_unconfirmed", "review_flags"),
    ),
    str,
)


@dataclass(frozen=True, slots=True, kw_only=True)
class SocialMention:
    """Words about a social risk, anyone's. Offsets count in the note as given."""

    start: int
    end: int
    text: str = field(repr=False)
    risk: str
    subtype: str
    experiencer: str  # patient, family, caregiver or other
    certainty: str  # affirmed, negated or uncertain; a need that is met is a negated risk
    temporality: str  # current, historical or future
    value: str  # what it counts for in the note's value
    rule: str


@dataclass(frozen=True, slots=True, kw_only=True)
class SocialRisks:
    """docs/social.md defines each field. A trace entry's `topic` is one of RISKS."""

    housing: str
    food: str
    financial: str
    isolation: str
    z_codes: tuple[str, ...]
    z_codes_unconfirmed: tuple[str, ...]
    review_flags: tuple[str, ...]
    mentions: tuple[SocialMention, ...] = field(repr=False)
    trace: tuple[TraceEntry, ...] = field(repr=False)
    _note: str = field(repr=False, compare=False)

    def as_row(self) -> dict[str, Any]:
        """The cells of a row of `smokeext social`."""
        row = {risk: getattr(self, risk) for risk in RISKS}
        for risk in RISKS:
            entry = next((entry for entry in self.trace if entry.topic == risk and entry.role == "decided"), None)
            row[f"{risk}_evidence"], row[f"{risk}_rule"] = (entry.text, entry.rule) if entry else (None, None)
        return row | {name: ";".join(items) or None for name, items in self._lists().items()}

    def to_dict(self) -> dict[str, Any]:
        """The row, the mentions and the trace as plain data, as `smokeext explain --json` prints them."""
        nested = {"mentions": list(map(asdict, self.mentions)), "trace": list(map(asdict, self.trace))}
        return self.as_row() | self._lists() | nested

    def explain(self) -> str:
        """The account that `smokeext explain --reader social` prints."""
        sections = traced_sections({risk: f"{risk}: {getattr(self, risk)}" for risk in RISKS}, self.trace, self._note)
        codes = [code + " (unconfirmed)" * (code in self.z_codes_unconfirmed) for code in self.z_codes]
        sections += [[f"Suggested codes: {', '.join(codes)}"]] * bool(codes)
        sections += [[f"Review flags: {', '.join(self.review_flags)}"]] * bool(self.review_flags)
        return "\n\n".join(map("\n".join, sections))

    def _lists(self) -> dict[str, list[str]]:
        return {name: list(getattr(self, name)) for name in ("z_codes", "z_codes_unconfirmed", "review_flags")}
