import pandas as pd
import pytest

import smokeext
from tests.validation.scoring.tables import counts, row, write

ANSWERS = [row(1, quit_date="2019", quit_date_precision="year"), row(2, "never"), row(3, "unknown")]


@pytest.mark.parametrize("options", [{}, {"dtype": str}, {"dtype_backend": "numpy_nullable"}])
def test_a_frame_scores_as_its_file_does_whatever_types_pandas_gave_it(tmp_path, options):
    path = write(tmp_path / "answers.csv", ANSWERS)
    frame = pd.read_csv(path, **options)
    assert smokeext.evaluate(frame, frame).to_dict() == smokeext.evaluate(path, path).to_dict()
    assert counts(smokeext.evaluate(frame, path).to_dict()["raw"]["all_fields"]) == (3, 3)


def test_flags_may_be_lists():
    predictions = pd.DataFrame(ANSWERS).assign(review_flags=[["a", "b"], [], ("a",)])
    by_flag = smokeext.evaluate(predictions, pd.DataFrame(ANSWERS)).to_dict()["flags"]["by_flag"]
    assert {flag: figures["count"] for flag, figures in by_flag.items()} == {"a": 2, "b": 1}


def test_comparing_frames():
    answers = pd.DataFrame(ANSWERS)
    comparison = smokeext.compare(answers, answers.head(1), answers)
    assert comparison.to_dict()["all_fields"]["only_first"] == 2
    assert "2 of 3 answers have no prediction in the second DataFrame" in repr(comparison)


def test_anything_else_is_refused():
    with pytest.raises(
        smokeext.InputError, match="expected a pandas DataFrame, a Polars DataFrame or an Arrow table, not list"
    ):
        smokeext.evaluate(ANSWERS, pd.DataFrame(ANSWERS))
