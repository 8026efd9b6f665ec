"""A whole run of `extract`, from a file or a database to a file or a database."""

import json
import os
from collections.abc import Callable, Generator, Iterable, Mapping
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace
from typing import Any

from smokeext.base.errors import InputError
from smokeext.batch.journal import open_journal
from smokeext.batch.result_table import open_result_table, prepare_confidence
from smokeext.batch.results import Job
from smokeext.batch.run import notes_with_rows
from smokeext.batch.summary import Summary, input_summary
from smokeext.tables.atomic import is_stream
from smokeext.tables.columns import NoteColumns
from smokeext.tables.database import is_database_url
from smokeext.tables.notes import Note, Notes
from smokeext.tables.source import Source
from smokeext.tables.writers import FORMATS, open_writer, output_format

DEFAULT_TABLE = "smokeext_results"

Watcher = Callable[[Notes], Generator[Note, None, None]]


@dataclass(frozen=True, repr=False)  # a URL may hold a password
class Destination:
    place: str
    table: str | None = None
    format: str | None = None
    raw_csv: bool = False
    resume: bool = False

    def __post_init__(self) -> None:
        if is_database_url(self.place):
            if self.format:
                raise InputError("--output-format is for files, and OUT is a database URL")
        elif self.table:
            raise InputError("--output-table needs a database URL as OUT, such as sqlite:///results.db")
        elif self.resume and is_stream(self.place):
            raise InputError("--resume needs a file or a database as OUT")
        elif self.format and self.format not in FORMATS:
            raise InputError(f"the output format must be one of {', '.join(FORMATS)}")


def _unwatched(notes: Notes) -> Generator[Note, None, None]:
    yield from notes


class _Nested(list[object]):
    """A list that stays a list in JSON output. The writer would join a plain `list` with semicolons."""


def run_whole_job(
    job: Job,
    source: Source,
    columns: NoteColumns,
    to: Destination,
    workers: int,
    watch: Watcher = _unwatched,
    summary: Summary | None = None,
) -> dict[str, Any]:
    """Returns the summary. `watch` passes the notes on, as a progress bar does."""
    write = _to_file
    if is_database_url(to.place):
        write = _to_database
        if type(job) is Job:  # only a smoking history has a confidence
            confidence = prepare_confidence(to.place, to.table or DEFAULT_TABLE, columns.keep, asked=job.confidence)
            job = replace(job, confidence=confidence)
    summary = summary or Summary()
    with source.open(columns.names()) as table:
        notes = job.notes_in(table, columns)
        with closing(watch(notes)) as watched:
            outcome = write(job, watched, job.table_columns(columns, notes.columns), to, workers, summary)
    return {
        **input_summary(table, notes.columns),
        "ruleset": job.extractor.ruleset,
        "confidence": job.confidence,
        "rows": summary.rows,
        **dict.fromkeys(("resumed", "new", "replaced", "unchanged", "removed")),
        **outcome,
        "warnings": [*table.warnings, *outcome.get("warnings", ())],
        **summary.as_data(),
    }


def _to_file(
    job: Job, notes: Iterable[Note], columns: Mapping[str, type], to: Destination, workers: int, summary: Summary
) -> dict[str, Any]:
    format = _nesting_format(to) if job.nested else to.format or output_format(to.place)
    # A journal must hold no note text, and it can replace quotations with offsets only in a single flat row.
    can_resume = not (job.nested or job.has_many_rows)
    if to.resume and not can_resume:
        raise InputError("--resume needs a database as OUT here; to a file it works only for one plain row a note")
    with ExitStack() as stack:
        has_journal = can_resume and not is_stream(to.place)
        journal = stack.enter_context(open_journal(to.place, resume=to.resume)) if has_journal else None
        # The number of its row tells apart notes that have no id of their own.
        columns = {**columns, "row": int} if job.nested else columns
        writer = stack.enter_context(open_writer(to.place, columns, format=format, raw_csv=to.raw_csv))
        make = journal.notes_with_rows if journal else notes_with_rows
        for note, row in stack.enter_context(closing(make(job, notes, workers))):
            for cells in job.table_rows(row):
                lists = {name: cells[name] and _Nested(json.loads(cells[name])) for name in job.nested}
                writer.write(cells | lists | {"row": note.row} if lists else cells)
            summary.add(note, row)
    name = "standard output" if to.place == "-" else os.fspath(to.place)
    return {"output": name, "resumed": journal.reused if journal else 0}


def _nesting_format(to: Destination) -> str:
    format = to.format
    with suppress(InputError):  # a suffix that names no format, such as .json
        format = format or (None if is_stream(to.place) else output_format(to.place))
    if format not in {None, "jsonl"}:
        raise InputError(f"graphs are written as JSON Lines, not as {format}; end the name of OUT in .jsonl")
    return "jsonl"


def _to_database(
    job: Job, notes: Iterable[Note], columns: Mapping[str, type], to: Destination, workers: int, summary: Summary
) -> dict[str, Any]:
    name = to.table or DEFAULT_TABLE
    with open_result_table(to.place, name, columns) as table, closing(table.update(job, notes, workers)) as written:
        for note, row in written:
            summary.add(note, row)
    counts = {"new": table.new, "replaced": table.changed, "unchanged": table.unchanged, "removed": table.removed}
    return {"output": f"table {name}", **counts, "warnings": table.warnings}
