"""`smokeext actions`: notes in, one row for each planned or declined action out."""

from smokeext.batch.readers import ACTIONS
from smokeext.cli.options import Commands
from smokeext.cli.reader_command import add_reader_command

_HELP = "write the planned and declined actions about smoking in each note"
_DESCRIPTION = """\
Write one row for each action about smoking that a note plans or the patient
declines: a screening CT, counselling, a referral, a cessation medicine or a
target quit date. A note that cannot be read gets one row, with its `error`."""


def register(commands: Commands) -> None:
    add_reader_command(commands, ACTIONS, _HELP, _DESCRIPTION, "  smokeext actions notes.csv -o actions.csv")
