"""Loads rules/actions.yaml, and finds its phrases in a text."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib import resources
from typing import NamedTuple

from smokeext.engine.rulebook import phrases, yaml_file
from smokeext.engine.rulebook.lexicon import TOKEN
from smokeext.engine.rulebook.phrases import Words
from smokeext.engine.rulebook.yaml_file import Entry

NOTHING = "nothing"


@dataclass(frozen=True, slots=True)
class ActionRule:
    id: str
    rank: int  # its place in the file
    means: str
    target: str
    needs: str
    weak: bool
    heading: bool
    entry: Entry


class Hit(NamedTuple):
    rule: ActionRule
    start: int
    end: int

    @property
    def means(self) -> str:
        return self.rule.means


class PhraseFinder:
    def __init__(self, entries: Iterable[Entry], optional_keys: set[str]) -> None:
        self.rules: list[ActionRule] = []
        self._wordings: dict[Words, list[ActionRule]] = {}
        for rank, entry in enumerate(entries):
            entry.check_keys({"id", "description", "means", "phrases", "examples", "near_misses"}, optional_keys)
            rule = ActionRule(
                entry["id"],
                rank,
                entry["means"],
                entry.string("target"),
                entry.string("needs"),
                "weak" in entry,
                "heading" in entry,
                entry,
            )
            self.rules.append(rule)
            parsed = map(phrases.parse, entry.strings("phrases"))
            for words in {words for phrase in parsed for words in phrases.expand(phrase, _readings)}:
                self._wordings.setdefault(words, []).append(rule)
        self._openings = {words[:length] for words in self._wordings for length in range(1, len(words) + 1)}

    def find(self, text: str, start: int, end: int) -> list[Hit]:
        """The longest phrase at each place, from left to right, in lower-case text."""
        tokens = list(TOKEN.finditer(text, start, end))
        hits, at = [], 0
        while at < len(tokens):
            words: Words = ()
            found: list[ActionRule] = []
            after = at + 1
            for last in range(at, len(tokens)):
                words += (tokens[last][0],)
                if words not in self._openings:
                    break
                if words in self._wordings:
                    found, after = self._wordings[words], last + 1
            for rule in found:
                hits.append(Hit(rule, tokens[at].start(), tokens[after - 1].end()))
            at = after
        return hits


class Vocabulary(NamedTuple):
    targets: PhraseFinder
    cues: PhraseFinder


@cache
def vocabulary() -> Vocabulary:
    source = (resources.files("smokeext.rules") / "actions.yaml").read_text("utf-8")
    document = yaml_file.load(source, "rules/actions.yaml")
    document.check_keys({"format", "targets", "cues"}, set())
    return Vocabulary(
        PhraseFinder(document.entries("targets"), {"target", "needs", "weak", "heading"}),
        PhraseFinder(document.entries("cues"), set()),
    )


def _readings(piece: str) -> list[Words]:
    return [tuple(token[0] for token in TOKEN.finditer(piece))]
