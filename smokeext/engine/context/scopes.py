"""Hands a sentence's modifiers to ConText's graph, which narrows their scopes and picks their targets."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from smokeext.engine.analysis import Analysis
from smokeext.engine.nlp import ConTextGraph, ConTextModifier, ConTextRule, Doc, Span
from smokeext.engine.syntax import Cue, Frame, Sentence


@dataclass(slots=True, eq=False, repr=False)
class Scoped:
    """A modifier, with the words within which it may work."""

    cue: Cue
    rule: ConTextRule
    scope: range
    is_answer: bool


def groups_of(sentence: Sentence, modifiers: Iterable[Scoped]) -> list[list[Scoped]]:
    """Groups the modifiers whose scopes overlap, leaving out those with no frame to modify.

    ConText compares every modifier in a graph with every other and with every target, so a graph for each group is
    quicker.
    """
    working: list[Scoped] = []
    idle: list[Scoped] = []
    for one in modifiers:
        kinds = one.rule.allowed_types
        for frame in sentence.frames:
            if frame.first in one.scope and (not kinds or frame.meaning.upper() in kinds):
                working.append(one)
                break
        else:
            idle.append(one)
    groups: list[list[Scoped]] = []
    reach = 0
    for one in sorted(working, key=lambda one: one.scope.start):
        if not groups or one.scope.start >= reach:
            groups.append([])
        groups[-1].append(one)
        reach = max(reach, one.scope.stop)
    for group in groups if len(working) + len(idle) > 1 else ():
        group += _terminators(group, [*working, *idle])
        group.sort(key=lambda one: one.cue.stop)
    return groups


def _terminators(group: list[Scoped], modifiers: list[Scoped]) -> list[Scoped]:
    """Copies of other modifiers that may end one of the group's scopes early. The copies modify nothing."""
    ending = {category for one in group for category in one.rule.terminated_by}
    enders = [one for one in modifiers if one.rule.category in ending or one.rule.direction == "TERMINATE"]
    if not enders:
        return []
    within = range(group[0].scope.start, max([one.scope.stop for one in group]))
    return [
        Scoped(
            cue, ConTextRule(rule.literal, rule.category, direction=rule.direction, allowed_types=set()), within, False
        )
        for cue, rule in [(one.cue, one.rule) for one in enders]
        if cue.first in within and all(cue is not one.cue for one in group)
    ]


def applied(
    doc: Doc, analysis: Analysis, sentence: Sentence, group: list[Scoped]
) -> Iterator[tuple[Frame, ConTextModifier, Scoped]]:
    """Each frame that ConText gives one of the group's modifiers to."""
    origins: dict[int, Scoped] = {}
    modifiers = []
    first, last = len(doc), 0
    for one in group:
        start, end = analysis.tokens_of_words(sentence.words[one.scope.start : one.scope.stop])
        modifiers.append(ConTextModifier(one.rule, *analysis.tokens(one.cue.span), doc, start, end))
        origins[id(modifiers[-1])] = one
        first, last = min(first, start), max(last, end)
    frames = [frame for frame in sentence.frames if frame.tokens[0] < last and first < frame.tokens[1]]
    targets = [Span(doc, *frame.tokens, frame.meaning.upper()) for frame in frames]
    graph = ConTextGraph(targets, modifiers)
    graph.update_scopes()
    graph.apply_modifiers()
    frame_of = dict(zip(map(id, targets), frames, strict=True))
    for target, modifier in graph.edges:
        yield frame_of[id(target)], modifier, origins[id(modifier)]
