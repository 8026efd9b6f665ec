"""The work list's spans of time and its categories, as data: the built-in ones, with a site's changes."""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from importlib import resources

from smokeext.engine.rulebook import yaml_file
from smokeext.engine.rulebook.rules import RuleFile, read_site_files
from smokeext.engine.rulebook.yaml_file import Entry
from smokeext.tables.columns import column_key

CATEGORIES = ("0", "1", "2", "3", "4A", "4B", "4X")
_CHOICES = {
    "work_up_categories": CATEGORIES,
    "work_up_advice": ("ct", "pet_ct", "biopsy", "referral"),
    "exams": ("ldct_screening", "chest_ct"),
}
_MONTHS = ("interval", "overdue_after", "order_stands", "refusal_stands")
_STATUSES = ("ordered", "booked", "done", "cancelled", "missed", "declined", "ignored")


@dataclass(frozen=True, slots=True, kw_only=True)
class Spans:
    """rules/work_list.yaml explains each."""

    interval: int
    overdue_after: int
    order_stands: int
    refusal_stands: int
    categories: Mapping[str, int]
    work_up_categories: tuple[str, ...]
    work_up_advice: tuple[str, ...]
    exams: tuple[str, ...]
    order_statuses: Mapping[str, str]  # by the `column_key` of the words
    exam_codes: Mapping[str, str]  # likewise


def load_spans(paths: Iterable[str | os.PathLike[str]] = ()) -> Spans:
    built_in = (resources.files("smokeext.rules") / "work_list.yaml").read_text("utf-8")
    months: dict[str, int] = {}
    categories: dict[str, int] = {}
    lists: dict[str, tuple[str, ...]] = {}
    statuses: dict[str, str] = {}
    codes: dict[str, str] = {}
    for file in (RuleFile("rules/work_list.yaml", built_in), *read_site_files(paths)):
        document = yaml_file.load(file.source, file.name)
        document.check_keys({"format"}, {"months", "categories", "order_statuses", "exam_codes", *_CHOICES})
        months |= _months(_mapping(document, "months", _MONTHS))
        categories |= _months(_mapping(document, "categories", CATEGORIES))
        for key in _CHOICES.keys() & document.keys():
            lists[key] = document.strings(key)
            if unknown := set(lists[key]).difference(_CHOICES[key]):
                raise document.fail(f"'{key}' cannot hold '{min(unknown)}'; it takes {', '.join(_CHOICES[key])}")
        statuses |= _by_word(_mapping(document, "order_statuses", _STATUSES))
        codes |= _by_word(_mapping(document, "exam_codes", _CHOICES["exams"]))
    return Spans(**months, **lists, categories=categories, order_statuses=statuses, exam_codes=codes)  # type: ignore[arg-type]


def _mapping(document: Entry, key: str, keys: Iterable[str]) -> Entry:
    entry = document.get(key, Entry())
    if not isinstance(entry, Entry):
        raise document.fail(f"'{key}' must be a mapping")
    entry.check_keys(set(), set(keys))
    return entry


def _by_word(entry: Entry) -> dict[str, str]:
    return {column_key(word): meaning for meaning in entry for word in entry.strings(meaning)}


def _months(entry: Entry) -> dict[str, int]:
    for key in entry:
        if not re.fullmatch(r"[0-9]{1,3}", entry.string(key)):
            raise entry.fail(f"'{key}' must be a whole number of months")
    return {key: int(value) for key, value in entry.items()}
