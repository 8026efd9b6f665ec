import pytest

from smokeext import InputError
from smokeext.validation.api import evaluate
from tests.validation.scoring.tables import counts, row, write


def answer(patient_id, **cells):
    ranges = {"pack_years_min": "14", "pack_years_max": "15", "quit_year_min": "2018", "quit_year_max": "2020"}
    return {"patient_id": str(patient_id), "smoking_status": "former", "pack_years": "14.5", **ranges, **cells}


@pytest.mark.parametrize(
    ("pack_years", "quit_date", "right"),
    [
        ("13.5", "2018-01-01", True),
        ("15.5", "2020-12", True),
        ("13.4", "2019", False),
        ("15.6", "2019", False),
        ("", "2019", False),
        ("14", "2017-12-31", False),
        ("14", "2021", False),
        ("14", "", False),
    ],
)
def test_values_must_lie_in_the_accepted_range(evaluated, pack_years, quit_date, right):
    figures = evaluated([row(1, pack_years=pack_years, quit_date=quit_date)], [answer(1)]).to_dict()
    assert (figures["scheme"], figures["all_fields"]["count"]) == ("wright", right)


def test_an_empty_range_accepts_only_an_empty_value(evaluated):
    empty = dict.fromkeys(("pack_years_min", "pack_years_max", "quit_year_min", "quit_year_max"), "")
    predictions = [row(1, pack_years="", quit_date=""), row(2, pack_years="0")]
    fields = evaluated(predictions, [answer(1, **empty), answer(2, **empty)]).to_dict()["fields"]
    assert counts(fields["pack_years"]) == counts(fields["quit_year"]) == (1, 2)


def test_a_system_may_give_the_quit_year_itself(evaluated):
    prediction = {"patient_id": "1", "smoking_status": "former", "pack_years": "14", "quit_year": "2019"}
    assert evaluated([prediction], [answer(1)]).to_dict()["all_fields"]["count"] == 1


def test_screening_decisions_are_scored_apart(evaluated):
    pairs = [
        ("eligible|not_eligible", "insufficient"),
        ("eligible|not_eligible", "eligible"),
        ("eligible", "insufficient"),
        ("eligible", "not_eligible"),
        ("insufficient", "eligible"),
    ]
    figures = evaluated(
        [row(n, pack_years="14", acs2023=decision) for n, (_, decision) in enumerate(pairs)],
        [answer(n, acs2023=accepted, uspstf2021=accepted) for n, (accepted, _) in enumerate(pairs)],
    ).to_dict()
    [(guideline, screening)] = figures["screening"].items()
    assert (guideline, counts(screening["agreement"])) == ("acs2023", (2, 5))
    assert (screening["missed_eligible"], screening["wrongly_eligible"]) == (2, 1)
    assert counts(figures["all_fields"]) == (5, 5)


@pytest.mark.parametrize(
    ("place", "expected"),
    [
        ("", {"basic": (1, 1), "messy": (0, 1), "complex": (0, 1)}),
        ("basic", {"basic": (1, 1)}),
        ("basic/answers.csv", {"basic": (1, 1)}),
    ],
)
def test_the_native_layout_names_the_conditions(tmp_path, place, expected):
    for condition in ("basic", "messy", "complex"):
        write(tmp_path / "clone" / condition / "answers.csv", [answer(condition.upper())])
    predictions = write(tmp_path / "p.csv", [row("basic/notes/BASIC", pack_years="14"), row("MESSY")])
    conditions = evaluate(predictions, tmp_path / "clone" / place).to_dict()["subgroups"]["condition"]
    assert [(name, counts(group["all_fields"])) for name, group in conditions.items()] == list(expected.items())


def test_half_a_range_and_a_folder_with_no_key_are_errors(evaluated, tmp_path):
    with pytest.raises(InputError, match="must be a range"):
        evaluated([row(1)], [answer(1, quit_year_max="")])
    (tmp_path / "empty").mkdir()
    with pytest.raises(InputError, match=r"has no answers\.csv"):
        evaluate(tmp_path / "predictions.csv", tmp_path / "empty")
