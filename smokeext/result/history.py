"""The result of reading one note."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from smokeext.result.confidence import confidence_of
from smokeext.result.explanation import explain
from smokeext.result.fields import (
    EVIDENCE_FIELDS,
    FLAT_FIELDS,
    TEN_FIELDS,
    Derivation,
    HistoryFields,
    Link,
    Mention,
    Period,
    TraceEntry,
)
from smokeext.result.plain import from_plain, to_plain

__all__ = [
    "EVIDENCE_FIELDS",
    "FLAT_FIELDS",
    "TEN_FIELDS",
    "Derivation",
    "Link",
    "Mention",
    "Period",
    "SmokingHistory",
    "TraceEntry",
    "history_from_dict",
]


@dataclass(frozen=True, slots=True, kw_only=True)
class SmokingHistory(HistoryFields):
    """A patient's cigarette history as one note tells it. docs/fields.md defines each field."""

    @property
    def confidence(self) -> str:
        """`low` if it is flagged, `medium` if an answer rests on an inference or lacks a part, and else `high`."""
        return confidence_of(self)

    def to_dict(self) -> dict[str, Any]:
        """The flat fields, ready for JSON: everything but the trace, the periods and the mentions."""
        return {name: getattr(self, name) for name in FLAT_FIELDS} | {"review_flags": list(self.review_flags)}

    # spaCy's JSON writer calls a method of this name.
    def toDict(self) -> dict[str, Any]:
        """All that the history holds, the note included, as plain JSON values. `history_from_dict` reads it back."""
        data: dict[str, Any] = to_plain(self)
        return data

    def explain(self) -> str:
        """An account of each answer: the words, the rule, the arithmetic, and what was set aside."""
        return explain(self, self._note)

    def _repr_html_(self) -> str:
        from smokeext.result.card.notebook import history_html  # Jinja loads only when a card is drawn

        return history_html(self, self._note)


def history_from_dict(data: Mapping[str, Any]) -> SmokingHistory:
    """The history that `toDict` gave this data for. Its sequences may be lists or tuples."""
    return SmokingHistory(**from_plain(data))
