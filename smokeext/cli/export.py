"""`smokeext export`: notes or their results in, FHIR resources or OMOP rows out."""

import argparse
import re
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from smokeext.base.errors import InputError, NoteError
from smokeext.batch import Row
from smokeext.batch.summary import counted
from smokeext.cli.options import Commands
from smokeext.cli.readings import EXIT_CODES, Run, add_reading_options, iso_day
from smokeext.cli.sources import SOURCE_HELP
from smokeext.exports.codes import load_code_maps
from smokeext.exports.fhir import FhirResources
from smokeext.exports.fhir_files import write_fhir
from smokeext.exports.omop import OmopRows
from smokeext.exports.omop_tables import write_omop_database, write_omop_files
from smokeext.exports.origins import origins_in
from smokeext.exports.references import References
from smokeext.tables.database import is_database_url

_Records = TypeVar("_Records")
_OMOP_OPTIONS = ("nlp_date", "id_offset", "bigint_ids", "output_schema", "raw_csv")
_FHIR_OPTIONS = ("patient_id_system", "note_id_system", "server_ids", "all")
_NO_SYSTEM = "patient ids went out as identifiers of no system; see --patient-id-system and --server-ids"
_DESCRIPTION = """\
Write each note's smoking status, pack-years and quit date as FHIR R4 resources
or as OMOP CDM 5.4 rows. Ids are stable, so loading again makes no duplicates.
FHIR from notes also holds the planned actions about smoking, or with --all
those of every kind."""
_EPILOG = f"""\
examples:
  smokeext export notes.csv --format fhir -o smoking.ndjson
  smokeext export results.parquet --format fhir-bundle -o bundle.json
  smokeext export sqlite:///cdm.db --table note --format omop --nlp-date 2025-01-01 -o sqlite:///cdm.db

{EXIT_CODES}"""


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "export",
        help="write FHIR R4 resources or OMOP CDM rows",
        usage="%(prog)s NOTES_OR_RESULTS --format FORMAT -o OUT [options]",
        description=_DESCRIPTION,
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("source", metavar="NOTES_OR_RESULTS", help=f"notes, or the output of extract: {SOURCE_HELP}")
    parser.add_argument("--format", required=True, choices=["fhir", "fhir-bundle", "omop"], help="fhir is NDJSON")
    parser.add_argument(
        "-o",
        "--output",
        required=True,
        metavar="OUT",
        help="for FHIR, a file or -; for OMOP, a folder or a database URL",
    )
    parser.add_argument(
        "--code-map", action="append", default=[], metavar="FILE", help="YAML that overrides codes and concept ids"
    )
    fhir = parser.add_argument_group("FHIR", "Patients and notes are named by identifier, unless they came as FHIR.")
    fhir.add_argument("--patient-id-system", type=_system, metavar="URI", help="the system of the patient ids")
    fhir.add_argument("--note-id-system", type=_system, metavar="URI", help="the system of the note ids")
    fhir.add_argument(
        "--server-ids",
        choices=["patients", "notes", "both"],
        help="whose ids are those of resources on your server, and go out as Patient/ID or DocumentReference/ID",
    )
    fhir.add_argument("--all", action="store_true", help="also write a request for each row of `actions --all`")
    omop = parser.add_argument_group("OMOP")
    omop.add_argument("--nlp-date", type=iso_day, metavar="YYYY-MM-DD", help="the date of this run (required)")
    omop.add_argument("--id-offset", type=int, default=0, metavar="N", help="ids start at N + 4 * note_id (default: 0)")
    omop.add_argument("--bigint-ids", action="store_true", help="the id columns are bigint, not the CDM's integer")
    omop.add_argument("--output-schema", metavar="NAME", help="the schema of the two tables, for a URL")
    omop.add_argument("--raw-csv", action="store_true", help="do not put ' before a cell that looks like a formula")
    add_reading_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    return _omop(args) if args.format == "omop" else _fhir(args)


def _fhir(args: argparse.Namespace) -> int:
    _refuse(args, _OMOP_OPTIONS, "is for --format omop")
    if is_database_url(args.output):
        raise InputError("FHIR is written to a file; send that to your server with its own tools")
    references = _references(args)
    resources = FhirResources(load_code_maps(args.code_map).fhir, references)
    reading = Run(args)
    with reading.rows(required=["patient_id", "note_date"], intents=args.all) as rows:
        made = (resource for of_note in _converted(rows, resources.of, reading) for resource in of_note)
        count = write_fhir(args.output, made, bundle=args.format == "fhir-bundle")
    remarks = ["stored results hold no planned actions"] if reading.stored else []
    if resources.unwritten:
        remarks.append(f"actions of the category other, which no request fits, were left out: {resources.unwritten:,}")
    if count and not (references.patient_system or references.server_patients or references.origins):
        remarks.append(_NO_SYSTEM)
    return reading.finish(f"wrote {count:,} FHIR resource{'s' * (count != 1)}", *remarks)


def _references(args: argparse.Namespace) -> References:
    patients, notes = args.server_ids in {"patients", "both"}, args.server_ids in {"notes", "both"}
    needless = ["patient_id_system"] * patients + ["note_id_system"] * notes
    _refuse(args, needless, f"does not go with --server-ids {args.server_ids}: a server's own ids have no system")
    origins = origins_in(args.source, args.encoding)
    return References(args.patient_id_system, args.note_id_system, patients, notes, origins)


def _omop(args: argparse.Namespace) -> int:
    _refuse(args, _FHIR_OPTIONS, "is for --format fhir or fhir-bundle")
    if args.nlp_date is None:
        raise InputError("OMOP needs the date of this run; give it with --nlp-date YYYY-MM-DD")
    if args.output_schema and not is_database_url(args.output):
        raise InputError("--output-schema needs a database URL as OUT")
    concepts = load_code_maps(args.code_map).omop
    omop = OmopRows(concepts, args.nlp_date, id_offset=args.id_offset, bigint=args.bigint_ids)
    reading = Run(args)
    with reading.rows(required=["note_id", "patient_id", "note_date"], actions=False) as rows:
        notes = _converted(rows, omop.of, reading)
        if is_database_url(args.output):
            counts = write_omop_database(
                args.output, notes, reading.fail, schema=args.output_schema, bigint=args.bigint_ids
            )
        else:
            counts = write_omop_files(args.output, notes, raw_csv=args.raw_csv)
    return reading.finish(f"wrote OMOP rows: {counted(counts)}")


def _refuse(args: argparse.Namespace, options: Iterable[str], reason: str) -> None:
    if given := next((name for name in options if getattr(args, name)), None):
        raise InputError(f"--{given.replace('_', '-')} {reason}")


def _system(text: str) -> str:
    if re.fullmatch(r"[0-2](\.\d+)+", text):
        return f"urn:oid:{text}"
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9+.-]*:\S+", text):
        raise argparse.ArgumentTypeError("must be a URI, such as https://example.org/mrn, or an OID")
    return text


def _converted(rows: Iterable[Row], convert: Callable[[Row], _Records], reading: Run) -> Iterator[_Records]:
    for row in rows:
        if row["error"]:
            continue
        try:
            yield convert(row)
        except NoteError as failure:
            reading.fail(row, failure.code, failure.args[1])
