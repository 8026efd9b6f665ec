import pytest

from smokeext.engine.rulebook.book import Rulebook
from smokeext.result import confidence
from tests.reading import read


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("Former smoker, 30 pack-years, quit in 2015.", "high"),
        ("Never smoked.", "high"),
        ("Knee pain.", "high"),
        ("Tob: 1 ppd x 20 years.", "medium"),
        ("Current smoker, 1 ppd.", "medium"),
        ("Former smoker.", "medium"),
        ("Her husband smokes.", "medium"),
        ("Never smoked. Smokes daily.", "low"),
    ],
)
def test_levels(text, level):
    assert read(text).confidence == level


def test_every_rule_that_lowers_it_exists():
    named = set().union(*(value for value in vars(confidence).values() if isinstance(value, frozenset)))
    assert named
    assert named <= Rulebook().all.keys()


def test_the_account_and_the_card_show_it_but_the_fields_do_not():
    history = read("Former smoker.")
    assert history.explain().endswith("\n\nConfidence: medium")
    assert "<span>Confidence</span><strong>medium</strong>" in history._repr_html_()
    assert "confidence" not in history.to_dict()
