"""Builders for the value rules of patterns/findings."""

from itertools import pairwise

from smokeext.engine.values.libraries import millimetres
from smokeext.engine.values.parts import Builder, Built, Parts
from smokeext.engine.values.types import Amount, Duration, Item

_HIGHEST_GRADE = 4
_MOST_DIGITS_AFTER_UNIT = 1


def power(parts: Parts) -> Built:
    _, unit, exponent = parts.items
    is_joined = unit.end == exponent.start and exponent.end - exponent.start == _MOST_DIGITS_AFTER_UNIT
    return ("<noise>", None) if is_joined else None


def size(parts: Parts) -> Built:
    """The longest dimension, in millimetres. Each figure takes the next unit after it."""
    units, unit, lengths = parts.lexicon.tables["findings_unit"], "", []
    for item in reversed(parts.items):
        unit = units.get(item.word, unit)
        if isinstance(item.value, Amount):
            lengths.append(millimetres(item.value.low, unit))
    known = [length for length in lengths if length is not None]
    return ("<size>", Amount.point(max(known))) if known else None


def shared_unit(parts: Parts) -> Built:
    """It has no value until the next size gives it a unit."""
    return "<size>", None


def version(parts: Parts) -> Built:
    """A bare whole number is a category."""
    value = parts.items[0].value
    return None if isinstance(value, Amount) and value.low.is_integer() else ("<version>", None)


def grade(parts: Parts) -> Built:
    number = parts.all(Amount)[0].low
    letters = "".join(parts.entries("findings_grade_letter")).removesuffix("S")
    is_word = any(
        after.word in parts.lexicon.lists["preposition"] and before.end != after.start
        for before, after in pairwise(parts.items)
    )
    is_grade = number.is_integer() and number <= _HIGHEST_GRADE and (not letters or number == _HIGHEST_GRADE)
    return ("<grade>", Amount.point(number)) if is_grade and not is_word else None


def first_interval(parts: Parts) -> Built:
    return "<duration>", Duration(parts.all(Amount)[0], parts.all(Duration)[0].unit)


def interval(parts: Parts) -> Built:
    (length,) = parts.all(Duration)
    return ("<interval>", length) if length.amount and not length.up_to_now else None


def unit_of(item: Item, units: dict[str, str]) -> str | None:
    return next((units[leaf.word] for leaf in item.leaves() if leaf.word in units), None)


BUILDERS: dict[str, Builder] = {
    builder.__name__: builder for builder in (power, size, shared_unit, version, grade, first_interval, interval)
}
