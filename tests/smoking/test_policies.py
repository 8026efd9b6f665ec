import pytest

import smokeext
from tests.reading import AGE, NOTE_DATE, read


@pytest.mark.parametrize(
    ("text", "status", "reason"),
    [
        ("Not ready to quit smoking.", "current", "stated"),
        ("History of smoking. Denies tobacco.", "former", "combined"),
        ("Never smoked. Does not smoke.", "never", "stated"),
        ("Tobacco: none", "unknown", "not_current_only"),
        ("Smoked 1 ppd for 15 years.", "unknown", "past_use_only"),
        ("Tob: 1 ppd. Current use not assessed.", "unknown", "past_use_only"),
        ("Problems: COPD, tobacco abuse. On varenicline.", "unknown", "indirect_only"),
        ("Never smoked. Smokes daily.", "unknown", "contradiction"),
        ("Unknown if ever smoked.", "unknown", "stated_unknown"),
        ("Smoking status: Not on file", "unknown", "not_documented"),
    ],
)
def test_status_reason(text, status, reason):
    history = read(text)
    assert (history.smoking_status, history.status_reason) == (status, reason)


@pytest.mark.parametrize(
    ("text", "field", "strict", "wright"),
    [
        ("Smokes 1-2 ppd x 10 years.", "pack_years", None, 15),
        ("Smoker, at least 30 pack-years.", "pack_years", None, 30),
        ("40 pack-year history.", "pack_years", 40, None),
        ("Quit smoking in the early 2000s.", "quit_date", None, "2002"),
        ("Quit smoking in the mid 2000s.", "quit_date", None, "2005"),
        ("Quit smoking in the late 2000s.", "quit_date", None, "2008"),
        ("Quit smoking 10-14 years ago.", "quit_date", None, "2012"),
        ("Tried a few cigarettes as a teenager, none since.", "smoking_status", "unknown", "never"),
        ("Smoking status: Never\nHe smokes a pack a day.", "smoking_status", "unknown", "current"),
    ],
)
def test_where_the_policies_differ(text, field, strict, wright):
    found = [smokeext.Extractor(policy).extract(text, note_date=NOTE_DATE, age=AGE) for policy in ("strict", "wright")]
    assert [getattr(history, field) for history in found] == [strict, wright]


@pytest.mark.parametrize(
    ("text", "field"), [("Smokes 12 ppd x 10 years.", "pack_years"), ("Quit smoking in 1950.", "quit_date")]
)
def test_an_implausible_value_is_null_and_flagged(text, field):
    history = read(text)
    assert (getattr(history, field), history.review_flags) == (None, ("implausible_value",))


def test_a_plain_note_has_no_flag():
    assert read("Former smoker, 1 ppd x 20 years, 20 pack-years, quit 2010.").review_flags == ()
