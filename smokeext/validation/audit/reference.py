"""Writes the reference of the rules from the rules themselves."""

from collections.abc import Iterator

from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import KINDS, Meaningful, Rule, WordList

_HEADINGS = {
    "reasoning": "Reasoning",
    "policies": "Policies",
    "facts": "Facts",
    "terms": "Terms",
    "actions": "Actions",
    "modifiers": "Modifiers",
    "markers": "Markers",
    "idioms": "Idioms",
    "labels": "Form labels",
    "sections": "Sections",
    "sources": "Sources",
    "values": "Values",
    "spellings": "Spellings",
    "word_lists": "Word lists",
}
_INTRODUCTION = """\
# Rule reference

Every built-in rule, with one example. `smokeext rules show ID` prints a rule in full.
"""


def reference(rulebook: Rulebook) -> str:
    return "\n".join([_INTRODUCTION, *(line for kind in _HEADINGS for line in _section(rulebook, kind))])


def _section(rulebook: Rulebook, kind: str) -> Iterator[str]:
    rules = [rule for rule in rulebook.of(KINDS[kind]) if rule.kind == kind]
    has_meanings = kind in {"terms", "actions", "modifiers", "markers", "labels", "sections", "sources"}
    columns = ["Id", *["Means"] * has_meanings, "Description", "Example"]
    yield from (f"## {_HEADINGS[kind]}", "", _row(columns), _row(["---"] * len(columns)))
    for rule in rules:
        means = [f"`{rule.means}`"] if has_meanings and isinstance(rule, Meaningful) else []
        yield _row([f"`{rule.id}`", *means, rule.description, _example(rule)])
    yield ""


def _example(rule: Rule) -> str:
    if isinstance(rule, WordList):
        return " ".join(f"`{word}`" for word in list(rule.words)[:3])
    return f"`{' '.join(rule.examples[0]['text'].split())}`"


def _row(cells: list[str]) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"
