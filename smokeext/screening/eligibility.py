"""Tests a patient against a guideline. A criterion is met or failed only if that holds for every possible value."""

import math
from collections.abc import Iterable
from datetime import date
from functools import cache
from typing import NamedTuple

from smokeext.screening.guidelines import Guideline
from smokeext.screening.patient import Patient
from smokeext.screening.windows import Window, years_before

_ASK_AGE = "What is your date of birth?"
_ASK_EVER = "Have you ever smoked cigarettes, and do you smoke now?"
_ASK_AMOUNT = "For how many years have you smoked in all, and how many packs a day?"
_ASK_QUIT = "When did you last smoke a cigarette?"
_ASK_STILL = "Do you smoke now, and if not, when did you stop?"
_VERDICTS = {True: "eligible", False: "not_eligible", None: "insufficient"}


class Eligibility(NamedTuple):
    verdict: str  # eligible, not_eligible or insufficient
    reason: str
    question: str | None = None


class _Finding(NamedTuple):
    met: bool | None  # None when the notes allow both
    reason: str
    question: str | None = None


def decide(patient: Patient, guidelines: Iterable[Guideline]) -> list[Eligibility]:
    if patient.died:
        return [Eligibility("not_eligible", "the patient has died") for _ in guidelines]
    decisions = []
    # Guidelines mostly differ in age alone, so the rest is worked out once.
    smoking: dict[tuple[float, int | None], _Finding] = {}
    for guideline in guidelines:
        limits = guideline.min_pack_years, guideline.max_years_since_quit
        if limits not in smoking:
            smoking[limits] = _smoking(patient, *limits)
        age = _age(patient.age.low, patient.age.high, guideline.min_age, guideline.max_age)
        met, reason, question = _both(age, smoking[limits])
        decisions.append(Eligibility(_VERDICTS[met], reason, question))
    return decisions


def _smoking(patient: Patient, pack_years: float, years_since_quit: int | None) -> _Finding:
    finding = _ever_smoked(patient)
    if patient.course.status != "never":
        finding = _both(finding, _pack_years(patient, pack_years))
        if years_since_quit is not None:
            finding = _both(finding, _recent_smoking(patient, years_since_quit))
    return finding


def _both(first: _Finding, second: _Finding) -> _Finding:
    """A failure outweighs a doubt, and a doubt outweighs a pass. Findings of one weight are told together."""
    if first.met is not second.met:
        return first if first.met is False or second.met is True else second
    return _Finding(
        first.met, _joined(first.reason, "; ", second.reason) or "", _joined(first.question, " ", second.question)
    )


def _joined(first: str | None, separator: str, second: str | None) -> str | None:
    return f"{first}{separator}{second}" if first and second else first or second


@cache
def _age(low: int | None, high: int | None, min_age: int, max_age: int) -> _Finding:
    if low is not None and high is None and low > max_age:
        return _Finding(False, f"age {low} or more is outside {min_age}-{max_age}")
    if low is None or high is None:
        return _Finding(None, "age is not known", _ASK_AGE)
    age = f"age {low}" if low == high else f"age {low} or {high}"
    if high < min_age or low > max_age:
        return _Finding(False, f"{age} is outside {min_age}-{max_age}")
    if low >= min_age and high <= max_age:
        return _Finding(True, f"{age} is within {min_age}-{max_age}")
    return _Finding(None, f"{age} may be outside {min_age}-{max_age}", _ASK_AGE)


def _ever_smoked(patient: Patient) -> _Finding:
    course = patient.course
    if course.status == "never":
        return _Finding(False, "never smoked")
    if course.status != "unknown":
        return _Finding(True, f"{course.status} smoker")
    if course.ever_smoked:
        return _Finding(True, "current or former smoker")
    if patient.failed and not patient.read:
        return _Finding(None, "no note could be read", _ASK_EVER)
    return _Finding(None, "smoking status is not known", _ASK_EVER)


def _pack_years(patient: Patient, needed: float) -> _Finding:
    total = patient.total
    if total.note is None:
        return _Finding(None, "pack-years are not known", _ASK_AMOUNT) if needed else _Finding(True, "")
    stated_high = total.note.pack_years.ceiling
    if math.isinf(stated_high):
        amount = f"at least {total.low:g} pack-years"
    else:
        amount = (
            f"{total.low:g} pack-years" if total.low == stated_high else f"{total.low:g}-{stated_high:g} pack-years"
        )
    if total.low >= needed:
        return _Finding(True, f"{amount} meets {needed:g}")
    if total.high < needed:
        return _Finding(False, f"{amount} is under {needed:g}")
    if stated_high >= needed:
        return _Finding(None, f"{amount} may be under {needed:g}", _ASK_AMOUNT)
    doubt = "an earlier note gives more" if total.falling else "smoking since that note may have added enough"
    return _Finding(None, f"{amount} is under {needed:g}, but {doubt}", _ASK_AMOUNT)


def _recent_smoking(patient: Patient, years: int) -> _Finding:
    window, status = patient.last_smoked, patient.course.status
    cutoff = years_before(patient.as_of, years) if patient.as_of else date.max
    if status != "former":
        if window.earliest >= cutoff:
            return _Finding(True, "" if status == "current" else f"smoked on {window.earliest}, within {years} years")
        if not patient.course.ever_smoked:
            return _Finding(None, "")  # the question about ever smoking covers this
        if status == "current":
            return _Finding(None, f"last known to smoke on {window.earliest}, over {years} years ago", _ASK_STILL)
        return _Finding(None, "present smoking is not known", _ASK_STILL)
    if patient.as_of is None:
        return _Finding(None, "no note date or as-of date to count the years since quitting from", _ASK_QUIT)
    if window.earliest >= cutoff:
        return _Finding(True, f"quit {_in_words(window)}, within {years} years")
    if window.latest < cutoff:
        return _Finding(False, f"quit {_in_words(window)}, over {years} years ago")
    if patient.quit.note is None and window.earliest == date.min:
        return _Finding(None, "quit date is not known", _ASK_QUIT)
    return _Finding(None, f"quit {_in_words(window)}, which may be over {years} years ago", _ASK_QUIT)


def _in_words(window: Window) -> str:
    if window.earliest == date.min:
        return f"on or before {window.latest}"
    if window.earliest == window.latest:
        return f"on {window.latest}"
    return f"between {window.earliest} and {window.latest}"
