"""The phrase notation: words in a row, `(one | other)`, `[optional]`, `{lemma}`, `@word_list` and `<value>`.

A backslash makes a bracket or a bar literal.
"""

import re
from collections.abc import Callable, Iterable
from itertools import product
from math import prod
from typing import TypeAlias

MAX_EXPANSIONS = 5_000
MAX_DEPTH = 50

Sequence: TypeAlias = "list[str | Choice]"
Choice: TypeAlias = "tuple[Sequence, ...]"
Words: TypeAlias = tuple[str, ...]

_PIECE = re.compile(r"\\.|[()\[\]|]|[^\s()\[\]|\\]+")
_CLOSER = {"(": ")", "[": "]"}


def parse(phrase: str) -> Choice:
    """Raises ValueError where the brackets do not pair."""
    pieces = _PIECE.findall(phrase)[::-1]

    def choice(closer: str | None, depth: int = 0) -> Choice:
        if depth > MAX_DEPTH:
            raise ValueError(f"its brackets are nested more than {MAX_DEPTH} deep")
        options: list[Sequence] = [[]]
        while pieces:
            piece = pieces.pop()
            if piece == closer:
                return tuple(options)
            if piece in _CLOSER:
                inner = choice(_CLOSER[piece], depth + 1)
                options[-1].append((*inner, []) if piece == "[" else inner)
            elif piece == "|":
                options.append([])
            elif piece in _CLOSER.values():
                raise ValueError(f"'{piece}' closes nothing")
            else:
                options[-1].append(piece.removeprefix("\\"))
        if closer:
            raise ValueError(f"'{closer}' is missing")
        return tuple(options)

    return choice(None)


def expand(choice: Choice, readings: Callable[[str], Iterable[Words]]) -> list[Words]:
    """Every run of words that the phrase allows. `readings` gives the alternatives for one piece."""
    runs: list[Words] = []
    for sequence in choice:
        parts = [list(readings(part)) if isinstance(part, str) else expand(part, readings) for part in sequence]
        if prod(map(len, parts)) > MAX_EXPANSIONS:
            raise ValueError(f"it allows more than {MAX_EXPANSIONS:,} wordings")
        runs += [sum(combination, ()) for combination in product(*parts)]
    return runs


def to_regex(choice: Choice, piece_regex: Callable[[str], str]) -> str:
    """The phrase as a regex. The notation has no repetition, so there is no runaway backtracking."""
    options = (
        "".join(piece_regex(part) if isinstance(part, str) else to_regex(part, piece_regex) for part in sequence)
        for sequence in choice
    )
    return f"(?:{'|'.join(options)})"
