"""`smokeext report`: a page on which to read and review the answers."""

import argparse
import os
import sys
from contextlib import closing

from smokeext.base.errors import InputError
from smokeext.cli.options import EXIT_CLEAN, EXIT_ROW_ERRORS, Commands, add_extractor_options, extractor_from
from smokeext.cli.progress import with_progress
from smokeext.cli.scoring import ANSWERS_HELP, positive_number
from smokeext.cli.sources import SOURCE_HELP, add_source_options, notes_of, open_source
from smokeext.tables.atomic import atomic_file
from smokeext.tables.columns import find_column
from smokeext.validation.scoring.key import SAMPLE_COLUMNS
from smokeext.validation.scoring.sources import load_key


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "report",
        help="write an offline page for reading and correcting the answers",
        usage="%(prog)s NOTES -o OUT.html [options]",
        description=(
            "Write one self-contained page that shows each note with its evidence, rules and arithmetic. A reviewer "
            "confirms or corrects the answers there, and downloads them as a key for `evaluate`. The page holds the "
            "full text of the notes: guard it as you do them."
        ),
    )
    parser.add_argument("notes", metavar="NOTES", help=SOURCE_HELP)
    parser.add_argument("-o", "--output", required=True, metavar="OUT.html", help="the page to write")
    # Putting the errors first would tell a blind reviewer which answers are wrong.
    purpose = parser.add_mutually_exclusive_group()
    purpose.add_argument("--answers", metavar="ANSWERS", help=f"put the errors first, by {ANSWERS_HELP}")
    purpose.add_argument(
        "--blind", action="store_true", help="hide smokeext's answer to each note until the reviewer has saved one"
    )
    parser.add_argument(
        "--limit", type=positive_number, default=2000, metavar="N", help="the most notes to show (default: %(default)s)"
    )
    add_extractor_options(parser)
    add_source_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from smokeext.validation.review.entries import select
    from smokeext.validation.review.page import notices, report_html

    extractor = extractor_from(args)
    key = load_key(args.answers) if args.answers else None
    if key and not key.scheme.is_smoking:
        raise InputError(f"{key.name} has no smoking_status column, and the review page shows smoking histories")
    with open_source(args.notes, args) as table, atomic_file(args.output) as file:
        kept = {name: column for name in SAMPLE_COLUMNS if (column := find_column(table.columns, name))}
        notes = notes_of(table, args, list(kept.values()))
        with closing(with_progress(notes, notes.expected, quiet=False)) as counted:
            selection = select(counted, extractor, key, args.limit)
        if not selection.entries:
            raise InputError(f"{table.name} has no notes")
        source = os.path.basename(os.path.abspath(table.name)) if os.path.exists(table.name) else table.name
        file.write(report_html(selection, source, extractor, kept, blind=args.blind).encode())
    failed = sum(entry.history is None for entry in selection.entries)
    lines = [*notices(selection), *([f"Notes that could not be read: {failed:,}."] if failed else [])]
    print(f"smokeext: wrote {args.output}", *lines, sep="\n  ", file=sys.stderr)
    return EXIT_ROW_ERRORS if failed else EXIT_CLEAN
