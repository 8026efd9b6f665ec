from collections import Counter

import pytest

from smokeext.cli.main import main
from tests.validation.scoring.tables import read, row, write

RESULTS = [
    *(row(n, "unknown", review_flags="") for n in range(900)),
    *(row(n, "former") for n in range(900, 996)),
    *(row(n, "former", review_flags="conflict") for n in range(996, 999)),
    {"patient_id": "999", "error": "no_text"},
]


@pytest.fixture
def sample(tmp_path):
    def run(results, *options, exit_code=0):
        output = tmp_path / "sample.csv"
        assert main(["sample", write(tmp_path / "results.csv", results), "-o", str(output), *options]) == exit_code
        return read(output) if output.exists() else None

    return run


def test_rare_strata_are_seen_and_the_weights_add_up(sample):
    rows = sample(RESULTS, "--size", "60")
    drawn = Counter(each["sample_stratum"] for each in rows)
    assert drawn == {"unknown_unflagged": 43, "former_unflagged": 14, "former_flagged": 2, "error": 1}
    assert sum(float(each["sample_weight"]) for each in rows) == pytest.approx(1000)
    assert len({each["sample_stratum"] for each in rows[:14]}) > 1


def test_the_draw_depends_on_the_seed_and_not_on_the_order(sample):
    def ids(results, seed):
        return [each["patient_id"] for each in sample(results, "--size", "30", "--seed", seed)]

    assert ids(RESULTS, "1") == ids(RESULTS[::-1], "1")
    assert set(ids(RESULTS, "1")) != set(ids(RESULTS, "2"))


def test_a_small_population_is_taken_whole(sample):
    assert [each["sample_weight"] for each in sample(RESULTS[-7:])] == ["1"] * 7


def test_with_notes_it_holds_their_text_and_no_prediction(sample, tmp_path):
    notes = write(
        tmp_path / "notes.csv", [{"MRN": n, "Visit Date": "1/31/2024", "HPI": f"note {n}"} for n in range(1000)]
    )
    rows = sample(RESULTS, "--size", "10", "--notes", notes, "--text-column", "HPI")
    assert [each["progress_note"] for each in rows] == [f"note {each['patient_id']}" for each in rows]
    assert (len(rows), rows[0]["note_date"], "smoking_status" in rows[0]) == (10, "2024-01-31", False)


@pytest.mark.parametrize(
    ("results", "size", "message"),
    [
        (RESULTS, "5", "draw at least 7"),
        ([row(1), row(1)], "5", "give each note its own note_id"),
        ([row(1), row("")], "5", "data row 2: it has no note_id or patient_id"),
        ([{"patient_id": "1", "progress_note": "Smokes."}], "5", "sample the output of `smokeext extract`"),
    ],
)
def test_what_cannot_be_sampled(sample, capsys, results, size, message):
    assert sample(results, "--size", size, exit_code=1) is None
    assert message in capsys.readouterr().err


def test_the_wrong_notes_are_refused(sample, tmp_path, capsys):
    notes = write(tmp_path / "notes.csv", [{"patient_id": "0", "text": "Smokes."}])
    assert sample(RESULTS[:3], "--notes", notes, exit_code=1) is None
    assert "lacks 2 of the sampled notes" in capsys.readouterr().err
