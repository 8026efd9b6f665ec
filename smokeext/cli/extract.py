"""`smokeext extract`: a table of notes in, a table of smoking histories out."""

import argparse
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, closing

from smokeext.base.errors import InputError
from smokeext.batch.journal import open_journal
from smokeext.batch.result_table import open_result_table, prepare_confidence
from smokeext.batch.results import Job, result_columns
from smokeext.batch.run import notes_with_rows
from smokeext.batch.summary import Summary
from smokeext.cli.options import EXIT_CLEAN, EXIT_ROW_ERRORS, Commands, add_extractor_options, extractor_from
from smokeext.cli.progress import with_progress
from smokeext.cli.readings import EXIT_CODES
from smokeext.cli.sources import SOURCE_HELP, add_source_options, add_workers_option, open_source_notes
from smokeext.tables.atomic import is_stream
from smokeext.tables.columns import NoteColumns
from smokeext.tables.database import is_database_url
from smokeext.tables.notes import Note
from smokeext.tables.writers import FORMATS, open_writer, output_format

_DEFAULT_TABLE = "smokeext_results"
_DESCRIPTION = """\
Read each note and write one row for it, in input order: smoking status,
pack-years and quit date, with their evidence and rules. A note that cannot be
read gets a code in the `error` column, and the run goes on."""
_EPILOG = f"""\
examples:
  smokeext extract notes.csv -o results.csv
  smokeext extract notes.parquet -o results.parquet --workers 8 --resume
  smokeext extract export.xlsx -o results.xlsx --text-column HPI --keep clinic
  smokeext extract sqlite:///ehr.db --table note -o sqlite:///ehr.db

{EXIT_CODES}"""


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "extract",
        help="write the smoking history of each note in a file, folder or database",
        usage="%(prog)s NOTES -o OUT [options]",
        description=_DESCRIPTION,
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("notes", metavar="NOTES", help=SOURCE_HELP)
    output = parser.add_argument_group("output")
    output.add_argument(
        "-o",
        "--output",
        required=True,
        metavar="OUT",
        help="a .csv, .tsv, .jsonl, .parquet or .xlsx file (add .gz to compress text); "
        "- for standard output; or a database URL",
    )
    output.add_argument("--output-format", choices=FORMATS, help="default: by OUT's suffix, or csv for -")
    output.add_argument("--output-table", metavar="NAME", help=f"the table for a URL (default: {_DEFAULT_TABLE})")
    output.add_argument(
        "--keep", action="append", default=[], metavar="COLUMNS", help="input columns to copy, separated by commas"
    )
    output.add_argument("--confidence", action="store_true", help="add a confidence column: high, medium or low")
    output.add_argument("--no-evidence", action="store_true", help="leave empty the three columns that quote the note")
    output.add_argument(
        "--raw-csv", action="store_true", help="do not put ' before a cell that a spreadsheet would run as a formula"
    )
    running = parser.add_argument_group("running")
    add_workers_option(running)
    running.add_argument(
        "--resume", action="store_true", help="reuse the rows of an unfinished run to this OUT, if any"
    )
    running.add_argument("-q", "--quiet", action="store_true", help="no progress bar, and a summary only after errors")
    add_extractor_options(parser)
    add_source_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    _check_output(args)
    extractor = extractor_from(args)
    keep = [name.strip() for names in args.keep for name in names.split(",") if name.strip()]
    write, confidence = _to_file, args.confidence
    if is_database_url(args.output):
        write = _to_database
        confidence = prepare_confidence(args.output, args.output_table or _DEFAULT_TABLE, keep, asked=confidence)
    job = Job(extractor, evidence=not args.no_evidence, confidence=confidence)
    summary = Summary()
    with (
        open_source_notes(args.notes, args, keep) as notes,
        closing(with_progress(notes, notes.table.expected_rows, quiet=args.quiet)) as counted,
    ):
        outcome = write(args, job, counted, result_columns(notes.columns.keep, confidence=confidence), summary)
    if summary.errors or not args.quiet:
        lines = [*_columns_used(notes.columns), *summary.lines()]
        if confidence and not args.confidence:
            lines.append("the table has a confidence column, which was kept up to date")
        print(f"smokeext: {outcome}", *lines, sep="\n  ", file=sys.stderr)
    return EXIT_ROW_ERRORS if summary.errors else EXIT_CLEAN


def _check_output(args: argparse.Namespace) -> None:
    if is_database_url(args.output):
        if args.output_format:
            raise InputError("--output-format is for files, and OUT is a database URL")
        return
    if args.output_table:
        raise InputError("--output-table needs a database URL as OUT, such as sqlite:///results.db")
    if is_stream(args.output):
        if args.resume:
            raise InputError("--resume needs a file or a database as OUT")
    elif os.path.exists(args.output) and os.path.exists(args.notes) and os.path.samefile(args.notes, args.output):
        raise InputError(f"{args.output}: the results would replace the notes; name another file")


def _to_file(
    args: argparse.Namespace, job: Job, notes: Iterable[Note], columns: Mapping[str, type], summary: Summary
) -> str:
    format = args.output_format or output_format(args.output)
    with ExitStack() as stack:
        journal = None if is_stream(args.output) else stack.enter_context(open_journal(args.output, resume=args.resume))
        writer = stack.enter_context(open_writer(args.output, columns, format=format, raw_csv=args.raw_csv))
        make = journal.notes_with_rows if journal else notes_with_rows
        for note, row in stack.enter_context(closing(make(job, notes, args.workers))):
            writer.write(row)
            summary.add(note, row)
    resumed = f", {journal.reused:,} of them from the unfinished run" if journal and journal.reused else ""
    return f"wrote {_rows(summary.rows)} to {'standard output' if args.output == '-' else args.output}{resumed}"


def _to_database(
    args: argparse.Namespace, job: Job, notes: Iterable[Note], columns: Mapping[str, type], summary: Summary
) -> str:
    name = args.output_table or _DEFAULT_TABLE
    with (
        open_result_table(args.output, name, columns) as table,
        closing(table.update(job, notes, args.workers)) as written,
    ):
        for note, row in written:
            summary.add(note, row)
    counts = f"{table.new:,} new, {table.changed:,} replaced; skipped {table.unchanged:,} unchanged"
    return f"wrote {_rows(summary.rows)} to table {name} ({counts})"


def _columns_used(columns: NoteColumns) -> Iterator[str]:
    """Says which columns were taken, since a missed one changes answers without causing an error."""
    parts = columns.parts().items()
    yield "columns: " + ", ".join(part if part == column else f"{part} from {column!r}" for part, column in parts)
    if columns.note_date is None:
        yield "no note date column was found; if there is one, name it with --date-column"


def _rows(count: int) -> str:
    return "1 row" if count == 1 else f"{count:,} rows"
