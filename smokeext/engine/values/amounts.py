"""Builders for numbers, quantities and durations. Each takes the items that its rule matched; None declines."""

from dataclasses import replace

from smokeext.engine.values.libraries import spelled_number
from smokeext.engine.values.parts import Built, Parts
from smokeext.engine.values.types import Ago, Amount, Duration, Quantity, Value

_PACKS_IN = {"pack": 1.0, "ppd": 1.0, "cigarette": 1 / 20, "cpd": 1 / 20, "carton": 10.0}
_DAYS_IN = {"day": 1.0, "week": 7.0, "month": 365.25 / 12}
_ONE = Amount.point(1)


def number_word(parts: Parts) -> Built:
    if "hundred" not in parts.words:
        return "<number>", Amount.point(sum(parts.numbers("ones", "teens", "tens")))
    if parts.words in {("hundred",), ("a", "hundred"), ("one", "hundred")}:
        return "<number>", Amount.point(100)
    value = spelled_number(" ".join("one" if word == "a" else word for word in parts.words))
    return None if value is None else ("<number>", Amount.point(value))


def fraction_word(parts: Parts) -> Built:
    (denominator,) = parts.numbers("denominator")
    numerator = (parts.first(Amount) or _ONE).low
    return ("<fraction>", Amount.point(numerator / denominator)) if numerator < denominator else None


def plain_number(parts: Parts) -> Built:
    """A whole number and its fraction, or either alone."""
    amounts = parts.all(Amount)
    if len(amounts) > 1 and not (amounts[0].low.is_integer() and amounts[0].low >= 1):
        return None
    return "<number>", Amount.point(sum(amount.low for amount in amounts))


def value_range(parts: Parts) -> Built:
    low, high = parts.valued[0], parts.valued[-1]
    first, last = _amount_of(low.value), _amount_of(high.value)
    if first is None or last is None or not (first.is_point and last.is_point and first.low < last.low):
        return None
    if isinstance(low.value, Duration) and isinstance(high.value, Duration) and low.value.unit != high.value.unit:
        return None
    return high.word, _with_amount(high.value, Amount(first.low, last.low))


def hedged(parts: Parts) -> Built:
    item = parts.valued[0]
    if (amount := _amount_of(item.value)) is not None:
        return item.word, _with_amount(item.value, replace(amount, hedged=True))
    if item.value is None or isinstance(item.value, Amount | Quantity | Duration):
        return None
    return item.word, replace(item.value, hedged=True)


def lower_bound(parts: Parts) -> Built:
    item = parts.valued[0]
    amount = _amount_of(item.value)
    return (item.word, _with_amount(item.value, Amount(amount.low, None))) if amount else None


def ceiling(parts: Parts) -> Built:
    item = parts.valued[0]
    amount = _amount_of(item.value)
    return (item.word, _with_amount(item.value, Amount(0, amount.high or amount.low))) if amount else None


def total(parts: Parts) -> Built:
    amount = parts.first(Amount)
    return "<total>", Quantity(replace(amount, hedged=True) if amount and parts.has("hedge") else amount, "pack")


def stated_result(parts: Parts) -> Built:
    return parts.valued[-1].word, parts.all(Quantity)[-1]


def packs(parts: Parts) -> Built:
    unit = next(word for word in parts.words if word in _PACKS_IN)
    amount = _count(parts)
    if parts.has("vague_count"):
        return "<count>", Quantity(None, unit, has_period=False)
    kind = "<rate>" if unit in {"ppd", "cpd"} else "<count>" if unit == "cigarette" else "<packs>"
    return kind, Quantity(amount.scaled(_PACKS_IN[unit]), unit, has_period=kind == "<rate>")


def period(parts: Parts) -> Built:
    unit = next(parts.lexicon.numbers["period"][word] for word in parts.words if word in parts.lexicon.lists["period"])
    every = parts.first(Amount) or Amount.point(2 if "other" in parts.words else 1)
    return "<per>", Duration(every, unit)


def rate(parts: Parts) -> Built:
    quantity = parts.first(Quantity)
    if quantity is None:
        count = parts.first(Amount)
        if parts.words[0] == "pack" and parts.items[1].parts[:1] and parts.items[1].parts[0].word == "/":
            return None  # "packs/day" with no number is a heading
        quantity = (
            Quantity(count or _ONE, "pack") if "pack" in parts.words else Quantity(count and count.scaled(1 / 20), "")
        )
    per = parts.first(Duration) or Duration(_ONE, "day")
    if quantity.amount is None or per.amount is None or per.amount.low <= 0:
        return "<rate>", Quantity(None, quantity.unit)
    days = _DAYS_IN[per.unit]
    daily = Amount(1 / (days * (per.amount.high or per.amount.low)), 1 / (days * per.amount.low))
    return "<rate>", Quantity(
        quantity.amount.times(daily), quantity.unit, has_period="<per>" in parts.words or "day" in parts.words
    )


def rate_lasting(parts: Parts) -> Built:
    if parts.all(Quantity)[0].has_period:
        return None
    built = rate(parts)
    return (built[0], replace(built[1], has_period=True)) if built and isinstance(built[1], Quantity) else None


def rate_on_some_days(parts: Parts) -> Built:
    quantity, days = parts.all(Quantity)[0], parts.first(Amount)
    amount = quantity.amount.times(days.scaled(1 / 7)) if quantity.amount and days else None
    return "<rate>", replace(quantity, amount=amount)


def restated(parts: Parts) -> Built:
    """Keeps the first wording, so that a hedge in the restatement is none."""
    first, second = (item for item in parts.valued if isinstance(item.value, Quantity))
    one, other = parts.all(Quantity)
    is_same = one.amount is not None and other.amount is not None and one.amount.same_as(other.amount)
    if not is_same and not ("(" in parts.words and one.unit != other.unit and one.amount and other.amount):
        return None
    if second.word == "<rate>" and first.word != "<rate>":
        return ("<rate>", replace(one, has_period=True)) if is_same else None
    return first.word, one


def duration(parts: Parts) -> Built:
    unit = next(parts.lexicon.numbers["time_unit"][w] for w in parts.words if w in parts.lexicon.lists["time_unit"])
    amount = _count(parts)
    if unit == "decade":
        amount, unit = amount.scaled(10), "year"
    return "<duration>", Duration(amount, unit)


def bare_years(parts: Parts) -> Built:
    return "<duration>", Duration(parts.first(Amount), "year")


def one_unit(parts: Parts) -> Built:
    """Takes back "a month" from the periods, where no amount went before it."""
    return ("<duration>", parts.all(Duration)[0]) if parts.items[0].parts[0].word == "a" else None


def vague_duration(parts: Parts) -> Built:
    return "<duration>", Duration(None, "year")


def up_to_now(parts: Parts) -> Built:
    return "<duration>", replace(parts.first(Duration) or Duration(_ONE, parts.words[-1]), up_to_now=True)


def age(parts: Parts) -> Built:
    amount = parts.first(Amount)
    return ("<age>", amount) if amount else None


def noise(parts: Parts) -> Built:
    """Figures that only look like ours."""
    return "<noise>", None


def _count(parts: Parts) -> Amount:
    """The number beside a unit: one where none is written, with the half of "a pack and a half"."""
    amounts = parts.all(Amount)
    extra = amounts.pop() if "and" in parts.words else Amount.point(0)
    return (amounts[0] if amounts else _ONE).plus(extra)


def _amount_of(value: Value | None) -> Amount | None:
    if isinstance(value, Ago):
        return value.length.amount
    if isinstance(value, Quantity | Duration):
        return value.amount
    return value if isinstance(value, Amount) else None


def _with_amount(value: Value | None, amount: Amount) -> Value:
    if isinstance(value, Ago):
        return replace(value, length=replace(value.length, amount=amount))
    return replace(value, amount=amount) if isinstance(value, Quantity | Duration) else amount
