"""`smokeext patients`: notes or their results in, one row for each patient out."""

import argparse
import gc
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from operator import itemgetter

from smokeext.base.errors import InputError
from smokeext.batch.summary import counted
from smokeext.cli.options import Commands
from smokeext.cli.readings import EXIT_CODES, TABLE_HELP, Run, add_reading_options, iso_day
from smokeext.cli.sources import SOURCE_HELP
from smokeext.tables.database import is_database_url, open_table_writer
from smokeext.tables.database.writing import TableWriter
from smokeext.tables.writers import Writer, open_writer

_DEFAULT_TABLE = "smokeext_patients"
_OBJECTS_BETWEEN_COLLECTIONS = 100_000
_DESCRIPTION = """\
Roll each patient's notes into one smoking history, decide whether it meets the
smoking and age criteria of each lung-screening guideline, and list the care
gaps. This is decision support: validate it on your own notes."""
_EPILOG = f"""\
examples:
  smokeext patients notes.csv -o patients.csv
  smokeext patients results.parquet -o patients.xlsx --as-of 2025-01-01
  smokeext patients sqlite:///ehr.db --table smokeext_results -o sqlite:///ehr.db

{EXIT_CODES}"""


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "patients",
        help="write each patient's history, screening eligibility and care gaps",
        usage="%(prog)s NOTES_OR_RESULTS -o OUT [options]",
        description=_DESCRIPTION,
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("source", metavar="NOTES_OR_RESULTS", help=f"notes, or the output of extract: {SOURCE_HELP}")
    parser.add_argument("-o", "--output", required=True, metavar="OUT", help=f"{TABLE_HELP}; or a database URL")
    parser.add_argument("--output-table", metavar="NAME", help=f"the table for a URL (default: {_DEFAULT_TABLE})")
    parser.add_argument(
        "--as-of", type=iso_day, metavar="YYYY-MM-DD", help="ignore later notes (default: each patient's latest note)"
    )
    parser.add_argument(
        "--guidelines",
        action="append",
        default=[],
        metavar="FILE",
        help="YAML with further guidelines; may be repeated",
    )
    add_reading_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from smokeext.screening.work_list import WorkList

    work_list = WorkList(args.as_of, args.guidelines)
    reading = Run(args)
    tallied = [*(guideline.id for guideline in work_list.guidelines), "review_flags", "care_gaps"]
    tallied_cells = itemgetter(*tallied)
    kinds: Counter[tuple[str | None, ...]] = Counter()
    with (
        reading.rows(required=["patient_id"]) as rows,
        _open_output(args, work_list.columns) as writer,
        _rare_collections() if reading.stored else nullcontext(),
    ):
        for row in rows:
            if not (row["error"] or (row["patient_id"] or "").strip()):
                reading.fail(row, "no_patient_id", "the note cannot be joined to a patient")
            work_list.add(row)
        for patient in work_list.rows():
            # A table is keyed by patient, so it has no place for a note without one.
            if patient["patient_id"] is None and isinstance(writer, TableWriter):
                continue
            writer.write(patient)
            kinds[tallied_cells(patient)] += 1
    patients = kinds.total()
    outcome = (
        f"wrote {patients:,} patient{'s' * (patients != 1)} from {'stored results' if reading.stored else 'notes'}"
    )
    return reading.finish(outcome, *(f"{name}: {_tally(kinds, place)}" for place, name in enumerate(tallied)))


@contextmanager
def _rare_collections() -> Iterator[None]:
    """Every row is kept and none is garbage, so the collector would walk them again and again for nothing."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def _tally(kinds: Counter[tuple[str | None, ...]], place: int) -> str:
    counts: Counter[str] = Counter()
    for cells, patients in kinds.items():
        counts.update(dict.fromkeys(filter(None, (cells[place] or "").split(";")), patients))
    return counted(dict(sorted(counts.items())))


def _open_output(args: argparse.Namespace, columns: Mapping[str, type]) -> AbstractContextManager[Writer | TableWriter]:
    if is_database_url(args.output):
        table = args.output_table or _DEFAULT_TABLE
        return open_table_writer(args.output, table, columns, key=["patient_id"])
    if args.output_table:
        raise InputError("--output-table needs a database URL as OUT, such as sqlite:///patients.db")
    return open_writer(args.output, columns)
