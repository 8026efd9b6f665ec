"""Intervals for a stratified sample, by the method of variance estimates recovery (MOVER).

The usual survey intervals take a stratum in which no miss was seen to have none. Here each stratum has its exact
interval, and these are combined, so a large stratum that was thinly sampled widens the result as it should.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from smokeext.validation.scoring.statistics import Estimate, Z

_TAIL = 0.025
_HALVINGS = 50
_UNDEFINED = Estimate(value=None, low=None, high=None)


class Stratum(NamedTuple):
    size: int
    reviewed: int
    hits: int
    others: int  # with the hits, fewer than were reviewed if some are excluded


class Limits(NamedTuple):
    value: float
    low: float
    high: float


def stratified_share(strata: Sequence[Stratum]) -> Estimate:
    """Hits among hits and others, as for a predictive value."""
    strata = [stratum for stratum in strata if stratum.hits + stratum.others]
    if not strata:
        return _UNDEFINED
    sizes = [size * (hits + others) / reviewed for size, reviewed, hits, others in strata]
    shares = [exact_share(stratum.hits, stratum.hits + stratum.others) for stratum in strata]
    whole = math.fsum(sizes)
    mean = math.fsum(size * share.value for size, share in zip(sizes, shares, strict=True)) / whole
    # The strata's sizes would differ among other patients, and are themselves estimates where some are excluded.
    between = math.fsum(
        size * (1 + (stratum.size - size) / stratum.reviewed) * (share.value - mean) ** 2
        for stratum, size, share in zip(strata, sizes, shares, strict=True)
    )
    total = _sum(sizes, shares, between)
    return Estimate(value=mean, low=total.low / whole, high=min(1.0, total.high / whole))


def share_of_hits(ours: Sequence[Stratum], others: Sequence[Stratum]) -> Estimate:
    """Of all hits, the share that lies in our strata, as for sensitivity."""
    inside, outside = _hits(ours), _hits(others)
    if not inside.value + outside.value:
        return _UNDEFINED
    value = inside.value / (inside.value + outside.value)
    return Estimate(value=value, low=_lowest_share(inside, outside), high=1 - _lowest_share(outside, inside))


def _hits(strata: Sequence[Stratum]) -> Limits:
    shares = [exact_share(stratum.hits, stratum.reviewed) for stratum in strata]
    sizes = [stratum.size for stratum in strata]
    # A stratum's size varies as a Poisson count. With every patient reviewed, this is most of the uncertainty.
    between = math.fsum(size * share.value**2 for size, share in zip(sizes, shares, strict=True))
    total = _sum(sizes, shares, between)
    # An empty stratum among these patients need not be empty among others: Z² is the score limit for a count of none.
    return total if strata else Limits(0, 0, Z**2)


def _sum(sizes: Sequence[float], shares: Sequence[Limits], variance: float) -> Limits:
    pairs, extra = list(zip(sizes, shares, strict=True)), Z * math.sqrt(variance)
    total = math.fsum(size * share.value for size, share in pairs)
    below = math.hypot(extra, *(size * (share.value - share.low) for size, share in pairs))
    above = math.hypot(extra, *(size * (share.high - share.value) for size, share in pairs))
    return Limits(total, max(0.0, total - below), total + above)


def _lowest_share(part: Limits, rest: Limits) -> float:
    """From Donner and Zou's lower limit for part / rest, in a form that allows either to be zero."""
    product = part.value * rest.value
    above, below = part.low * (2 * part.value - part.low), rest.high * (2 * rest.value - rest.high)
    return above and above / (above + product + math.sqrt(max(0.0, product**2 - above * below)))


@lru_cache(maxsize=4096)
def exact_share(hits: int, n: int) -> Limits:
    """Clopper and Pearson's interval."""
    return Limits(hits / n, _exact_low(hits, n), 1 - _exact_low(n - hits, n))


def _exact_low(hits: int, n: int) -> float:
    if not hits:
        return 0.0
    ways = {k: math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1) for k in range(hits, n + 1)}
    low, high = 0.0, hits / n
    for _ in range(_HALVINGS):
        share = (low + high) / 2
        as_many = sum(math.exp(log + k * math.log(share) + (n - k) * math.log1p(-share)) for k, log in ways.items())
        low, high = (share, high) if as_many < _TAIL else (low, share)
    return low
