"""Runs the value rules in order. Each item is encoded as one character, so that each rule is a small regex."""

import re
from collections.abc import Mapping

from smokeext.engine.rulebook import phrases
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import ValueRule
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.values import amounts, times
from smokeext.engine.values.parts import Builder, Parts
from smokeext.engine.values.types import Item

_UNKNOWN = " "
_NEVER = "_"  # stands for an empty list
_FIRST_CODE = 0x100


class Grammar:
    def __init__(self, rulebook: Rulebook, lexicon: Lexicon, builders: Mapping[str, Builder]) -> None:
        """`builders` are the reader's own, beside the engine's."""
        builders = {**amounts.BUILDERS, **times.BUILDERS, **builders}
        self._lexicon = lexicon
        self._codes: dict[str, str] = {}
        self._rules = [
            (rule, self._compile(rule), self._needs(rule), builders[rule.means])
            for rule in sorted(rulebook.of(ValueRule), key=lambda rule: rule.order)
        ]

    def compose(self, items: list[Item]) -> list[Item]:
        """The items, with each run that a rule matches replaced by its value."""
        code = self._codes.get
        line = "".join([code(item.word, _UNKNOWN) for item in items])
        present = set(line)
        for rule, regex, needs, build in self._rules:
            if present.isdisjoint(needs) or (match := regex.search(line)) is None:
                continue
            composed: list[Item] = []
            pieces: list[str] = []
            done = 0
            while match:
                start, end = match.span(1)
                parts = tuple(items[start:end])
                if built := build(Parts(parts, self._lexicon, rule.gives)):
                    composed += items[done:start]
                    composed.append(Item(built[0], parts[0].start, parts[-1].end, built[1], rule.id, parts))
                    pieces += [line[done:start], code(built[0], _UNKNOWN)]
                    present.add(pieces[-1])
                    done = end
                match = regex.search(line, end if built else start + 1)
            items, line = composed + items[done:], "".join(pieces) + line[done:]
        return items

    def _compile(self, rule: ValueRule) -> re.Pattern[str]:
        def regex(phrase: str) -> str:
            return phrases.to_regex(phrases.parse(phrase), self._piece_regex)

        body = f"(?:{'|'.join(map(regex, rule.phrases))})"
        ahead = ((rule.not_before, "(?!"), (rule.only_before, "(?="))
        behind = ((rule.not_after, "(?<!"), (rule.only_after, "(?<="))
        before, after = ("".join(f"{look}{regex(words)})" for words, look in side if words) for side in (behind, ahead))
        # `re` skips quickly to a pattern's first character only if that is a plain set. So the pattern takes one of the
        # codes with which a phrase can start, and then steps back to match the phrase as group 1.
        firsts = self._firsts(tuple(sequence for phrase in rule.phrases for sequence in phrases.parse(phrase)))
        return re.compile(f"[{''.join(sorted(firsts))}](?<=(?={before}({body}){after}).)")

    def _firsts(self, choice: phrases.Choice) -> set[str]:
        """The codes with which a match can start, and the empty string if it can be empty."""
        found: set[str] = set()
        for sequence in choice:
            for part in sequence:
                codes = set(self._piece_regex(part)[1:-1]) if isinstance(part, str) else self._firsts(part)
                found |= codes - {""}
                if "" not in codes:
                    break
            else:
                found.add("")
        return found

    def _needs(self, rule: ValueRule) -> frozenset[str]:
        """A set of rare codes, one of which any match must contain. This lets `compose` skip most rules at once."""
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
        words = self._lexicon.alternatives(piece)
        codes = "".join(self._codes.setdefault(word, chr(_FIRST_CODE + len(self._codes))) for word in words)
        return f"[{codes or _NEVER}]"
