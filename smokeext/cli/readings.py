"""What `patients`, `actions` and `export` share: reading notes or results, and telling of the rows that failed."""

import argparse
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date

from smokeext.base.errors import InputError, NoteError
from smokeext.base.inputs import checked_date
from smokeext.batch import Row
from smokeext.batch.summary import Summary
from smokeext.cli.options import EXIT_CLEAN, EXIT_ROW_ERRORS, add_extractor_options, extractor_from
from smokeext.cli.progress import with_progress
from smokeext.cli.sources import add_source_options, add_workers_option, note_columns, open_source
from smokeext.tables.notes import Note

EXIT_CODES = "exit codes: 0 clean, 1 fatal, 2 usage, 3 finished with row errors"
TABLE_HELP = "a .csv, .tsv, .jsonl, .parquet or .xlsx file; - for standard output"


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    running = parser.add_argument_group("running")
    add_workers_option(running)
    running.add_argument("-q", "--quiet", action="store_true", help="no progress bar, and a summary only after errors")
    add_extractor_options(parser)
    add_source_options(parser)


def iso_day(text: str) -> date:
    try:
        if day := checked_date(text):
            return day
    except NoteError:
        pass
    raise argparse.ArgumentTypeError("must be a real day written YYYY-MM-DD")


class Run:
    """The rows of a command's input, and the summary and exit code that follow from them."""

    def __init__(self, args: argparse.Namespace) -> None:
        self._args = args
        self._failures = Summary()
        self._remarks: list[str] = []
        self.stored = False
        if os.path.isfile(args.output) and os.path.isfile(args.source) and os.path.samefile(args.source, args.output):
            raise InputError(f"{args.output}: the output would replace the input; name another file")

    @contextmanager
    def rows(
        self, *, required: Sequence[str] = (), history: bool = True, actions: bool = True
    ) -> Iterator[Iterator[Row]]:
        """A row for each note, also where that holds an `error`."""
        from smokeext.screening.readings import ReadingJob, Readings

        args = self._args
        job = ReadingJob(extractor_from(args), history=history, actions=actions)
        with open_source(args.source, args) as table:
            readings = Readings(table, note_columns(args), job)
            readings.require(*required)
            self.stored = readings.stored
            if readings.columns.note_date is None:
                self._remarks.append("no note date column was found; if there is one, name it with --date-column")
            with (
                closing(readings.rows(args.workers)) as rows,
                closing(with_progress(rows, table.expected_rows, quiet=args.quiet)) as shown,
            ):
                yield self._counting_failures(shown)

    def fail(self, row: Row, code: str, problem: str | None) -> None:
        self._failures.add(Note(row=row["row_number"], problem=problem), {"error": code})

    def finish(self, outcome: str, *lines: str) -> int:
        failed = self._failures.errors
        if failed or not self._args.quiet:
            errors = [line for line in self._failures.lines() if failed and line.startswith(("errors", " "))]
            errors = [line.partition("; see the error column")[0] for line in errors]
            print(f"smokeext: {outcome}", *lines, *self._remarks, *errors, sep="\n  ", file=sys.stderr)
        return EXIT_ROW_ERRORS if failed else EXIT_CLEAN

    def _counting_failures(self, rows: Iterator[Row]) -> Iterator[Row]:
        for row in rows:
            if row["error"]:
                self.fail(row, row["error"], row.get("problem"))
            yield row
