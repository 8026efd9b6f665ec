"""The notes of tests/data/social.txt, with their values."""

from pathlib import Path

from smokeext.social.record import RISKS

_TEXT = (Path(__file__).parents[1] / "data" / "social.txt").read_text(encoding="utf-8")
LINES = [line for line in _TEXT.splitlines() if not line.startswith("#")]
_RISK_OF = dict(zip("hfmi", RISKS, strict=True))
_VALUE_OF = {"+": "present", "-": "absent", "?": "uncertain", "p": "past"}


def parsed(line):
    note, _, answers = line.rpartition(" =>")
    values = {_RISK_OF[answer[0]]: _VALUE_OF[answer[1]] for answer in answers.split()}
    return note.replace("\\n", "\n"), dict.fromkeys(RISKS, "not_documented") | values
