"""One stream of result rows for the commands that take either notes or the stored results of `extract`."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from datetime import date

from smokeext.base.errors import InputError, NoteError
from smokeext.batch import Row, read_note, result_row
from smokeext.batch.readers import INTENTS, action_finder
from smokeext.batch.results import Job
from smokeext.batch.run import notes_with_rows
from smokeext.result.history import EVIDENCE_FIELDS, SmokingHistory
from smokeext.screening.barriers import risks_in
from smokeext.screening.note_facts import note_facts
from smokeext.screening.stored import StoredResults, holds_results
from smokeext.smoking.extractor import site_files_of
from smokeext.tables.columns import ALIASES, NoteColumns, option_of
from smokeext.tables.notes import Note, Notes
from smokeext.tables.table import Table

_TOPICS = ("smoking_status", "pack_years", "quit_date")


@dataclass(frozen=True)
class ReadingJob(Job):
    """Adds to a row what only the note can give: evidence `offsets`, a `lone_part`, `actions`, birth and death.

    With `scans` it adds the note's `kind` and the `facts` for the work list. A report then has no actions.
    """

    actions: bool = True
    scans: bool = False
    intents: bool = False  # adds the rows of `actions --all`
    social: bool = False  # adds the `risks` of a note that is no report

    def row(self, note: Note) -> Row:
        note = replace(note, kept={})  # a kept column may have the name of one of ours
        outcome = read_note(note, self.extractor)
        row = result_row(note, outcome, self.extractor.ruleset)
        if isinstance(outcome, SmokingHistory):
            row["offsets"] = _offsets(note.text or "", outcome)
            row["lone_part"] = outcome._lone_part
        if (self.actions or self.scans) and not row["error"]:
            try:
                row |= self._care(note.text or "", note.note_date)
            except NoteError as error:
                row = result_row(note, error.code, self.extractor.ruleset)
            except Exception:
                # One note must not end the run, and the exception may quote it.
                row = result_row(note, "internal_error", self.extractor.ruleset)
        if self.social and not row["error"] and row.get("kind") != "report":
            row |= risks_in(note.text or "", note.note_date, self.extractor)
        return row | {"birth_date": note.birth_date, "death_date": note.death_date, "error": row["error"] or None}

    def _care(self, text: str, note_date: date | None) -> Row:
        site_files, day_first = site_files_of(self.extractor), self.extractor.day_first
        row: Row = {}
        if self.scans:
            is_report, row["facts"] = note_facts(text, note_date, site_files, day_first)
            if is_report:
                return row | {"kind": "report"}
        if self.actions:
            row["actions"] = [asdict(action) for action in action_finder(site_files, day_first).find(text, note_date)]
        if self.intents:
            row["intents"] = list(INTENTS.read(self.extractor, text, note_date))
        return row


class Readings:
    """`stored` tells which of the two the table holds; stored results have no actions and no offsets."""

    def __init__(self, table: Table, columns: NoteColumns, job: ReadingJob) -> None:
        self.stored = holds_results(table, columns)
        self._source = (StoredResults if self.stored else Notes)(table, columns, day_first=job.extractor.day_first)
        self.columns = self._source.columns
        self._name, self._job = table.name, job
        self.expected = self._source.expected if isinstance(self._source, Notes) else table.expected_rows

    def require(self, *parts: str) -> None:
        for part in parts:
            if getattr(self.columns, part) is None:
                option = option_of(part)
                raise InputError(
                    f"{self._name}: no column such as {' or '.join(ALIASES[part][:2])}; "
                    f"name it with --{option.replace('_', '-')}, or {option}= in Python"
                )

    def rows(self, workers: int = 1) -> Generator[Row, None, None]:
        """Each has its `row_number`, and one with an `error` may have the cause in `problem`."""
        if isinstance(self._source, StoredResults):
            yield from self._source
            return
        with closing(notes_with_rows(self._job, self._source, workers)) as made:
            for note, row in made:
                yield row | {"row_number": note.row, "problem": note.problem, "kept": tuple(note.kept.values())}


def _offsets(text: str, history: SmokingHistory) -> dict[str, int]:
    """Where each piece of evidence starts. The same words may stand twice, so the trace picks the place."""
    offsets = {}
    for topic, field in zip(_TOPICS, EVIDENCE_FIELDS, strict=True):
        if evidence := getattr(history, field):
            deciding = (e.start for e in history.trace if e.topic == topic and e.role != "set_aside")
            near = text.rfind(evidence, 0, next((at for at in deciding if at is not None), 0) + len(evidence))
            offsets[field] = near if near >= 0 else text.find(evidence)
    return offsets
