"""Numbers, rates and durations."""

import pytest

import smokeext
from tests.reading import cases, gist

AMOUNTS = r"""
Smokes 1-2ppd x53y => current 53-106
Smokes 2-1/2 packs a day for ten yaers => current 25
Smokes ½ ppd x 20 yrs => current 10
Smokes three quarters of a pack daily for two decades => current 15
Smokes a carton a week for 7 years => current 10
Smokes half a pack (about 10 cigarettes) a day for 20 years => current 10
Smokes about 10 cigarettes a day for 20 years => current ~10
Smokes an average of 1 ppd over 20 years => current 20
Smokes 1 ppd for over 20 years => current 20+
Smokes 14 cigarettes a day, 2 days a week, for 10 years => current 2
Former somker, one hundred and twenty pack-years => former 120
Ex-smoker, 30+ pk-yrs => former 30+
"""

LOOK_ALIKES = r"""
PPD negative x 12 years. => unknown
Drinks a six pack a day for 20 years. => unknown
Uses 2 ice packs a day. Smoke detectors work. => unknown
She is a farmer, and a smoker. => current
"""


@pytest.mark.parametrize(("text", "answer"), cases(AMOUNTS))
def test_amounts(text, answer):
    assert gist(text) == answer


@pytest.mark.parametrize(("text", "answer"), cases(LOOK_ALIKES))
def test_look_alikes(text, answer):
    assert gist(text) == answer


def test_day_first_applies_inside_notes():
    note = "Quit smoking 03/04/2019."
    assert smokeext.Extractor(day_first=True).extract(note).quit_date == "2019-04-03"
    assert smokeext.extract(note).quit_date == "2019-03-04"


def test_a_date_in_the_other_order_is_flagged_and_not_swapped():
    history = smokeext.extract("Quit smoking 13/04/2019.")
    assert (history.quit_date, history.review_flags) == (None, ("unread_figure",))
