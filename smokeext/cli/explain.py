"""`smokeext explain`: one note in, an account of the answers out."""

import argparse
import json
import os
import sys
from dataclasses import asdict
from pathlib import Path

from smokeext.cli.options import EXIT_CLEAN, Commands, add_extractor_options, extractor_from
from smokeext.errors import InputError
from smokeext.tables.decoding import decode

_FILE_SUFFIXES = (".txt", ".text", ".md", ".rtf", ".htm", ".html")


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "explain",
        help="read one note and show how each answer was reached",
        description="Show, for each answer to one note, the words, the rule, the arithmetic and what was set aside.",
        epilog='example: smokeext explain "1 ppd x 30 years, quit 5 years ago" --note-date 2024-05-31',
    )
    parser.add_argument("note", metavar="TEXT_OR_FILE", help="the note itself, a text file, or - for standard input")
    parser.add_argument("--note-date", metavar="YYYY-MM-DD", help="what relative times count from")
    parser.add_argument("--age", metavar="N", help="the patient's age at the note")
    parser.add_argument("--json", action="store_true", help="print the fields and the trace as JSON")
    add_extractor_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    history = extractor_from(args).extract(_text(args.note), note_date=args.note_date, age=args.age)
    if args.json:
        print(json.dumps(history.to_dict() | {"trace": [asdict(entry) for entry in history.trace]}, indent=2))
    else:
        encoding = sys.stdout.encoding or "utf-8"
        print(history.explain().encode(encoding, "replace").decode(encoding))
    return EXIT_CLEAN


def _text(argument: str) -> str:
    if argument == "-":
        return decode(sys.stdin.buffer.read())
    if os.path.isdir(argument):
        raise InputError("explain reads one note; give a folder to smokeext extract")
    if os.path.exists(argument):
        return decode(Path(argument).read_bytes())
    # Read as a note, a mistyped file name would give a confident "not documented".
    if argument.lower().endswith(_FILE_SUFFIXES) and len(argument.split()) <= 3:
        raise InputError(f"{argument}: no such file")
    return argument
