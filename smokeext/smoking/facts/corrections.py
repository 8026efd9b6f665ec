"""Works out which mentions a note's corrections withdraw, and which they put in their place."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from smokeext.mentions.kinds import CIGARETTE
from smokeext.mentions.types import Found, Marker, Statement
from smokeext.smoking.facts.types import Standing

Key: TypeAlias = tuple[int, int]  # the statement's index, and the mention's first item

_RUNS_FOR = 5  # blocks after a correction that are taken as part of it
_LONGEST_ENTRY = 12  # rows
_LONGEST_FORM_VALUE = 5  # items
_BARE = frozenset({"topic", "tobacco", "smoking", "cigarette", "habit"})


def is_form(statement: Statement) -> bool:
    passage = statement.passage
    if passage.field is None or passage.field.means == "heading":
        return False
    value = [item.word for item in passage.items[passage.body : passage.body + _LONGEST_FORM_VALUE + 1]]
    return len(value) <= _LONGEST_FORM_VALUE or not {"[", "(", "-"}.isdisjoint(value)


def standings(statements: Sequence[Statement]) -> dict[Key, Standing]:
    found: dict[Key, Standing] = {}
    withdrawn: set[Key] = set()
    calls_wrong = False
    for index, statement in enumerate(statements):
        for marker in statement.markers:
            if marker.means not in {"wrong", "correction"} or not _is_about_smoking(statements, index):
                continue
            reach = _RUNS_FOR
            if marker.means == "wrong":
                calls_wrong = True
                withdrawn.update(_withdrawn(statements, index, marker))
            elif marker.first > statement.passage.body:
                # "Actually" in the middle of a sentence corrects no more than that sentence.
                reach = 0 if _own(statement) else 2
            found.update(dict.fromkeys(_following(statements, index, marker, reach), Standing.CORRECTED))
    if calls_wrong:
        wrong = {_gist(m) for i, s in enumerate(statements) for m in _own(s) if (i, m.first) in withdrawn} - {""}
        for index, statement in enumerate(statements):
            for mention in _own(statement) if _is_entry(statement) else ():
                if _gist(mention) in wrong or (index, mention.first) not in found:
                    found[index, mention.first] = Standing.SUSPECT
    return found | dict.fromkeys(withdrawn, Standing.RETRACTED)


def _gist(mention: Found) -> str:
    return next((meaning for meaning in ("never", "former", "current") if meaning in mention.modifiers), "")


def _is_entry(statement: Statement) -> bool:
    return is_form(statement) or statement.marked("record")


def _own(statement: Statement) -> list[Found]:
    return [m for m in statement.mentions if m.product == CIGARETTE and not m.person and not m.is_object]


def _telling(statement: Statement) -> list[Found]:
    """The mentions that say something, as opposed to naming the subject ("the smoking field")."""
    return [
        mention
        for mention in _own(statement)
        if mention.kind not in _BARE
        or mention.answered
        or not mention.modifiers.keys() <= {"history", "present", "past", "prior"}
    ]


def _is_about_smoking(statements: Sequence[Statement], index: int) -> bool:
    statement = statements[index]
    if _own(statement):
        return True
    position = statement.passage.block.position
    distances = [s.passage.block.position - position for s in statements[max(0, index - 2) : index + 3] if _own(s)]
    is_addendum = statement.word(0) == "addendum"
    if (is_addendum or -1 in distances) and (1 in distances or 2 in distances):
        return True
    refers = statement.plain or statement.marked("record", "back")
    return refers and any(abs(distance) < _RUNS_FOR for distance in distances)


def _withdrawn(statements: Sequence[Statement], index: int, marker: Marker) -> list[Key]:
    statement = statements[index]
    if named := _named_as_wrong(statement, marker):
        return [(index, mention.first) for mention in named]
    leading = {other.means for other in statement.markers if other.first < marker.first}
    if "ahead" in leading:
        later = (i for i in range(index + 1, min(index + 3, len(statements))) if _telling(statements[i]))
        return next(([(i, mention.first) for mention in _telling(statements[i])] for i in later), [])
    return list(_entry_before(statements, index)) if "back" in leading else []


def _named_as_wrong(statement: Statement, marker: Marker) -> list[Found]:
    """The mentions, in the marker's own sentence, that it calls wrong."""
    telling = _telling(statement)
    quotes = [index for index, item in enumerate(statement.passage.items) if item.word == '"']
    if len(quotes) >= 2 and (quoted := [mention for mention in telling if quotes[0] < mention.first < quotes[1]]):
        return quoted
    # "The outdated never-smoker field", "wrongly listed as a former smoker".
    after = [m for m in telling if m.segment == marker.segment and marker.first < m.first <= marker.first + 6]
    if after and not any(statement.word(i) in {"he", "she", "patient"} for i in range(marker.first, after[0].first)):
        return after
    before = [mention for mention in telling if mention.first < marker.first]
    # In "the quit date was mistyped and should read 2014" the mention holds the right value.
    if before and any(link.item.start > marker.span[0] for link in before[-1].links) and statement.marked("correction"):
        return []
    # "47 (corrected; the 27 was a typo)".
    if before and any(
        m.means == "correction" and before[-1].end <= m.first <= min(before[-1].end + 1, marker.first)
        for m in statement.markers
    ):
        return []
    record = next((m.first for m in statement.markers if m.means == "record" and m.first < marker.first), None)
    if record is not None:
        return [mention for mention in before if mention.first >= record - 4] or before
    return (
        before if statement.passage.body else [mention for mention in before if mention.segment == before[-1].segment]
    )


def _entry_before(statements: Sequence[Statement], index: int) -> Iterator[Key]:
    """The chart entry that "this" points back to: a run of form rows, or one sentence."""
    pointer = statements[index]
    for earlier in range(index - 1, max(-1, index - _LONGEST_ENTRY), -1):
        statement = statements[earlier]
        telling = _telling(statement)
        is_adjacent = pointer.passage.block.position - statement.passage.block.position == 1
        if _is_entry(statement) or statement.passage.block.source or (is_adjacent and not pointer.marked("record")):
            yield from ((earlier, mention.first) for mention in telling)
        if telling and not is_form(statement):
            return


def _following(statements: Sequence[Statement], index: int, marker: Marker, blocks: int) -> Iterator[Key]:
    block = statements[index].passage.block
    for mention in _own(statements[index]):
        if mention.first > marker.first or any(link.item.start > marker.span[0] for link in mention.links):
            yield index, mention.first
    for later in range(index + 1, min(len(statements), index + blocks + 1)):
        other = statements[later].passage.block
        if other.position - block.position > blocks or other.paragraph > block.paragraph + (later == index + 1):
            return
        yield from ((later, mention.first) for mention in _own(statements[later]))
