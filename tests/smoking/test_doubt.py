"""A flag comes from words left unread or from an assumption, points at its words, and only where it could matter."""

import pytest

from tests.reading import read


def flagged(text):
    return {(entry.rule.removeprefix("flag."), entry.text) for entry in read(text).trace if entry.role == "flagged"}


@pytest.mark.parametrize(
    ("text", "flag", "words"),
    [
        ("Smokes 1 ppd, a zorb that has blimmed for 30 years.", "unread_figure", "30 years"),
        ("Former smoker. The zorb blimmed 10 years ago.", "unread_figure", "10 years ago"),
        ("Former smoker, 1 ppd, started in 1980.", "unread_figure", "1980"),
        (
            "He smoked for 45 years and will not go back to a pack a day.",
            "unread_figure",
            "not go back to a pack a day",
        ),
        ("30 pack-years, a zorb that ended in 1996.", "unread_mention", "ended"),
        ("Have you managed to stop smoking? Very nearly.", "unread_mention", "managed to stop smoking"),
        ("She smoked 1 ppd for 15 years.", "assumed_reading", "1 ppd"),
        ("Smoker with a 40 packs/year history.", "assumed_reading", "40 packs/year history"),
        ("Former smoker. Wants to quit.", "assumed_reading", "Wants to quit"),
    ],
)
def test_a_flag_points_at_its_words(text, flag, words):
    assert flagged(text) == {(flag, words)}


@pytest.mark.parametrize(
    "text",
    [
        "Smokes, 20 pack-years, a zorb that has blimmed for 30 years.",
        "He does not smoke. A PPD skin test is negative.",
        "Smoker, 40 pk/yr.",
        "No smoking in the home.",
        "Never smoked. Exposed to wood smoke.",
        "Quit smoking in 2010 and has not had one since.",
        "Tried to quit in 2009. Quit smoking in 2018.",
        "Former smoker, quit in 2010 (as documented 2/7/2021).",
    ],
)
def test_doubt_that_could_change_nothing_raises_no_flag(text):
    assert flagged(text) == set()


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("Smokes 2 ppd x 30 years, 15 pack-years.", "flag.total_mismatch"),
        ("No alcohol, smoker.", "flag.disputed_negation"),
    ],
)
def test_a_quiet_flag_lowers_the_confidence_and_asks_for_no_review(text, rule):
    history = read(text)
    assert rule in {entry.rule for entry in history.trace}
    assert (history.review_flags, history.confidence) == ((), "medium")
