import functools
import textwrap
from dataclasses import asdict
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import smokeext
from smokeext.actions.finder import ActionFinder
from smokeext.actions.record import is_prospective

FRIDAY = date(2024, 5, 31)
finder = functools.cache(ActionFinder)
PLAN = """\
Medications:
- nicotine patch 21 mg daily

Family history: mother will start lung cancer screening.

Assessment and plan:
1. Tobacco use disorder
- Start bupropion 150 mg.
- Quitline referral sent, and LDCT recommended in 3 months.
2. Depression
- Refer for counseling.
"""


def planned(text, day=FRIDAY, **options):
    return [action for action in finder(**options).find(text, day) if is_prospective(asdict(action))]


def gist(text):
    return [
        (action.action, action.target.split()[0], action.request_intent, action.modality) for action in planned(text)
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Start varenicline and nicotine gum.",
            [("start", "varenicline", "plan", "planned"), ("start", "nicotine", "plan", "planned")],
        ),
        (
            "Stop Zyban; consider Chantix.",
            [("stop", "bupropion", "plan", "planned"), ("start", "varenicline", "proposal", "considered")],
        ),
        ("Discussed LDCT, order placed.", [("obtain", "low-dose", "order", "ordered")]),
        ("Low-dose CT (LDCT) for lung cancer screening ordered.", [("obtain", "low-dose", "order", "ordered")]),
        ("If she relapses, recommend varenicline.", [("start", "varenicline", "proposal", "conditional")]),
        ("Refilled varenicline.", [("continue", "varenicline", "order", "ordered")]),
        ("Start varenicline a week before the quit date.", [("start", "varenicline", "plan", "planned")]),
        ("Discussed LDCT.", []),
        ("Missed the quit date he had set.", []),
        ("Discussed LDCT, mammogram ordered.", []),
        ("Lung cancer screening discussed; will revisit at next visit.", []),
        ("Discussed LDCT, she declines colonoscopy.", []),
        ("Assessment and plan: lung cancer screening", []),
        ("Counseled on cessation, not ready to quit today, will check lipids.", []),
        ("Continue aspirin, LDCT in 2 months.", [("obtain", "low-dose", "plan", "planned")]),
        ("Repeat LDCT showed no change.", []),
        ("Have you set a quit date? No", []),
        ("LDCT ordered: No", []),
        ("Former smoker. Quit date: 3/15", []),
        ("If cravings persist will add nicotine gum", [("start", "nicotine", "plan", "conditional")]),
        ("LDCT not done, will order.", [("obtain", "low-dose", "plan", "planned")]),
        ("Lung-RADS 2, LDCT in 12 months.", [("obtain", "low-dose", "plan", "planned")]),
        ("Recommend she start varenicline.", [("start", "varenicline", "proposal", "recommended")]),
        ("Advised her to have an LDCT.", [("obtain", "low-dose", "proposal", "recommended")]),
        ("Discussed LDCT, referred to cardiology.", []),
        ("The list includes aspirin and nicotine gum.", []),
        ("Copied from 1/2/2023: will order LDCT.", []),
    ],
)
def test_sentences(text, expected):
    assert gist(text) == expected


def test_sections_and_headings_decide_what_is_meant():
    assert [action.target for action in planned(PLAN)] == [
        "bupropion",
        "quitline",
        "low-dose CT for lung cancer screening",
    ]
    assert [action.timing_date for action in planned(PLAN)] == [None, None, "2024-08-31"]


@pytest.mark.parametrize("change", [str.upper, lambda text: text.replace("\n", "\r\n")])
def test_case_and_line_ends_change_nothing(change):
    assert gist(change(PLAN)) == gist(PLAN)


def test_a_wrapped_sentence_is_one_sentence():
    text = "She is well. If the cravings persist over the coming weeks, we will consider adding nicotine gum."
    assert gist(textwrap.fill(text, 40)) == gist(text) == [("start", "nicotine", "proposal", "conditional")]


def test_a_refusal_is_recorded_as_one():
    scan, medicine = planned("Recommended LDCT but he declined; will start varenicline.")
    assert (scan.declined, scan.status, scan.request_intent, scan.modality) == (
        True,
        "declined",
        "proposal",
        "recommended",
    )
    assert not medicine.declined


@pytest.mark.parametrize(
    ("words", "timing", "day"),
    [
        ("tomorrow", "tomorrow", "2024-06-01"),
        ("in two weeks", "in two weeks", "2024-06-14"),
        ("in 9 months", "in 9 months", "2025-02-28"),
        ("on Friday", "Friday", "2024-06-07"),
        ("on March 3", "March 3", "2025-03-03"),
        ("on 7/4/2024", "7/4/2024", "2024-07-04"),
        ("in October 2024", "October 2024", "2024-10"),
        ("in 3-6 months", "in 3-6 months", None),
        ("next week", "next week", None),
        ("in 99999 years", "in 99999 years", None),
        ("for 12 weeks", None, None),
        ("after June 10", None, None),
    ],
)
def test_timing(words, timing, day):
    (action,) = planned(f"Will start varenicline {words}.")
    assert (action.timing, action.timing_date) == (timing, day)


def test_timing_needs_the_note_date_and_follows_the_date_order():
    assert [(a.timing, a.timing_date) for a in planned("Order LDCT in 2 weeks.", None)] == [("in 2 weeks", None)]
    assert planned("LDCT booked for 07/08/2024.", day_first=True)[0].timing_date == "2024-08-07"
    assert planned("Quit date moved from 6/10 to 6/24.")[0].timing_date == "2024-06-24"
    assert planned("LDCT ordered today.")[0].timing_date is None


def test_spans_point_into_the_note_as_given():
    note = "<p>Cough&nbsp;better.</p><p>Add NRT <b>if cravings persist</b>.</p>"
    (action,) = planned(note)
    assert (action.condition, note[action.start : action.end]) == ("if cravings persist", action.evidence)
    assert action.evidence.startswith("Add NRT")
    assert "cravings" not in repr(action)


def test_actions_never_change_the_status():
    for text, status in (
        ("Start varenicline. LDCT ordered.", "unknown"),
        ("Smokes daily. Will quit on July 4.", "current"),
    ):
        assert planned(text)
        assert smokeext.extract(text, note_date=FRIDAY).smoking_status == status


WORDS = "LDCT|quit date|varenicline|to quit|counsel|smoking|if|and|,|;|:|?|(|\n"
WORDS += "|will|not|declined|wife|in 2 weeks|2/29|today|sent|had"


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split("|")), max_size=12), st.sampled_from([None, FRIDAY]))
def test_any_jumble_gives_whole_records(words, day):
    text = " ".join(words)
    for action in finder().find(text, day):
        assert text[action.start : action.end] == action.evidence != ""
        assert (action.modality == "conditional") == (action.condition is not None)
