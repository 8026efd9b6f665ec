"""Small inputs for the kinds of fault that readers of smoking history are known to have."""

import csv
from pathlib import Path

import pytest

import smokeext
from smokeext.result.history import TEN_FIELDS

FOLDER = Path(__file__).parents[1] / "data/faults"


def rows(name):
    with (FOLDER / name).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def spelled(value):
    try:
        return round(float(value), 1) if not isinstance(value, bool) else str(value).lower()
    except (TypeError, ValueError):
        return value or ""


CASES = [
    pytest.param(note, answer, id=f"{answer['challenge_tags']}-{note['patient_id']}")
    for note, answer in zip(rows("notes.csv"), rows("answers.csv"), strict=True)
]


@pytest.mark.parametrize(("note", "answer"), CASES)
def test_fault(note, answer):
    [history] = smokeext.Extractor().pipe([note])
    assert [spelled(getattr(history, name)) for name in TEN_FIELDS] == [spelled(answer[name]) for name in TEN_FIELDS]
