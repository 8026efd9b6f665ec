"""The command that runs a reader over many notes, and what it shares with `extract`."""

import argparse
import sys
from collections.abc import Iterable, Mapping
from typing import Any

from smokeext.batch.reader_job import ReaderJob, ReaderSummary
from smokeext.batch.readers import Reader
from smokeext.batch.results import Job
from smokeext.batch.summary import NO_DATE_COLUMN, Summary, counted, error_lines, write_summary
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
from smokeext.tables.database import is_database_url
from smokeext.tables.writers import FORMATS


def add_job_command(
    commands: Commands, name: str, help: str, description: str, examples: str, table: str = DEFAULT_TABLE
) -> tuple[argparse.ArgumentParser, "argparse._ArgumentGroup"]:
    """The command, with the options of every whole run, and its group of options for the output."""
    parser = commands.add_parser(
        name,
        help=help,
        usage="%(prog)s NOTES -o OUT [options]",
        description=description,
        epilog=f"examples:\n{examples}\n\n{EXIT_CODES}",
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
    output.add_argument("--output-table", metavar="NAME", help=f"the table for a URL (default: {table})")
    add_keep_option(output)
    output.add_argument("--no-evidence", action="store_true", help="leave empty the columns that quote the note")
    output.add_argument(
        "--raw-csv", action="store_true", help="do not put ' before a cell that a spreadsheet would run as a formula"
    )
    add_running_options(parser).add_argument(
        "--resume", action="store_true", help="reuse the rows of an unfinished run to this OUT, if any"
    )
    add_extractor_options(parser)
    add_source_options(parser)
    return parser, output


def add_reader_command(
    commands: Commands, reader: Reader, help: str, description: str, examples: str
) -> "argparse._ArgumentGroup":
    """Returns the options for the output. One that stores another Reader in `reader` switches to it."""
    parser, output = add_job_command(commands, reader.name, help, description, examples, _table_of(reader))
    parser.set_defaults(run=_run, reader=reader)
    return output


def run_command(args: argparse.Namespace, job: Job, summary: Summary, table: str | None) -> dict[str, Any]:
    """Runs the job as the options say, and returns its summary."""
    outcome = run_whole_job(
        job,
        source_of(args.notes, args),
        note_columns(args, kept_columns(args)),
        Destination(args.output, table, args.output_format, args.raw_csv, args.resume),
        args.workers,
        lambda notes: with_progress(notes, notes.expected, quiet=args.quiet),
        summary,
    )
    if args.summary:
        write_summary(args.summary, outcome)
    return outcome


def finish(args: argparse.Namespace, summary: Mapping[str, Any], outcome: str, lines: Iterable[str]) -> int:
    if summary["new"] is not None:
        outcome += " ({new:,} new, {replaced:,} replaced; skipped {unchanged:,} unchanged)".format_map(summary)
    if summary["resumed"]:
        outcome += f", {summary['resumed']:,} of them from the unfinished run"
    if summary["errors"] or not args.quiet:
        print(f"smokeext: {outcome}", *lines, sep="\n  ", file=sys.stderr)
    return EXIT_ROW_ERRORS if summary["errors"] else EXIT_CLEAN


def _table_of(reader: Reader) -> str:
    return f"smokeext_{reader.name}"


def _run(args: argparse.Namespace) -> int:
    job = ReaderJob(extractor_from(args), evidence=not args.no_evidence, reader=args.reader)
    table = args.output_table or (_table_of(job.reader) if is_database_url(args.output) else None)
    summary = run_command(args, job, ReaderSummary(job), table)
    lines = [f"{name}: {counted(summary[name])}" for name in job.reader.tallies]
    lines += [NO_DATE_COLUMN] * ("note_date" not in summary["columns"] and not job.nested)
    lines += error_lines(summary) if summary["errors"] else ()
    return finish(args, summary, summary["outcome"], lines)
