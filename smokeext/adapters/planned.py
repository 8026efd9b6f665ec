"""The account of one note's planned actions that `smokeext explain --reader intents` prints."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from smokeext.intents.record import Intent
from smokeext.result.explanation import one_line, traced_sections
from smokeext.result.fields import TraceEntry

_DETAIL = "Read from these words."


def intents_data(intents: Sequence[Intent]) -> dict[str, Any]:
    return {"actions": [asdict(intent) for intent in intents]}


def intents_account(intents: Sequence[Intent], note: str) -> str:
    headings = {str(number): _heading(intent) for number, intent in enumerate(intents)}
    trace = [_entry(str(number), intent) for number, intent in enumerate(intents)]
    return "\n\n".join(map("\n".join, traced_sections(headings, trace, note))) or "No planned action."


def _heading(intent: Intent) -> str:
    extras = {"timing": intent.timing, "condition": intent.condition, "flags": ", ".join(intent.review_flags)}
    told = f"{intent.action} «{intent.target}»: {intent.category}, {intent.request_intent}, {intent.modality}"
    return one_line("; ".join([told, *["declined"] * intent.declined, *(f"{k}: {v}" for k, v in extras.items() if v)]))


def _entry(topic: str, intent: Intent) -> TraceEntry:
    return TraceEntry(
        topic=topic,
        role="decided",
        rule=intent.rule.partition(";")[0],
        detail=_DETAIL,
        start=intent.target_start,
        end=intent.target_end,
        text=intent.target,
        derivation=intent.derivation,
    )
