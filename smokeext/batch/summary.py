"""Counts what a run found. It holds codes, row numbers and our own words, never a cell."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from smokeext.batch.results import Row
from smokeext.schema import STATUSES
from smokeext.tables.atomic import atomic_file
from smokeext.tables.columns import NoteColumns
from smokeext.tables.notes import Note
from smokeext.tables.table import Table

NO_DATE_COLUMN = "no note date column was found; if there is one, name it with --date-column"
_EXAMPLES_FOR_EACH_ERROR = 3


class Summary:
    def __init__(self) -> None:
        self.statuses: Counter[str] = Counter(dict.fromkeys(STATUSES, 0))
        self.flags: Counter[str] = Counter()
        self.errors: Counter[str] = Counter()
        self._examples: list[dict[str, Any]] = []

    @property
    def rows(self) -> int:
        return self.statuses.total() + self.errors.total()

    def add(self, note: Note, row: Row) -> None:
        if row["error"]:
            self.add_error(row["error"], note.row, note.problem)
            return
        self.statuses[row["smoking_status"]] += 1
        if row["review_flags"]:
            self.flags.update(row["review_flags"].split(";"))

    def add_error(self, code: str, row: int, problem: str | None) -> None:
        self.errors[code] += 1
        if self.errors[code] <= _EXAMPLES_FOR_EACH_ERROR:
            self._examples.append({"error": code, "row": row, "problem": problem})

    def errors_as_data(self) -> dict[str, Any]:
        return {"errors": dict(self.errors.most_common()), "first_errors": self._examples}

    def as_data(self) -> dict[str, Any]:
        return {"statuses": dict(self.statuses), "flags": dict(self.flags.most_common()), **self.errors_as_data()}


def input_summary(table: Table, columns: NoteColumns) -> dict[str, Any]:
    """Says which columns were taken, since a missed one changes answers without causing an error."""
    return {"input": table.name, "rows_read": table.rows_read, "columns": columns.parts(), "warnings": table.warnings}


def error_lines(summary: Mapping[str, Any]) -> Iterator[str]:
    yield f"errors: {counted(summary['errors'])}"
    for code, count in summary["errors"].items():
        rows_by_problem = defaultdict(list)
        for example in summary["first_errors"]:
            if example["error"] == code:
                rows_by_problem[example["problem"]].append(str(example["row"]))
        more = ", ..." if count > _EXAMPLES_FOR_EACH_ERROR and len(rows_by_problem) == 1 else ""
        for problem, rows in rows_by_problem.items():
            place = f"rows {', '.join(rows)}{more}" if len(rows) > 1 else f"row {rows[0]}"
            yield f"  {code} in {place}" + (f": {problem}" if problem else "")


def counted(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts.items()) or "none"


def write_summary(path: str, summary: Mapping[str, Any]) -> None:
    with atomic_file(path) as file:
        file.write(json.dumps(summary, indent=2).encode() + b"\n")
