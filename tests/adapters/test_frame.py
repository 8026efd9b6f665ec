from datetime import date
from pathlib import Path

import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import smokeext
from smokeext.result.history import TEN_FIELDS
from smokeext.schema import COLUMNS, arrow_schema

EXAMPLES = Path(__file__).parents[2] / "examples" / "notes.csv"


def test_each_row_is_what_extract_gives_under_the_same_index():
    notes = pd.read_csv(EXAMPLES)
    notes.index = pd.Index(["twice", "twice", *range(len(notes) - 2)], name="key")
    before = notes.copy()
    results = smokeext.extract_frame(notes)
    pd.testing.assert_index_equal(results.index, notes.index)
    pd.testing.assert_frame_equal(notes, before)
    rows = pa.Table.from_pandas(results.reset_index(drop=True), arrow_schema()).to_pylist()
    for note, row in zip(notes.itertuples(), rows, strict=True):
        history = smokeext.extract(note.progress_note, note_date=note.note_date, age=note.age)
        assert [row[field] for field in TEN_FIELDS] == [getattr(history, field) for field in TEN_FIELDS]


@pytest.mark.parametrize("texts", [[], [None], ["Never smoked."]])
def test_dtypes_are_nullable_whatever_the_rows(texts):
    results = smokeext.extract_frame(pd.DataFrame({"text": texts}))
    assert list(results.columns) == list(COLUMNS)
    dtypes = results.dtypes[["note_id", "age", "pack_years", "quit_date", "quit_date_approximate"]]
    assert list(map(str, dtypes)) == ["string", "Int64", "Float64", "string", "boolean"]


def test_pandas_values_are_understood():
    late_evening = pd.Timestamp("2024-05-31 23:30", tz="America/Chicago")
    notes = {"Person ID": [7, None], "Date": [late_evening, pd.NaT], "dob": [date(1962, 6, 1), pd.NA], "TEXT": "Quit."}
    results = smokeext.extract_frame(pd.DataFrame(notes))[["patient_id", "note_date", "age", "error"]]
    assert results.iloc[0].dropna().tolist() == ["7", "2024-05-31", 61]
    assert results.iloc[1].isna().all()


def test_columns_can_be_named_and_kept():
    notes = pd.DataFrame({"hpi": ["Never smoked."], "who": ["007"], "seen": ["03/04/2024"], "site": [3]})
    results = smokeext.extract_frame(
        notes,
        extractor=smokeext.Extractor(day_first=True),
        text_column="hpi",
        patient_id_column="who",
        date_column="seen",
        keep="site",
        evidence=False,
    )
    shown = results.loc[0, ["patient_id", "note_date", "smoking_status", "site"]]
    assert shown.tolist() == ["007", "2024-04-03", "never", "3"]
    assert results["status_evidence"].isna().all()


def test_a_bad_row_is_an_error_and_a_missing_column_raises():
    results = smokeext.extract_frame(pd.DataFrame({"text": [None, "Quit."], "note_date": ["2024-05-31", "soon"]}))
    assert results["error"].tolist() == ["no_text", "bad_note_date"]
    assert results[list(TEN_FIELDS)].isna().all(axis=None)
    with pytest.raises(smokeext.InputError, match="text_column"):
        smokeext.extract_frame(pd.DataFrame({"hpi": ["Quit."]}))


def test_numpy_booleans_are_spelled_as_in_a_file():
    notes = pd.DataFrame({"text": ["Smokes."] * 3, "seen": pd.array([True, False, None], dtype="boolean")})
    assert smokeext.extract_frame(notes, keep="seen")["seen"].fillna("null").tolist() == ["true", "false", "null"]


def test_confidence_is_a_column_on_request():
    notes = pd.DataFrame({"text": ["Never smoked.", None], "site": "north", "Confidence": "theirs"})
    results = smokeext.extract_frame(notes, keep="site", confidence=True)
    assert list(results.columns) == [*COLUMNS, "confidence", "site"]
    assert results["confidence"].fillna("null").tolist() == ["high", "null"]
    with pytest.raises(smokeext.InputError, match="cannot keep 'Confidence'"):
        smokeext.extract_frame(notes, keep="confidence", confidence=True)


@pytest.mark.parametrize("kind", [pa.table, pa.record_batch, pl.DataFrame])
def test_polars_and_arrow_tables_come_back_as_they_went_in(kind):
    columns = {
        "patient_id": [7, 8],
        "note_date": [date(2024, 5, 31), None],
        "text": ["Quit smoking 3 years ago.", None],
    }
    notes = kind(columns)
    for function in (smokeext.extract_frame, smokeext.patients_frame):
        results = function(notes)
        assert type(results) is type(notes)
        assert pa.table(results).to_pylist() == function(pd.DataFrame(columns)).to_dict("records")
    assert smokeext.patients_frame(smokeext.extract_frame(notes)).shape[0] == 2
    assert smokeext.extract_frame(notes.slice(0, 0)).shape == (0, len(COLUMNS))


@pytest.mark.parametrize("kind", [pd.DataFrame, pa.table, pl.DataFrame, dict])
def test_pipe_does_not_read_a_tables_column_names_as_notes(kind):
    with pytest.raises(TypeError, match="extract_frame"):
        smokeext.Extractor().pipe(kind({"smoker": ["Never smoked."]}))
