"""The set of rules that the readers run on."""

import hashlib
from collections.abc import Iterator
from copy import copy
from functools import cache
from typing import TypeVar

from smokeext.engine.rulebook import yaml_file
from smokeext.engine.rulebook.kinds import (
    ENGLISH,
    KINDS,
    Label,
    Meaningful,
    Modifier,
    PolicyRule,
    Reasoning,
    Rule,
    Spelling,
    TableRow,
    Term,
    WordList,
    checked,
)
from smokeext.engine.rulebook.released import successors
from smokeext.engine.rulebook.rules import RuleFile, built_in_files
from smokeext.engine.rulebook.yaml_file import Entry

R = TypeVar("R", bound=Rule)

_SITE_KINDS = ("spellings", "word_lists", "sections", "sources", "labels", "terms", "actions", "markers", "modifiers")
# These kinds decide how a note is cut into words and rows, so every reader gets the core subjects' as well as its own.
_SHARED = (Spelling, WordList, Label)


class Rulebook:
    """The built-in rules with a site's additions, less those that it turned off."""

    def __init__(self, site_files: tuple[RuleFile, ...] = (), *, whole: bool = True) -> None:
        """`whole=False` loads only the core subjects, for speed.

        With site files all load, since they may name any rule.
        """
        self.all = {rule.id: rule for rule in _built_in_rules(whole=whole or bool(site_files))}
        self.disabled: set[str] = set()
        self.disabled_words: dict[str, set[str]] = {}  # by rule id: the words whose phrases are turned off
        self._subjects: set[str] | None = None
        documents = [yaml_file.load(file.source, file.name) for file in site_files]
        for document in documents:
            document.check_keys({"format"}, {*_SITE_KINDS, "disable"})
            for rule in _rules_in(document, ENGLISH, site=True):
                self._add(successors().of_rule(rule))
        for document in documents:
            for rule_id in document.strings("disable"):
                self._disable(rule_id, document)
        sources = [file.source for file in (*(file for _, file in built_in_files()), *site_files)]
        self.fingerprint = hashlib.sha256("\0".join(sources).encode()).hexdigest()[:12]

    def for_reader(self, *subjects: str) -> "Rulebook":
        """The rules of English and of these subjects."""
        narrowed = copy(self)
        narrowed._subjects = {ENGLISH, *subjects}
        return narrowed

    def of(self, model: type[R]) -> list[R]:
        subjects, is_shared = self._subjects, issubclass(model, _SHARED)
        return [
            rule
            for rule in self.all.values()
            if isinstance(rule, model)
            and rule.id not in self.disabled
            and (not subjects or rule.subject in subjects or (is_shared and rule.subject in successors().core))
        ]

    def _add(self, rule: Rule) -> None:
        if (taken := self.all.get(rule.id)) and taken.site:
            raise rule.fail(f"the id '{rule.id}' is already used at {taken.where}")
        known = {keyed for built_in in _built_in_rules() if isinstance(built_in, WordList) for keyed in _keys(built_in)}
        for example in (*rule.examples, *rule.near_misses):
            if "text" not in example:
                raise rule.fail("an example's 'text' is missing")
            if unknown := example.keys() - known:
                raise rule.fail(f"unknown key '{min(unknown)}' in an example; the keys are {', '.join(sorted(known))}")
        if isinstance(rule, Meaningful):
            rule = _in_its_subject(rule)
        if taken:
            # A later release may use the same id for a built-in rule. The site's rule is renamed, so that its file
            # still loads.
            rule = rule.model_copy(update={"id": f"site.{rule.id}"})
        self.all[rule.id] = rule

    def _disable(self, rule_id: str, document: Entry) -> None:
        if (is_site := f"site.{rule_id}" in self.all and rule_id in self.all) or rule_id not in successors().disable:
            rule = self.all.get(f"site.{rule_id}" if is_site else rule_id)
            if rule is None:
                raise document.fail(f"cannot disable '{rule_id}': no rule has that id")
            is_needed = isinstance(rule, WordList | PolicyRule | Reasoning | TableRow) and not rule.site
            if is_needed and not rule_id.startswith(("flag.", "intent.flag.", "social.flag.")):
                raise document.fail(f"cannot disable '{rule_id}': other rules are built on it")
            self.disabled.add(rule.id)
            return
        for successor in successors().disable[rule_id]:
            successor, _, word = successor.partition(":")
            if word:
                self.disabled_words.setdefault(successor, set()).add(word)
            else:
                self.disabled.add(successor)


def _keys(rule: WordList) -> Iterator[str]:
    return iter(rule.words if rule.means == "example_key" else ())


def _in_its_subject(rule: Meaningful) -> Meaningful:
    """Checks a site's rule, and assigns it to the reader whose built-in rules have the same `means`."""
    alike = [peer for peer in _built_in_rules() if type(peer) is type(rule) and isinstance(peer, Meaningful)]
    peers = {peer.means: peer for peer in sorted(alike, key=lambda peer: successors().core.get(peer.subject, 0))}
    subjects = {means: peer.subject for means, peer in peers.items()}
    if isinstance(rule, Modifier):
        subjects |= dict.fromkeys(successors().grammar, ENGLISH)
        meanings = {term.means for term in _built_in_rules() if isinstance(term, Term)}
        if unknown := set(rule.applies_to) - meanings:
            raise rule.fail(f"'applies_to' names '{min(unknown)}', which no term means")
    if rule.means not in subjects:
        raise rule.fail(f"'means' must be one of {', '.join(sorted(subjects))}")
    peer = peers.get(rule.means)
    if isinstance(rule, WordList) and isinstance(peer, WordList) and type(rule.words) is not type(peer.words):
        shape = "map each word to what it stands for" if isinstance(peer.words, dict) else "be a list of words"
        raise rule.fail(f"'words' must {shape}, as in {peer.id}")
    return rule.model_copy(update={"subject": subjects[rule.means]})


def _built_in_rules(*, whole: bool = True) -> list[Rule]:
    files = [(subject, file) for subject, file in built_in_files() if whole or subject in successors().core]
    return [rule for subject, file in files for rule in _rules_of_file(subject, file)]


@cache
def _rules_of_file(subject: str, file: RuleFile) -> tuple[Rule, ...]:
    document = yaml_file.load(file.source, file.name)
    document.check_keys({"format"}, set(KINDS))
    return tuple(_rules_in(document, subject, site=False))


def _rules_in(document: Entry, subject: str, *, site: bool) -> Iterator[Rule]:
    for kind, model in KINDS.items():
        for entry in document.entries(kind):
            yield checked(model, entry, subject, site=site)
