"""Builders for times. They stay symbolic: only the timeline knows the note date and the age."""

from dataclasses import replace

from smokeext.engine.values.libraries import written_date
from smokeext.engine.values.parts import Built, Parts
from smokeext.engine.values.types import NOW, Ago, Amount, AtAge, Between, Calendar, Decade, Duration, Item, Time, Vague

_AGES = (5, 100)


def spoken_year(parts: Parts) -> Built:
    numbers = parts.numbers("ones", "teens", "tens")
    century = 2000 if "thousand" in parts.words else 100 * numbers[0]
    return "<year>", Calendar(century + sum(numbers[1:]))


def named_date(parts: Parts) -> Built:
    (month,) = parts.numbers("month")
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
    if day and year and year > 99:
        name = next(word for word in parts.words if word in parts.lexicon.lists["month"])
        if (parsed := written_date(day, name, year)) is None:
            return None
        year, month, day = parsed.year, parsed.month, parsed.day
    return "<time>", Calendar(year, month, day, before_now="last" in parts.words)


def iso_month(parts: Parts) -> Built:
    (year,), (month,) = parts.all(Calendar), parts.all(Amount)
    is_month = month.low in range(1, 13) and parts.items[-1].end - parts.items[0].start == len("2019-03")
    # "2005-10" may as well be a stretch of years.
    could_be_span = month.low > (year.year or 0) % 100
    return ("<time>", replace(year, month=int(month.low))) if is_month and not could_be_span else None


def holiday(parts: Parts) -> Built:
    table = parts.lexicon.numbers["holiday"]
    name = "eve" if "eve" in parts.words and "new" in parts.words else next(w for w in parts.words if w in table)
    year = written.year if (written := parts.first(Calendar)) else None
    month, _, day = table[name].partition("-")
    if not day:
        return "<time>", Calendar(year, holiday=month)
    return "<time>", Calendar(year, int(month), int(day) - (name == "christmas" and "eve" in parts.words))


def season(parts: Parts) -> Built:
    table = parts.lexicon.numbers["season"]
    first, last = map(int, next(table[word] for word in parts.words if word in table).split("-"))
    year = written.year if (written := parts.first(Calendar)) else None
    return "<time>", Calendar(year, season=(first, last), before_now="last" in parts.words)


def date(parts: Parts) -> Built:
    return "<time>", parts.valued[-1].value


def decade(parts: Parts) -> Built:
    written = parts.first(Decade) or Decade(parts.numbers("decade_word")[0])
    part = next((word for word in parts.words if word in {"early", "mid", "late"}), "")
    if parts.has("possessive"):
        low, high = {"early": (0, 3), "mid": (4, 6), "late": (7, 9), "": (0, 9)}[part]
        return "<time>", AtAge(Amount(written.first_year + low, written.first_year + high), hedged=True)
    return ("<time>", replace(written, part=part)) if written.first_year < 100 or written.first_year > 1900 else None


def ago(parts: Parts) -> Built:
    (length,) = parts.all(Duration)
    return "<time>", Ago(length) if length.amount else Vague()


def days_back(parts: Parts) -> Built:
    return "<time>", Ago(Duration(Amount.point(1), "day")) if {"yesterday", "last"} & set(parts.words) else NOW


def last_unit(parts: Parts) -> Built:
    back = Amount.point(1 if "last" in parts.words else 0)
    if written := parts.first(Calendar):
        return None if written.year else ("<time>", replace(written, years_back=int(back.low)))
    return "<time>", Ago(Duration(back, parts.words[-1]))


def at_age(parts: Parts) -> Built:
    age = parts.first(Amount) or Amount.point(sum(parts.numbers("tens", "ordinal")))
    if not _AGES[0] <= age.low <= _AGES[1]:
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


def _time_of(item: Item) -> Time | None:
    return item.value if isinstance(item.value, Calendar | Decade | Ago | AtAge | Vague) else None
