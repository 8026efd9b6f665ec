"""`smokeext compare`: sets two systems side by side on one answer key."""

import argparse

from smokeext.cli.options import EXIT_CLEAN, Commands
from smokeext.cli.scoring import ANSWERS_HELP, add_json_option, print_figures
from smokeext.validation.comparison import compare_scored, comparison_text
from smokeext.validation.scoring.sources import load_key, load_scored


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "compare",
        help="compare two systems on one answer key, with a paired test",
        description=(
            "Score two systems as `evaluate` does, and give the difference for each field with its interval and "
            "McNemar's test. A missing, failed or malformed row counts as wrong for the system that wrote it."
        ),
    )
    parser.add_argument("first", metavar="FIRST", help="one system's predictions")
    parser.add_argument("second", metavar="SECOND", help="the other system's predictions")
    parser.add_argument("answers", metavar="ANSWERS", help=ANSWERS_HELP)
    add_json_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    key = load_key(args.answers)
    print_figures(compare_scored(load_scored(args.first, key), load_scored(args.second, key)), comparison_text, args)
    return EXIT_CLEAN
