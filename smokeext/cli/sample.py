"""`smokeext sample`: draws the notes that a site will review."""

import argparse
import sys

from smokeext.cli.options import EXIT_CLEAN, Commands
from smokeext.cli.patient_sample import add_patient_options, check_patient_options, draw_from_patients, write_patients
from smokeext.cli.scoring import positive_number, write_table
from smokeext.cli.sources import add_source_options, open_source, open_source_notes
from smokeext.tables.table import Table
from smokeext.validation.sampling import draw, with_note_text
from smokeext.validation.scoring.key import SAMPLE_COLUMNS
from smokeext.validation.scoring.layout import table
from smokeext.validation.scoring.sources import open_rows, with_standard_names


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "sample",
        help="draw a weighted sample of results or patients for review",
        usage="%(prog)s RESULTS -o OUT [--notes NOTES] [options]",
        description=(
            "Draw a seeded sample, stratified by predicted status and by whether a note is flagged. Each row gets its "
            "sampling weight, from which `evaluate` estimates the accuracy on all the notes. The options for sources "
            "and columns describe NOTES, or RESULTS if there is no --notes."
        ),
    )
    parser.add_argument("results", metavar="RESULTS", help="the output of `extract`")
    parser.add_argument("-o", "--output", required=True, metavar="OUT", help="the table to write")
    parser.add_argument("--notes", metavar="NOTES", help="write these notes' text, for `report`, and not the results")
    parser.add_argument("--size", type=positive_number, default=200, metavar="N", help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: %(default)s")
    parser.add_argument("--day-first", action="store_true", help="read 03/04/2019 in NOTES' columns as 3 April")
    add_patient_options(parser)
    add_source_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    check_patient_options(args)
    with open_rows(args.results) if args.notes else open_source(args.results, args) as results:
        results = with_standard_names(results, results.name)
        sample = draw_from_patients(results, args) if args.eligibility else draw(results, args.size, args.seed)
    if args.eligibility:
        write_patients(sample, args)
    elif args.notes:
        with open_source_notes(args.notes, args) as notes:
            write_table(args.output, with_note_text(sample, notes))
    else:
        columns = list(dict.fromkeys([*results.columns, *SAMPLE_COLUMNS]))
        write_table(args.output, Table("the sample", columns, sample.rows))
    strata = [
        (name, f"{size:,}", f"{sample.drawn[name]:,}", f"{size / sample.drawn[name]:,.1f}")
        for name, size in sample.population.items()
    ]
    unit = "patients" if args.eligibility else "notes"
    print(f"smokeext: drew {len(sample.rows):,} of {sum(sample.population.values()):,} {unit}", file=sys.stderr)
    print(table(("Stratum", unit, "drawn", "weight"), strata), file=sys.stderr)
    return EXIT_CLEAN
