"""How often the 95% intervals of `smokeext validate` hold the true value, by a seeded simulation.

python benchmarks/interval_coverage.py [--runs N]

Each run draws a new cohort from known shares, samples it as `sample --eligibility` does, and reviews the sample
without error. The usual linearised survey interval is shown beside ours for sensitivity.
"""

import argparse
import math
from collections import defaultdict
from typing import NamedTuple

import numpy as np

from smokeext.validation.eligibility.accuracy import measures
from smokeext.validation.eligibility.intervals import Stratum
from smokeext.validation.eligibility.strata import STRATA
from smokeext.validation.sampling import allocate


class Scenario(NamedTuple):
    cohort: int
    sample: int
    shares: tuple[float, ...]  # of the patients, in each stratum
    eligible: tuple[float, ...]  # the share of each stratum that is truly eligible
    excluded: tuple[float, ...] = (0, 0, 0, 0, 0)  # the share for whom the reviewer cannot tell


CLINIC, REFERRALS = (0.1, 0.1, 0.15, 0.1, 0.55), (0.5, 0.15, 0.05, 0.2, 0.1)
SCENARIOS = {
    "a clinic": Scenario(20_000, 200, CLINIC, (0.95, 0.3, 0.05, 0.05, 0.002)),
    "a clinic, large sample": Scenario(20_000, 1000, CLINIC, (0.95, 0.3, 0.05, 0.05, 0.002)),
    "a clinic, small sample": Scenario(20_000, 50, CLINIC, (0.95, 0.3, 0.05, 0.05, 0.002)),
    "misses hidden in the largest stratum": Scenario(20_000, 200, CLINIC, (0.98, 0.02, 0.01, 0.01, 0.02)),
    "a poor reader": Scenario(20_000, 200, CLINIC, (0.6, 0.5, 0.3, 0.3, 0.15)),
    "some excluded": Scenario(20_000, 200, CLINIC, (0.95, 0.5, 0.2, 0.05, 0.01), (0.05, 0.5, 0.8, 0.1, 0.05)),
    "referrals": Scenario(2000, 200, REFERRALS, (0.9, 0.4, 0.2, 0.1, 0.02)),
    "everyone reviewed": Scenario(200, 200, REFERRALS, (0.9, 0.4, 0.2, 0.1, 0.02)),
}


def true_values(scenario: Scenario, positives: int) -> dict[str, float]:
    counted = np.multiply(scenario.shares, np.subtract(1, scenario.excluded))
    hits = counted * scenario.eligible
    tp, fn = hits[:positives].sum(), hits[positives:].sum()
    fp, tn = counted[:positives].sum() - tp, counted[positives:].sum() - fn
    pairs = {"sensitivity": (tp, fn), "specificity": (tn, fp), "ppv": (tp, fp), "npv": (tn, fn)}
    return {name: part / (part + rest) for name, (part, rest) in (pairs | {"prevalence": (tp + fn, tn + fp)}).items()}


def linearised_sensitivity(strata: list[Stratum], positives: int) -> tuple[float, float]:
    found = [stratum.size * stratum.hits / stratum.reviewed for stratum in strata]
    value = sum(found[:positives]) / sum(found)
    variance = sum(
        ((place < positives) - value) ** 2 * size**2 * hits * (reviewed - hits) / reviewed**2 / max(1, reviewed - 1)
        for place, (size, reviewed, hits, _) in enumerate(strata)
    )
    spread = 1.96 * math.sqrt(variance) / sum(found)
    return value - spread, value + spread


def reviewed_sample(scenario: Scenario, random: np.random.RandomState) -> list[Stratum]:
    sizes = dict(zip(STRATA, map(int, random.multinomial(scenario.cohort, scenario.shares)), strict=True))
    drawn, strata = allocate(sizes, scenario.sample, {}), []
    for name, eligible, excluded in zip(STRATA, scenario.eligible, scenario.excluded, strict=True):
        counted = random.binomial(drawn[name], 1 - excluded)
        hits = random.binomial(counted, eligible)
        strata.append(Stratum(sizes[name], drawn[name], hits, counted - hits))
    return strata


def coverage(scenario: Scenario, runs: int) -> dict[tuple[str, str], float]:
    """By how `insufficient` is counted, and by measure."""
    random, held = np.random.RandomState(0), defaultdict(list)
    for _ in range(runs):
        strata = reviewed_sample(scenario, random)
        for counting, positives in (("negative", 1), ("positive", 3)):
            truth = true_values(scenario, positives)
            for row in measures(strata[:positives], strata[positives:]):
                held[counting, row["measure"]].append(row["low"] <= truth[row["measure"]] <= row["high"])
            low, high = linearised_sensitivity(strata, positives)
            held[counting, "linearised"].append(low <= truth["sensitivity"] <= high)
    return {name: float(np.mean(outcomes)) for name, outcomes in held.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=2000)
    runs = parser.parse_args().runs
    for name, scenario in SCENARIOS.items():
        found = coverage(scenario, runs)
        for counting in ("negative", "positive"):
            shares = (f"{measure} {share:.1%}" for (each, measure), share in found.items() if each == counting)
            print(f"{name}, insufficient as {counting}: {', '.join(shares)}")


if __name__ == "__main__":
    main()
