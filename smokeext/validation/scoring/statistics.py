"""Shares, intervals and tests. Every interval is at 95%."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import NormalDist
from typing import Any, TypeAlias, TypedDict

Z = NormalDist().inv_cdf(0.975)
_RESAMPLES = 2000

Confusion: TypeAlias = Mapping[tuple[str, str], float]  # (answer, prediction) -> notes
ItemCounts: TypeAlias = Sequence[Sequence[float]]  # for each note: its items that are right, missed and unsupported


class Share(TypedDict):
    count: int
    n: int
    share: float | None
    low: float | None
    high: float | None


class Estimate(TypedDict):
    value: float | None
    low: float | None
    high: float | None


def share(outcomes: Iterable[tuple[bool, float]]) -> Share:
    """The weighted share of true outcomes, with Wilson's interval; `count` and `n` are plain numbers of notes."""
    cells = Counter(outcomes)
    n, count = cells.total(), sum(times for (hit, _), times in cells.items() if hit)
    if not n:
        return Share(count=0, n=0, share=None, low=None, high=None)
    total = math.fsum(weight * times for (_, weight), times in cells.items())
    estimate = math.fsum(weight * times for (hit, weight), times in cells.items() if hit) / total
    effective_n = total**2 / math.fsum(weight**2 * times for (_, weight), times in cells.items())
    # Kish's size is too hopeful when the rare outcome sits in the heavy notes; the observed variance is too hopeful
    # when those notes happen to show none. The smaller of the two sizes guards against both.
    variance = math.fsum((weight * (hit - estimate)) ** 2 * times for (hit, weight), times in cells.items()) / total**2
    if 0 < count < n:
        effective_n = min(effective_n, estimate * (1 - estimate) / variance)
    low, high = _wilson(estimate, effective_n)
    return Share(count=count, n=n, share=estimate, low=low, high=high)


def _wilson(estimate: float, n: float) -> tuple[float, float]:
    centre = estimate + Z**2 / (2 * n)
    spread = Z * math.sqrt(estimate * (1 - estimate) / n + Z**2 / (4 * n**2))
    scale = 1 + Z**2 / n
    return (centre - spread) / scale if estimate > 0 else 0.0, (centre + spread) / scale if estimate < 1 else 1.0


def class_scores(confusion: Confusion, label: str) -> dict[str, float | None]:
    right = confusion.get((label, label), 0)
    answered = sum(notes for (answer, _), notes in confusion.items() if answer == label)
    predicted = sum(notes for (_, prediction), notes in confusion.items() if prediction == label)
    return {
        "precision": right / predicted if predicted else None,
        "recall": right / answered if answered else None,
        "f1": 2 * right / (answered + predicted) if answered + predicted else None,
    }


def macro_f1(outcomes: Iterable[tuple[str, str, float]], labels: tuple[str, ...]) -> Estimate:
    """Mean F1 over the labels that occur, from (answer, prediction, weight), with a seeded bootstrap interval."""
    import numpy as np

    cells = sorted(Counter(outcomes).items())
    counts = np.array([times for _, times in cells])
    weights = np.array([weight for (_, _, weight), _ in cells])
    answered = np.array([[answer == label for label in labels] for (answer, _, _), _ in cells])
    predicted = np.array([[prediction == label for label in labels] for (_, prediction, _), _ in cells])
    # RandomState's stream, unlike Generator's, is frozen across NumPy releases.
    resamples = np.random.RandomState(0).multinomial(counts.sum(), counts / counts.sum(), _RESAMPLES)
    notes = np.vstack([counts, resamples]) * weights
    occurring = notes @ answered + notes @ predicted
    f1 = 2 * (notes @ (answered & predicted)) / np.where(occurring > 0, occurring, 1)
    scores = f1.sum(axis=1) / (occurring > 0).sum(axis=1)
    return _with_interval(float(scores[0]), *map(float, np.quantile(scores[1:], [0.025, 0.975])))


def item_scores(counts: ItemCounts) -> dict[str, Estimate]:
    """Precision, recall and F1 over the items of all notes."""
    scores: dict[str, Callable[..., Any]] = {
        "precision": lambda right, _, unsupported: right / (right + unsupported),
        "recall": lambda right, missed, _: right / (right + missed),
        "f1": _f1,
    }
    totals = resampled_totals(counts)
    return {name: resampled_estimate(score, totals) for name, score in scores.items()}


def f1_difference(first: ItemCounts, second: ItemCounts) -> Estimate:
    """First minus second, on the same notes."""
    totals = resampled_totals([[*one, *other] for one, other in zip(first, second, strict=True)])
    return resampled_estimate(lambda *sums: _f1(*sums[:3]) - _f1(*sums[3:]), totals)


def _f1(right: Any, missed: Any, unsupported: Any) -> Any:
    return 2 * right / (2 * right + missed + unsupported)


def resampled_totals(counts: ItemCounts) -> Any:
    """For each count, its total and then its total in each resample. Whole notes are drawn, as items err together."""
    import numpy as np

    distinct, times = np.unique(np.array(counts, dtype=float), axis=0, return_counts=True)
    resamples = np.random.RandomState(0).multinomial(times.sum(), times / times.sum(), _RESAMPLES)
    return (np.vstack([times, resamples]) @ distinct).T


def resampled_estimate(score: Callable[..., Any], totals: Any) -> Estimate:
    import numpy as np

    with np.errstate(invalid="ignore"):
        scores = score(*totals)
    if np.isnan(scores[0]):
        return Estimate(value=None, low=None, high=None)
    return _with_interval(float(scores[0]), *map(float, np.nanquantile(scores[1:], [0.025, 0.975])))


def _with_interval(value: float, low: float, high: float) -> Estimate:
    if math.isclose(low, high):  # resampling flawless notes says nothing of the uncertainty
        return Estimate(value=value, low=None, high=None)
    return Estimate(value=value, low=low, high=high)


def paired_difference(outcomes: Iterable[tuple[bool, bool, float]]) -> Estimate:
    """First share minus second, from (first right, second right, weight), with Agresti and Min's interval."""
    points = [(first - second, weight, 1.0) for first, second, weight in outcomes]
    total = math.fsum(weight for _, weight, _ in points)
    observed = math.fsum(gap * weight for gap, weight, _ in points) / total
    typical_weight = math.fsum(weight**2 for _, weight, _ in points) / total
    points += [(gap, typical_weight, 0.5) for gap in (1, -1, 0, 0)]
    total += 2 * typical_weight
    centre = math.fsum(gap * weight * times for gap, weight, times in points) / total
    spread = Z * math.sqrt(math.fsum((weight * (gap - centre)) ** 2 * times for gap, weight, times in points)) / total
    return Estimate(value=observed, low=max(-1.0, centre - spread), high=min(1.0, centre + spread))


def mcnemar(only_first: list[float], only_second: list[float]) -> float:
    """Two-sided p from the weights of the notes that only one system got right: exact where they are all equal."""
    weights = only_first + only_second
    if len(set(weights)) > 1:
        z = (math.fsum(only_first) - math.fsum(only_second)) / math.hypot(*weights)
        return math.erfc(abs(z) / math.sqrt(2))
    n, fewer = len(weights), min(len(only_first), len(only_second))
    log_terms = (math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1) for k in range(fewer + 1))
    return min(1.0, 2 * math.fsum(math.exp(term - n * math.log(2)) for term in log_terms))


def kappa(observed: Share, by_chance: float) -> Estimate:
    """Cohen's kappa, undefined where chance alone gives full agreement. The observed share's interval is rescaled."""

    def rescaled(agreement: float | None) -> float | None:
        if agreement is None or math.isclose(by_chance, 1):
            return None
        return max(-1.0, (agreement - by_chance) / (1 - by_chance))

    return Estimate(value=rescaled(observed["share"]), low=rescaled(observed["low"]), high=rescaled(observed["high"]))
