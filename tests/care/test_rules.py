"""Runs the examples and near misses of patterns/care and rules/care, and tries words that no rule knows."""

from datetime import date

import pytest

from smokeext.care.reader import CareReader, care_reader
from smokeext.engine.rulebook.kinds import Phrased
from smokeext.engine.rulebook.rules import RuleFile

DAY = date(2024, 5, 31)
READER = care_reader()
SITE = """\
format: 1
terms:
  - id: site.lung_check
    description: Our programme's name for the scan.
    means: screening_scan
    phrases: [lung check]
    examples: [Lung check ordered.]
modifiers:
  - id: site.bumped
    description: A booking that fell through.
    means: scan_cancelled
    direction: bidirectional
    phrases: [bumped]
    examples: [LDCT bumped.]
"""


def cases(key):
    texts = [(rule, example["text"]) for rule in READER.rules for example in getattr(rule, key)]
    return [pytest.param(rule, text, id=f"{rule.id}:{text}") for rule, text in texts]


def kinds(text, reader=READER):
    return [fact.kind for fact in reader.facts(text, DAY) if not fact.kind.startswith("unclear")]


@pytest.mark.parametrize(("rule", "text"), cases("examples"))
def test_example(rule, text):
    assert rule.id in READER.fired(text, DAY)


@pytest.mark.parametrize(("rule", "text"), cases("near_misses"))
def test_near_miss(rule, text):
    assert rule.id not in READER.fired(text, DAY)


def test_every_rule_is_complete():
    assert all(rule.examples for rule in READER.rules)
    assert all(rule.near_misses for rule in READER.rules if isinstance(rule, Phrased))


@pytest.mark.parametrize("word", ["blorvet", "quandle", "snarfer"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Her {} has lung cancer.", []),
        ("His {} was diagnosed with lung cancer.", []),
        ("The {} died of lung cancer last year.", []),
        ("Her {} is on hospice.", []),
        ("Her {} passed away.", []),
        ("A {} about lung cancer.", []),
        ("She {}ed lung cancer.", []),
        ("He {}s he has lung cancer.", []),
        ("Lung cancer {} given.", []),
        ("Her {} had an LDCT in 2023.", []),
        ("LDCT {} completed 3/2023.", []),
        ("LDCT {}ed on 3/4/2023.", []),
        ("Discussed LDCT. She declines {}.", []),
        ("LDCT discussed, {} ordered.", []),
        ("LDCT ordered. The {} was cancelled.", ["order"]),
        ("LDCT 3/2023 showed a {}.", ["scan"]),
        ("LDCT was cancelled because of {}.", ["cancelled"]),
        ("History of {}, lung cancer and gout.", ["lung_cancer"]),
    ],
)
def test_an_invented_word(text, expected, word):
    assert kinds(text.format(word)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "<p>History of lung&nbsp;<b>cancer</b>.</p>",
        "{\\rtf1\\ansi History of lung \\b cancer\\b0 .\\par}",
        "She has a long and well documented personal history of stage two lung \r\ncancer, and is otherwise well.",
        "HISTORY OF LUNG CANCER",
    ],
)
def test_a_note_as_it_is_saved_reads_like_a_clean_one(text):
    assert kinds(text) == ["lung_cancer"]


def test_a_site_adds_a_name_and_a_modifier():
    reader, note = CareReader((RuleFile("site.yaml", SITE),)), "Lung check bumped."
    assert (kinds(note), kinds(note, reader)) == ([], ["cancelled"])


def test_a_fact_shows_no_words_of_the_note():
    assert "Zelda" not in repr(READER.facts("Zelda's LDCT 3/2023 was negative. LDCT ordered for Zelda.", DAY))
