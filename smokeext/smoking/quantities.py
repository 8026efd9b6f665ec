"""Builders for packs, rates and pack-years, and what a bare figure means under a form's label."""

from dataclasses import replace

from smokeext.engine.values.amounts import ONE, count
from smokeext.engine.values.parts import Builder, Built, Parts
from smokeext.engine.values.types import Ago, Amount, AtAge, Duration, Item, Quantity, Value

PACK = "pack"
_PACKS_IN_A_CIGARETTE = 1 / 20
_DAYS_IN = {"day": 1.0, "week": 7.0, "month": 365.25 / 12}


def total(parts: Parts) -> Built:
    amount = parts.first(Amount)
    return "<total>", Quantity(replace(amount, hedged=True) if amount and parts.has("hedge") else amount, PACK)


def packs(parts: Parts) -> Built:
    units = [word for word in parts.words if word in parts.lexicon.lists["unit"]]
    size, unit = max((float(parts.lexicon.tables["unit"][word]), word) for word in units)
    is_daily = unit in parts.lexicon.lists["daily_unit"]
    kind = "<rate>" if is_daily else "<count>" if size < 1 else "<packs>"
    is_vague = parts.has("vague_count") or "<mask>" in parts.words or "<blank>" in parts.words
    return kind, Quantity(None if is_vague else count(parts).scaled(size), unit, has_period=is_daily)


def rate(parts: Parts) -> Built:
    quantity = parts.first(Quantity)
    if quantity is None:
        number = parts.first(Amount)
        if parts.gives and not number and parts.items[1].parts[0].word == "/":
            return None  # "packs/day" with no number is a heading
        counted = number and number.scaled(_PACKS_IN_A_CIGARETTE)
        quantity = Quantity(number or ONE, PACK) if parts.gives == PACK else Quantity(counted, "")
    per = parts.first(Duration) or Duration(ONE, "day")
    has_period = "<per>" in parts.words or parts.has("period")
    amount = quantity.amount and daily(quantity.amount, per)
    return "<rate>", Quantity(amount, quantity.unit, has_period) if amount else Quantity(None, quantity.unit)


def daily(amount: Amount, per: Duration) -> Amount | None:
    if per.amount is None or per.amount.low <= 0:
        return None
    days = _DAYS_IN[per.unit]
    return amount.times(Amount(1 / (days * (per.amount.high or per.amount.low)), 1 / (days * per.amount.low)))


def rate_lasting(parts: Parts) -> Built:
    if parts.all(Quantity)[0].has_period or parts.all(Duration)[0].unit not in _DAYS_IN:
        return None
    built = rate(parts)
    return (built[0], replace(built[1], has_period=True)) if built and isinstance(built[1], Quantity) else None


def rate_on_some_days(parts: Parts) -> Built:
    quantity, days = parts.all(Quantity)[0], parts.first(Amount)
    amount = quantity.amount.times(days.scaled(1 / 7)) if quantity.amount and days else None
    return "<rate>", replace(quantity, amount=amount)


def unknown_rate(_: Parts) -> Built:
    return "<rate>", Quantity(None, "")


def one_or_more(parts: Parts) -> Built:
    """Reads "a pack or two" as a range."""
    (quantity,), (most,) = parts.all(Quantity), parts.all(Amount)
    size = float(parts.lexicon.tables["unit"][quantity.unit])
    if quantity.amount is None or quantity.amount.low != size or most.low <= 1:
        return None
    return parts.words[0], replace(quantity, amount=Amount(size, size * most.low))


def restated(parts: Parts) -> Built:
    """Reads an amount given twice, as in "20 cigarettes (about 1 pack)". Only the first wording counts."""
    first, second = (item for item in parts.valued if isinstance(item.value, Quantity))
    one, other = parts.all(Quantity)
    is_same = one.amount is not None and other.amount is not None and one.amount.same_as(other.amount)
    if not is_same and not ("(" in parts.words and one.unit != other.unit and one.amount and other.amount):
        return None
    if second.word == "<rate>" and first.word != "<rate>":
        return ("<rate>", replace(one, has_period=True)) if is_same else None
    return first.word, one


BUILDERS: dict[str, Builder] = {
    builder.__name__: builder
    for builder in (total, packs, rate, rate_lasting, rate_on_some_days, unknown_rate, one_or_more, restated)
}


def read_field(item: Item, means: str) -> Built:
    value = item.value
    if isinstance(value, Duration) and value.amount:
        if means in {"start_age", "quit_age"} and value.unit == "year":
            return "<time>", AtAge(value.amount, value.amount.hedged)
        return ("<time>", Ago(value)) if means == "years_since_quit" else None
    if means in {"cigarettes_per_day", "packs_per_day", "amount"} and item.word == "<count>" and value:
        return "<rate>", value
    if not isinstance(value, Amount):
        return None
    typed: dict[str, tuple[str, Value]] = {
        "packs_per_day": ("<rate>", Quantity(value, PACK)),
        "packs_per_week": ("<rate>", Quantity(value.scaled(1 / 7), PACK)),
        "cigarettes_per_day": ("<rate>", Quantity(value.scaled(_PACKS_IN_A_CIGARETTE), "")),
        "pack_years": ("<total>", Quantity(value, PACK)),
        "years_smoked": ("<duration>", Duration(value, "year")),
        "years_off": ("<duration>", Duration(value, "year")),
        "years_since_quit": ("<time>", Ago(Duration(value, "year"))),
        "start_age": ("<time>", AtAge(value, value.hedged)),
        "quit_age": ("<time>", AtAge(value, value.hedged)),
    }
    return typed.get(means)
