"""Tests a patient against a guideline. A criterion is met or failed only if that holds for every possible value."""

import math
from datetime import date
from typing import NamedTuple

from smokeext.screening.guidelines import Guideline
from smokeext.screening.patient import Patient
from smokeext.screening.windows import Window, years_before

_ASK_AGE = "What is your date of birth?"
_ASK_EVER = "Have you ever smoked cigarettes, and do you smoke now?"
_ASK_AMOUNT = "For how many years have you smoked in all, and how many packs a day?"
_ASK_QUIT = "When did you last smoke a cigarette?"
_ASK_STILL = "Do you smoke now, and if not, when did you stop?"


class Decision(NamedTuple):
    verdict: str  # eligible, not_eligible or insufficient
    reason: str
    question: str | None = None


class _Finding(NamedTuple):
    met: bool | None  # None when the notes allow both
    reason: str
    question: str | None = None


def decide(patient: Patient, guideline: Guideline) -> Decision:
    findings = [_age(patient, guideline), _ever_smoked(patient)]
    if patient.course.status != "never":
        findings.append(_pack_years(patient, guideline.min_pack_years))
        if guideline.max_years_since_quit is not None:
            findings.append(_recent_smoking(patient, guideline.max_years_since_quit))
    if failed := [finding.reason for finding in findings if finding.met is False]:
        return Decision("not_eligible", "; ".join(failed))
    if unsettled := [finding for finding in findings if finding.met is None]:
        return Decision(
            "insufficient",
            "; ".join(finding.reason for finding in unsettled if finding.reason),
            " ".join(finding.question for finding in unsettled if finding.question),
        )
    return Decision("eligible", "; ".join(finding.reason for finding in findings if finding.reason))


def _age(patient: Patient, guideline: Guideline) -> _Finding:
    low, high = patient.age.low, patient.age.high
    if low is None or high is None:
        return _Finding(None, "age is not known", _ASK_AGE)
    age = f"age {low}" if low == high else f"age {low} or {high}"
    limits = f"{guideline.min_age}-{guideline.max_age}"
    if high < guideline.min_age or low > guideline.max_age:
        return _Finding(False, f"{age} is outside {limits}")
    if low >= guideline.min_age and high <= guideline.max_age:
        return _Finding(True, f"{age} is within {limits}")
    return _Finding(None, f"{age} may be outside {limits}", _ASK_AGE)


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
