"""One thing that a note wants done, or not done. Importing this module does not load spaCy."""

from dataclasses import dataclass, field
from typing import Any

from smokeext.actions.record import ACTION_COLUMNS
from smokeext.result.fields import Derivation

CATEGORIES = (
    *("medication", "laboratory", "imaging", "procedure", "monitoring", "therapy", "referral"),
    *("appointment_followup", "patient_instruction", "other"),
)
REQUEST_INTENTS = ("proposal", "plan", "order", "option")
MODALITIES = ("ordered", "planned", "recommended", "considered", "conditional", "optional", "prohibited")
INTENT_COLUMNS = {**ACTION_COLUMNS, "category": str, "target_start": int, "target_end": int, "review_flags": str}


@dataclass(frozen=True, slots=True, kw_only=True)
class Intent:
    """docs/actions.md defines each field. Offsets index the note as given."""

    action: str
    type: str | None = None  # of an action about smoking
    category: str
    target: str = field(repr=False)
    target_start: int
    target_end: int
    request_intent: str
    modality: str
    declined: bool
    timing: str | None = field(repr=False)
    timing_date: str | None
    condition: str | None = field(repr=False)
    evidence: str = field(repr=False)
    start: int
    end: int
    rule: str
    review_flags: tuple[str, ...] = ()
    derivation: tuple[Derivation, ...] = field(default=(), repr=False)

    def as_row(self) -> dict[str, Any]:
        row = {name: getattr(self, name) for name in INTENT_COLUMNS}
        return row | {"review_flags": ";".join(self.review_flags) or None}
