"""`smokeext actions`: notes in, one row for each planned or declined action out."""

from smokeext.batch.readers import ACTIONS, INTENTS
from smokeext.cli.options import Commands
from smokeext.cli.reader_command import add_reader_command

_HELP = "write the planned and declined actions about smoking, or with --all of any kind"
_DESCRIPTION = """\
Write one row for each action about smoking that a note plans or the patient
declines: a screening CT, counselling, a referral, a cessation medicine or a
target quit date. With --all, write one for every planned action of any kind.
A note that cannot be read gets one row, with its `error`."""
_EXAMPLES = """\
  smokeext actions notes.csv -o actions.csv
  smokeext actions notes.csv -o actions.csv --all"""


def register(commands: Commands) -> None:
    add_reader_command(commands, ACTIONS, _HELP, _DESCRIPTION, _EXAMPLES).add_argument(
        "--all",
        dest="reader",
        action="store_const",
        const=INTENTS,
        default=ACTIONS,
        help="every medicine, test, referral, visit and instruction too (default table: smokeext_intents)",
    )
