"""Periods, breaks, retellings and events."""

import pytest

from tests.reading import cases, gist, read

PERIODS = r"""
Smoked 1 ppd for 8 years, stopped for 8, then 1 ppd for 8 years. Quit 2015. => former 16 quit 2015
Smokes 1 ppd for 8 years. A/P: 1 ppd for 8 years. => current 8
Smoked 1 ppd from 1980; quit 1990, restarted 1995, quit for good 2010. => former 25 quit 2010
Smoked 1 ppd from age 20 to 35, quit for 5 years, then half a pack a day until he quit in 2015. => former 21.5 quit 2015
Smokes 1 ppd for 30 years. Previously quit in 2009 but relapsed in 2012. => current 30
Has smoked 1 ppd for 30 years, including a 5-year break. => current 25
Smokes 1 ppd since 1990. Quit attempt in 2016 lasted a month. => current 34
Smokes 1 ppd since 1990; stopped for a while in midlife and resumed. => current
Smoked 1 ppd for 20 years, quit in 2005, then relapsed. => current
Smoked for 30 years. Now smokes 1 ppd for the last 5 years. => current
Smoked 1 ppd for 30 years, cut down to 5 a day at some point. Still smoking. => current
"""

EVENTS = r"""
PMH: CABG x3 (2014). Quit smoking after his bypass. => former quit 2014
Father had an MI in 1990.\n\nQuit smoking after his heart attack. => former
She quit smoking 4 years after she moved here, which was in 1982. => former quit 1986
Wife died in 2014, and he quit smoking two years later. => former quit 2016
Quit smoking when her grandson was born; he is now 7. => former quit~2017
Quit smoking on her 55th birthday. => former quit~2017
Quit smoking on Thanksgiving. => former quit 2023-11-23
Quit smoking last May. => former quit 2023-05
Quit smoking in '31. => former
Quit smoking in '99. => former quit 1999
"""


@pytest.mark.parametrize(("text", "answer"), cases(PERIODS))
def test_periods(text, answer):
    assert gist(text) == answer


@pytest.mark.parametrize(("text", "answer"), cases(EVENTS))
def test_events(text, answer):
    assert gist(text) == answer


@pytest.mark.parametrize(
    ("words", "window"),
    [
        ("in March 2019", ("2019-03-01", "2019-03-31")),
        ("this year", ("2024-01-01", "2024-05-31")),
        ("in the 1980s", ("1980-01-01", "1989-12-31")),
        ("10-15 years ago", ("2009-01-01", "2014-12-31")),
        ("over 15 years ago", (None, "2009-05-30")),
        ("years ago", (None, None)),
    ],
)
def test_window(words, window):
    history = read(f"Quit smoking {words}.")
    assert (history.quit_date_earliest, history.quit_date_latest) == window


def test_date_and_age_are_taken_from_the_note_only_when_not_given():
    note = "Date of service: 3/2/2020\nAge: 50\nSmoked 1 ppd from age 20 until he quit 5 years ago."
    history = read(note, note_date=None, age=None)
    assert (history.quit_date, history.pack_years) == ("2015", 25)
    assert {entry.rule for entry in history.trace if entry.topic == "note"} == {"note.date", "note.age"}
    assert read(note).quit_date == "2019"


def test_an_age_in_words_is_taken_only_if_it_is_the_patients():
    history = "Quit smoking at age 60."
    assert read(f"This is a seventy-two-year-old man. {history}", age=None).quit_date == "2012"
    assert read(f"His wife is a seventy-two-year-old woman. {history}", age=None).quit_date is None


def test_a_weekday_is_derived_from_the_note_date():
    history = read("Quit smoking last Friday.")
    assert (history.quit_date, history.quit_date_basis) == ("2024-05-24", "derived_relative")


def test_a_date_of_birth_is_not_the_note_date():
    history = read("Birth date: 3/2/1960\nQuit smoking 5 years ago.", note_date=None)
    assert (history.quit_date, history.review_flags) == (None, ("no_anchor",))
