"""The rule file format, and the set of rules that an extractor runs on."""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import resources
from pathlib import Path
from typing import NamedTuple

from smokeext.base.errors import RuleError
from smokeext.engine.rulebook import yaml_file
from smokeext.engine.rulebook.yaml_file import Entry
from smokeext.result.history import TEN_FIELDS

# For each kind of rule: the keys it needs, and those it may have, beside id, description and the examples.
_KINDS: dict[str, tuple[set[str], set[str]]] = {
    "spellings": ({"words"}, set()),
    "word_lists": ({"means", "words"}, set()),
    "sections": ({"means", "phrases"}, set()),
    "sources": ({"means", "phrases"}, set()),
    "labels": ({"means", "phrases"}, set()),
    "terms": ({"means", "phrases"}, set()),
    "markers": ({"means", "phrases"}, set()),
    "modifiers": ({"means", "phrases"}, {"direction", "reach", "applies_to", "max_scope"}),
    "values": ({"means", "phrases"}, {"not_after", "not_before", "only_after", "only_before"}),
    "reasoning": (set(), set()),
    "policies": ({"switches"}, set()),
}
_SITE_KINDS = ("spellings", "sections", "sources", "labels", "terms", "markers", "modifiers")
_CHOICES = {"direction": ("forward", "backward", "bidirectional"), "reach": ("near", "list", "clause", "sentence")}
_EXAMPLE_KEYS = {"note_date", "age", "policy", *TEN_FIELDS}
_ID = re.compile(r"[a-z][a-z0-9_]*(\.[a-z0-9_]+)*")
# Value rules run in this order, so the files are named and not globbed.
_BUILT_IN = {
    "patterns": ("spellings", "words", "numbers", "quantities", "times", "layout", "labels", "products", "events"),
    "rules": ("modifiers", "markers", "reasoning", "policies"),
}


class RuleFile(NamedTuple):
    name: str
    source: str


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    description: str
    kind: str
    means: str
    phrases: tuple[str, ...]
    examples: tuple[Mapping[str, str], ...]  # each has `text`, and may give inputs and expected fields
    near_misses: tuple[Mapping[str, str], ...]
    entry: Entry
    site: bool


class Rulebook:
    """The built-in rules with a site's additions, less those that it turned off."""

    def __init__(self, site_files: tuple[RuleFile, ...] = ()) -> None:
        self.all = {rule.id: rule for rule in _built_in_rules()}
        self.disabled: set[str] = set()
        documents = [yaml_file.load(file.source, file.name) for file in site_files]
        for document in documents:
            document.check_keys({"format"}, {*_SITE_KINDS, "disable"})
            for rule in _rules_in(document, site=True):
                self._add(rule)
        for document in documents:
            for rule_id in document.strings("disable"):
                self._disable(rule_id, document)
        sources = [file.source for file in (*_built_in_files(), *site_files)]
        self.fingerprint = hashlib.sha256("\0".join(sources).encode()).hexdigest()[:12]

    def of_kind(self, *kinds: str) -> list[Rule]:
        return [rule for rule in self.all.values() if rule.kind in kinds and rule.id not in self.disabled]

    def _add(self, rule: Rule) -> None:
        if rule.id in self.all:
            raise rule.entry.fail(f"the id '{rule.id}' is already used at {self.all[rule.id].entry.where}")
        meanings = {known.means for known in _built_in_rules() if known.kind == rule.kind}
        if rule.means not in meanings:
            raise rule.entry.fail(f"'means' must be one of {', '.join(sorted(meanings))}")
        self.all[rule.id] = rule

    def _disable(self, rule_id: str, document: Entry) -> None:
        rule = self.all.get(rule_id)
        if rule is None:
            raise document.fail(f"cannot disable '{rule_id}': no rule has that id")
        if rule.kind in {"word_lists", "policies", "reasoning"} and not rule_id.startswith("flag."):
            raise document.fail(f"cannot disable '{rule_id}': other rules are built on it")
        self.disabled.add(rule_id)


def read_site_files(places: Iterable[str | os.PathLike[str]]) -> tuple[RuleFile, ...]:
    files: list[RuleFile] = []
    for place in map(Path, places):
        if not place.exists():
            raise RuleError(f"{place}: no such folder of rules")
        paths = [place] if place.is_file() else sorted(p for p in place.rglob("*") if _is_rule_file(p, place))
        if not paths:
            raise RuleError(f"{place}: the folder holds no .yaml file")
        for path in paths:
            try:
                files.append(RuleFile(str(path), path.read_text(encoding="utf-8-sig")))
            except UnicodeDecodeError:
                raise RuleError(f"{path}:1: save the file as UTF-8") from None
    return tuple(files)


def _is_rule_file(path: Path, folder: Path) -> bool:
    hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
    return path.suffix.lower() in {".yaml", ".yml"} and not hidden


@cache
def _built_in_files() -> tuple[RuleFile, ...]:
    return tuple(
        RuleFile(f"{folder}/{name}.yaml", (resources.files(f"smokeext.{folder}") / f"{name}.yaml").read_text("utf-8"))
        for folder, names in _BUILT_IN.items()
        for name in names
    )


@cache
def _built_in_rules() -> tuple[Rule, ...]:
    rules: list[Rule] = []
    for file in _built_in_files():
        document = yaml_file.load(file.source, file.name)
        document.check_keys({"format"}, set(_KINDS))
        rules += _rules_in(document, site=False)
    return tuple(rules)


def _rules_in(document: Entry, *, site: bool) -> Iterator[Rule]:
    for kind, (required, optional) in _KINDS.items():
        for entry in document.entries(kind):
            entry.check_keys({"id", "description", "examples", *required}, {"near_misses", *optional})
            if not _ID.fullmatch(entry.string("id")):
                raise entry.fail("an id is lower-case words joined by dots and underscores, such as site.cigs")
            for key, choices in _CHOICES.items():
                if key in entry and entry[key] not in choices:
                    raise entry.fail(f"'{key}' must be one of {', '.join(choices)}")
            if "max_scope" in entry and not re.fullmatch(r"[1-9][0-9]{0,3}", entry.string("max_scope")):
                raise entry.fail("'max_scope' must be a number of words")
            for key in ("examples", "phrases"):
                if key in entry and not entry[key]:
                    raise entry.fail(f"'{key}' is empty")
            yield Rule(
                id=entry["id"],
                description=entry.string("description"),
                kind=kind,
                means=entry.string("means"),
                phrases=entry.strings("phrases"),
                examples=_examples(entry, "examples"),
                near_misses=_examples(entry, "near_misses"),
                entry=entry,
                site=site,
            )


def _examples(entry: Entry, key: str) -> tuple[Mapping[str, str], ...]:
    listed = entry.get(key, [])
    if not isinstance(listed, list) or any(isinstance(example, list) for example in listed):
        raise entry.fail(f"'{key}' must be a list of texts, or of mappings with a 'text'")
    for example in listed:
        if isinstance(example, Entry):
            example.check_keys({"text"}, _EXAMPLE_KEYS)
    return tuple(
        {name: example.string(name) for name in example} if isinstance(example, Entry) else {"text": example}
        for example in listed
    )
