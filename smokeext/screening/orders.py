"""Reads a table of orders and exams into the same facts as notes give."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache

from smokeext.base.errors import InputError, NoteError
from smokeext.base.log import LOG
from smokeext.batch import Row
from smokeext.care.record import SCREENING_CT, Fact, When
from smokeext.schema import COLUMNS
from smokeext.screening.parts import parts_found
from smokeext.screening.spans import Spans
from smokeext.smoking.extractor import Extractor, site_files_of
from smokeext.tables.cells import cell_value, looks_like_id
from smokeext.tables.columns import ALIASES, column_key
from smokeext.tables.dates import DateColumn
from smokeext.tables.ids import id_of
from smokeext.tables.notes import PLACEHOLDER_DATE
from smokeext.tables.table import BadRow, Cells, Table

ORDER_NAMES: Mapping[str, tuple[str, ...]] = {
    "patient_id": tuple(ALIASES["patient_id"]),
    "order_id": ("order_id", "order_proc_id", "accession", "accession_number", "exam_id", "id"),
    "exam": (
        *("exam", "exam_name", "procedure", "procedure_name", "proc_name", "order_name", "description", "study"),
        *("test", "exam_type", "cpt", "cpt_code", "code"),
    ),
    "status": ("status", "order_status", "exam_status", "appointment_status", "appt_status", "event"),
    "order_date": ("order_date", "ordered_date", "ordering_date", "date_ordered", "ordered_on", "authored_on"),
    "booked_date": ("booked_date", "scheduled_date", "scheduled_for", "appointment_date", "appt_date"),
    "exam_date": ("exam_date", "performed_date", "completed_date", "study_date", "procedure_date", "scan_date"),
    "date": ("date", "status_date", "event_date", "service_date", "result_date"),
    "lung_rads": ("lung_rads", "lung_rads_category", "category"),
}
_DATES = ("order_date", "booked_date", "exam_date", "date")
_CATEGORY = re.compile(r"(?:lungrads|lr)?(?:category)?(?:([0-3]|4[abx])|4)s?")
_DISTINCT_NAMES = 10_000


class Orders:
    """`names` gives the column of any part of ORDER_NAMES that has none of its usual names."""

    def __init__(self, table: Table, names: Mapping[str, str], extractor: Extractor, spans: Spans) -> None:
        from smokeext.care.reader import care_reader

        table.keep_bad_rows = True
        self._table, self._spans, self.columns = table, spans, _found(table, names)
        self._others = 0
        self._dates = {part: DateColumn(part, "bad_order_date", day_first=extractor.day_first) for part in _DATES}
        reader = care_reader(site_files_of(extractor), extractor.day_first)
        self._exam: Callable[[str], str | None] = lru_cache(_DISTINCT_NAMES)(reader.exam_named)

    def rows(self) -> Iterator[Row]:
        """One for each fact, and one with an `error` for each row that cannot be read. Other exams give none."""
        for number, cells in enumerate(self._table, 1):
            values = {part: cell_value(cells.get(column)) for part, column in self.columns.items()}
            row: Row = dict.fromkeys(COLUMNS) | {"kind": "order", "row_number": number}
            for name, part in (("patient_id", "patient_id"), ("note_id", "order_id")):
                cell = cells.get(self.columns.get(part, ""))
                row[name] = id_of(cell) if not isinstance(cells, BadRow) or looks_like_id(cell or "") else None
            try:
                facts = self._facts(cells, values, number)
            except NoteError as failure:
                yield row | {"error": failure.code, "problem": failure.args[1]}
                continue
            for fact in facts:
                yield row | {"note_date": fact.when and fact.when.text, "facts": [fact]}
        if self._others:
            advice = "if some are of one, add their names to exam_codes in a --spans file"
            LOG.warning("%s: rows that name no chest CT were left out: %d; %s", self._table.name, self._others, advice)

    def _facts(self, cells: Cells, values: Mapping[str, str | None], number: int) -> list[Fact]:
        if isinstance(cells, BadRow):
            raise NoteError(cells.code, cells.problem)
        name = values.get("exam")
        exam = self._exam_of(name) if name else SCREENING_CT
        if exam is None:
            self._others += 1
            return []
        ordered, booked, made, day = (self._day(part, values.get(part), number) for part in _DATES)
        status = self._status(values.get("status"), "ordered" if not (made or booked) else "booked", made)
        if status == "ignored":
            return []
        if not (ordered or booked or made or day):
            raise NoteError("bad_order_date", "the row has no date")
        evidence = "; ".join(
            f"{self.columns[part]}: {value}" for part, value in values.items() if value and "_id" not in part
        )
        fact = Fact("order", evidence, ordered, source="orders", exam=exam)
        if status == "ordered":
            return [fact._replace(when=ordered or day, ahead=booked or made)]
        if status == "booked":
            return [fact._replace(when=ordered or (day if booked or made else None), ahead=booked or made or day)]
        if status in ("cancelled", "declined"):
            return [fact._replace(kind=status, when=day or ordered, ahead=booked or made)]
        # As of a day between its order and its end, the order still stood.
        when = made or (booked or day if status == "missed" else day or booked)
        before = [fact._replace(ahead=booked)] if ordered and when and ordered.day < when.day else []
        if status == "missed":
            return [*before, fact._replace(kind="missed", when=when or ordered)]
        category = _category(values.get("lung_rads"))
        when = when or (ordered and ordered._replace(is_written=False))
        return [
            *before,
            fact._replace(kind="scan", when=when, category=category, category_evidence=category and evidence),
        ]

    def _exam_of(self, name: str) -> str | None:
        return self._spans.exam_codes.get(column_key(name)) or self._exam(name.replace("_", " ")[:200])

    def _status(self, written: str | None, by_dates: str, made: When | None) -> str:
        if written is None:
            return "done" if made or not {"status", "order_date", "booked_date"} & self.columns.keys() else by_dates
        if status := self._spans.order_statuses.get(column_key(written)):
            return status
        raise NoteError("bad_order_status", "the status is not understood; add it to order_statuses in a --spans file")

    def _day(self, part: str, written: str | None, number: int) -> When | None:
        try:
            return When.on(self._dates[part].read(written, number)) if written else None
        except NoteError as failure:
            if failure.code == PLACEHOLDER_DATE:
                return None
            raise
        except InputError as error:
            raise InputError(f"{self._table.name}: {error}") from None


def _category(written: str | None) -> str | None:
    if written is None:
        return None
    if not (found := _CATEGORY.fullmatch(column_key(written.removesuffix(".0")))):
        raise NoteError("bad_lung_rads", "Lung-RADS must be one of 0, 1, 2, 3, 4A, 4B and 4X")
    return found[1] and found[1].upper()


def _found(table: Table, names: Mapping[str, str]) -> dict[str, str]:
    found = parts_found(table, ORDER_NAMES, names, "orders")
    if "patient_id" not in found or found.keys().isdisjoint(_DATES):
        raise InputError(
            f"{table.name}: the orders need a patient id, and a column such as order_date or exam_date; "
            "name them with --order-column PART=NAME, or order_columns= in Python"
        )
    if "exam" not in found:
        table.warnings.append("no column names the exam, so every row of the orders counts as a screening CT")
    return found
