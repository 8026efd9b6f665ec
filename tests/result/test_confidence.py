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


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Smokes 1 ppd, a zorb that has blimmed for 30 years.", "30 years"),
        ("Former smoker. The zorb blimmed 10 years ago.", "10 years ago"),
    ],
)
def test_a_figure_that_a_null_answer_may_lack_is_flagged_at_its_words(text, words):
    assert [entry.text for entry in read(text).trace if entry.rule == "flag.unread_figure"] == [words]


def test_an_unused_figure_that_could_change_nothing_is_not_flagged():
    assert read("Smokes 1 ppd x 20 years, a zorb that has blimmed for 30 years.").review_flags == ()


def test_the_account_and_the_card_show_it_but_the_fields_do_not():
    history = read("Former smoker.")
    assert history.explain().endswith("\n\nConfidence: medium")
    assert "<span>Confidence</span><strong>medium</strong>" in history._repr_html_()
    assert "confidence" not in history.to_dict()


def test_a_skin_test_is_no_unread_rate():
    assert read("He does not smoke. A PPD skin test is negative.").review_flags == ()
