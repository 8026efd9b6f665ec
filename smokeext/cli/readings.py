"""What `patients`, `actions` and `export` share: reading notes or results, and telling of the rows that failed."""

import argparse
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from datetime import date
from typing import Any

from smokeext.base.errors import NoteError
from smokeext.base.inputs import checked_date
from smokeext.batch import Row
from smokeext.batch.summary import NO_DATE_COLUMN, Summary, error_lines, input_summary, write_summary
from smokeext.cli.options import EXIT_CLEAN, EXIT_ROW_ERRORS, add_extractor_options, extractor_from, kept_columns
from smokeext.cli.progress import with_progress
from smokeext.cli.sources import add_source_options, add_workers_option, note_columns, open_source
from smokeext.tables.columns import NoteColumns

EXIT_CODES = "exit codes: 0 clean, 1 fatal, 2 usage, 3 finished with row errors"
TABLE_HELP = "a .csv, .tsv, .jsonl, .parquet or .xlsx file; - for standard output"


def add_running_options(parser: argparse.ArgumentParser) -> "argparse._ArgumentGroup":
    running = parser.add_argument_group("running")
    add_workers_option(running)
    running.add_argument("-q", "--quiet", action="store_true", help="no progress bar, and a summary only after errors")
    running.add_argument("--summary", metavar="FILE", help="also write the summary there, as JSON")
    return running


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    add_running_options(parser)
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
        self._input: dict[str, Any] = {}
        self.stored = False
        self.columns = NoteColumns()

    @contextmanager
    def rows(
        self,
        *,
        required: Sequence[str] = (),
        actions: bool = True,
        scans: bool = False,
        intents: bool = False,
        social: bool = False,
    ) -> Iterator[Iterator[Row]]:
        """A row for each note, also where that holds an `error`."""
        from smokeext.screening.readings import ReadingJob, Readings

        args = self._args
        job = ReadingJob(extractor_from(args), actions=actions, scans=scans, intents=intents, social=social)
        with open_source(args.source, args) as table:
            readings = Readings(table, note_columns(args, kept_columns(args)), job)
            readings.require(*required)
            self.stored, self.columns = readings.stored, readings.columns
            with (
                closing(readings.rows(args.workers)) as rows,
                closing(with_progress(rows, readings.expected, quiet=args.quiet)) as shown,
            ):
                yield self._counting_failures(shown)
            self._input = input_summary(table, readings.columns)

    def fail(self, row: Row, code: str, problem: str | None) -> None:
        self._failures.add_error(code, row["row_number"], problem)

    def finish(self, outcome: str, *lines: str, counts: Mapping[str, object] | None = None) -> int:
        """`counts` is what the lines say, for the JSON summary."""
        summary = {**self._input, "outcome": outcome, **(counts or {}), **self._failures.errors_as_data()}
        if self._args.summary:
            write_summary(self._args.summary, summary)
        failed = summary["errors"]
        if failed or not self._args.quiet:
            remarks = [NO_DATE_COLUMN] * (self.columns.note_date is None)
            errors = error_lines(summary) if failed else ()
            print(f"smokeext: {outcome}", *lines, *remarks, *errors, sep="\n  ", file=sys.stderr)
        return EXIT_ROW_ERRORS if failed else EXIT_CLEAN

    def _counting_failures(self, rows: Iterator[Row]) -> Iterator[Row]:
        for row in rows:
            if row["error"]:
                self.fail(row, row["error"], row.get("problem"))
            yield row
