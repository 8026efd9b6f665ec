from pathlib import Path

import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import smokeext
from smokeext.cli.main import main

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize(
    ("twin", "command", "source"),
    [
        (smokeext.findings_frame, "findings", "chest_reports.csv"),
        (smokeext.actions_frame, "actions", "notes.csv"),
        (smokeext.social_frame, "social", "social_notes.csv"),
    ],
)
def test_every_kind_of_frame_gets_the_rows_of_the_command(twin, command, source, tmp_path):
    assert main([command, str(EXAMPLES / source), "-o", str(tmp_path / "out.parquet"), "-q"]) == 0
    expected = pl.read_parquet(tmp_path / "out.parquet")
    notes = pd.read_csv(EXAMPLES / source, dtype=str)
    assert len(expected) == 3
    assert pl.from_pandas(twin(notes)).equals(expected)
    assert twin(pl.from_pandas(notes)).equals(expected)
    assert twin(pa.Table.from_pandas(notes)).to_pylist() == expected.to_dicts()


def test_each_action_has_the_index_of_its_note():
    texts = ["Order LDCT. Start varenicline.", "Knee pain.", None]
    notes = pd.DataFrame({"hpi": texts, "site": ["a", "b", "c"]}, index=[7, 8, 9])
    actions = smokeext.actions_frame(notes, text_column="hpi", keep="site", evidence=False)
    assert list(zip(actions.index, actions["site"], actions["error"].fillna(""), strict=True)) == [
        (7, "a", ""),
        (7, "a", ""),
        (9, "c", "no_text"),
    ]
    assert actions["evidence"].isna().all()


def test_an_empty_frame_and_a_mistyped_keyword():
    notes = pd.DataFrame({"text": []})
    assert smokeext.findings_frame(notes).dtypes["lung_rads_s"] == "boolean"
    with pytest.raises(TypeError, match="txt_column"):
        smokeext.findings_frame(notes, txt_column="text")
