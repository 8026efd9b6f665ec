"""Runs the value rules in order. Each item is one character of a string, so that a rule is one small regex."""

import re
from collections.abc import Callable

from smokeext.rulebook import phrases
from smokeext.rulebook.lexicon import Lexicon
from smokeext.rulebook.rules import Rule, Rulebook
from smokeext.values import amounts, times
from smokeext.values.parts import Built, Parts
from smokeext.values.types import Item

_UNKNOWN = " "
_FIRST_CODE = 0x100


class Grammar:
    def __init__(self, rulebook: Rulebook, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._codes: dict[str, str] = {}
        self._rules = [(rule.id, self._compile(rule), _builder(rule)) for rule in rulebook.of_kind("values")]

    def compose(self, items: list[Item]) -> list[Item]:
        """The items, with each run that a rule matches replaced by its value."""
        code = self._codes.get
        line = "".join([code(item.word, _UNKNOWN) for item in items])
        for rule_id, regex, build in self._rules:
            match = regex.search(line)
            if match is None:
                continue
            composed: list[Item] = []
            pieces: list[str] = []
            done = 0
            while match:
                start, end = match.span()
                parts = tuple(items[start:end])
                if built := build(Parts(parts, self._lexicon)):
                    composed += items[done:start]
                    composed.append(Item(built[0], parts[0].start, parts[-1].end, built[1], rule_id, parts))
                    pieces += [line[done:start], code(built[0], _UNKNOWN)]
                    done = end
                match = regex.search(line, end if built else start + 1)
            items, line = composed + items[done:], "".join(pieces) + line[done:]
        return items

    def _compile(self, rule: Rule) -> re.Pattern[str]:
        def regex(phrase: str) -> str:
            return phrases.to_regex(phrases.parse(phrase), self._piece_regex)

        body = f"(?:{'|'.join(map(regex, rule.phrases))})"
        for key, look in (("not_before", "(?!"), ("only_before", "(?=")):
            body += f"{look}{regex(rule.entry[key])})" if key in rule.entry else ""
        behind = (("not_after", "(?<!"), ("only_after", "(?<="))
        return re.compile(
            "".join(f"{look}{regex(rule.entry[key])})" for key, look in behind if key in rule.entry) + body
        )

    def _piece_regex(self, piece: str) -> str:
        words = sorted(self._lexicon.listed(piece[1:])) if piece[0] == "@" and len(piece) > 1 else [piece]
        codes = "".join(self._codes.setdefault(word, chr(_FIRST_CODE + len(self._codes))) for word in words)
        return f"[{codes}]"


def _builder(rule: Rule) -> Callable[[Parts], Built]:
    build: Callable[[Parts], Built] = getattr(amounts, rule.means, None) or getattr(times, rule.means)
    return build
