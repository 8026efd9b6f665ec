"""Corrections of statuses, numbers and dates."""

import pytest

from tests.reading import cases, gist

CORRECTIONS = r"""
Smoking status: Never\n\nAddendum: the field above is wrong. She smokes daily. => current
The "former smoker, 20 pack-years" in my letter was an error. She has never smoked. => never
Smoker, 23, sorry, 33 pack-years. => current 33
Smoker with 18 pack-years.\nCorrection: 48 pack-years. => current 48
Ex-smoker. I entered 42 pack-years. That was a typo. It should be 24. => former 24
Quit smoking in 2013, not 2003. => former quit 2013
Quit smoking in 2003.\n\nAddendum: the correct quit date is 2013. => former quit 2013
Smokes 1 ppd x 10 years.\nCorrection: 2 ppd. => current 20
"""


@pytest.mark.parametrize(("text", "answer"), cases(CORRECTIONS))
def test_corrections(text, answer):
    assert gist(text) == answer
