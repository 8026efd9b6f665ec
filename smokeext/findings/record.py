"""What one report says of its exam. Importing this module does not load spaCy."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from smokeext.result.fields import TraceEntry

# Each topic has one piece of evidence and one rule, for the fields beside it.
TOPICS: Mapping[str, Mapping[str, type]] = {
    "exam": {"exam": str},
    "exam_date": {"exam_date": str},
    "lung_rads": {"lung_rads": str, "lung_rads_s": bool},
    "nodule": {"nodule": str, "largest_nodule_mm": float, "largest_nodule_lobe": str, "largest_nodule_density": str},
    "follow_up": {"follow_up": str, "follow_up_months_min": float, "follow_up_months_max": float},
}
REPORT_FIELDS = {name: kind for fields in TOPICS.values() for name, kind in fields.items()}
REPORT_COLUMNS = {
    **REPORT_FIELDS,
    **{f"{topic}_{part}": str for topic in TOPICS for part in ("evidence", "rule")},
    "review_flags": str,
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    """docs/findings.md defines each field. A trace entry's `topic` is one of TOPICS."""

    exam: str | None = None  # None where the text names no exam
    exam_date: str | None = None
    lung_rads: str | None = None
    lung_rads_s: bool = False
    nodule: str = "not_mentioned"
    largest_nodule_mm: float | None = None
    largest_nodule_lobe: str | None = None
    largest_nodule_density: str | None = None
    follow_up: str | None = None
    follow_up_months_min: float | None = None
    follow_up_months_max: float | None = None
    review_flags: tuple[str, ...] = ()
    trace: tuple[TraceEntry, ...] = field(default=(), repr=False)

    def deciding(self, topic: str) -> TraceEntry | None:
        return next((entry for entry in self.trace if entry.topic == topic and entry.role == "decided"), None)

    def as_row(self) -> dict[str, Any]:
        """The cells of REPORT_COLUMNS."""
        row = {name: getattr(self, name) for name in REPORT_FIELDS}
        for topic in TOPICS:
            entry = self.deciding(topic)
            row[f"{topic}_evidence"], row[f"{topic}_rule"] = (entry.text, entry.rule) if entry else (None, None)
        return row | {"review_flags": ";".join(self.review_flags) or None}


class Category(NamedTuple):
    """A Lung-RADS category wherever a text states one, with its offsets in the text as given."""

    value: str
    start: int
    end: int
