"""Writes the dates of coded entries, and finds them in the narrative."""

import re

_MONTHS = "January February March April May June July August September October November December"
_TIME = r"(?:,? (?:at )?\d\d?:\d\d(?::\d\d)? ?(?:[ap]m)?)?"
_RECORDED = r"(?:recorded|observed|documented|updated|as of)(?: on)?:? "
_QUIT_WORD = re.compile(r"\b(?:quit|stop|end\b|ended|ceas|cessation|since|until|last)", re.IGNORECASE)


def in_words(time: str) -> str:
    """Writes "2015-03-04" as "March 4, 2015", so that day and month cannot be confused."""
    year, month, day = [*time.split("-"), "", ""][:3]
    return " ".join(filter(None, [month and _MONTHS.split()[int(month) - 1], day and f"{int(day)},", year]))


def without_day(text: str, iso_day: str) -> str:
    """Removes the date on which a status was recorded, as in "(recorded 3/4/2015)".

    The bare date is removed too, except in a paragraph that speaks of quitting, where it may be the quit date.
    """
    year, month, day = map(int, iso_day.split("-"))
    name = _MONTHS.split()[month - 1][:3] + r"[a-z]*\.?"
    spellings = (rf"{name} 0?{day},? {year}", rf"0?{day}[ -]{name}[ -]{year}", rf"0?{month}/0?{day}/{year}", iso_day)
    written = rf"\b(?:{'|'.join(spellings)})\b{_TIME}"
    text = re.sub(rf"\({_RECORDED}{written}\)|{_RECORDED}{written}", "", text, flags=re.IGNORECASE)
    # The date with nothing else in its line or table cell.
    alone = re.compile(rf"(?:^|(?<=\| )){written}(?= \||$)", re.IGNORECASE | re.MULTILINE)
    return "\n\n".join(block if _QUIT_WORD.search(block) else alone.sub("", block) for block in text.split("\n\n"))
