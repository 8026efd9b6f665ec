"""The options that say where a command's notes are and what their columns are called.

add_source_options(parser)  # beside the command's own positional argument, and add_extractor_options
with open_source_notes(args.notes, args) as notes: ...  # Note records
with open_source(args.notes, args) as table: ...  # plain rows; notes_of(table, args) makes notes of them
"""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

from smokeext.tables.columns import ALIASES, NoteColumns, option_of
from smokeext.tables.notes import Notes
from smokeext.tables.source import Source
from smokeext.tables.split_notes import JOINS
from smokeext.tables.table import Table

SOURCE_HELP = (
    "a CSV, TSV, Excel, Parquet, JSON Lines, FHIR or C-CDA file, gzipped or not; "
    "a folder of such documents, or of .txt files; - for standard input; or a database URL"
)
_COLUMN_MEANINGS = {
    "text": "the note's text",
    "note_id": "the note's id",
    "patient_id": "the patient's id",
    "note_date": "the note's date",
    "age": "the age at the note",
    "birth_date": "the date or year of birth, used where there is no age",
    "sex": "the patient's sex",
    "death_date": "the date of death, or whether the patient has died; for patients",
    "line": "a row's place in its note, where rows that share a note id are one note; '' for none",
    "version": "a note's version, of which only the latest is read; '' for none",
}


def add_source_options(parser: argparse.ArgumentParser) -> None:
    source = parser.add_argument_group("where the notes are")
    selection = source.add_mutually_exclusive_group()
    selection.add_argument("--table", metavar="NAME", help="the table to read from a database URL")
    selection.add_argument("--query", metavar="SQL", help="the query to read from a database URL")
    source.add_argument("--sheet", metavar="NAME", help="the Excel sheet, if several hold notes")
    source.add_argument("--encoding", metavar="NAME", help="needed only if not UTF-8, UTF-16 or Windows-1252")
    source.add_argument("--patient-id-root", metavar="OID", help="in C-CDA, the issuer of the patient id to use")
    columns = parser.add_argument_group("columns", "Usual names are found in any case or spacing. Name any others.")
    for part, meaning in _COLUMN_MEANINGS.items():
        flag, usual = "--" + option_of(part).replace("_", "-"), ", ".join(ALIASES[part][:3])
        columns.add_argument(flag, metavar="NAME", help=f"{meaning} ({usual}, ...)")
    columns.add_argument(
        "--line-join", choices=JOINS, default=JOINS[0], help="what goes between a note's rows (default: %(default)s)"
    )


def add_workers_option(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument(
        "--workers", type=_worker_count, default=1, metavar="N", help="processes to use, up to one a core (default: 1)"
    )


def note_columns(args: argparse.Namespace, keep: Sequence[str] = ()) -> NoteColumns:
    return NoteColumns.named(vars(args), keep)


def source_of(place: str, args: argparse.Namespace) -> Source:
    return Source(place, args.table, args.query, args.sheet, args.encoding, args.patient_id_root)


def open_source(place: str, args: argparse.Namespace) -> AbstractContextManager[Table]:
    """The rows of a file, a folder, standard input or a database."""
    return source_of(place, args).open(note_columns(args).names())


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
