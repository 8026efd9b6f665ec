"""Shapes derivations into the short trees that the explanation and the card both show."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from smokeext.result.fields import Derivation, TraceEntry


@dataclass(frozen=True, slots=True)
class Twig:
    """One line of a tree. It has no offsets, so two trees that would look the same are equal."""

    text: str | None
    detail: str
    rules: tuple[tuple[str, bool], ...]  # (rule id, is a site rule); each rule is built on the next
    parts: "tuple[Twig, ...]"

    @property
    def uses_site_rule(self) -> bool:
        return any(site for _, site in self.rules) or any(part.uses_site_rule for part in self.parts)


def new_trees(entries: Iterable[TraceEntry], shown: set[Twig]) -> list[Twig]:
    """The entries' trees that are not yet in `shown`. Adds them to it."""
    trees = dict.fromkeys(_twig(derivation) for entry in entries for derivation in entry.derivation)
    new = [tree for tree in trees if tree not in shown]
    shown.update(new)
    return new


def rules_in(derivations: Iterable[Derivation]) -> Iterator[str]:
    for derivation in derivations:
        yield derivation.rule
        yield from rules_in(derivation.parts)


def _twig(top: Derivation) -> Twig:
    chain = [top]
    while len(parts := chain[-1].parts) == 1 and _needs_no_line(parts[0], top):
        chain.append(parts[0])
    return Twig(top.text, top.detail, tuple((each.rule, each.site) for each in chain), tuple(map(_twig, parts)))


def _needs_no_line(part: Derivation, top: Derivation) -> bool:
    if part.detail or not top.text:
        return False
    # A site rule gets its own line unless its words are the same, so that a site can see what its rule matched.
    return part.text == top.text if part.site else (part.text or "") in top.text
