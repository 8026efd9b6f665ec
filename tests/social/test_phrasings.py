import pytest

from smokeext import read_social
from smokeext.social.record import RISKS
from tests.social.phrasings import LINES, parsed


@pytest.mark.parametrize("line", LINES)
def test_a_phrasing_has_its_values_in_any_case(line):
    note, expected = parsed(line)
    for text in (note, note.upper()):
        found = read_social(text, note_date="2026-01-15")
        assert {risk: getattr(found, risk) for risk in RISKS} == expected
