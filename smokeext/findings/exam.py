"""Which exam a report is of, and on what day it was done."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import Sentence, Word
from smokeext.engine.table import FactTable
from smokeext.engine.values.types import Calendar
from smokeext.findings.grounds import Trace
from smokeext.findings.zones import ABOVE_FINDINGS, FINDINGS, NOTICE, REASON, TECHNIQUE, TITLE, Placed

_CENTURY = 2000
_LATEST_SHORT_YEAR = 60  # with no note date, a two-digit year above this is in the 1900s
_NEAR = 3  # words
_ENDS_NAME = ("other_day", "looked_for")


class Title(NamedTuple):
    """The words that name the exam."""

    number: int  # the index of its sentence
    words: range


class ExamReader:
    def __init__(self, lexicon: Lexicon, table: FactTable) -> None:
        self._table, self._lists = table, lexicon.lists

    def title(self, report: Sequence[Placed]) -> Title | None:
        """The sentence that best names the exam, by the table's rank. On a tie, the first."""
        found: list[tuple[int, Title]] = []
        has_findings = False
        for number, (sentence, zone, addendum) in enumerate(report):
            named = [at for at, word in enumerate(sentence.words) if "exam" in word.traits]
            if named and not addendum:
                features = {f"zone.{zone}", *(f"lead.{means}" for means in sentence.meanings(0, named[0]))}
                features.update(sentence.meanings(), ["after_findings"] * has_findings)
                if row := self._table.row_for("exam_name", features):
                    # The name ends at a marker such as "compared with" or "from", but only if a date or another exam
                    # follows it.
                    others = [at for at, word in enumerate(sentence.words) if word.text == "<time>"] + named[1:]
                    stops = [cue.first for cue in sentence.markers if cue.means in _ENDS_NAME and cue.first > named[0]]
                    stops = [
                        at
                        for at in stops
                        if any(0 < other - at <= _NEAR for other in others)
                        and "screening_exam" not in sentence.meanings(at, at + _NEAR + 1)
                    ]
                    found.append((int(row.gives), Title(number, range(min(stops, default=len(sentence.words))))))
            has_findings = has_findings or (zone == FINDINGS and not addendum and _tells_finding(sentence))
        return min(found, key=lambda one: (one[0], one[1].number))[1] if found else None

    def exam(self, report: Sequence[Placed], title: Title | None, has_category: bool, trace: Trace) -> str | None:
        features = {"has_category"} if has_category else set()
        has_findings = False
        for number, (sentence, zone, addendum) in enumerate(report):
            has_findings = has_findings or (zone == FINDINGS and _tells_finding(sentence))
            is_header = zone in {TITLE, ABOVE_FINDINGS} or (title is not None and zone == FINDINGS and not has_findings)
            is_header = is_header and not addendum and not sentence.marked("advised", *_ENDS_NAME)
            if title and number == title.number:
                named = list(self._affirmed(sentence, title.words))
                kinds = [means for means in named if means in {"ct_exam", "ldct_exam", "pet_exam", "other_exam"}]
                features.update(named, [f"first.{means}" for means in kinds[:1]])
            elif zone in {REASON, TECHNIQUE} or is_header:
                own = set(self._affirmed(sentence, range(len(sentence.words)), is_prose=zone == REASON))
                is_of_earlier = zone == REASON and not own.isdisjoint(
                    ("dated", "care_done", "lung_rads_name", "nodule")
                )
                features.update(f"{zone if not is_header else TECHNIQUE}.{name}" for name in own if not is_of_earlier)
            elif zone != NOTICE and not addendum and "lung_part" in sentence.meanings():
                features.add("tells_of_lungs")
        row = self._table.row_for("exam_kind", features)
        if row is None:
            return None
        scored = (one.sentence for one in report if "lung_rads_name" in one.sentence.meanings())
        sentence = report[title.number].sentence if title else next(scored, report[0].sentence)
        trace.add("exam", "decided", row, sentence, title.words if title else range(len(sentence.words)))
        return row.gives

    def is_of_chest(self, report: Sequence[Placed], title: Title | None) -> bool:
        return title is not None and "chest" in self._affirmed(report[title.number].sentence, title.words)

    def _affirmed(self, sentence: Sentence, within: range, *, is_prose: bool = False) -> Iterator[str]:
        denied = {cue.stop + gap for cue in sentence.cues if cue.means == "negated" for gap in (0, 1)}
        if is_prose:  # in an exam's name, "without" denies only the contrast
            denied.update(frame.first for frame in sentence.frames if frame.has("negated"))
        for index in within:
            word = sentence.words[index]
            if word.term and index not in denied:
                yield word.term.means
                yield from ["chest"] * (word.text in self._lists["findings_chest"])
            yield from ["dated"] * isinstance(word.value, Calendar)
        yield from (cue.means for cue in sentence.markers if cue.first in within)

    def day(self, report: Sequence[Placed], title: Title | None, note_date: date | None, trace: Trace) -> str | None:
        found = []
        has_findings = False
        for number, (sentence, zone, addendum) in enumerate(report):
            reached = 0
            for index, word in enumerate(sentence.words):
                if not isinstance(word.value, Calendar):
                    continue
                features = {f"zone.{zone}", *(f"lead.{means}" for means in sentence.meanings(reached, index))}
                features.update(f"near.{means}" for means in sentence.meanings(max(reached, index - _NEAR), index))
                flags = {
                    "in_title": title is not None and number == title.number,
                    "near_title": title is not None and abs(number - title.number) <= 2,
                    "stands_first": index == sentence.body == 0,
                    "second_date": reached > 0,
                    "after_findings": has_findings,
                    "in_addendum": addendum > 0,
                    "tells_finding": _tells_finding(sentence),
                    "corrected": sentence.marked("correction", "wrong"),
                }
                features.update(name for name, is_set in flags.items() if is_set)
                reached, day = index + 1, day_of(word, note_date)
                if day and (row := self._table.row_for("exam_day", features)):
                    found.append((int(row.gives), number, index, day, row))
            has_findings = has_findings or (zone == FINDINGS and not addendum and _tells_finding(sentence))
        if not found:
            return None
        _, number, index, day, row = min(found, key=lambda one: one[:3])
        sentence, words = report[number].sentence, range(index, index + 1)
        if note_date and day > note_date:
            trace.flag("exam_date", "date_after_note", sentence, words)
            return None
        trace.add("exam_date", "decided", row, sentence, words)
        return day.isoformat()


def _tells_finding(sentence: Sentence) -> bool:
    words = sentence.words
    has_exam = any("exam" in word.traits for word in words)
    return not has_exam and any(
        word.term and word.term.means in {"nodule", "known_finding", "body_finding"} for word in words
    )


def day_of(word: Word, note_date: date | None) -> date | None:
    written = word.value
    if not isinstance(written, Calendar) or written.year is None or not (written.month and written.day):
        return None
    year = written.year
    if year < 100:
        latest = note_date.year - _CENTURY + 1 if note_date else _LATEST_SHORT_YEAR
        year += _CENTURY if year <= latest else _CENTURY - 100
    try:
        return date(year, written.month, written.day)
    except ValueError:
        return None
