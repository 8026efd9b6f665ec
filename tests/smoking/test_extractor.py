import json
import pickle
from datetime import date, datetime, timedelta, timezone

import numpy as np
import pandas as pd
import pytest
import spacy

import smokeext
from tests.reading import read

NOTE = (
    "She smoked 1.5 packs a day for 12 years, then half a pack a day for 10 years. "
    "She stopped in 2005 but relapsed, and quit for good 8 years ago. Her husband still smokes 2 ppd."
)


@pytest.mark.parametrize(
    "note_date",
    [
        "2024-01-01",
        "2024-01-01T00:30:00+09:00",
        date(2024, 1, 1),
        datetime(2024, 1, 1, 0, 30, tzinfo=timezone(timedelta(hours=9))),
        pd.Timestamp("2024-01-01"),
        np.datetime64("2024-01-01"),
    ],
)
def test_the_note_date_is_the_written_day(note_date):
    assert smokeext.extract("Quit smoking yesterday.", note_date=note_date).quit_date == "2023-12-31"


@pytest.mark.parametrize("missing", [None, "", pd.NaT, pd.NA, float("nan")])
def test_a_missing_date_or_age_is_no_error(missing):
    assert smokeext.extract("Quit smoking yesterday.", note_date=missing, age=missing).review_flags == ("no_anchor",)


@pytest.mark.parametrize(
    ("text", "inputs", "code"),
    [
        (" ", {}, "no_text"),
        (b"secret smokes", {}, "bad_text"),
        ("secret smokes", {"note_date": "secret"}, "bad_note_date"),
        ("secret smokes", {"note_date": "2024-02-30"}, "bad_note_date"),
        ("secret smokes", {"age": 200}, "bad_age"),
        ("secret " * 150_000, {}, "note_too_long"),
        ("secret " + "smokes " * 20_000, {}, "sentence_too_long"),
        ("secret " + "smokes " * 301, {}, "sentence_too_long"),
        ("secret. " + "Smokes. " * 20_000, {}, "too_many_mentions"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_failure_is_a_typed_error_without_note_text(text, inputs, code):
    with pytest.raises(smokeext.NoteError) as failure:
        smokeext.extract(text, **inputs)
    assert failure.value.code == pickle.loads(pickle.dumps(failure.value)).code == code
    assert "secret" not in str(failure.value)


def test_long_runs_below_the_limits_are_read():
    assert read("Smokes 1 ppd x 10 years " + "=" * 200_000).pack_years == 10


def test_repr_holds_no_note_text():
    history = read(NOTE)
    assert "packs a day" not in repr(history) + repr(history.mentions)
    assert not any(entry.text in repr(entry) for entry in history.trace if entry.text)


def test_explanation_gives_the_words_the_rule_the_arithmetic_and_what_was_set_aside():
    account = read(NOTE).explain()
    assert "1.5 packs/day × 12 years + 0.5 × 10 = 23" in account
    assert "«quit for good 8 years ago»" in account and "[quit.years_ago]" in account
    assert "the husband's" in account and "«stopped in 2005»" in account.partition("Set aside")[2]


def test_a_null_says_why():
    assert "not for how long" in read("Smokes 1 ppd.").explain()


def test_to_dict_is_json():
    assert json.loads(json.dumps(read(NOTE).to_dict()))["pack_years"] == 23


def test_pipe_takes_texts_and_mappings_lazily():
    histories = smokeext.Extractor().pipe(["Smokes.", {"text": NOTE, "note_date": "2020-01-01"}, None])
    assert (next(histories).smoking_status, next(histories).quit_date) == ("current", "2012")
    with pytest.raises(smokeext.NoteError):
        next(histories)


def test_an_unknown_policy_is_named():
    with pytest.raises(smokeext.RuleError, match="strict or wright"):
        smokeext.Extractor("lenient")


def test_the_ruleset_tells_settings_apart():
    extractors = smokeext.Extractor(), smokeext.Extractor("wright"), smokeext.Extractor(day_first=True)
    assert len({extractor.ruleset for extractor in extractors}) == 3


def test_spacy_component_shows_mentions_and_survives_serialising():
    nlp = spacy.blank("en")
    nlp.add_pipe("smokeext")
    doc = nlp.make_doc(NOTE)
    doc._.note_date, doc._.age = "2024-05-31", 62
    doc = spacy.tokens.Doc(nlp.vocab).from_bytes(nlp(doc).to_bytes())
    assert doc._.smoking_history == read(NOTE)
    smokes = next(span for span in doc.spans["smokeext"] if span.text == "smokes")
    assert (smokes._.experiencer, smokes._.product, smokes._.certainty) == ("other", "cigarette", "affirmed")
