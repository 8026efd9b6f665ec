"""Gathers one note's statements about scans into facts. A result or an interval joins the scan that it follows."""

from collections.abc import Callable, Sequence
from datetime import date
from zlib import crc32

from smokeext.care.cutter import ANY_SCAN, CATEGORY
from smokeext.care.record import ANY_CT, CHEST_CT, SCREENING_CT, UNCLEAR_SCAN, Fact, When
from smokeext.care.scan_features import Described
from smokeext.care.statement import Statement
from smokeext.engine.layout.view import View
from smokeext.findings.record import Category

_REQUESTS = frozenset({"order", "accepted", "declined", "cancelled", "missed"})
_EARLIER = frozenset({"scan_last", "scan_earlier", "history", "former", "time.vague"})
_NEWS = frozenset({"scan_recent", "scan_talk", "scan_done", "scan_came"})
_FULL_NAME = "Lung-RADS"  # the only one that the reader of reports knows
_FRESH = 62  # days after a scan in which "repeat in 6 months" still counts from the scan


class ScanFacts:
    def __init__(self, categories: Callable[[str], Sequence[Category]], note_date: date | None) -> None:
        self.facts: list[Fact] = []
        self._categories, self._note_date = categories, note_date
        self._scan: int | None = None  # the place of the scan last told of
        self._bare: Statement | None = None  # its statement, if that gave nothing but a date

    def add(self, gives: str, statement: Statement, described: Described, view: View, today: date | None) -> None:
        """`today` is the day that the statement's words count from, which is not the note's in copied text."""
        block = statement.sentence.block
        evidence = view.note[slice(*view.in_note(block.first, block.end))]
        is_diagnostic = statement.topic.meaning == "chest_scan" or statement.sentence.marked("scan_diagnostic")
        exam = CHEST_CT if is_diagnostic and statement.topic.meaning != "screening_scan" else SCREENING_CT
        if statement.topic.meaning == ANY_SCAN and CATEGORY not in statement.sentence.meanings():
            is_recheck = gives == "order" and statement.topic.sentence.marked("scan_recheck")
            exam = CHEST_CT if is_recheck else ANY_CT
        wording = crc32(" ".join(view.text[block.start : block.end].split()).encode())
        fact = Fact(gives, evidence, exam=exam, wording=wording)
        if gives in ("scan", "scan_since"):
            self._add_scan(fact, statement, described, view)
        elif gives in _REQUESTS:
            self._add_request(fact, statement, described, today)
        elif gives == UNCLEAR_SCAN:
            self.facts += [fact] * (exam == SCREENING_CT)
        elif gives != "nothing" and self._scan is not None:
            self.facts[self._scan] = self._advised(self.facts[self._scan], fact, described)

    def _add_scan(self, fact: Fact, statement: Statement, described: Described, view: View) -> None:
        features, times, since = described
        pasts = [time.past for time in ([since] if since and fact.kind == "scan_since" else times) if time.past]
        when = max(pasts, key=lambda past: past.day, default=None)
        if when and when.earliest == self._note_date and "scan_talk" in features:
            when = None  # "results reviewed today"
        category = self._category(statement, view)
        if statement.topic.meaning == CATEGORY and not (category or when):
            return  # a legend, or the name of the scale
        is_earlier = not features.isdisjoint(_EARLIER)
        is_recent = not (is_earlier or features.isdisjoint(_NEWS))
        fact = fact._replace(kind="scan", when=when, is_recent=is_recent, is_earlier=is_earlier)
        if category:
            fact = fact._replace(category=category, category_evidence=fact.evidence, exam=SCREENING_CT)
        last = None if self._scan is None else self.facts[self._scan]
        is_named = statement.frame is not None and statement.frame.meaning != CATEGORY
        if last and self._scan is not None and _is_same(last, fact, is_named=is_named):
            self.facts[self._scan] = _joined(last, fact)
        else:
            self._scan = len(self.facts)
            self.facts.append(fact)
        self._bare = statement if "bare" in features and not category else None

    def _category(self, statement: Statement, view: View) -> str | None:
        sentence = statement.sentence
        frames = [frame for clause in statement.clauses for frame in clause.frames if frame.meaning == CATEGORY]
        start, end = view.in_note(sentence.block.first, sentence.block.end)
        if not frames:
            short = (cue for cue in sentence.markers if cue.means == "scan_short_category")
            name = next((cue for cue in short if cue.first in statement.indexes), None)
            if name is None or statement.topic.meaning != "screening_scan":
                return None
            figure = view.note[view.in_note(*name.span)[1] : end]
            return next((found.value for found in self._categories(f"{_FULL_NAME} {figure}")), None)
        own = view.in_note(*frames[0].span)[0] - start
        return next((found.value for found in self._categories(view.note[start:end]) if found.end > own), None)

    def _add_request(self, fact: Fact, statement: Statement, described: Described, today: date | None) -> None:
        features, times = described.features, [time.nearer(today) for time in described.times]
        when = max((time.past for time in times if time.past), key=lambda past: past.day, default=None)
        ahead = next((time.ahead for time in reversed(times) if time.ahead), None) if fact.kind == "order" else None
        if fact.kind == "missed" and when is None:
            when = next((time.past for time in described.times if time.past), None)
        if self._bare and self._bare.topic is statement.topic and fact.kind in ("cancelled", "missed") and not when:
            # "LDCT 3/4/24. No show." was no scan after all.
            when, self._scan = self.facts.pop(self._scan or 0).when, None
        self._bare = None
        if when is None and today != self._note_date:
            if today is None and ahead is None:
                return  # copied from nobody knows when
            when = When.on(today) if today else None
        if "scan_rebooked" in features and ahead:
            when = None  # "moved from 3/4 to 5/6"
        self.facts.append(fact._replace(when=when, ahead=ahead, is_earlier=not when and "scan_earlier" in features))

    def _advised(self, scan: Fact, advice: Fact, described: Described) -> Fact:
        if advice.kind == "work_up":
            return scan._replace(advice="pet_ct", advice_evidence=advice.evidence)
        if advice.kind == "next_due":
            ahead = next(time.ahead for time in described.times if time.ahead)
            return scan if scan.when else scan._replace(ahead=ahead, advice_evidence=advice.evidence)
        # Long after the scan, a clinician's "repeat in 4 months" counts from the visit.
        is_fresh = not (scan.when and self._note_date) or (self._note_date - scan.when.latest).days <= _FRESH
        is_its_result = scan.evidence == advice.evidence and not scan.category
        if scan.advice or not (is_fresh or is_its_result or "scan_advised" in described.features):
            return scan
        months = next(time.months for time in described.times if time.months)
        return scan._replace(advice="ldct", months=months, advice_evidence=advice.evidence)


def _is_same(last: Fact, fact: Fact, *, is_named: bool) -> bool:
    if last.when and fact.when:
        return False
    if last.category and fact.category and last.category != fact.category:
        return not is_named and fact.when is None  # "Lung-RADS 2, down from Lung-RADS 3"
    return not is_named or (last.exam == fact.exam and not (last.is_recent or fact.is_recent)) or fact.when is not None


def _joined(last: Fact, fact: Fact) -> Fact:
    if fact.when:
        last = last._replace(when=fact.when, evidence=fact.evidence)
    if fact.category and not last.category:
        last = last._replace(category=fact.category, category_evidence=fact.category_evidence, exam=SCREENING_CT)
    return last
