"""Builders for numbers and durations. Each takes the items that its rule matched, and returns None to reject them."""

from dataclasses import replace

from smokeext.engine.values.libraries import spelled_number
from smokeext.engine.values.parts import Builder, Built, Parts
from smokeext.engine.values.types import YEARS_IN, Ago, Amount, Duration, Quantity, Value

ONE = Amount.point(1)
# How many of the smaller unit make the larger, where that is a whole number.
_SUBUNITS = {("year", "month"): 12, ("week", "day"): 7}


def number_word(parts: Parts) -> Built:
    if parts.gives:
        return "<number>", Amount.point(float(parts.gives))
    return "<number>", Amount.point(sum(parts.numbers("ones", "teens", "tens")))


def long_number(parts: Parts) -> Built:
    value = spelled_number(" ".join(word for word in parts.words if word not in parts.lexicon.lists["determiner"]))
    return None if value is None else ("<number>", Amount.point(value))


def decimal(parts: Parts) -> Built:
    """The digits after "point" are said one by one."""
    whole = parts.items[0].value
    digits = "".join(f"{amount.low:g}" for amount in parts.all(Amount)[whole is not None :])
    if not digits.isdigit():
        return None
    return "<number>", Amount.point((whole.low if isinstance(whole, Amount) else 0) + float(f"0.{digits}"))


def fraction_word(parts: Parts) -> Built:
    (denominator,) = parts.numbers("denominator")
    numerator = (parts.first(Amount) or ONE).low
    return ("<fraction>", Amount.point(numerator / denominator)) if numerator < denominator else None


def plain_number(parts: Parts) -> Built:
    """A whole number and its fraction, or either alone."""
    amounts = parts.all(Amount)
    if len(amounts) > 1 and not (amounts[0].low.is_integer() and amounts[0].low >= 1):
        return None
    return "<number>", Amount.point(sum(amount.low for amount in amounts))


def value_range(parts: Parts) -> Built:
    low, high = parts.valued[0], parts.valued[-1]
    first, last = amount_of(low.value), amount_of(high.value)
    if first is None or last is None or not (first.is_point and last.is_point and first.low < last.low):
        return None
    if isinstance(low.value, Duration) and isinstance(high.value, Duration) and low.value.unit != high.value.unit:
        return None
    return high.word, _with_amount(high.value, Amount(first.low, last.low))


def hedged(parts: Parts) -> Built:
    item = parts.valued[0]
    if (amount := amount_of(item.value)) is not None:
        return item.word, _with_amount(item.value, replace(amount, hedged=True))
    if item.value is None or isinstance(item.value, Amount | Quantity | Duration):
        return None
    return item.word, replace(item.value, hedged=True)


def lower_bound(parts: Parts) -> Built:
    item = parts.valued[0]
    amount = amount_of(item.value)
    return (item.word, _with_amount(item.value, Amount(amount.low, None))) if amount else None


def ceiling(parts: Parts) -> Built:
    item = parts.valued[0]
    amount = amount_of(item.value)
    return (item.word, _with_amount(item.value, Amount(0, amount.high or amount.low))) if amount else None


def period(parts: Parts) -> Built:
    every = parts.first(Amount) or Amount.point(float(parts.gives or 1))
    return "<per>", Duration(every, parts.entries("period")[0])


def duration(parts: Parts) -> Built:
    size, unit = parts.entries("time_unit")[0].split()
    return "<duration>", Duration(count(parts).scaled(float(size)), unit)


def part_of_century(parts: Parts) -> Built:
    return "<duration>", Duration(count(parts).scaled(100), "year")


def two_units(parts: Parts) -> Built:
    """As in "10 years and 6 months", which is as precise as its smaller unit."""
    larger, smaller = parts.all(Duration)
    times = _SUBUNITS.get((larger.unit, smaller.unit))
    if not (times and larger.amount and smaller.amount and smaller.amount.low < times):
        return None
    return "<duration>", Duration(larger.amount.scaled(times).plus(smaller.amount), smaller.unit)


def slashed_duration(parts: Parts) -> Built:
    """British shorthand: 3/12 is three months."""
    number, _, whole = parts.items[0].parts[0].word.partition("/")
    unit = parts.lexicon.tables["slashed_unit"].get(whole)
    return ("<duration>", Duration(Amount.point(int(number)), unit)) if unit else None


def bare_years(parts: Parts) -> Built:
    return "<duration>", Duration(parts.first(Amount), "year")


def one_unit(parts: Parts) -> Built:
    """Reads a leftover "a month" as a duration. It was first read as "per month", but no amount came before it."""
    is_article = parts.items[0].parts[0].word in parts.lexicon.lists["indefinite_article"]
    return ("<duration>", parts.all(Duration)[0]) if is_article else None


def vague_duration(parts: Parts) -> Built:
    return "<duration>", Duration(None, "year")


def up_to_now(parts: Parts) -> Built:
    length = parts.first(Duration) or Duration(parts.first(Amount) or ONE, parts.gives or parts.words[-1])
    return ("<duration>", replace(length, up_to_now=True)) if length.unit in YEARS_IN else None


def age(parts: Parts) -> Built:
    amount = parts.first(Amount)
    return ("<age>", amount) if amount else None


def noise(parts: Parts) -> Built:
    """Marks figures that look relevant and are not, so that no later rule reads them."""
    return "<noise>", None


def reworded(parts: Parts) -> Built:
    """Replaces a word with the one that its neighbours show was meant."""
    return parts.gives, None


def count(parts: Parts) -> Amount:
    """The number beside a unit. It is 1 if none is written, and includes the half in "a year and a half"."""
    amounts = parts.all(Amount)
    extra = amounts.pop() if parts.has("addition") else Amount.point(0)
    return (amounts[0] if amounts else ONE).plus(extra)


def amount_of(value: Value | None) -> Amount | None:
    if isinstance(value, Ago):
        return value.length.amount
    if isinstance(value, Quantity | Duration):
        return value.amount
    return value if isinstance(value, Amount) else None


def _with_amount(value: Value | None, amount: Amount) -> Value:
    if isinstance(value, Ago):
        return replace(value, length=replace(value.length, amount=amount))
    return replace(value, amount=amount) if isinstance(value, Quantity | Duration) else amount


BUILDERS: dict[str, Builder] = {
    builder.__name__: builder
    for builder in (
        *(number_word, long_number, decimal, fraction_word, plain_number, value_range, hedged, lower_bound, ceiling),
        reworded,
        *(
            period,
            duration,
            part_of_century,
            two_units,
            slashed_duration,
            bare_years,
            one_unit,
            vague_duration,
            up_to_now,
            age,
            noise,
        ),
    )
}
