"""`smokeext actions`: notes in, one row for each planned or declined action out."""

import argparse
from collections import Counter

from smokeext.actions.record import ACTION_COLUMNS, is_prospective
from smokeext.base.errors import InputError
from smokeext.batch.summary import counted
from smokeext.cli.options import Commands
from smokeext.cli.readings import EXIT_CODES, TABLE_HELP, Run, add_reading_options
from smokeext.cli.sources import SOURCE_HELP
from smokeext.tables.writers import open_writer

_NOTE_COLUMNS = ("note_id", "patient_id", "note_date")
_DESCRIPTION = """\
Write one row for each action about smoking that a note plans or the patient
declines: a screening CT, counselling, a referral, a cessation medicine or a
target quit date. A note that cannot be read gets one row, with its `error`."""


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "actions",
        help="write the planned and declined actions about smoking in each note",
        usage="%(prog)s NOTES -o OUT [options]",
        description=_DESCRIPTION,
        epilog=f"example:\n  smokeext actions notes.csv -o actions.csv\n\n{EXIT_CODES}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("source", metavar="NOTES", help=SOURCE_HELP)
    parser.add_argument("-o", "--output", required=True, metavar="OUT", help=TABLE_HELP)
    add_reading_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    reading = Run(args)
    types: Counter[str] = Counter()
    columns = {**dict.fromkeys(_NOTE_COLUMNS, str), **ACTION_COLUMNS, "error": str}
    with reading.rows(history=False) as rows, open_writer(args.output, columns) as writer:
        if reading.stored:
            raise InputError("these are results of extract, which hold no actions; give the notes themselves")
        for row in rows:
            if row["error"]:
                writer.write(row)
            for action in filter(is_prospective, row.get("actions", ())):
                writer.write({name: row[name] for name in _NOTE_COLUMNS} | action)
                types[action["type"]] += 1
    total = types.total()
    by_type = dict(types.most_common())
    outcome = f"wrote {total:,} action{'s' * (total != 1)}"
    return reading.finish(outcome, f"types: {counted(by_type)}", counts={"rows": total, "types": by_type})
