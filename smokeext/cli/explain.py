"""`smokeext explain`: one note in, an account of the answers out."""

import argparse
import json
import os
import re
import sys
from dataclasses import asdict
from pathlib import Path

from smokeext.adapters.planned import intents_account, intents_data
from smokeext.adapters.report import read_report
from smokeext.adapters.risks import read_social
from smokeext.base.errors import InputError
from smokeext.base.inputs import checked_date
from smokeext.batch.readers import plans_reader
from smokeext.cli.options import EXIT_CLEAN, Commands, add_extractor_options, extractor_from
from smokeext.tables.decoding import decode

_FILE_SUFFIXES = (".txt", ".text", ".md", ".rtf", ".htm", ".html")
_TABLE_SUFFIXES = (".csv", ".tsv", ".gz", ".xlsx", ".parquet", ".json", ".jsonl", ".ndjson")
_BINARY_SIGNATURES = (b"\x1f\x8b", b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0")
_PLAIN_SIGNS = {"└": "`", "├": "+", "│": "|", "←": "<-"}
_PATH = re.compile(r"(?:[A-Za-z]:|\.{0,2}|~|[A-Za-z_-]{5,})[/\\][\w./\\-]*[\d_][\w.-]*")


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
    parser.add_argument("--json", action="store_true", help="print the fields, the confidence and the trace as JSON")
    parser.add_argument(
        "--reader",
        choices=["smoking", "findings", "intents", "social"],
        help="findings reads a chest report, intents what `actions --all` does, and social the social risks "
        "(default: smoking)",
    )
    parser.add_argument("--graph", action="store_true", help="show a chest report's entities and relations")
    add_extractor_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if args.graph and args.reader not in {None, "findings"}:
        raise InputError(f"--graph is for chest reports, and cannot go with --reader {args.reader}")
    extractor, text = extractor_from(args), _text(args.note)
    if args.graph or args.reader == "findings":
        report = read_report(text, note_date=args.note_date, extractor=extractor)
        data, account = report.to_dict(graph=args.graph), report.explain(graph=args.graph)
    elif args.reader == "intents":
        intents = plans_reader(extractor).find(text, checked_date(args.note_date))
        data, account = intents_data(intents), intents_account(intents, text)
    elif args.reader == "social":
        risks = read_social(text, note_date=args.note_date, extractor=extractor)
        data, account = risks.to_dict(), risks.explain()
    else:
        history = extractor.extract(text, note_date=args.note_date, age=args.age)
        added = {"confidence": history.confidence, "trace": [asdict(entry) for entry in history.trace]}
        data, account = history.to_dict() | added, history.explain()
    print(json.dumps(data, indent=2) if args.json else _printable(account, sys.stdout.encoding or "utf-8"))
    return EXIT_CLEAN


def _printable(account: str, encoding: str) -> str:
    # Output that is redirected on Windows has a code page with no lines to draw a tree with.
    for sign, plain in _PLAIN_SIGNS.items():
        if not sign.encode(encoding, "ignore"):
            account = account.replace(sign, plain)
    return account.encode(encoding, "replace").decode(encoding)


def _text(argument: str) -> str:
    if argument == "-":
        return _decoded(sys.stdin.buffer.read(), "standard input")
    if os.path.isdir(argument) or (os.path.exists(argument) and argument.lower().endswith(_TABLE_SUFFIXES)):
        raise InputError("explain reads one note; give a folder or a table to smokeext extract")
    if os.path.exists(argument):
        return _decoded(Path(argument).read_bytes(), argument)
    # Read as a note, a mistyped file name would give a confident "not documented". It is not repeated: it may be one.
    has_suffix = argument.lower().endswith(_FILE_SUFFIXES + _TABLE_SUFFIXES) and "\n" not in argument
    if has_suffix or _PATH.fullmatch(argument):
        raise InputError("the argument looks like a file name, and there is no such file")
    return argument


def _decoded(data: bytes, name: str) -> str:
    if data.startswith(_BINARY_SIGNATURES):
        raise InputError(f"{name}: this is a compressed, Office or PDF file; save the note as text")
    try:
        return decode(data)
    except UnicodeError:
        raise InputError(f"{name}: the text is cut short or damaged") from None
