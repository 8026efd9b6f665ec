"""An action is found by its frame, so a word that nobody has seen must do as well as a listed one."""

import random
import textwrap

import pytest

from smokeext.intents.reader import intent_reader

RANDOM = random.Random(13)
WORDS = ["".join(RANDOM.choice("bdfkvz") + RANDOM.choice("aou") for _ in range(3)) + "x" for _ in range(12)]
FRAMES = [
    ("Start {} 10 mg daily.", "medication", "ordered", False),
    ("We will continue {}.", "medication", "planned", True),
    ("I prescribed {} for the cough.", "medication", "ordered", True),
    ("Stop {}pril.", "medication", "prohibited", False),
    ("Check a {} level.", "laboratory", "ordered", False),
    ("We will order a {}.", "laboratory", "planned", True),
    ("Consider {}ectomy.", "procedure", "considered", False),
    ("A {} scan is recommended.", "imaging", "recommended", False),
    ("Refer to {}.", "referral", "ordered", False),
    ("Monitor her {} if she is dizzy.", "monitoring", "conditional", False),
    ("I recommended {} to lower her pressure.", "medication", "recommended", True),
    ("She should be on {}.", "medication", "recommended", True),
    ("We will bump up her {}.", "medication", "planned", True),
    ("We will send the urine for {}.", "laboratory", "planned", True),
    ("She is scheduled next week to have a {}.", "procedure", "planned", True),
    ("Plan: {} for pain.", "medication", "ordered", True),
    ("Plan: {} on Monday.", "laboratory", "ordered", True),
    ("Discharge medications: {}.", "medication", "ordered", False),
]
NO_ACTION = [
    "She takes {} 10 mg daily.",
    "We discussed {}.",
    "HPI: {} was prescribed.",
    "There is no need for {}.",
    "Plan: possible {}.",
    "Plan:\n1. {}.",
]


def find(note):
    return intent_reader().find(note)


@pytest.mark.parametrize(("frame", "category", "modality", "is_guess"), FRAMES)
def test_an_invented_target_is_found(frame, category, modality, is_guess):
    for word in WORDS:
        (found,) = find(frame.format(word))
        assert word in found.target
        assert (found.category, found.modality, "guessed_category" in found.review_flags) == (
            category,
            modality,
            is_guess,
        )


@pytest.mark.parametrize("frame", NO_ACTION)
def test_an_invented_word_alone_makes_no_action(frame):
    assert [found for word in WORDS for found in find(frame.format(word))] == []


def test_each_item_of_a_list_gets_a_row_and_a_purpose_gets_none():
    chance = random.Random(1)
    for _ in range(20):
        *items, last, purpose = chance.sample(WORDS, chance.randint(3, 7))
        note = f"We will order {', '.join(items)} and {last} to look for {purpose}."
        assert [found.target for found in find(note)] == [*items, last]


def test_case_and_wrapping_change_nothing():
    chance = random.Random(2)
    for _ in range(10):
        note = "Plan: " + " ".join(frame.format(chance.choice(WORDS)) for frame, *_ in chance.sample(FRAMES[:-3], 8))
        answers = [
            [(" ".join(found.target.lower().split()), found.category, found.modality) for found in find(text)]
            for text in (note, note.upper(), textwrap.fill(note, chance.randint(60, 80)))
        ]
        assert len(answers[0]) == 8
        assert answers[0] == answers[1] == answers[2]


def test_any_jumble_of_a_plan_s_words_can_be_read():
    chance = random.Random(3)
    words = " ".join([*(frame for frame, *_ in FRAMES), *NO_ACTION, "( ) / ; : , and or to not PT follow-up"]).split()
    for _ in range(300):
        note = " ".join(chance.choices(words, k=chance.randint(1, 14))).format(*WORDS, *WORDS)
        assert all(note[one.target_start : one.target_end] == one.target != "" for one in find(note))
