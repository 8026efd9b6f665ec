"""Builders for the value rules of patterns/findings."""

from itertools import pairwise

from smokeext.engine.values.libraries import millimetres
from smokeext.engine.values.parts import Builder, Built, Parts
from smokeext.engine.values.tokens import tokenize
from smokeext.engine.values.types import Amount, Calendar, Duration

_HIGHEST_GRADE = 4


def power(parts: Parts) -> Built:
    _, unit, exponent = parts.items
    return ("<noise>", None) if unit.end == exponent.start == exponent.end - 1 else None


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
    """A size whose unit comes later, like the 4 in "4 and 6 mm". It has no value yet."""
    return "<size>", None


def version(parts: Parts) -> Built:
    """A Lung-RADS version, such as 1.1. A whole number is rejected, since it is a category."""
    value = parts.items[0].value
    return None if isinstance(value, Amount) and value.low.is_integer() else ("<version>", None)


def grade(parts: Parts) -> Built:
    number = parts.all(Amount)[0].low
    letters = "".join(parts.entries("findings_grade_letter")).removesuffix("S")
    # "4AS" has the S modifier, and "4 as expected" has not.
    is_word = any(
        after.word in parts.lexicon.lists["preposition"] and len(after.word) > 1 and before.end != after.start
        for before, after in pairwise(parts.items)
    )
    is_grade = number.is_integer() and number <= _HIGHEST_GRADE and (not letters or number == _HIGHEST_GRADE)
    return ("<grade>", Amount.point(number)) if is_grade and not is_word else None


def day_first(parts: Parts) -> Built:
    written = parts.items[0].parts[0].word
    value = tokenize(written, 0, len(written), parts.lexicon, day_first=True)[0].value
    return ("<date>", value) if isinstance(value, Calendar) and value.day and value.year else None


def first_interval(parts: Parts) -> Built:
    return "<duration>", Duration(parts.all(Amount)[0], parts.all(Duration)[0].unit)


def interval(parts: Parts) -> Built:
    (length,) = parts.all(Duration)
    return ("<interval>", length) if length.amount and not length.up_to_now else None


BUILDERS: dict[str, Builder] = {
    builder.__name__: builder
    for builder in (power, size, shared_unit, version, grade, day_first, first_interval, interval)
}
