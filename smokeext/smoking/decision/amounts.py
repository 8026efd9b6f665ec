"""Converts an amount of pack-years to the result's fields."""

from smokeext.engine.values.types import Amount


def rounded(value: float | None) -> float | None:
    # The 1e-9 makes a value such as 2.675 round up, although its float is slightly less.
    return None if value is None else round(value + 1e-9, 2)


def bounds_of(
    amount: Amount | None, *, midpoints: bool = False
) -> tuple[float | None, float | None, float | None, str]:
    """The values of pack_years, pack_years_min, pack_years_max and pack_years_type."""
    if amount is None:
        return None, None, None, "unknown"
    low, high = rounded(amount.low), rounded(amount.high)
    if amount.high is None:
        return low if midpoints else None, low, None, "lower_bound"
    if not amount.is_point:
        return rounded((amount.low + amount.high) / 2) if midpoints else None, low, high, "range"
    return low, low, high, "approximate" if amount.hedged else "exact"
