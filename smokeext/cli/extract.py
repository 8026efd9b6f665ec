"""`smokeext extract`: a table of notes in, a table of smoking histories out."""

import argparse
from collections.abc import Iterator, Mapping
from typing import Any

from smokeext.batch.results import Job
from smokeext.batch.summary import NO_DATE_COLUMN, Summary, counted, error_lines
from smokeext.cli.options import Commands, extractor_from
from smokeext.cli.reader_command import add_job_command, finish, run_command

_HELP = "write the smoking history of each note in a file, folder or database"
_DESCRIPTION = """\
Read each note and write one row for it, in input order: smoking status,
pack-years and quit date, with their evidence and rules. A note that cannot be
read gets a code in the `error` column, and the run goes on."""
_EXAMPLES = """\
  smokeext extract notes.csv -o results.csv
  smokeext extract notes.parquet -o results.parquet --workers 8 --resume
  smokeext extract export.xlsx -o results.xlsx --text-column HPI --keep clinic
  smokeext extract sqlite:///ehr.db --table note -o sqlite:///ehr.db"""


def register(commands: Commands) -> None:
    parser, output = add_job_command(commands, "extract", _HELP, _DESCRIPTION, _EXAMPLES)
    output.add_argument("--confidence", action="store_true", help="add a confidence column: high, medium or low")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    job = Job(extractor_from(args), evidence=not args.no_evidence, confidence=args.confidence)
    summary = run_command(args, job, Summary(), args.output_table)
    outcome = f"wrote {summary['rows']:,} row{'s' * (summary['rows'] != 1)} to {summary['output']}"
    return finish(args, summary, outcome, _lines(summary, asked_for_confidence=args.confidence))


def _lines(summary: Mapping[str, Any], *, asked_for_confidence: bool) -> Iterator[str]:
    parts = summary["columns"]
    yield "columns: " + ", ".join(part if part == name else f"{part} from {name!r}" for part, name in parts.items())
    if "note_date" not in parts:
        yield NO_DATE_COLUMN
    yield f"status: {counted(summary['statuses'])}"
    yield f"flags: {counted(summary['flags'])}"
    yield from error_lines(summary)
    if summary["confidence"] and not asked_for_confidence:
        yield "the table has a confidence column, which was kept up to date"
