import random

import pytest

from smokeext.validation.scoring.statistics import kappa, macro_f1, mcnemar, paired_difference, share


def unweighted(hits, n):
    return share((index < hits, 1.0) for index in range(n))


@pytest.mark.parametrize(
    ("hits", "n", "low", "high"),
    [
        (81, 263, 0.2553, 0.3662),
        (15, 148, 0.0624, 0.1605),
        (0, 20, 0, 0.1611),
        (1, 29, 0.0061, 0.1718),
        (20, 20, 0.8389, 1),
    ],
)
def test_wilson_intervals(hits, n, low, high):
    figure = unweighted(hits, n)
    assert (figure["low"], figure["high"]) == pytest.approx((low, high), abs=1e-4)


def test_a_share_of_nothing_is_undefined():
    assert share([]) == {"count": 0, "n": 0, "share": None, "low": None, "high": None}


def test_equal_weights_change_nothing():
    assert share((index < 7, 12.5) for index in range(10)) == pytest.approx(unweighted(7, 10))


@pytest.mark.parametrize("accuracies", [(0.99, 0.9, 0.5), (0.8, 0.99, 0.99), (1.0, 1.0, 0.6)])
def test_weighted_intervals_cover_the_truth(accuracies):
    strata = list(zip((9000, 900, 100), (70, 22, 8), accuracies, strict=True))
    truth = sum(size * accuracy for size, _, accuracy in strata) / 10_000
    dice, covered = random.Random(1), 0
    for _ in range(500):
        figure = share((dice.random() < accuracy, size / n) for size, n, accuracy in strata for _ in range(n))
        covered += figure["low"] <= truth <= figure["high"]
    assert covered / 500 >= 0.93


def test_macro_f1_averages_the_classes_that_occur():
    outcomes = [("a", "a", 1.0)] * 8 + [("a", "b", 1.0)] * 2 + [("b", "b", 1.0)] * 4 + [("b", "none", 1.0)]
    figure = macro_f1(outcomes, ("a", "b", "c"))
    assert figure["value"] == pytest.approx((16 / 18 + 8 / 11) / 2)
    assert figure["low"] < figure["value"] < figure["high"]
    assert macro_f1(outcomes[::-1], ("a", "b", "c")) == figure


def test_flawless_notes_get_no_bootstrap_interval():
    assert macro_f1([("a", "a", 1.0), ("b", "b", 1.0)], ("a", "b")) == {"value": 1.0, "low": None, "high": None}


@pytest.mark.parametrize(("first", "second", "p"), [(0, 0, 1), (5, 5, 1), (6, 0, 2 / 64), (1, 7, 18 / 256)])
def test_mcnemar_is_exact(first, second, p):
    assert mcnemar([1.0] * first, [1.0] * second) == pytest.approx(p)


def test_mcnemar_survives_large_counts():
    assert mcnemar([1.0] * 5100, [1.0] * 4900) == pytest.approx(0.0466, abs=1e-4)


def test_weighted_mcnemar_lets_heavy_notes_count_for_more():
    assert mcnemar([4.0] * 2, [1.0] * 8) == 1
    assert mcnemar([4.0, 3.0], []) == pytest.approx(0.1615, abs=1e-4)  # z = 7 / 5


def test_paired_difference_adds_half_a_note_to_each_cell():
    outcomes = [(True, False, 1.0)] * 12 + [(False, True, 1.0)] * 4 + [(True, True, 1.0)] * 84
    centre, spread = 8 / 102, 1.959964 * (17 - 8**2 / 102) ** 0.5 / 102
    assert paired_difference(outcomes) == pytest.approx(
        {"value": 0.08, "low": centre - spread, "high": centre + spread}
    )


def test_kappa():
    assert kappa(unweighted(35, 50), 0.5)["value"] == pytest.approx(0.4)
    assert kappa(unweighted(50, 50), 1.0)["value"] is None
