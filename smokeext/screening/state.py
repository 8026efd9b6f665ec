"""A patient's place on the work list: the first state that fits on the as-of date."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from smokeext.care.record import ANY_CT, UNCLEAR_SCAN, When
from smokeext.screening.eligibility import Eligibility
from smokeext.screening.exclusions import REASONS, exclusion_of
from smokeext.screening.gaps import NOT_ASSESSED
from smokeext.screening.patient import Patient
from smokeext.screening.requests import Requests, requests_of
from smokeext.screening.results import NoteResult
from smokeext.screening.scans import Scan, scans_of
from smokeext.screening.spans import Spans
from smokeext.screening.told import Told, told_of
from smokeext.screening.windows import iso_or_none, months_after

_ADVICE = {"pet_ct": "PET/CT or biopsy", "biopsy": "a biopsy", "referral": "a referral", "ct": "a diagnostic CT"}
_FOLLOW_UP = ("ct", "ldct")
_OPEN = ("scheduled", "declined", "due", "overdue", "never_screened")


class Ground(NamedTuple):
    """The note and the words behind a value."""

    note: NoteResult
    words: str | None


class Due(NamedTuple):
    text: str | None  # None where the scan has no date
    first: date  # the day from which the scan is due
    last: date  # the latest that this day may be
    ground: Ground
    is_follow_up: bool  # of a nodule, which goes on whether or not the patient is still eligible


class Standing(NamedTuple):
    state: str
    reason: str
    ground: Ground | None
    due: Due | None
    scans: Sequence[Scan]
    facts: Sequence[Told]
    flags: tuple[str, ...]


class _State(NamedTuple):
    name: str
    reason: str
    ground: Ground | None = None


def standing_of(patient: Patient, eligibility: Eligibility, spans: Spans) -> Standing:
    facts = told_of(patient.counted, patient.as_of)
    scans = scans_of(facts, spans, patient.as_of) if facts else []
    last = scans[-1] if scans else None
    due = _due(last, spans) if last else None
    if state := _excluded(patient, facts, last):
        due = None
    elif state := _work_up(scans, spans):
        # Such a scan has no interval but the one that it advises.
        due = due if last and last.advised and last.advised.fact.months else None
    elif eligibility.verdict != "eligible" and not (due and due.is_follow_up):
        state = _State(eligibility.verdict, eligibility.reason)
    else:
        state = _by_the_calendar(patient, facts, last, due, spans)
    flags = tuple(_flags(facts, last, state.name)) if facts else ()
    return Standing(*state, due, scans, facts, flags)


def _ground(told: Told) -> Ground:
    return Ground(told.note, told.fact.evidence)


def _excluded(patient: Patient, facts: Sequence[Told], last: Scan | None) -> _State | None:
    if patient.died:
        return _State("excluded", REASONS["death"])
    told = exclusion_of(facts, last, patient.sex)
    return told and _State("excluded", REASONS[told.fact.kind], _ground(told))


def _work_up(scans: Sequence[Scan], spans: Spans) -> _State | None:
    """A diagnostic CT with neither a category nor advice is part of the work-up, and does not end it."""
    scan = next((scan for scan in reversed(scans) if scan.is_screening or scan.graded or scan.advised), None)
    if scan is None:
        return None
    which = f"the scan of {scan.when.text}" if scan.when else "the last scan"
    if scan.graded and scan.category in spans.work_up_categories:
        ground = Ground(scan.graded.note, scan.graded.fact.category_evidence)
        return _State("work_up", f"{which} is Lung-RADS {scan.category}", ground)
    if scan.advised and (fact := scan.advised.fact).advice in spans.work_up_advice:
        is_negative = fact.source == "note" and spans.categories.get(scan.category or "", 0) >= spans.interval
        if not is_negative:
            reason = f"{which} led to advice of {_ADVICE[fact.advice or '']}"
            return _State("work_up", reason, Ground(scan.advised.note, fact.advice_evidence))
    return None


def _due(scan: Scan, spans: Spans) -> Due:
    advice = scan.advised.fact if scan.advised else None
    ground, months = _ground(scan.dated), float(spans.interval)
    if scan.advised and advice and advice.ahead and scan.when is None:
        ground = Ground(scan.advised.note, advice.advice_evidence)
        return Due(advice.ahead.text, advice.ahead.earliest, advice.ahead.latest, ground, False)
    if scan.advised and advice and advice.months:
        ground, months = Ground(scan.advised.note, advice.advice_evidence), advice.months
    elif scan.graded and scan.category in spans.categories:
        ground = Ground(scan.graded.note, scan.graded.fact.category_evidence)
        months = spans.categories[scan.category or ""]
    is_nodule_ct = advice is not None and advice.advice in _FOLLOW_UP and not scan.is_screening and not scan.category
    is_follow_up = months < spans.interval or (is_nodule_ct and advice is not None and advice.months is not None)
    if when := scan.when:
        first, last = months_after(when.day, months), months_after(when.latest, months)
        return Due(when._replace(day=first).text, first, last, ground, is_follow_up)
    # With no date, a scan that is told as news counts from its note. Any other may be due already.
    fact, last = scan.dated.fact, months_after(scan.dated.day, months)
    is_news = fact.is_recent or (scan.category is not None and not fact.is_earlier)
    return Due(None, last if is_news else date.min, last if last > date.min else date.max, ground, is_follow_up)


def _by_the_calendar(
    patient: Patient, facts: Sequence[Told], last: Scan | None, due: Due | None, spans: Spans
) -> _State:
    as_of = patient.as_of
    if as_of is None and facts:
        return _State(NOT_ASSESSED, "no note date or as-of date to count from")
    as_of = as_of or date.min
    requests = requests_of(facts, last, spans, as_of, counts_diagnostic=bool(due and due.is_follow_up))
    # An order says more than the guess that an undated scan was recent.
    if last and due and as_of < due.first and (due.text or not requests.order):
        reason = f"{_scan_in_words(last)}; the next is {f'due {due.text}' if due.text else 'not due yet'}"
        return _State("up_to_date", reason, _ground(last.dated))
    if order := requests.order:
        booked = order.fact.ahead
        reason = f"booked for {booked.text}" if booked else f"ordered{_on(order)}"
        return _State("scheduled", reason, _ground(order))
    if requests.refusal:
        return _State("declined", f"declined{_on(requests.refusal)}", _ground(requests.refusal))
    caveats = _caveats(patient, facts, requests)
    if last and due:
        state = "overdue" if as_of >= months_after(due.last, spans.overdue_after) else "due"
        since = f"the next was due {due.text}" if due.text else "find its date"
        return _State(state, f"{_scan_in_words(last)}; {since}{caveats}", _ground(last.dated))
    if not any(note.care for note in patient.read):
        return _State(NOT_ASSESSED, f"eligible, but stored results and fields hold no scans; give the notes{caveats}")
    return _State(
        "never_screened", f"no note shows a scan as done{caveats}", requests.lapsed and _ground(requests.lapsed)
    )


def _scan_in_words(scan: Scan) -> str:
    exam = "last scan" if scan.is_screening else "diagnostic chest CT"
    category = f", Lung-RADS {scan.category}" if scan.category else ""
    return f"{exam} {scan.when.text if scan.when else 'not dated'}{category}"


def _on(told: Told) -> str:
    when: When | None = told.fact.when
    day = when.text if when else iso_or_none(told.day)
    return f" {day}" if day else ""


def _caveats(patient: Patient, facts: Sequence[Told], requests: Requests) -> str:
    caveats = ""
    if lapsed := requests.lapsed:
        what = {"order": "a scan ordered{} has no result", "cancelled": "an order was cancelled{}"}
        caveats += "; " + what.get(lapsed.fact.kind, "a scan was missed{}").format(_on(lapsed))
    if failed := len(patient.failed) + sum(told.fact.kind == "unread_report" for told in facts):
        caveats += f"; {failed} record{'s' * (failed > 1)} could not be read, and may show a scan"
    return caveats


def _has_unclear_scan(facts: Sequence[Told]) -> bool:
    """Words that no row knows, or a scan of no named part, with nothing later to make them moot."""
    unclear, settled = [], date.min
    for fact, _, day, _ in facts:
        if fact.kind == UNCLEAR_SCAN or (fact.kind, fact.exam) == ("scan", ANY_CT):
            unclear.append(day)
        elif fact.kind in ("scan", "order", "declined"):
            settled = max(settled, day)
    return any(day > settled or settled == date.min for day in unclear)


def _flags(facts: Sequence[Told], last: Scan | None, state: str) -> Iterator[str]:
    kinds = {told.fact.kind for told in facts}
    if "unread_report" in kinds:
        yield "unread_report"
    if state != "excluded" and (kinds & {"unclear", "death"} or any(told.fact.sex for told in facts)):
        yield "possible_exclusion"
    if state in _OPEN and _has_unclear_scan(facts):
        yield UNCLEAR_SCAN
    if last is None:
        return
    if last.when is None:
        yield "undated_scan"
    elif last.dated.fact.source != "note" and not last.when.is_written:
        yield "no_exam_date"
    elif last.when.precision == "year":
        yield "vague_scan_date"
    if not last.is_screening:
        yield "diagnostic_ct"
