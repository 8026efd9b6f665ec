"""Builders for times. They stay symbolic: only a reader knows the note date and the age."""

from dataclasses import replace

from smokeext.engine.values.libraries import written_date
from smokeext.engine.values.parts import Builder, Built, Parts
from smokeext.engine.values.types import (
    NOW,
    Ago,
    Ahead,
    Amount,
    AtAge,
    Between,
    Calendar,
    Decade,
    Duration,
    Item,
    Time,
    Vague,
)

_AGES = (5, 100)


def spoken_year(parts: Parts) -> Built:
    numbers = parts.numbers("ones", "teens", "tens")
    return "<year>", Calendar(int(parts.gives or 100 * numbers[0]) + sum(numbers[1:]))


def ordinal_word(parts: Parts) -> Built:
    return "<ordinal>", Amount.point(sum(parts.numbers("tens", "ordinal")))


def named_date(parts: Parts) -> Built:
    name = next(word for word in parts.words if word in parts.lexicon.lists["month"])
    written = parts.first(Calendar)
    year = written.year if written else None
    figures = [amount.low for amount in parts.all(Amount)]
    if not all(figure.is_integer() for figure in figures):
        return None
    if year is None and figures and (len(figures) == 2 or figures[0] > 31):
        year = int(figures.pop())
        if year > 99:
            return None
    day = int(figures[0]) if figures else None
    if day is not None and not 1 <= day <= 31:
        return None
    # "February 30" is kept as written, so that it is reported and not read as February.
    parsed = written_date(day or 1, name) or written_date(1, name)
    return ("<time>", Calendar(year, parsed.month, day, before_now=parts.has("previous"))) if parsed else None


def with_its_year(parts: Parts) -> Built:
    """Joins a year and the month that follows it, as in "in 2005, in October"."""
    first, date = parts.valued[0].value, parts.valued[-1].value
    if not isinstance(date, Calendar) or date.year or date.before_now or not (date.month or date.holiday):
        return None
    if isinstance(first, Calendar) and first.year and not first.month:
        return "<time>", replace(date, year=first.year)
    is_last_year = isinstance(first, Ago) and first.length.unit == "year" and not parts.valued[0].parts[0].value
    if is_last_year and isinstance(first, Ago) and first.length.amount:
        return "<time>", replace(date, years_back=int(first.length.amount.low))
    return None


def iso_month(parts: Parts) -> Built:
    (year,), (month,) = parts.all(Calendar), parts.all(Amount)
    is_month = month.low in range(1, 13) and parts.items[-1].end - parts.items[0].start == len("2019-03")
    # "2005-10" may as well be a stretch of years.
    could_be_span = month.low > (year.year or 0) % 100
    return ("<time>", replace(year, month=int(month.low))) if is_month and not could_be_span else None


def holiday(parts: Parts) -> Built:
    year = written.year if (written := parts.first(Calendar)) else None
    month, _, day = (parts.gives or parts.entries("holiday")[0]).partition("-")
    return "<time>", Calendar(year, int(month), int(day)) if day else Calendar(year, holiday=month)


def season(parts: Parts) -> Built:
    first, last = map(int, parts.entries("season")[0].split("-"))
    year = written.year if (written := parts.first(Calendar)) else None
    return "<time>", Calendar(year, season=(first, last), before_now=parts.has("previous"))


def weekday(parts: Parts) -> Built:
    return "<time>", Calendar(None, weekday=parts.numbers("weekday")[0])


def date(parts: Parts) -> Built:
    return "<time>", parts.valued[-1].value


def decade(parts: Parts) -> Built:
    written = parts.first(Decade) or Decade(parts.numbers("decade_word")[0])
    is_age = parts.has("possessive")
    part = parts.entries("part_of_age" if is_age else "part_of_decade")
    first, last = map(int, part[0].split("-")) if part else written.part
    if is_age:
        return "<time>", AtAge(Amount(written.first_year + first, written.first_year + last), hedged=True)
    is_decade = written.first_year < 100 or written.first_year > 1900
    return ("<time>", replace(written, part=(first, last))) if is_decade else None


def ago(parts: Parts) -> Built:
    length = parts.first(Duration) or _given_length(parts)
    return "<time>", Ago(length) if length.amount else Vague()


def ago_yesterday(parts: Parts) -> Built:
    (length,) = parts.all(Duration)
    days = length.amount.scaled(7).plus(Amount.point(1)) if length.amount and length.unit == "week" else None
    return ("<time>", Ago(Duration(days, "day"))) if days else None


def hours_ago(parts: Parts) -> Built:
    hours = parts.first(Amount)
    return "<time>", Ago(Duration(Amount.point(hours.low // 24 if hours else 0), "day"))


def ahead(parts: Parts) -> Built:
    day = next(iter(parts.numbers("weekday")), None)
    return "<time>", Ahead(_given_length(parts) if parts.gives else parts.first(Duration), day)


def _given_length(parts: Parts) -> Duration:
    size, unit = parts.gives.split()
    return Duration(Amount.point(float(size)), unit)


def last_unit(parts: Parts) -> Built:
    back = int(parts.has("previous"))
    if day := parts.first(Amount):
        return "<time>", Calendar(None, day=int(day.low), months_back=back)
    if written := parts.first(Calendar):
        return None if written.year else ("<time>", replace(written, years_back=back))
    return "<time>", Ago(Duration(Amount.point(back), parts.words[-1]))


def at_age(parts: Parts) -> Built:
    length = parts.first(Duration)
    age = parts.first(Amount) or (length.amount if length and length.unit == "year" else None)
    if age is None or not _AGES[0] <= age.low <= _AGES[1]:
        return None
    if age.high and not age.is_point:
        return "<span>", Between(AtAge(Amount.point(age.low)), AtAge(Amount.point(age.high)))
    return "<time>", AtAge(age, age.hedged or parts.has("hedge"))


def vague(parts: Parts) -> Built:
    return "<time>", Vague()


def span(parts: Parts) -> Built:
    first = _time_of(parts.valued[0])
    last = _time_of(parts.valued[1]) if len(parts.valued) > 1 else NOW
    figure = parts.valued[-1].value
    if isinstance(figure, Amount) and isinstance(first, AtAge) and figure.low > first.age.low:
        last = AtAge(figure, figure.hedged)
    elif isinstance(figure, Amount) and isinstance(first, Calendar) and first.year and first.month is None:
        is_short_year = figure.low in range(100) and parts.items[-1].end - parts.items[-1].start == 2
        last = Calendar(first.year + (int(figure.low) - first.year) % 100) if is_short_year else None
    return ("<span>", Between(first, last)) if first and last else None


def span_of_ages(parts: Parts) -> Built:
    """As in "between 20 and 70 years of age"."""
    ages = parts.first(Amount)
    is_told_so = parts.items[0].leaves()[0].word in parts.gives.split()
    if ages is None or ages.high is None or ages.is_point or not is_told_so:
        return None
    return "<span>", Between(AtAge(Amount.point(ages.low)), AtAge(Amount.point(ages.high)))


def _time_of(item: Item) -> Time | None:
    return item.value if isinstance(item.value, Calendar | Decade | Ago | AtAge | Vague) else None


BUILDERS: dict[str, Builder] = {
    builder.__name__: builder
    for builder in (
        *(spoken_year, ordinal_word, named_date, with_its_year, iso_month, holiday, season, weekday, date, decade),
        *(ago, ago_yesterday, hours_ago, ahead, last_unit, at_age, vague, span, span_of_ages),
    )
}
