"""`smokeext social`: notes in, one row of social risks for each out."""

from smokeext.batch.readers import SOCIAL
from smokeext.cli.options import Commands
from smokeext.cli.reader_command import add_reader_command

_HELP = "write what each note says of housing, food, financial strain and isolation"
_DESCRIPTION = """\
Read each note and write one row for it, in input order: housing, food,
financial and isolation, each with its evidence and rule, and the ICD-10-CM
codes that they suggest to a coder. A note that cannot be read gets a code in
the `error` column, and the run goes on."""
_EXAMPLES = """\
  smokeext social notes.csv -o social.csv
  smokeext social notes.csv -o social.csv --rules our_codes/"""


def register(commands: Commands) -> None:
    add_reader_command(commands, SOCIAL, _HELP, _DESCRIPTION, _EXAMPLES)
