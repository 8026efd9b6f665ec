"""`smokeext agreement`: compares two reviewers, and merges their answers once adjudicated."""

import argparse
from functools import partial

from smokeext.base.errors import InputError
from smokeext.cli.options import EXIT_CLEAN, Commands
from smokeext.cli.scoring import add_json_option, print_figures, write_table
from smokeext.validation import agreement, item_agreement
from smokeext.validation.scoring.sources import load_key, open_rows


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "agreement",
        help="compare two reviewers: agreement, kappa and the disagreements",
        description="Give the agreement and Cohen's kappa for each field, on the notes that both reviewers labelled.",
    )
    parser.add_argument("first", metavar="FIRST", help="one reviewer's answers")
    parser.add_argument("second", metavar="SECOND", help="the other reviewer's answers")
    add_json_option(parser)
    group = parser.add_argument_group(
        "adjudication", "In the disagreements' `decision` column write first, second, the right value, or null."
    )
    group.add_argument("--disagreements", metavar="FILE", help="write one row for each disputed field")
    group.add_argument("--decisions", metavar="FILE", help="read that file back, filled in; needs --merged")
    group.add_argument("--merged", metavar="FILE", help="write one answer key from both reviews and the decisions")
    parser.set_defaults(run=partial(run, parser))


def run(parser: argparse.ArgumentParser, args: argparse.Namespace) -> int:
    if bool(args.decisions) != bool(args.merged):
        parser.error("--decisions and --merged go together")
    reviews = agreement.pair_reviews(load_key(args.first), load_key(args.second))
    if scheme := reviews.first.scheme.items:
        if args.merged:
            raise InputError(f"{scheme.title} cannot be merged from decisions; correct one reviewer's file instead")
        if args.disagreements:
            write_table(args.disagreements, item_agreement.disagreements(reviews, scheme))
        print_figures(item_agreement.agreement_figures(reviews, scheme), item_agreement.agreement_text, args)
        return EXIT_CLEAN
    if args.disagreements:
        write_table(args.disagreements, agreement.disagreements(reviews))
    if args.merged:
        with open_rows(args.decisions) as decisions:
            write_table(args.merged, agreement.adjudicated(reviews, decisions))
    print_figures(agreement.agreement_figures(reviews), agreement.agreement_text, args)
    return EXIT_CLEAN
