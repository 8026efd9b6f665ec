"""Screening guidelines as data: the built-in ones and a site's own."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib import resources

from smokeext.base.errors import InputError
from smokeext.engine.rulebook import yaml_file
from smokeext.engine.rulebook.rules import RuleFile, read_site_files
from smokeext.engine.rulebook.yaml_file import Entry

# An id names three columns, and PostgreSQL cuts a name at 63 characters.
_ID = re.compile(r"[a-z][a-z0-9_]{0,49}")
_REQUIRED = {"id", "description", "min_age", "max_age", "min_pack_years"}


@dataclass(frozen=True, slots=True)
class Guideline:
    """Every limit is inclusive."""

    id: str
    min_age: int
    max_age: int
    min_pack_years: float
    max_years_since_quit: int | None = None

    @property
    def columns(self) -> tuple[str, str, str]:
        return self.id, f"{self.id}_reason", f"{self.id}_question"


def load_guidelines(paths: Iterable[str | os.PathLike[str]] = (), taken: Iterable[str] = ()) -> tuple[Guideline, ...]:
    """The built-in guidelines, then those in `paths`. `taken` are the column names that none may use."""
    built_in = (resources.files("smokeext.rules") / "guidelines.yaml").read_text("utf-8")
    columns = set(taken)
    guidelines = []
    for file in (RuleFile("rules/guidelines.yaml", built_in), *read_site_files(paths)):
        document = yaml_file.load(file.source, file.name)
        document.check_keys({"format", "guidelines"}, set())
        for entry in document.entries("guidelines"):
            guideline = _guideline(entry)
            if clash := columns.intersection(guideline.columns):
                raise entry.fail(f"there is already a column '{min(clash)}'; choose another id")
            columns.update(guideline.columns)
            guidelines.append(guideline)
    return tuple(guidelines)


def chosen(guidelines: Sequence[Guideline], name: str | None) -> Guideline:
    """The one that the work list follows: the first, unless another is named, with or without its year."""
    for guideline in guidelines:
        if name is None or name.lower() in (guideline.id, guideline.id.rstrip("0123456789")):
            return guideline
    raise InputError(f"there is no guideline {name!r}; choose one of {', '.join(one.id for one in guidelines)}")


def _guideline(entry: Entry) -> Guideline:
    entry.check_keys(_REQUIRED, {"max_years_since_quit"})
    if not _ID.fullmatch(entry.string("id")):
        raise entry.fail("an id is up to 50 lower-case letters, digits and underscores, such as site2025")
    if not re.fullmatch(r"[0-9]{1,3}(\.[0-9]+)?", entry.string("min_pack_years")):
        raise entry.fail("'min_pack_years' must be a number")
    guideline = Guideline(
        entry["id"],
        _years(entry, "min_age"),
        _years(entry, "max_age"),
        float(entry["min_pack_years"]),
        _years(entry, "max_years_since_quit") if "max_years_since_quit" in entry else None,
    )
    if guideline.min_age > guideline.max_age:
        raise entry.fail("'min_age' is above 'max_age'")
    return guideline


def _years(entry: Entry, key: str) -> int:
    if not re.fullmatch(r"[0-9]{1,3}", entry.string(key)):
        raise entry.fail(f"'{key}' must be a whole number of years")
    return int(entry[key])
