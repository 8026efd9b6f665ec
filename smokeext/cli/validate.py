"""`smokeext validate`: the eligibility decision as a screening test."""

import argparse

from smokeext.base.log import LOG
from smokeext.cli.options import EXIT_CLEAN, Commands
from smokeext.cli.scoring import add_results_options, check_results_options, write_results
from smokeext.validation.eligibility.accuracy import COUNTINGS, NEGATIVE
from smokeext.validation.eligibility.exhibits import results_of
from smokeext.validation.eligibility.reviews import load_review


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "validate",
        help="estimate the sensitivity, specificity, PPV and NPV of the eligibility decision",
        usage="%(prog)s SAMPLE [DECISIONS] [options]",
        description=(
            "Estimate the accuracy of the eligibility decision for all patients, from a reviewed sample of them. "
            "The figures are given twice: with smokeext's `insufficient` as a negative test, and as a positive one."
        ),
    )
    parser.add_argument("source", metavar="SAMPLE", help="the output of `sample --eligibility`")
    parser.add_argument(
        "decisions", nargs="?", metavar="DECISIONS", help="patient_id and reviewer_decision, if they are not in SAMPLE"
    )
    parser.add_argument(
        "--reviewer-insufficient",
        choices=COUNTINGS,
        default=NEGATIVE,
        help="how to count a patient for whom the reviewer cannot tell (default: %(default)s)",
    )
    add_results_options(parser, "both decisions, the outcome and the weight for each patient")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    check_results_options(args)
    review = load_review(args.source, args.decisions)
    if unreviewed := len(review.patients) - review.reviewed.total():
        LOG.warning("%d of the %d sampled patients have not been reviewed", unreviewed, len(review.patients))
    write_results(results_of(review, args.reviewer_insufficient), args)
    return EXIT_CLEAN
