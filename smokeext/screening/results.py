"""What is kept of each note's result while a whole table is read. Equal parts are shared, to save memory."""

import math
import sys
from datetime import date
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from smokeext.batch import Row
from smokeext.care.record import Fact
from smokeext.result.history import EVIDENCE_FIELDS
from smokeext.screening.gaps import Care, care_in, care_in_report
from smokeext.screening.windows import OPEN, Window, window_of
from smokeext.tables.deaths import UNDATED

_SHARED_VALUES = 100_000
_NO_EVIDENCE = (None,) * len(EVIDENCE_FIELDS)
_evidence = itemgetter(*EVIDENCE_FIELDS)


class PackYearFields(NamedTuple):
    point: float | None = None
    low: float | None = None
    high: float | None = None
    type: str | None = "unknown"
    basis: str | None = "unknown"

    @property
    def ceiling(self) -> float:
        return math.inf if self.high is None else self.high


class QuitFields(NamedTuple):
    date: str | None = None
    precision: str | None = "unknown"
    basis: str | None = "unknown"
    approximate: bool | None = None
    window: Window = OPEN


class Cited(tuple[str | None, ...]):
    """Cells that may quote a note, and so stay out of any repr."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"<{len(self)} cells>"


class LonePart(NamedTuple):
    """A rate with no years, or years with no rate."""

    kind: str
    low: float
    high: float | None
    hedged: bool
    words: Cited


class NoteResult(NamedTuple):
    note_id: str | None
    day: date | None
    age: int | None
    born: Window | None
    sex: str | None
    status: str  # empty for a failed note
    status_reason: str
    pack_years: PackYearFields
    quit: QuitFields
    flags: tuple[str, ...]
    care: Care | None  # None where the note's text was not read for actions
    error: str | None
    died: date | None  # the first day that the death's date allows; date.min if it has none
    evidence: Cited  # of the status, the pack-years and the quit date
    lone_part: LonePart | None
    is_field: bool  # a row of structured fields, and no note
    kept: Cited
    kind: str  # note; report, for one of imaging; or order, for a row of orders and exams
    facts: tuple[Fact, ...]
    risks: tuple[tuple[str, str, Cited], ...] | None  # each social risk, its value and its words; None if unreadable

    @property
    def claim(self) -> str:
        return self.status_reason if self.status == "unknown" else self.status

    @property
    def documents_smoking(self) -> bool:
        return self.claim in {"current", "former", "past_use_only"} or bool(self.pack_years.low or self.pack_years.high)

    def order(self) -> tuple[date, str]:
        """Oldest first, and undated notes before all others."""
        return self.day or date.min, self.note_id or ""

    def content(self) -> str:
        """Orders notes that tie, so that the order of the input changes nothing."""
        return repr(
            (
                self,
                *map(tuple, self.facts),
                *(words[0] for _, _, words in self.risks or ()),
                *self.evidence,
                *self.kept,
                *(self.lone_part.words if self.lone_part else ()),
            )
        )


def note_result(row: Row, *, evidence: bool = True) -> NoteResult:
    """From a row of `extract`, which may also hold what `Readings` adds."""
    part, death, facts = row.get("lone_part"), row.get("death_date"), row.get("facts", ())
    risks = row.get("risks", ())
    return NoteResult(
        row["note_id"],
        row["note_date"] and _window(row["note_date"]).earliest,
        row["age"],
        _window(row["birth_date"]) if row.get("birth_date") else None,
        row["sex"] and sys.intern(row["sex"]),
        sys.intern(row["smoking_status"] or ""),
        sys.intern(row["status_reason"] or ""),
        _pack_years(
            row["pack_years"],
            row["pack_years_min"],
            row["pack_years_max"],
            row["pack_years_type"],
            row["pack_years_basis"],
        ),
        _quit_date(
            row["quit_date"],
            row["quit_date_precision"],
            row["quit_date_basis"],
            row["quit_date_approximate"],
            row["quit_date_earliest"],
            row["quit_date_latest"],
        ),
        _flags(row["review_flags"]),
        _care(row),
        row["error"],
        None if death is None else date.min if death == UNDATED else _window(death).earliest,
        _cited(_evidence(row) if evidence else _NO_EVIDENCE),
        LonePart._make((*part[:-1], Cited(part[-1:]))) if part else None,
        row.get("is_field", False),
        _cited(row.get("kept", ())),
        row.get("kind", "note"),
        tuple(facts if evidence else map(Fact.without_evidence, facts)),
        None if risks is None else tuple(_risk(*said, evidence=evidence) for said in risks),
    )


def _risk(risk: str, value: str, words: str, *, evidence: bool) -> tuple[str, str, Cited]:
    return sys.intern(risk), sys.intern(value), _cited((words if evidence else None,))


def _care(row: Row) -> Care | None:
    if row.get("kind") == "report":
        return care_in_report(row["facts"])
    return care_in(row["actions"]) if "actions" in row else None


_window = lru_cache(_SHARED_VALUES)(window_of)
_cited = lru_cache(_SHARED_VALUES)(Cited)
_pack_years = lru_cache(_SHARED_VALUES)(PackYearFields)


@lru_cache(_SHARED_VALUES)
def _quit_date(
    day: str | None,
    precision: str | None,
    basis: str | None,
    approximate: bool | None,
    earliest: str | None,
    latest: str | None,
) -> QuitFields:
    if earliest or latest:
        window = Window(
            _window(earliest).earliest if earliest else date.min, _window(latest).latest if latest else date.max
        )
    else:
        window = _window(day) if day else OPEN
    return QuitFields(day, precision, basis, approximate, window)


@lru_cache(_SHARED_VALUES)
def _flags(joined: str | None) -> tuple[str, ...]:
    return tuple(joined.split(";")) if joined else ()
