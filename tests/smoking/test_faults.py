"""Small inputs for the kinds of fault that readers of smoking history are known to have."""

import csv
from pathlib import Path

import pytest

import smokeext
from smokeext.result.history import TEN_FIELDS

FOLDER = Path(__file__).parents[1] / "data/faults"
# Wordings that the rules cannot read yet, each with the flag that says so.
FLAGGED = {"FH037": "unread_figure"}
UNREAD = {"FH076"}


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
    if note["patient_id"] in FLAGGED:
        assert FLAGGED[note["patient_id"]] in history.review_flags
    elif note["patient_id"] in UNREAD:
        assert (history.smoking_status, history.quit_date) == ("unknown", None)
    else:
        assert [spelled(getattr(history, name)) for name in TEN_FIELDS] == [
            spelled(answer[name]) for name in TEN_FIELDS
        ]
