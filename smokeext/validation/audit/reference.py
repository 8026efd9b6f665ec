"""Writes the reference of the rules from the rules themselves."""

from collections.abc import Iterator

from smokeext.engine.rulebook.rules import Rule, Rulebook

_HEADINGS = {
    "reasoning": "Reasoning",
    "policies": "Policies",
    "terms": "Terms",
    "modifiers": "Modifiers",
    "markers": "Markers",
    "labels": "Form labels",
    "sections": "Sections",
    "sources": "Sources",
    "values": "Values",
    "spellings": "Spellings",
    "word_lists": "Word lists",
}
_INTRODUCTION = """\
# Rule reference

Every built-in rule, with one example. `smokeext rules show ID` prints a rule in full, and
[site-rules.md](site-rules.md) says how to add your own. `make docs` writes this page from the rules.
"""


def reference(rulebook: Rulebook) -> str:
    return "\n".join([_INTRODUCTION, *(line for kind in _HEADINGS for line in _section(rulebook, kind))])


def _section(rulebook: Rulebook, kind: str) -> Iterator[str]:
    rules = rulebook.of_kind(kind)
    has_meanings = kind in {"terms", "modifiers", "markers", "labels", "sections", "sources"}
    columns = ["Id", *["Means"] * has_meanings, "Description", "Example"]
    yield from (f"## {_HEADINGS[kind]}", "", _row(columns), _row(["---"] * len(columns)))
    for rule in rules:
        yield _row([f"`{rule.id}`", *[f"`{rule.means}`"] * has_meanings, rule.description, _example(rule)])
    yield ""


def _example(rule: Rule) -> str:
    return f"`{' '.join(rule.examples[0]['text'].split())}`"


def _row(cells: list[str]) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"
