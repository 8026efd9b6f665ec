"""`smokeext findings`: chest imaging reports in, one record or one graph for each out."""

from smokeext.batch.readers import FINDINGS, GRAPHS
from smokeext.cli.options import Commands
from smokeext.cli.reader_command import add_reader_command

_HELP = "write the exam, Lung-RADS, largest nodule and advice of each chest report"
_DESCRIPTION = """\
Read each chest imaging report and write one row for it, in input order: the
exam and its date, the Lung-RADS category, the largest nodule and the advice,
with their evidence and rules. A report that cannot be read gets a code in the
`error` column, and the run goes on."""
_EXAMPLES = """\
  smokeext findings reports.csv -o findings.csv
  smokeext findings reports.csv -o graphs.jsonl --graph"""


def register(commands: Commands) -> None:
    add_reader_command(commands, FINDINGS, _HELP, _DESCRIPTION, _EXAMPLES).add_argument(
        "--graph",
        dest="reader",
        action="store_const",
        const=GRAPHS,
        default=FINDINGS,
        help="write each report's entities and relations instead, as JSON Lines",
    )
