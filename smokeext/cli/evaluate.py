"""`smokeext evaluate`: scores predictions against an answer key."""

import argparse

from smokeext.cli.options import EXIT_CLEAN, Commands
from smokeext.cli.scoring import ANSWERS_HELP, add_json_option, print_figures, write_table
from smokeext.validation.outcomes import evaluated


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "evaluate",
        help="score any system's predictions against an answer key",
        description=(
            "Score predictions against an answer key, joined on note_id where both have it, else on patient_id. "
            "A missing, failed or malformed prediction counts as wrong. A key with quit_year_min and quit_year_max "
            "is scored as the Wright benchmark is; one with sample_weight also gives estimates for the population. "
            "A key with the fields of `findings`, with entities and relations, or with planned actions, "
            "is scored as those. "
            "Only aggregate figures are printed."
        ),
    )
    parser.add_argument(
        "predictions", metavar="PREDICTIONS", help="the output of `extract` or `findings`, or of another system"
    )
    parser.add_argument("answers", metavar="ANSWERS", help=ANSWERS_HELP)
    parser.add_argument(
        "--side-by-side",
        metavar="FILE",
        help="also write the answer, prediction, verdict, kind of error and rule for each note and field",
    )
    add_json_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    outcome, side_by_side = evaluated(args.predictions, args.answers)
    if args.side_by_side:
        write_table(args.side_by_side, side_by_side())
    print_figures(*outcome, args)
    return EXIT_CLEAN
