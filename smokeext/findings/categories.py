"""The Lung-RADS category that a report gives its exam, and the S modifier."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from smokeext.engine.rulebook.kinds import TableRow
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import Sentence
from smokeext.engine.table import FactTable
from smokeext.engine.values.types import Amount
from smokeext.findings.grounds import Trace
from smokeext.findings.zones import Placed

_NEEDS_LETTER = "4"
_SEVERITY = ("1", "2", "0", "3", "4", "4A", "4B", "4X")
_NEAR = 3  # words
_NAMES = frozenset({"lung_rads_name", "category"})


class Stated(NamedTuple):
    """A category as stated anywhere in the report, whether or not it is this exam's."""

    value: str
    has_s: bool
    placed: Placed
    words: range
    row: TableRow  # its `gives` is a rank, and the lowest wins; "nothing" sets it aside


class CategoryReader:
    def __init__(self, lexicon: Lexicon, table: FactTable) -> None:
        self._table, self._letters = table, lexicon.tables["findings_grade_letter"]

    def stated(self, report: Sequence[Placed], title: int = -1) -> list[Stated]:
        names_scheme = any("lung_rads_name" in one.sentence.meanings() for one in report)
        found = []
        for number, placed in enumerate(report):
            sentence, reached = placed.sentence, 0
            for index, word in enumerate(sentence.words):
                if word.text != "<grade>" or not isinstance(word.value, Amount):
                    continue
                features = {f"zone.{placed.zone}", *["names_scheme"] * names_scheme}
                features.update(_features(sentence, reached, index, report[number - 1] if number else None))
                # A date in the title is this exam's, and not an earlier one's.
                features -= {"dated"} if number == title and not reached else set()
                if row := self._table.row_for("category", features):
                    letters = "".join([self._letters.get(leaf.word, "") for leaf in word.items[0].parts[1:]])
                    value = f"{word.value.low:g}{letters.removesuffix('S')}"
                    names = [at for at in range(reached, index) if not _NAMES.isdisjoint(sentence.meanings(at, at + 1))]
                    words = range(names[0] if names else index, index + 1)
                    found.append(Stated(value, letters.endswith("S"), placed, words, row))
                    reached = index + 1
        return found

    def category(self, report: Sequence[Placed], title: int, trace: Trace) -> tuple[str | None, bool]:
        stated = self.stated(report, title)
        own = [one for one in stated if one.row.gives != "nothing"]
        for one in stated:
            if one.row.gives == "nothing":
                trace.add("lung_rads", "set_aside", one.row, one.placed.sentence, one.words)
        if not own:
            named = (
                one.sentence for one in report if one.tells_findings and "lung_rads_name" in one.sentence.meanings()
            )
            for sentence in named if not stated else ():
                if not sentence.marked("negated", "blank"):
                    trace.flag("lung_rads", "unread_category", sentence, range(len(sentence.words)))
            return None, False
        best = min(map(_rank, own))
        equals = [one for one in own if _rank(one) == best]
        # In an addendum the last category counts. Otherwise the exam takes the category of its worst nodule.
        chosen = equals[-1] if best[0] else max(equals, key=lambda one: _SEVERITY.index(one.value))
        trace.add("lung_rads", "decided", chosen.row, chosen.placed.sentence, chosen.words)
        if "per_nodule" not in chosen.row.adds and not best[0]:
            for other in equals:
                if not chosen.value.startswith(other.value):
                    trace.flag("lung_rads", "two_categories", other.placed.sentence, other.words)
        if chosen.value == _NEEDS_LETTER:
            trace.flag("lung_rads", "bare_category", chosen.placed.sentence, chosen.words)
        return None if chosen.value == _NEEDS_LETTER else chosen.value, self._has_s(report, own, trace)

    def _has_s(self, report: Sequence[Placed], own: list[Stated], trace: Trace) -> bool:
        said = [(one.placed.addendum, True) for one in own if one.has_s]
        for sentence, zone, addendum in report:
            for cue in (cue for cue in sentence.markers if cue.means == "s_modifier"):
                statement = sentence.statement_at(cue.first)
                features = {f"zone.{zone}", *sentence.meanings(statement.start, statement.stop)}
                features.update(["names_s"] * any(self._letters.get(word.text) == "S" for word in sentence.words))
                features.update(["is_blank"] * (sentence.body == len(sentence.words)))
                features.update(f"near.{means}" for means in sentence.meanings(max(0, cue.first - 3), cue.stop + 4))
                if row := self._table.row_for("s_modifier", features):
                    said.append((addendum, row.gives == "present"))
                    trace.add("lung_rads", "supported", row, sentence, range(cue.first, cue.stop), whole=True)
        return max(said, default=(0, False))[1]


def _rank(stated: Stated) -> tuple[int, int]:
    return -stated.placed.addendum, int(stated.row.gives)


def _features(sentence: Sentence, reached: int, index: int, before: Placed | None) -> Iterator[str]:
    """The features of the category at `index`. `reached` is where the sentence's previous category ends."""
    words, statement, clause = sentence.words, sentence.statement_at(index), sentence.clause_at(index)
    first = max(statement.start, reached)
    later = [at for at in range(index + 1, clause.stop) if words[at].text == "<grade>"]
    stretches = {
        "lead": range(first, index),
        "near": range(max(first, index - _NEAR), index),
        "clause": range(max(first, clause.first), index),
        "trail": range(index + 1, min([*later, clause.stop, index + 2 * _NEAR])),
    }
    yield from sentence.meanings()
    for name, within in stretches.items():
        yield from (f"{name}.{means}" for means in sentence.meanings(within.start, within.stop))
    flags = {
        "dated": any(words[at].text == "<time>" for name in ("lead", "trail") for at in stretches[name]),
        "second": reached > 0,
        "lettered": len(words[index].items[0].parts) > 1,
        "opens_row": index == sentence.body,
    }
    yield from (name for name, is_set in flags.items() if is_set)
    if before is None:
        return
    if not index and before.sentence.words[-1].text == "<scheme>":
        yield from ("lung_rads_name", "near.lung_rads_name")
    if not sentence.body and before.sentence.block.line == sentence.block.line:
        yield from (f"line.{means}" for means in before.sentence.meanings())
    if before.sentence.block.paragraph == sentence.block.paragraph:
        yield from (f"above.{means}" for means in before.sentence.meanings())
