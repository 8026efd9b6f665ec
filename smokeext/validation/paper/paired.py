"""Paired tests of F1 scores, and the correction for testing many rows."""

from collections.abc import Sequence
from typing import Any

from smokeext.validation.scoring.statistics import Estimate, ItemCounts, resampled_estimate, resampled_totals

SWAPS = 10_000
_SWAPS_AT_ONCE = 500  # bounds the memory
_ROUNDING = 1e-12


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's step-down correction, which holds however the tests depend on each other."""
    adjusted, highest = [1.0] * len(p_values), 0.0
    for rank, place in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, p_values[place] * (len(p_values) - rank))
        adjusted[place] = min(1.0, highest)
    return adjusted


def f1_test(first: ItemCounts, second: ItemCounts) -> tuple[Estimate, float | None]:
    """First minus second in mean F1, and its two-sided p. Each note has three counts for each class."""
    pairs = [[*one, *other] for one, other in zip(first, second, strict=True)]
    difference = resampled_estimate(_gap, resampled_totals(pairs))
    return difference, None if difference["value"] is None else _permutation_p(pairs, difference["value"])


def _gap(*totals: Any) -> Any:
    half = len(totals) // 2
    return _mean_f1(totals[:half]) - _mean_f1(totals[half:])


def _mean_f1(totals: Sequence[Any]) -> Any:
    import numpy as np

    right, missed, unsupported = (np.array(totals[start::3]) for start in range(3))
    occurring = 2 * right + missed + unsupported
    # Swapping weighted counts can leave a rounding error where a class has gone.
    occurs = occurring > 1e-9
    return (2 * right / np.where(occurs, occurring, 1)).sum(axis=0) / occurs.sum(axis=0)


def _permutation_p(pairs: ItemCounts, observed: float) -> float:
    """How often a gap this wide arises when each note's two predictions are swapped on the toss of a coin."""
    import numpy as np

    distinct, times = np.unique(np.array(pairs, dtype=float), axis=0, return_counts=True)
    totals = times @ distinct
    changes = np.roll(distinct, distinct.shape[1] // 2, axis=1) - distinct
    differ = changes.any(axis=1)
    random, as_wide = np.random.RandomState(0), 0
    for _ in range(SWAPS // _SWAPS_AT_ONCE):
        swapped = random.binomial(times[differ], 0.5, (_SWAPS_AT_ONCE, differ.sum()))
        with np.errstate(invalid="ignore"):
            gaps = _gap(*(totals + swapped @ changes[differ]).T)
        as_wide += int((~(np.abs(gaps) < abs(observed) - _ROUNDING)).sum())
    return (as_wide + 1) / (SWAPS + 1)
