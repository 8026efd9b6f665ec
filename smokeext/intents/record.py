"""One thing that a note wants done, or not done. Importing this module does not load spaCy."""

from dataclasses import dataclass, field
from typing import Any

from smokeext.actions.record import ACTION_COLUMNS, Particulars
from smokeext.result.fields import Derivation

CATEGORIES = (
    *("medication", "laboratory", "imaging", "procedure", "monitoring", "therapy", "referral"),
    *("appointment_followup", "patient_instruction", "other"),
)
REQUEST_INTENTS = ("proposal", "plan", "order", "option")
MODALITIES = ("ordered", "planned", "recommended", "considered", "conditional", "optional", "prohibited")
INTENT_COLUMNS = {**ACTION_COLUMNS, "category": str, "target_start": int, "target_end": int, "review_flags": str}


@dataclass(frozen=True, kw_only=True)
class _Request:
    __slots__ = ()
    action: str
    type: str | None = None  # of an action about smoking
    category: str
    target: str = field(repr=False)
    target_start: int
    target_end: int
    request_intent: str
    modality: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Intent(Particulars, _Request):  # the last base's fields come first
    """docs/actions.md defines each field. Offsets index the note as given."""

    review_flags: tuple[str, ...] = ()
    derivation: tuple[Derivation, ...] = field(default=(), repr=False)

    def as_row(self) -> dict[str, Any]:
        row = {name: getattr(self, name) for name in INTENT_COLUMNS}
        return row | {"review_flags": ";".join(self.review_flags) or None}
