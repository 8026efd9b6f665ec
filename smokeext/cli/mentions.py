"""`smokeext mentions`: notes in, every mention out as JSON Lines."""

import argparse
import json
import sys
from dataclasses import asdict

from smokeext.batch.reader_job import guarded
from smokeext.batch.readers import risk_reader
from smokeext.batch.results import read_note
from smokeext.cli.options import EXIT_CLEAN, EXIT_ROW_ERRORS, Commands, add_extractor_options, extractor_from
from smokeext.cli.sources import SOURCE_HELP, add_source_options, open_source_notes
from smokeext.smoking.extractor import Extractor
from smokeext.social.record import SocialRisks
from smokeext.tables.atomic import atomic_file
from smokeext.tables.notes import Note


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "mentions",
        help="write every mention, with its attributes and links, as JSON Lines",
        description="Write one line of JSON for each mention. An unreadable note gets one line, with its error.",
        epilog="example: smokeext mentions notes.csv -o mentions.jsonl",
    )
    parser.add_argument("source", metavar="NOTES", help=SOURCE_HELP)
    parser.add_argument("-o", "--output", default="-", metavar="OUT", help="a .jsonl file (default: standard output)")
    parser.add_argument(
        "--reader", choices=["smoking", "social"], default="smoking", help="whose mentions (default: %(default)s)"
    )
    add_extractor_options(parser)
    add_source_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    extractor = extractor_from(args)
    notes = mentions = failures = 0
    with open_source_notes(args.source, args) as source, atomic_file(args.output) as stream:

        def write(record: dict[str, object]) -> None:
            stream.write(json.dumps(record).encode() + b"\n")

        for note in source:
            notes += 1
            ids = {"row": note.row, "note_id": note.note_id, "patient_id": note.patient_id}
            outcome = _risks(note, extractor) if args.reader == "social" else read_note(note, extractor)
            if isinstance(outcome, str):
                failures += 1
                write(ids | {"error": outcome})
                continue
            for mention in outcome.mentions:
                mentions += 1
                write(ids | asdict(mention))
    print(f"{mentions:,} mentions in {notes:,} notes; {failures:,} could not be read", file=sys.stderr)
    return EXIT_ROW_ERRORS if failures else EXIT_CLEAN


def _risks(note: Note, extractor: Extractor) -> SocialRisks | str:
    return note.error or guarded(risk_reader(extractor).risks, note)
