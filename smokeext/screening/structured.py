"""Reads a table of an EHR's structured smoking fields. Each row is set out as a form, and read as a note is."""

import re
from collections.abc import Iterator, Mapping
from contextlib import closing
from functools import lru_cache

from smokeext.base.errors import InputError, NoteError
from smokeext.batch import Row
from smokeext.result.history import EVIDENCE_FIELDS
from smokeext.screening.parts import parts_found
from smokeext.screening.readings import ReadingJob, Readings
from smokeext.smoking.extractor import Extractor
from smokeext.tables.cells import cell_value
from smokeext.tables.columns import ALIASES, NoteColumns
from smokeext.tables.dates import DateColumn
from smokeext.tables.table import BadRow, Cells, Table

FIELD_NAMES: Mapping[str, tuple[str, ...]] = {
    "status": (
        "smoking_status",
        "tobacco_status",
        "smoking_tob_use",
        "tobacco_use",
        "tobacco_user",
        "smoker",
        "status",
    ),
    "packs_per_day": ("packs_per_day", "packs_day", "packs_a_day", "ppd", "tobacco_pak_per_dy"),
    "cigarettes_per_day": ("cigarettes_per_day", "cigs_per_day", "cpd"),
    "years": ("years_smoked", "smoking_years", "tobacco_used_years", "years_used", "years"),
    "pack_years": ("pack_years", "tobacco_pack_years", "total_pack_years"),
    "start_date": ("smoking_start_date", "start_date", "start_year"),
    "quit_date": ("smoking_quit_date", "quit_date", "quit_year"),
    "date": (*ALIASES["note_date"], "recorded_date", "observation_date", "entry_date", "as_of"),
    **{part: tuple(ALIASES[part]) for part in ("patient_id", "age", "sex", "birth_date", "death_date")},
}
_LABELS = {
    "status": "Smoking status",
    "packs_per_day": "Packs/day",
    "cigarettes_per_day": "Cigarettes/day",
    "years": "Years smoked",
    "pack_years": "Pack-years",
    "start_date": "Start date",
    "quit_date": "Quit date",
}
_TOPICS = {
    "of_status": ("status",),
    "of_total": ("packs_per_day", "cigarettes_per_day", "years", "pack_years", "start_date"),
    "of_quit": ("quit_date",),
}
# The SNOMED CT codes of US Core's smoking status.
_CODES = {
    **dict.fromkeys(("449868002", "428041000124106", "428071000124103", "428061000124105"), "current smoker"),
    **{"8517006": "former smoker", "266919005": "never smoker", "266927001": "unknown if ever smoked"},
    "77176002": "smoker, current status unknown",
}
_NOT_KNOWN = "Current use: not assessed"
_ZERO = re.compile(r"0+(?:\.0*)?")
_YEAR = re.compile(r"(\d{4})(?:\.0+)?")
_DISTINCT_STATUSES = 1000


class StructuredFields:
    """`names` gives the column of any part of FIELD_NAMES that has none of its usual names."""

    def __init__(self, table: Table, names: Mapping[str, str], extractor: Extractor) -> None:
        table.keep_bad_rows = True
        self._table, self._extractor, self.columns = table, extractor, _found(table, names)
        self._status = lru_cache(_DISTINCT_STATUSES)(self._status_of)

    def rows(self, workers: int = 1) -> Iterator[Row]:
        """As `Readings.rows` gives them, each with `is_field`."""
        passed_on = [part for part in self.columns if part not in _LABELS]
        forms = Table(self._table.name, ["note_text", *passed_on, *_TOPICS], map(self._form, self._table))
        readings = Readings(forms, NoteColumns(keep=list(_TOPICS)), ReadingJob(self._extractor, actions=False))
        with closing(readings.rows(workers)) as rows:
            for row in rows:
                # The evidence is the fields with their labels, and not the bare figures that were read.
                cited = dict(zip(EVIDENCE_FIELDS, row.pop("kept"), strict=True))
                yield row | cited | {"is_field": True}

    def _form(self, cells: Cells) -> Cells:
        form: Cells = {part: cells.get(column) for part, column in self.columns.items() if part not in _LABELS}
        form |= dict.fromkeys(("note_text", *_TOPICS))
        if isinstance(cells, BadRow):
            return BadRow(form, cells.code, cells.problem)
        values = {part: cell_value(cells.get(self.columns.get(part, ""))) or "" for part in _LABELS}
        values["status"] = _CODES.get(values["status"], values["status"])
        status = self._status(values["status"])
        if status is None:
            return BadRow(form, "bad_status", "the status is not understood; give its name, and not a site's code")
        # The fields keep the date of a quit that did not last, and a former smoker's rate may be set to today's 0.
        values |= {part: "" for part, value in values.items() if _ZERO.fullmatch(value)}
        values |= {part: self._date(values[part]) for part in ("start_date", "quit_date")}
        values["quit_date"] = "" if status == "current" else values["quit_date"]
        told = {part: f"{_LABELS[part]}: {' '.join(value.split())}" for part, value in values.items() if value}
        form |= {topic: "; ".join(filter(None, map(told.get, parts))) or None for topic, parts in _TOPICS.items()}
        lines = list(told.values())
        if status == "unknown" and not values["quit_date"]:
            lines.append(_NOT_KNOWN)  # or else a rate alone would say that the patient smokes
        return form | {"note_text": "\n\n".join(lines) or _NOT_KNOWN}

    def _status_of(self, written: str) -> str | None:
        if not written:
            return "unknown"
        history = self._extractor.extract(f"{_LABELS['status']}: {written[:200]}")
        is_read = history.status_reason not in {"not_documented", "indirect_only"} or len(history.mentions) > 1
        return history.smoking_status if is_read and not written.isdigit() else None

    def _date(self, written: str) -> str:
        """In a spelling that a note could have."""
        if year := _YEAR.fullmatch(written):
            return year[1]
        try:
            return DateColumn("", "", day_first=self._extractor.day_first).read(written, 0).isoformat()
        except NoteError as failure:
            return "" if failure.code == "placeholder_date" else written


def _found(table: Table, names: Mapping[str, str]) -> dict[str, str]:
    found = parts_found(table, FIELD_NAMES, names, "fields")
    if "patient_id" not in found or found.keys().isdisjoint(_LABELS):
        raise InputError(
            f"{table.name}: the fields need a patient id, and a column such as smoking_status or packs_per_day; "
            "name them with --field-column PART=NAME, or field_columns= in Python"
        )
    if "date" not in found:
        table.warnings.append("no date column was found, so these fields count as older than every note")
    return found
