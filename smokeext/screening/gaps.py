"""Care gaps: what a patient qualifies for, and no note mentions."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from smokeext.care.record import SCREENING_CT, Fact

NOT_ASSESSED, NOT_MENTIONED = "not_assessed", "not_mentioned"
_HELP = ("cessation_counselling", "referral", "cessation_medicine")
# Within one note: a scan that is done and planned again is planned, and help that is partly refused is still help.
_PRECEDENCE = ("planned", "done", "declined", NOT_MENTIONED)


class Care(NamedTuple):
    """What one note says of each: planned, done, declined or not_mentioned."""

    screening_ct: str
    cessation_help: str


def care_in(actions: Iterable[Mapping[str, Any]]) -> Care:
    # An action that is forbidden or called off closes no gap.
    given = [action for action in actions if action["modality"] != "prohibited" and action["action"] != "stop"]

    def state(*types: str) -> str:
        states = [action["status"] for action in given if action["type"] in types]
        return min(states, key=_PRECEDENCE.index, default=NOT_MENTIONED)

    return Care(state("screening_ct"), state(*_HELP))


def care_in_report(facts: Iterable[Fact]) -> Care:
    """A report shows its own scan as done. Its advice is the radiologist's, and nobody's plan yet."""
    is_screening = any(fact.kind == "scan" and fact.exam == SCREENING_CT for fact in facts)
    return Care("done" if is_screening else NOT_MENTIONED, NOT_MENTIONED)


def care_gaps(care: Care, *, eligible: bool, smokes: bool) -> str | None:
    gaps = {
        "no_screening_ct": eligible and care.screening_ct == NOT_MENTIONED,
        "no_cessation_help": smokes and care.cessation_help == NOT_MENTIONED,
    }
    return ";".join(gap for gap, is_open in gaps.items() if is_open) or None
