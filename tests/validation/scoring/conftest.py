import pytest

from smokeext.validation.api import evaluate
from tests.validation.scoring.tables import write


@pytest.fixture
def evaluated(tmp_path):
    """Scores rows by way of real CSV files."""

    def run(predictions, answers):
        return evaluate(write(tmp_path / "predictions.csv", predictions), write(tmp_path / "answers.csv", answers))

    return run
