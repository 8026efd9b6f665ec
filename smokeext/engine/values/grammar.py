"""Runs the value rules in order. Each item is one character of a string, so that a rule is one small regex."""

import re
from collections.abc import Callable

from smokeext.engine.rulebook import phrases
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.rulebook.rules import Rule, Rulebook
from smokeext.engine.values import amounts, times
from smokeext.engine.values.parts import Built, Parts
from smokeext.engine.values.types import Item

_UNKNOWN = " "
_FIRST_CODE = 0x100


class Grammar:
    def __init__(self, rulebook: Rulebook, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._codes: dict[str, str] = {}
        self._rules = [
            (rule.id, self._compile(rule), self._needs(rule), _builder(rule)) for rule in rulebook.of_kind("values")
        ]

    def compose(self, items: list[Item]) -> list[Item]:
        """The items, with each run that a rule matches replaced by its value."""
        code = self._codes.get
        line = "".join([code(item.word, _UNKNOWN) for item in items])
        present = set(line)
        for rule_id, regex, needs, build in self._rules:
            if present.isdisjoint(needs) or (match := regex.search(line)) is None:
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
                    present.add(pieces[-1])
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

    def _needs(self, rule: Rule) -> frozenset[str]:
        """Codes of which one must be in the line for the rule to match, chosen to be rare. Most rules stop here."""
        common = {self._codes.get(word) for word in (*self._lexicon.lists["dangling"], "<number>", "/", "-", ".", ")")}

        def of_choice(choice: phrases.Choice) -> frozenset[str] | None:
            options = [of_sequence(sequence) for sequence in choice]
            return None if None in options else frozenset().union(*filter(None, options))

        def of_sequence(sequence: phrases.Sequence) -> frozenset[str] | None:
            parts = (frozenset(self._piece_regex(p)[1:-1]) if isinstance(p, str) else of_choice(p) for p in sequence)
            return min(filter(None, parts), key=lambda codes: (len(codes & common), len(codes)), default=None)

        return (
            of_choice(tuple(sequence for phrase in rule.phrases for sequence in phrases.parse(phrase))) or frozenset()
        )

    def _piece_regex(self, piece: str) -> str:
        words = sorted(self._lexicon.listed(piece[1:])) if piece[0] == "@" and len(piece) > 1 else [piece]
        codes = "".join(self._codes.setdefault(word, chr(_FIRST_CODE + len(self._codes))) for word in words)
        return f"[{codes}]"


def _builder(rule: Rule) -> Callable[[Parts], Built]:
    build: Callable[[Parts], Built] = getattr(amounts, rule.means, None) or getattr(times, rule.means)
    return build
