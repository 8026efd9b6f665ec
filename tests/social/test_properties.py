"""Invented words in known sentences: the values stay, or change as English demands."""

import random
import re

import pytest

from smokeext import read_social
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.dictionary import classes_of
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.social.record import RISKS
from tests.social.phrasings import LINES, parsed

HARDSHIPS = [
    ("is homeless", "housing"),
    ("is behind on rent", "housing"),
    ("runs out of food", "food"),
    ("cannot pay the bills", "financial"),
    ("is lonely", "isolation"),
]


def invented(seed):
    chance = random.Random(seed)
    return "".join(chance.choice("bdgkptvz") + chance.choice("aou") for _ in range(3)) + chance.choice("kmp")


def values(note):
    found = read_social(note, note_date="2026-01-15")
    return {risk: getattr(found, risk) for risk in RISKS if getattr(found, risk) != "not_documented"}


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(("hardship", "risk"), HARDSHIPS)
def test_a_hardship_is_read_among_unknown_words(hardship, risk, seed):
    word = invented(seed)
    assert values(f"She has {word} and {hardship}.") == {risk: "present"}
    assert values(f"Denies {word}, but she {hardship}.") == {risk: "present"}
    assert values(f"No {word}. She {hardship} because of her {word}.") == {risk: "present"}
    assert values(f"I suspect she {hardship} since the {word}.") == {risk: "uncertain"}
    assert values(f"Her brother, a {word}, {hardship}.") == {}
    assert values(f"Call the {word} if she {hardship}.") == {}


@pytest.mark.parametrize("seed", range(10))
def test_an_unknown_word_takes_its_part_from_its_place(seed):
    word = invented(seed)
    assert values(f"She cannot afford her {word}.") == {"financial": "present"}
    assert values(f"Denies {word}, homelessness or loneliness.") == {"housing": "absent", "isolation": "absent"}
    assert values(f"His {word} is homeless.") == {}
    assert values(f"She ran out of {word}.") == {}
    assert values(f"She has no food {word}.") == {}
    assert values(f"Trouble with {word} at home.") == {}
    assert values(f"He lives in a {word}.") == {}


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(("hardship", "risk"), HARDSHIPS)
def test_a_question_is_never_its_own_answer(hardship, risk, seed):
    question = f"Has the {invented(seed)} said that she {hardship}?"
    assert values(question) == values(f"{question} ____") == values(f"{question} {invented(seed + 9)}") == {}
    assert values(f"{question} Yes") == {risk: "present"}
    assert values(f"{question} No") == {risk: "absent"}


def with_one_word_invented(note, function_words, seed):
    """The note once for each noun, verb and adjective, with an invented word of the same ending in its place."""
    for match in re.finditer(r"\b[A-Za-z]{3,}\b(?!')", note):
        word, classes = match[0].lower(), classes_of(match[0].lower())
        if classes.is_listed and not classes.adverb and word not in function_words:
            is_past = "past" in classes.forms and "base" not in classes.forms
            has_s = classes.plural or "s" in classes.forms
            ending = "ing" if "ing" in classes.forms else "ed" if is_past else "s" * has_s
            yield note[: match.start()] + invented(seed) + ending + note[match.end() :]


def test_an_invented_word_never_reverses_a_value_without_a_flag():
    function_words = Lexicon(Rulebook(whole=False)).function_words
    opposite, tried, reversed_ = {"present": "absent", "absent": "present"}, 0, []
    for seed, (note, expected) in enumerate(map(parsed, LINES)):
        # Where a note speaks twice of a risk, the statement that is left whole may rightly decide.
        is_one_statement = not re.search(r"[;.?:]\s|\b(but|and|which)\b", note)
        for text in with_one_word_invented(note, function_words, seed) if is_one_statement else ():
            found, tried = read_social(text, note_date="2026-01-15"), tried + 1
            if not found.review_flags and any(getattr(found, risk) == opposite.get(expected[risk]) for risk in RISKS):
                reversed_.append(text)
    assert tried > 1000
    assert reversed_ == []


def test_any_jumble_of_known_words_is_read_and_its_evidence_is_in_the_note():
    chance = random.Random(1)
    words = (
        "no not denies food rent homeless and or , ; : ? . ( ) - \n | yes never true her son who they cannot pay for "
        "lives in car lonely once a week support friends was until 2019 resolved error actually SDOH negative [x] 's"
    )
    for _ in range(400):
        note = " ".join(chance.choices(words.split(" "), k=chance.randint(1, 25))) + " x"
        found = read_social(note)
        assert all(note[entry.start : entry.end] == entry.text for entry in found.trace)
        assert all(bool(found.as_row()[f"{r}_evidence"]) == (getattr(found, r) != "not_documented") for r in RISKS)
