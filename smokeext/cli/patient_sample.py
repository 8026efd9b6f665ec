"""`smokeext sample --eligibility`: draws the patients whose eligibility a site will review."""

import argparse

from smokeext.base.errors import InputError
from smokeext.cli.scoring import check_tables, positive_number, write_table
from smokeext.cli.sources import open_source_notes
from smokeext.tables.overwriting import check_outputs
from smokeext.tables.table import Table
from smokeext.validation.eligibility.strata import STRATA, draw_patients, notes_to_read, review_sheet
from smokeext.validation.sampling import Sample


def add_patient_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("a sample of patients", "RESULTS is the output of `patients`; see `validate`.")
    group.add_argument("--eligibility", metavar="GUIDELINE", help="the decision to validate, such as uspstf2021")
    group.add_argument("--guidelines", action="append", default=[], metavar="FILE", help="as given to `patients`")
    group.add_argument(
        "--take",
        action="append",
        default=[],
        type=_stratum_and_count,
        metavar="STRATUM=N",
        help=f"draw just N of --size from one of {', '.join(STRATA)}; may be repeated",
    )
    group.add_argument("--notes-output", metavar="FILE", help="write the sampled patients' notes, out of --notes")
    group.add_argument("--blind-output", metavar="FILE", help="write a sheet for the reviewer that hides the strata")


def check_patient_options(args: argparse.Namespace) -> None:
    if not args.eligibility:
        if args.guidelines or args.take or args.notes_output or args.blind_output:
            raise InputError("--guidelines, --take, --notes-output and --blind-output need --eligibility")
        return
    if bool(args.notes) != bool(args.notes_output):
        raise InputError("with --eligibility, --notes and --notes-output go together")
    outputs = [args.output, args.notes_output, args.blind_output]
    check_outputs(outputs, [args.results, args.notes, *args.guidelines])
    check_tables(outputs)


def draw_from_patients(patients: Table, args: argparse.Namespace) -> Sample:
    from smokeext.screening.guidelines import chosen, load_guidelines

    guideline = chosen(load_guidelines(args.guidelines), args.eligibility)
    return draw_patients(patients, guideline, args.size, args.seed, dict(args.take))


def write_patients(sample: Sample, args: argparse.Namespace) -> None:
    if args.notes:
        with open_source_notes(args.notes, args) as notes:
            write_table(args.notes_output, notes_to_read(sample, notes, day_first=args.day_first))
    if args.blind_output:
        write_table(args.blind_output, review_sheet(sample, blind=True))
    write_table(args.output, review_sheet(sample))


def _stratum_and_count(text: str) -> tuple[str, int]:
    stratum, _, count = text.partition("=")
    if stratum not in STRATA:
        raise argparse.ArgumentTypeError(f"must be STRATUM=N, with one of {', '.join(STRATA)}")
    return stratum, positive_number(count)
