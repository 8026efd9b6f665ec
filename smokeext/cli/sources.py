"""The options that say where a command's notes are and what their columns are called.

add_source_options(parser)  # beside the command's own positional argument, and add_extractor_options
with open_source_notes(args.notes, args) as notes: ...  # Note records
with open_source(args.notes, args) as table: ...  # plain rows; notes_of(table, args) makes notes of them
"""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

from smokeext.base.errors import InputError
from smokeext.tables.columns import ALIASES, NoteColumns
from smokeext.tables.database import is_database_url, open_query
from smokeext.tables.notes import Notes
from smokeext.tables.rows import open_table
from smokeext.tables.table import Table

SOURCE_HELP = (
    "a CSV, TSV, Excel, Parquet, JSON Lines or FHIR NDJSON file, gzipped or not; "
    "a folder of .txt files; - for standard input; or a database URL"
)
_COLUMN_OPTIONS = {
    "text": ("--text-column", "the note's text"),
    "note_id": ("--note-id-column", "the note's id"),
    "patient_id": ("--patient-id-column", "the patient's id"),
    "note_date": ("--date-column", "the note's date"),
    "age": ("--age-column", "the age at the note"),
    "birth_date": ("--birth-date-column", "the date or year of birth, used where there is no age"),
    "sex": ("--sex-column", "the patient's sex"),
}


def add_source_options(parser: argparse.ArgumentParser) -> None:
    source = parser.add_argument_group("where the notes are")
    selection = source.add_mutually_exclusive_group()
    selection.add_argument("--table", metavar="NAME", help="the table to read from a database URL")
    selection.add_argument("--query", metavar="SQL", help="the query to read from a database URL")
    source.add_argument("--sheet", metavar="NAME", help="the Excel sheet, if several hold notes")
    source.add_argument("--encoding", metavar="NAME", help="needed only if not UTF-8, UTF-16 or Windows-1252")
    columns = parser.add_argument_group("columns", "Usual names are found in any case or spacing. Name any others.")
    for part, (flag, meaning) in _COLUMN_OPTIONS.items():
        usual = ", ".join(ALIASES[part][:3])
        columns.add_argument(flag, dest=f"{part}_column", metavar="NAME", help=f"{meaning} ({usual}, ...)")


def add_workers_option(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument(
        "--workers", type=_worker_count, default=1, metavar="N", help="processes to use, up to one a core (default: 1)"
    )


def note_columns(args: argparse.Namespace, keep: Sequence[str] = ()) -> NoteColumns:
    return NoteColumns(**{part: getattr(args, f"{part}_column") for part in _COLUMN_OPTIONS}, keep=keep)


def open_source(place: str, args: argparse.Namespace) -> AbstractContextManager[Table]:
    """The rows of a file, a folder, standard input or a database."""
    if is_database_url(place):
        return open_query(place, query=args.query, table=args.table)
    if args.query or args.table:
        raise InputError("--table and --query need a database URL to read from, such as sqlite:///notes.db")
    return open_table(place, expect=note_columns(args).names(), sheet=args.sheet, encoding=args.encoding)


def notes_of(table: Table, args: argparse.Namespace, keep: Sequence[str] = ()) -> Notes:
    return Notes(table, note_columns(args, keep), day_first=args.day_first)


@contextmanager
def open_source_notes(place: str, args: argparse.Namespace, keep: Sequence[str] = ()) -> Iterator[Notes]:
    with open_source(place, args) as table:
        yield notes_of(table, args, keep)


def _worker_count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number, 1 or more")
    return int(text)
