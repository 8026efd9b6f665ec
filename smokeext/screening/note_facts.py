"""What one note gives the work list: a report's scan, or what any other note tells. Importing this loads spaCy."""

from datetime import date, timedelta
from typing import NamedTuple

from smokeext.care.reader import care_reader
from smokeext.care.record import CHEST_CT, SCREENING_CT, Fact, When
from smokeext.engine.rulebook.rules import RuleFile
from smokeext.findings.reader import findings_reader
from smokeext.findings.record import Report

_SIGNED_WITHIN = timedelta(28)  # of its exam, for a report that gives no date
_NOT_MADE = frozenset({"order", "cancelled", "missed", "declined"})
_OPENING = 200  # characters


class NoteFacts(NamedTuple):
    is_report: bool
    facts: list[Fact]


def note_facts(text: str, note_date: date | None, site_files: tuple[RuleFile, ...], day_first: bool) -> NoteFacts:
    care, findings = care_reader(site_files, day_first), findings_reader(site_files, day_first)
    if not (care.may_be_report(text) and findings.is_report(text, note_date)):
        return NoteFacts(False, care.facts(text, note_date))
    report = findings.report(text, note_date)
    if not (report.lung_rads or report.follow_up or report.nodule != "not_mentioned"):
        # An order form, or the notice of an exam that was not made, is laid out like a report.
        told = care.facts(text, note_date)
        if any(fact.kind in _NOT_MADE for fact in told) and not any(fact.kind == "scan" for fact in told):
            return NoteFacts(False, told)
    return NoteFacts(True, [*_scan(report, text, note_date), *care.facts(text, note_date, in_report=True)])


def _scan(report: Report, text: str, note_date: date | None) -> list[Fact]:
    def words(topic: str) -> str | None:
        entry = report.deciding(topic)
        return entry.text if entry else None

    exam = report.exam or (SCREENING_CT if report.lung_rads else None)
    if exam is None:
        return [Fact("unread_report", text[:_OPENING], source="report")]
    if exam not in (SCREENING_CT, CHEST_CT):
        return []
    when = When.on(date.fromisoformat(report.exam_date)) if report.exam_date else None
    if when is None and note_date:
        when = When(note_date, "day", note_date - _SIGNED_WITHIN, note_date, is_written=False)
    scan = Fact(
        "scan",
        words("exam_date") or words("exam") or words("lung_rads"),
        when,
        source="report",
        exam=exam,
        category=report.lung_rads,
        category_evidence=words("lung_rads"),
        advice=report.follow_up,
        months=report.follow_up_months_min or report.follow_up_months_max,
        advice_evidence=words("follow_up"),
    )
    return [scan]
