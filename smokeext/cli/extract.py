"""`smokeext extract`: a table of notes in, a table of smoking histories out."""

import argparse
import sys
from collections.abc import Iterator, Mapping
from typing import Any

from smokeext.batch.results import Job
from smokeext.batch.summary import NO_DATE_COLUMN, counted, error_lines, write_summary
from smokeext.batch.whole_job import DEFAULT_TABLE, Destination, run_whole_job
from smokeext.cli.options import (
    EXIT_CLEAN,
    EXIT_ROW_ERRORS,
    Commands,
    add_extractor_options,
    add_keep_option,
    extractor_from,
    kept_columns,
)
from smokeext.cli.progress import with_progress
from smokeext.cli.readings import EXIT_CODES, add_running_options
from smokeext.cli.sources import SOURCE_HELP, add_source_options, note_columns, source_of
from smokeext.tables.writers import FORMATS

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
    output.add_argument("--output-table", metavar="NAME", help=f"the table for a URL (default: {DEFAULT_TABLE})")
    add_keep_option(output)
    output.add_argument("--confidence", action="store_true", help="add a confidence column: high, medium or low")
    output.add_argument("--no-evidence", action="store_true", help="leave empty the three columns that quote the note")
    output.add_argument(
        "--raw-csv", action="store_true", help="do not put ' before a cell that a spreadsheet would run as a formula"
    )
    add_running_options(parser).add_argument(
        "--resume", action="store_true", help="reuse the rows of an unfinished run to this OUT, if any"
    )
    add_extractor_options(parser)
    add_source_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    destination = Destination(args.output, args.output_table, args.output_format, args.raw_csv, args.resume)
    summary = run_whole_job(
        Job(extractor_from(args), evidence=not args.no_evidence, confidence=args.confidence),
        source_of(args.notes, args),
        note_columns(args, kept_columns(args)),
        destination,
        args.workers,
        lambda notes: with_progress(notes, notes.expected, quiet=args.quiet),
    )
    if args.summary:
        write_summary(args.summary, summary)
    if summary["errors"] or not args.quiet:
        print(*_lines(summary, asked_for_confidence=args.confidence), sep="\n  ", file=sys.stderr)
    return EXIT_ROW_ERRORS if summary["errors"] else EXIT_CLEAN


def _lines(summary: Mapping[str, Any], *, asked_for_confidence: bool) -> Iterator[str]:
    outcome = f"smokeext: wrote {summary['rows']:,} row{'s' * (summary['rows'] != 1)} to {summary['output']}"
    if summary["new"] is not None:
        outcome += " ({new:,} new, {replaced:,} replaced; skipped {unchanged:,} unchanged)".format_map(summary)
    yield outcome + (f", {summary['resumed']:,} of them from the unfinished run" if summary["resumed"] else "")
    parts = summary["columns"]
    yield "columns: " + ", ".join(part if part == name else f"{part} from {name!r}" for part, name in parts.items())
    if "note_date" not in parts:
        yield NO_DATE_COLUMN
    yield f"status: {counted(summary['statuses'])}"
    yield f"flags: {counted(summary['flags'])}"
    yield from error_lines(summary)
    if summary["confidence"] and not asked_for_confidence:
        yield "the table has a confidence column, which was kept up to date"
