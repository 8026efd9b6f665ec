"""Whole notes and short phrasings, end to end."""

import csv
from pathlib import Path

import pandas as pd
import pytest

import smokeext
from tests.reading import cases, gist

DATA = Path(__file__).parents[1] / "data"


@pytest.mark.parametrize(("text", "answer"), cases((DATA / "phrasings.txt").read_text()))
def test_phrasing(text, answer):
    assert gist(text) == answer


def test_every_policy_note_is_wholly_right_with_verbatim_evidence():
    with (DATA / "policy/notes.csv").open(newline="", encoding="utf-8") as file:
        notes = list(csv.DictReader(file))
    rows = []
    for note, history in zip(notes, smokeext.Extractor().pipe(notes), strict=True):
        text = note["progress_note"]
        for evidence in (history.status_evidence, history.pack_years_evidence, history.quit_date_evidence):
            assert evidence is None or (evidence and evidence in text)
        assert all(entry.text == text[entry.start : entry.end] for entry in history.trace if entry.text is not None)
        assert (history.status_evidence is None) == (history.status_reason == "not_documented")
        assert (history.pack_years_evidence is None) == (history.pack_years_min is None)
        rows.append({"patient_id": note["patient_id"], **history.to_dict()})
    score = smokeext.evaluate(pd.DataFrame(rows), DATA / "policy/answers.csv").to_dict()["all_fields"]
    assert score["count"] == score["n"] == 155
