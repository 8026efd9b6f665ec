"""`smokeext compare`: sets two systems side by side, on an answer key or without one."""

import argparse

from smokeext.base.errors import InputError
from smokeext.cli.options import EXIT_CLEAN, Commands
from smokeext.cli.scoring import ANSWERS_HELP, add_json_option, print_figures, write_table
from smokeext.validation.changes import Changes, changes_text
from smokeext.validation.outcomes import compared


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "compare",
        help="show what differs between two tables of results, or test them on one answer key",
        description=(
            "With no answer key, count the notes whose results differ, as after a new release or rule. With one, "
            "score both systems as `evaluate` does, and give the difference for each field with its interval and "
            "McNemar's test. A missing, failed or malformed row then counts as wrong for the system that wrote it."
        ),
    )
    parser.add_argument("first", metavar="FIRST", help="one system's predictions")
    parser.add_argument("second", metavar="SECOND", help="the other system's predictions")
    parser.add_argument("answers", nargs="?", metavar="ANSWERS", help=ANSWERS_HELP)
    parser.add_argument("-o", "--output", metavar="OUT", help="with no key: a table of each field that differs")
    add_json_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if args.answers is None:
        changes = Changes(args.first, args.second)
        if args.output:
            write_table(args.output, changes.table())
        if args.output != "-":
            print_figures(changes.figures(), changes_text, args)
        return EXIT_CLEAN
    if args.output:
        raise InputError("-o is for a comparison with no answer key; with one, use evaluate --side-by-side")
    print_figures(*compared(args.first, args.second, args.answers), args)
    return EXIT_CLEAN
