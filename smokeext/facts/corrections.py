"""Works out which mentions a note's corrections withdraw, and which they put in their place."""

from collections.abc import Sequence
from typing import TypeAlias

from smokeext.facts.types import Standing
from smokeext.mentions.kinds import CIGARETTE
from smokeext.mentions.types import Found, Marker, Statement

Key: TypeAlias = tuple[int, int]  # the statement's index, and the mention's first item

_CORRECTION_RUNS_FOR = 5  # blocks
_POINTS_BACK = frozenset({"this", "that", "those", "these", "it", "above", "which", "both"})


def is_form(statement: Statement) -> bool:
    passage = statement.passage
    return passage.field is not None and passage.field.means != "heading" and _short_value(statement)


def _short_value(statement: Statement) -> bool:
    words = [item.word for item in statement.passage.items[statement.passage.body :]]
    return next((i for i, word in enumerate(words) if word in {"[", "(", "-"}), len(words)) <= 5


def standings(statements: Sequence[Statement]) -> dict[Key, Standing]:
    found: dict[Key, Standing] = {}
    withdrawn: set[Key] = set()
    last_correction = -1
    for index, statement in enumerate(statements):
        for marker in statement.markers:
            if marker.means == "wrong" and _is_about_smoking(statements, index):
                last_correction = index
                withdrawn.update(_withdrawn(statements, index, marker))
                found.update(
                    dict.fromkeys(_following(statements, index, marker, _CORRECTION_RUNS_FOR), Standing.CORRECTED)
                )
            elif marker.means == "correction" and (statement.plain or _own(statement)):
                is_heading = not any(mention.first > marker.first for mention in _own(statement))
                reach = (
                    _CORRECTION_RUNS_FOR
                    if marker.first <= statement.passage.body
                    else int(is_heading and not _own(statement))
                )
                found.update(dict.fromkeys(_following(statements, index, marker, reach), Standing.CORRECTED))
    if last_correction >= 0:
        retracted = {_gist(m) for i, s in enumerate(statements) for m in _own(s) if (i, m.first) in withdrawn}
        for index, statement in enumerate(statements):
            if is_form(statement) or statement.marked("record"):
                for mention in _own(statement):
                    if _gist(mention) in retracted:
                        found[index, mention.first] = Standing.SUSPECT
                    found.setdefault((index, mention.first), Standing.SUSPECT)
    return found | dict.fromkeys(withdrawn, Standing.RETRACTED)


def _gist(mention: Found) -> frozenset[str]:
    return frozenset(mention.modifiers.keys() & {"never", "former", "current"} or {mention.rule, str(mention.span)})


def _own(statement: Statement) -> list[Found]:
    return [m for m in statement.mentions if m.product == CIGARETTE and m.is_patient and not m.is_object]


def _telling(statement: Statement) -> list[Found]:
    """The mentions that say something, as opposed to naming the subject ("the smoking field")."""
    bare = {"topic", "tobacco", "smoking", "cigarette", "habit"}
    return [
        m
        for m in _own(statement)
        if m.kind not in bare or m.answered or not m.modifiers.keys() <= {"history", "present", "past", "prior"}
    ]


def _is_about_smoking(statements: Sequence[Statement], index: int) -> bool:
    statement = statements[index]
    if _own(statement):
        return True
    position = statement.passage.block.position
    neighbours = [s for s in statements[max(0, index - 2) : index + 3] if abs(s.passage.block.position - position) <= 4]
    words = {item.word for item in statement.passage.items}
    refers = statement.marked("record") or not _POINTS_BACK.isdisjoint(words) or statement.plain
    return refers and any(map(_own, neighbours))


def _withdrawn(statements: Sequence[Statement], index: int, marker: Marker) -> list[Key]:
    statement = statements[index]
    telling = _telling(statement)
    words = [item.word for item in statement.passage.items]
    before = [mention for mention in telling if mention.first < marker.first]
    # "The outdated 'never smoker' field", "wrongly listed as a former smoker".
    after = [m for m in telling if m.segment == marker.segment and marker.first < m.first <= marker.first + 6]
    if after and not {"he", "she", "patient"} & set(words[marker.first : after[0].first]):
        return [(index, mention.first) for mention in after]
    if before:
        records = [m.first for m in statement.markers if m.means == "record" and m.first < marker.first]
        if records:
            before = [mention for mention in before if mention.first >= records[0] - 4] or before
        elif not statement.passage.body:
            before = [mention for mention in before if mention.segment == before[-1].segment]
        return [(index, mention.first) for mention in before]
    if "below" in words[: marker.first]:
        return next(
            (
                [(i, m.first) for m in _telling(statements[i])]
                for i in range(index + 1, min(index + 3, len(statements)))
                if _telling(statements[i])
            ),
            [],
        )
    if _POINTS_BACK.isdisjoint(words[: marker.first]):
        return []
    return _entry_before(statements, index)


def _entry_before(statements: Sequence[Statement], index: int) -> list[Key]:
    """The chart entry that "this" points back to: a run of form rows, or one sentence that reports the record."""
    keys: list[Key] = []
    for earlier in range(index - 1, max(-1, index - 12), -1):
        statement = statements[earlier]
        telling = _telling(statement)
        is_entry = is_form(statement) or statement.marked("record") or statement.passage.block.source is not None
        is_adjacent = statements[index].passage.block.position - statement.passage.block.position == 1
        if telling and (is_entry or (is_adjacent and not keys and not statements[index].marked("record"))):
            keys += [(earlier, mention.first) for mention in telling]
        if telling and not is_form(statement):
            break
    return keys


def _following(statements: Sequence[Statement], index: int, marker: Marker, blocks: int) -> list[Key]:
    block = statements[index].passage.block
    keys = [
        (index, m.first)
        for m in _own(statements[index])
        if m.first > marker.first or any(link.item.start > marker.span[0] for link in m.links)
    ]
    for later in range(index + 1, min(len(statements), index + blocks + 1)):
        other = statements[later].passage.block
        if other.position - block.position > blocks or other.paragraph > block.paragraph + (later == index + 1):
            break
        keys += [(later, mention.first) for mention in _own(statements[later])]
    return keys
