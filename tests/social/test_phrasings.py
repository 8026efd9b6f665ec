from pathlib import Path

import pytest

from smokeext import read_social
from smokeext.social.record import RISKS

LINES = (Path(__file__).parents[1] / "data" / "social.txt").read_text(encoding="utf-8").splitlines()
RISK_OF = dict(zip("hfmi", RISKS, strict=True))
VALUE_OF = {"+": "present", "-": "absent", "?": "uncertain", "p": "past"}


@pytest.mark.parametrize("line", [line for line in LINES if not line.startswith("#")])
def test_a_phrasing_has_its_values_in_any_case(line):
    note, _, answers = line.rpartition(" =>")
    expected = dict.fromkeys(RISKS, "not_documented") | {RISK_OF[a[0]]: VALUE_OF[a[1]] for a in answers.split()}
    for text in (note.replace("\\n", "\n"), note.replace("\\n", "\n").upper()):
        found = read_social(text, note_date="2026-01-15")
        assert {risk: getattr(found, risk) for risk in RISKS} == expected
