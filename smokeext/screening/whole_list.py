"""Fills a work list from whole tables, for the callers that report no failures of their own."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from smokeext.base.errors import InputError, NoteError
from smokeext.base.inputs import checked_date
from smokeext.screening.orders import Orders
from smokeext.screening.readings import ReadingJob, Readings
from smokeext.screening.structured import StructuredFields
from smokeext.screening.work_list import WorkList
from smokeext.smoking.extractor import Extractor
from smokeext.tables.columns import NoteColumns
from smokeext.tables.table import Table


@dataclass(frozen=True)
class WholeList:
    """A work list with all that reading its tables needs. While empty, it can be sent to another process."""

    work_list: WorkList
    extractor: Extractor
    columns: NoteColumns
    field_columns: Mapping[str, str]
    order_columns: Mapping[str, str]

    @staticmethod
    def of(options: Mapping[str, Any]) -> "WholeList":
        """From the arguments of `patients_frame`."""
        work_list = WorkList(
            _day(options["as_of"]),
            _paths(options["guidelines"]),
            evidence=options["evidence"],
            has_fields=options["fields"] is not None,
            guideline=options["guideline"],
            span_files=_paths(options["spans"]),
            social=options["social"],
        )
        columns = NoteColumns.named(options, options.get("keep", ()))
        names = (options[name] or {} for name in ("field_columns", "order_columns"))
        return WholeList(work_list, options["extractor"] or Extractor(), columns, *names)

    def add(self, name: str, table: Table) -> str:
        """Reads the table of notes, fields or orders, and returns its column of patient ids."""
        if name == "fields":
            fields = StructuredFields(table, self.field_columns, self.extractor)
            rows, patient_column = fields.rows(), fields.columns["patient_id"]
        elif name == "orders":
            orders = Orders(table, self.order_columns, self.extractor, self.work_list.spans)
            rows, patient_column = orders.rows(), orders.columns["patient_id"]
        else:
            readings = Readings(
                table, self.columns, ReadingJob(self.extractor, scans=True, social=self.work_list.social)
            )
            readings.require("patient_id")
            self.work_list.keep(readings.columns.keep)
            rows, patient_column = readings.rows(), readings.columns.patient_id or ""
        for row in rows:
            self.work_list.add(row)
        return patient_column


def _day(as_of: str | date | None) -> date | None:
    try:
        return checked_date(as_of)
    except NoteError:
        raise InputError("as_of must be a date, a datetime or a real day written YYYY-MM-DD") from None


def _paths(given: str | os.PathLike[str] | Sequence[str | os.PathLike[str]]) -> Sequence[str | os.PathLike[str]]:
    return [given] if isinstance(given, str | os.PathLike) else given
