"""Turns a document's coded smoking entries into lines such as "Smoking status: Former smoker".

They are added to the note's text, so that the extractor weighs them together with the narrative.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from smokeext.tables.cda.days import in_words, without_day
from smokeext.tables.cda.tree import attribute, templates, time_at
from smokeext.tables.note_day import is_whole_day

_STATUS_TEMPLATES = {"2.16.840.1.113883.10.20.22.4.78", "2.16.840.1.113883.10.20.22.4.511"}
_USE_TEMPLATE = "2.16.840.1.113883.10.20.22.4.85"
_STATUS_CODE, _USE_CODE = "72166-2", "11367-0"
# SNOMED CT
_STATUSES = {
    "449868002": ("current", "Current every day smoker"),
    "428041000124106": ("current", "Current some day smoker"),
    "428071000124103": ("current", "Current heavy smoker"),
    "428061000124105": ("current", "Current light smoker"),
    "8517006": ("former", "Former smoker"),
    "266919005": ("never", "Never smoker"),
    "77176002": ("ever", "Smoker, current status unknown"),
    "266927001": ("unknown", "Unknown if ever smoked"),
}
# The SNOMED CT codes for cigarette smokers. The Tobacco Use value set also covers other products, which we skip.
_CIGARETTE_SMOKERS = frozenset(
    {"65568007", "160603005", "160604004", "160605003", "160606002", "230059006", "230060001", "230062009"}
    | {"230063004", "230064005", "230065006", "77176002"}
    | {code for code, (kind, _) in _STATUSES.items() if kind == "current"}
)
_QUANTITIES = {"Pack-years": {"401201003", "782516008", "8664-5"}, "Packs per day": {"8663-7"}}
_WITHDRAWN = ("nullified", "obsolete", "cancelled")


@dataclass(frozen=True)
class _Entry:
    element: Element
    time: str  # when it was observed; empty if that is not told
    start: str | None
    end: str | None

    @property
    def rank(self) -> str:
        return self.time or self.end or self.start or ""

    @property
    def code(self) -> str | None:
        return attribute(self.element, "code", "code")

    @property
    def value(self) -> str:
        return attribute(self.element, "value", "code") or ""

    @property
    def kind(self) -> str:
        return _STATUSES[self.value][0]

    @property
    def narrative_id(self) -> str | None:
        return (attribute(self.element, ".//reference") or "").lstrip("#") or None


class SmokingEntries:
    def __init__(self, sections: Iterable[Element]) -> None:
        entries = [_entry(element) for section in sections for element in _own_observations(section)]
        statuses = [entry for entry in entries if _is_status(entry) and entry.value in _STATUSES]
        uses = [entry for entry in entries if entry.code == _USE_CODE or _USE_TEMPLATE in templates(entry.element)]
        # Older documents put the years of smoking in the status itself.
        periods = [entry for entry in uses if entry.value in _CIGARETTE_SMOKERS]
        periods += [entry for entry in statuses if entry.end and entry.kind in {"current", "former"}]
        self._periods = sorted(periods, key=lambda entry: (entry.start or "", entry.end or "9999"))
        statuses = [entry for entry in statuses if not (entry.end and entry.kind == "current")]
        self._statuses = [entry for entry in statuses if entry.kind != "unknown"] or statuses
        latest = max((entry.rank for entry in self._statuses), default="")
        self._standing = [entry for entry in self._statuses if entry.rank in {latest, ""}]
        if any(entry.kind == "never" for entry in self._standing):
            # A latest status of "never" cannot erase earlier smoking, so all are kept and the conflict shows.
            self._standing = self._statuses
        self._quantities = {
            label: max(found, key=lambda entry: entry.time)
            for label, codes in _QUANTITIES.items()
            if (found := [entry for entry in entries if entry.code in codes and _amount(entry)])
        }

    def last_recorded(self) -> str | None:
        """The day on which the history was last taken, if the entries tell it."""
        day = max((entry.time for entry in [*self._standing, *self._quantities.values()]), default="")
        told = [time for entry in self._periods for time in (entry.start, entry.end) if time]
        # The day must follow every start and end, because the extractor doubts a quit dated on the day of the note.
        return day if is_whole_day(day) and all(time < day for time in told) else None

    def drop_outdated_rows(self, narrative: Element) -> None:
        """Removes the narrative's rows for superseded statuses, which would be read as contradicting the latest."""
        kinds = {entry.kind for entry in self._standing}
        outdated = [entry for entry in self._statuses if entry.kind not in kinds]
        if kinds == {"former"}:
            outdated += [e for e in self._periods if e.end and e.value in _STATUSES and e.kind == "current"]
        for row in [*narrative.iter("tr"), *narrative.iter("item")] if outdated else []:
            words = " ".join(" ".join(row.itertext()).lower().split())
            ids = {element.get("ID") for element in row.iter()} - {None}
            is_standing = any(entry.narrative_id in ids or _is_named(entry, words) for entry in self._standing)
            if not is_standing and any(entry.narrative_id in ids or _is_retold(entry, words) for entry in outdated):
                row.clear()

    def without_recording_day(self, narrative: str) -> str:
        """Removes the day on which the status was recorded. Beside "Former smoker" it would pass for the quit date."""
        days = {entry.time for entry in self._standing if entry.kind in {"former", "unknown"}}
        for day in sorted(filter(is_whole_day, days - {entry.end for entry in self._periods})):
            narrative = without_day(narrative, day)
        return narrative

    def lines(self, note_date: str | None) -> list[str]:
        lines = []
        for entry in sorted(self._standing, key=lambda entry: entry.time):
            lines += [f"Recorded: {in_words(entry.time)}"] if entry.time not in {"", note_date} else []
            lines.append(f"Smoking status: {_STATUSES[entry.value][1]}")
        lines += self._period_lines()
        return lines + [f"{label}: {_amount(entry)}" for label, entry in self._quantities.items()]

    def _period_lines(self) -> Iterator[str]:
        kinds = {entry.kind for entry in self._standing}
        if not self._periods or kinds & {"ever", "unknown"}:
            return
        spans = _merged(self._periods)
        last_end = spans[-1][1]
        if not kinds and not last_end and self._periods[-1].element.find("effectiveTime/high") is None:
            yield "Smoking status: Current smoker"
        if len(spans) == 1 and (kinds == {"former"} or not last_end):
            yield from [f"Start date: {in_words(start)}" for start, _ in spans if start]
        # Skipped for a former smoker whose last period has no end: an earlier end would pass for the quit.
        elif last_end or kinds != {"former"}:
            for start, end in spans:
                if start and end:
                    yield f"Smoked cigarettes from {in_words(start)} to {in_words(end)}."
                elif start:
                    yield f"Smoked cigarettes since {in_words(start)}."
        if last_end and kinds == {"former"}:
            yield f"Quit date: {in_words(last_end)}"


def _own_observations(section: Element) -> Iterator[Element]:
    """The section's observations of fact about the patient: not goals, negations or withdrawn entries."""
    for entry in section.findall("entry"):
        if entry.find(".//subject") is None:
            for element in entry.iter("observation"):
                is_fact = element.get("moodCode", "EVN") == "EVN" and element.get("negationInd") != "true"
                if is_fact and attribute(element, "statusCode", "code") not in _WITHDRAWN:
                    yield element


def _entry(element: Element) -> _Entry:
    start, end = time_at(element, "effectiveTime/low"), time_at(element, "effectiveTime/high")
    time = time_at(element, "effectiveTime", "author/time")
    if start == end and _USE_TEMPLATE not in templates(element):  # a point in time, written as an interval
        return _Entry(element, start or time or "", None, None)
    return _Entry(element, time or "", start, end)


def _is_status(entry: _Entry) -> bool:
    return entry.code == _STATUS_CODE or bool(_STATUS_TEMPLATES & templates(entry.element))


def _amount(entry: _Entry) -> str | None:
    written = attribute(entry.element, "value") or ""
    return f"{float(written):g}" if re.fullmatch(r"[0-9]{1,4}(?:\.[0-9]+)?|\.[0-9]+", written) else None


def _is_named(entry: _Entry, words: str) -> bool:
    names = (_STATUSES[entry.value][1], attribute(entry.element, "value", "displayName"))
    return any(name and name.lower() in words for name in names)


def _is_retold(entry: _Entry, words: str) -> bool:
    years = [time[:4] for time in (entry.time, entry.start, entry.end) if time]
    return _is_named(entry, words) and any(year in words for year in years)


def _merged(periods: list[_Entry]) -> list[tuple[str | None, str | None]]:
    """Merges periods that touch or overlap, so that no year counts twice."""
    spans: list[tuple[str | None, str | None]] = []
    for period in periods:
        start, end = spans[-1] if spans else (None, None)
        if not spans or (end and period.start and period.start[: len(end)] > end):
            spans.append((period.start, period.end))
        elif end is None and start and period.start and period.start > start:
            spans[-1] = (start, period.end)  # a later period took over from one that was never closed
        else:
            spans[-1] = (start, end and period.end and max(end, period.end))
    return spans
