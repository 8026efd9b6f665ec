"""From one note to its rows, for any of the readers."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import Any, TypeVar

from smokeext.base.errors import InputError, NoteError
from smokeext.base.inputs import checked_text
from smokeext.batch.readers import Reader
from smokeext.batch.results import KNOWN_GOOD_NOTE, WORKER_DIED, Job, Row
from smokeext.batch.summary import Summary
from smokeext.tables.cells import storable
from smokeext.tables.columns import ALIASES, NoteColumns, column_key, find_column
from smokeext.tables.notes import PLACEHOLDER_DATE, Note, Notes
from smokeext.tables.table import Table

Answer = TypeVar("Answer")

_ID_COLUMNS = dict.fromkeys(("note_id", "patient_id", "note_date"), str)
# Kept columns that NoteColumns leaves out of `keep`, because smoking results always have them.
_KEPT_PARTS = {"age": int, "sex": str}
_INPUT_FLAGS = {"text_cut", PLACEHOLDER_DATE}  # the other input flags are about the age, which these readers ignore
_ANSWERS = ""  # the key under which a row holds a note's several answers; no column can have this name


def guarded(read: Callable[[str, date | None], Answer], note: Note) -> Answer | str:
    """What a reader makes of the note, or the code of its error."""
    try:
        return read(checked_text(note.text), note.note_date)
    except NoteError as error:
        return error.code
    except Exception:
        # One note must not end the run, and the exception may quote it.
        pass
    # If a known good note fails too, a site rule or the installation is broken, and that error ends the run.
    read(KNOWN_GOOD_NOTE, None)
    return "internal_error"


@dataclass(frozen=True)
class ReaderJob(Job):
    """A Job for a reader other than smoking. The extractor only supplies the site rules and the date order."""

    reader: Reader = field(kw_only=True)

    @property
    def quoting(self) -> tuple[str, ...]:
        return self.reader.quoting

    @property
    def nested(self) -> tuple[str, ...]:
        return self.reader.nested

    @property
    def has_many_rows(self) -> bool:
        return self.reader.many

    def notes_in(self, table: Table, columns: NoteColumns) -> Notes:
        has_text = columns.text or find_column(table.columns, *ALIASES["text"])
        if not has_text and find_column(table.columns, "smoking_status"):
            raise InputError(
                f"these are results of extract, which hold no {self.reader.name}; give the notes themselves"
            )
        return super().notes_in(table, columns)

    def table_columns(self, asked: NoteColumns, found: NoteColumns) -> dict[str, type]:
        own = {**_ID_COLUMNS, **self.reader.columns, **({"ruleset": str} if self.reader.has_ruleset else {})}
        for column in found.keep:
            # Databases and Spark ignore case.
            if column.lower() in own or (self.nested and column == "row"):
                raise InputError(f"cannot keep {column!r}: a result column has that name; rename it first")
        parts = {name: kind for name, kind in _KEPT_PARTS.items() if name in map(column_key, asked.keep)}
        return {**own, "error": str, **parts, **dict.fromkeys(found.keep, str)}

    def row(self, note: Note) -> Row:
        answers = note.error or self._answers(note)
        if isinstance(answers, str):
            return self._unread(note, answers)
        cells = [self._cells(answer, note) for answer in answers]
        return self._unread(note, None) | ({_ANSWERS: cells} if self.reader.many else cells[0])

    def crashed(self, note: Note) -> Row:
        return self._unread(note, WORKER_DIED)

    def table_rows(self, row: Row) -> list[Row]:
        shared = {name: cell for name, cell in row.items() if name != _ANSWERS}
        return [shared | answer for answer in row.get(_ANSWERS, [{}])]

    def _settings(self) -> list[object]:
        return [*super()._settings(), self.reader.name]

    def _answers(self, note: Note) -> list[Row] | str:
        return guarded(lambda text, day: list(self.reader.read(self.extractor, text, day)), note)

    def _cells(self, answer: Row, note: Note) -> Row:
        cells = {name: answer[name] for name in self.reader.columns}
        if "review_flags" in cells and (flags := _INPUT_FLAGS.intersection(note.flags)):
            cells["review_flags"] = ";".join(sorted(flags.union(_listed(cells["review_flags"]))))
        if not self.evidence:
            cells |= dict.fromkeys(self.quoting)
            for name in self.nested:
                items = json.loads(cells[name])
                cells[name] = json.dumps([item | {"text": None} if "text" in item else item for item in items])
        return _storable(cells)

    def _unread(self, note: Note, error: str | None) -> Row:
        day = note.note_date and note.note_date.isoformat()
        given = {"note_id": note.note_id, "patient_id": note.patient_id, "note_date": day}
        given_too = {"age": note.age, "sex": note.sex, "ruleset": self.extractor.ruleset, "error": error}
        return _storable({**given, **dict.fromkeys(self.reader.columns), **given_too, **note.kept})


class ReaderSummary(Summary):
    """The summary of a reader's run. If notes can have many answers, `rows` counts answers and leaves out errors."""

    def __init__(self, job: ReaderJob) -> None:
        super().__init__()
        self._job, self._rows = job, 0
        self._tallies = {name: Counter[str]() for name in job.reader.tallies}

    @property
    def rows(self) -> int:
        return self._rows + (0 if self._job.has_many_rows else self.errors.total())

    def add(self, note: Note, row: Row) -> None:
        if row["error"]:
            self.add_error(row["error"], note.row, note.problem)
            return
        for answer in self._job.table_rows(row):
            self._rows += 1
            for name, column in self._job.reader.tallies.items():
                is_nested, cell = column in self._job.nested, answer[column]
                self._tallies[name].update([item["label"] for item in json.loads(cell)] if is_nested else _listed(cell))

    def as_data(self) -> dict[str, Any]:
        outcome = f"wrote {self.rows:,} {self._job.reader.noun}{'s' * (self.rows != 1)}"
        tallies = {name: dict(counts.most_common()) for name, counts in self._tallies.items()}
        return {"outcome": outcome, **tallies, **self.errors_as_data()}


def _listed(cell: str | None) -> list[str]:
    return cell.split(";") if cell else []


def _storable(row: Row) -> Row:
    return {name: storable(value) if isinstance(value, str) else value for name, value in row.items()}
