"""`smokeext patients`: notes or their results in, one row for each patient out."""

import argparse
import gc
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from operator import itemgetter
from typing import TYPE_CHECKING

from smokeext.base.errors import InputError
from smokeext.batch import Row
from smokeext.batch.summary import counted
from smokeext.cli.options import Commands, add_keep_option, extractor_from
from smokeext.cli.readings import EXIT_CODES, TABLE_HELP, Run, add_reading_options, iso_day
from smokeext.cli.side_tables import FIELDS, ORDERS
from smokeext.cli.sources import SOURCE_HELP
from smokeext.tables.atomic import checked_target
from smokeext.tables.database import is_database_url, open_table_writer
from smokeext.tables.database.existing import open_existing_table
from smokeext.tables.database.writing import TableWriter
from smokeext.tables.writers import Writer, open_writer

if TYPE_CHECKING:
    from smokeext.screening.work_list import WorkList

_DEFAULT_TABLE = "smokeext_patients"
_SIDE_TABLES = (FIELDS, ORDERS)
_OBJECTS_BETWEEN_COLLECTIONS = 100_000
_DESCRIPTION = """\
Roll each patient's notes into one smoking history, decide whether it meets the
smoking and age criteria of each lung-screening guideline, and say who is
due for a scan. This is decision support: validate it on your own notes."""
_EPILOG = f"""\
examples:
  smokeext patients notes.csv -o patients.csv
  smokeext patients notes.csv -o list.html --as-of 2025-06-30 --keep phone
  smokeext patients results.parquet -o patients.xlsx --as-of 2025-01-01
  smokeext patients notes.csv --fields social_history.csv -o patients.csv
  smokeext patients notes.csv --orders orders.csv -o patients.csv --guideline acs2023
  smokeext patients sqlite:///ehr.db --table smokeext_results -o sqlite:///ehr.db

{EXIT_CODES}"""


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "patients",
        help="write each patient's history, screening eligibility and place on the work list",
        usage="%(prog)s NOTES_OR_RESULTS -o OUT [options]",
        description=_DESCRIPTION,
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("source", metavar="NOTES_OR_RESULTS", help=f"notes, or the output of extract: {SOURCE_HELP}")
    parser.add_argument(
        "-o",
        "--output",
        required=True,
        metavar="OUT",
        help=f"{TABLE_HELP}; an .html page for the coordinator; or a database URL",
    )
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
    parser.add_argument(
        "--guideline", metavar="ID", help="the one that screening_state follows, such as acs2023 (default: uspstf2021)"
    )
    parser.add_argument(
        "--spans", action="append", default=[], metavar="FILE", help="YAML that changes the work list's spans of time"
    )
    parser.add_argument(
        "--social", action="store_true", help="add barriers: housing, food, financial strain and isolation"
    )
    add_keep_option(parser)
    parser.add_argument("--no-evidence", action="store_true", help="leave empty the columns that quote a note")
    for side in _SIDE_TABLES:
        side.add_options(parser)
    add_reading_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from smokeext.screening.page import write_page
    from smokeext.screening.work_list import WorkList

    _check_options(args)
    work_list = WorkList(
        args.as_of,
        args.guidelines,
        evidence=not args.no_evidence,
        has_fields=bool(args.fields),
        guideline=args.guideline,
        span_files=args.spans,
        social=args.social,
    )
    if is_database_url(args.output):
        _check_table(args, work_list)
    reading = Run(args)
    with ExitStack() as stack:
        _add_side_tables(work_list, args, reading)
        with reading.rows(required=["patient_id"], scans=True, social=args.social) as rows:
            work_list.keep(reading.columns.keep)
            # A file that cannot be written fails now. A table waits, since changing it needs the notes' query ended.
            writer: Writer | TableWriter | None = None
            if _is_page(args.output):
                checked_target(args.output)
            elif not is_database_url(args.output):
                writer = stack.enter_context(open_writer(args.output, work_list.columns))
            stack.enter_context(_rare_collections())
            _add_all(work_list, rows, reading)
        if _is_page(args.output):
            write = partial(write_page, args.output, work_list, kept=reading.columns.keep)
        else:
            write = partial(_write_table, writer or stack.enter_context(_open_table(args, work_list)), work_list)
        patients, counts = _write(work_list, write)
    source = "stored results" if reading.stored else "notes"
    sources = " and ".join([source, *(side.name for side in _SIDE_TABLES if getattr(args, side.name))])
    outcome = f"wrote {patients:,} patient{'s' * (patients != 1)} from {sources}"
    lines = (f"{name}: {counted(tally)}" for name, tally in counts.items())
    return reading.finish(outcome, *lines, counts={"rows": patients, **counts})


def _is_page(output: str) -> bool:
    return output.lower().endswith((".html", ".htm")) and not is_database_url(output)


def _check_options(args: argparse.Namespace) -> None:
    if args.output_table and not is_database_url(args.output):
        raise InputError("--output-table needs a database URL as OUT, such as sqlite:///patients.db")
    for side in _SIDE_TABLES:
        side.check(args)


def _check_table(args: argparse.Namespace, work_list: "WorkList") -> None:
    """A wrong URL or a table of another kind fails now, and not after the notes have been read."""
    with open_existing_table(args.output, args.output_table or _DEFAULT_TABLE) as found:
        exists = found is not None
    if exists:
        with _open_table(args, work_list):
            pass


def _add_side_tables(work_list: "WorkList", args: argparse.Namespace, reading: Run) -> None:
    from smokeext.screening.orders import ORDER_NAMES, Orders
    from smokeext.screening.structured import FIELD_NAMES, StructuredFields

    if args.fields:
        with FIELDS.opened(args, FIELD_NAMES) as (table, names):
            rows = StructuredFields(table, names, extractor_from(args)).rows(args.workers)
            _add_all(work_list, FIELDS.reported(rows, reading), reading, "row of fields")
    if args.orders:
        with ORDERS.opened(args, ORDER_NAMES) as (table, names):
            rows = Orders(table, names, extractor_from(args), work_list.spans).rows()
            _add_all(work_list, ORDERS.reported(rows, reading), reading, "row of orders")


def _add_all(work_list: "WorkList", rows: Iterable[Row], reading: Run, what: str = "note") -> None:
    for row in rows:
        if not (row["error"] or (row["patient_id"] or "").strip()):
            reading.fail(row, "no_patient_id", f"the {what} cannot be joined to a patient")
        work_list.add(row)


def _open_table(args: argparse.Namespace, work_list: "WorkList") -> AbstractContextManager[TableWriter]:
    table = args.output_table or _DEFAULT_TABLE
    return open_table_writer(args.output, table, work_list.columns, key=["patient_id"], may_add=work_list.later_columns)


def _write_table(writer: Writer | TableWriter, work_list: "WorkList", *, on_row: Callable[[Row], object]) -> None:
    for patient in work_list.rows():
        # A table is keyed by patient, so it has no place for a note without one.
        if not (isinstance(writer, TableWriter) and "no_patient_id" in (patient["review_flags"] or "")):
            writer.write(patient)
            on_row(patient)


def _write(work_list: "WorkList", write: Callable[..., None]) -> tuple[int, dict[str, dict[str, int]]]:
    """Returns the number of patients, and for some columns how many have each value."""
    tallied = [
        *(guideline.id for guideline in work_list.guidelines),
        "review_flags",
        "care_gaps",
        "screening_state",
        "screening_flags",
    ]
    tallied += [name for name in ("sources_disagree", "missed_by_fields", "barriers") if name in work_list.columns]
    tallied_cells = itemgetter(*tallied)
    kinds: Counter[tuple[str | None, ...]] = Counter()

    def count(patient: Row) -> None:
        kinds[tallied_cells(patient)] += 1

    write(on_row=count)
    return kinds.total(), {name: _tally(kinds, place) for place, name in enumerate(tallied)}


@contextmanager
def _rare_collections() -> Iterator[None]:
    """Every row is kept and little is garbage, so the collector would walk them again and again for nothing."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def _tally(kinds: Counter[tuple[str | None, ...]], place: int) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for cells, patients in kinds.items():
        counts.update(dict.fromkeys(filter(None, (cells[place] or "").split(";")), patients))
    return dict(sorted(counts.items()))
