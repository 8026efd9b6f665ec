"""Judges a size, a density or a lobe by the words around it."""

from collections.abc import Iterator
from typing import NamedTuple

from smokeext.engine.rulebook.kinds import TableRow
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import OPEN, Frame, Sentence
from smokeext.engine.table import FactTable
from smokeext.engine.values.libraries import millimetres
from smokeext.engine.values.types import Amount, Calendar
from smokeext.findings.mentions import Mention, word_of

_LOOK_AHEAD = 4  # words
_TIMES = ("was_size", "earlier_exam", "now_size", "still_size")


class Size(NamedTuple):
    mm: float
    sentence: Sentence
    words: range
    row: TableRow  # its `gives` is a rank, and the lowest wins


class SizeReader:
    def __init__(self, lexicon: Lexicon, table: FactTable) -> None:
        self._table, self._units = table, lexicon.tables["findings_unit"]

    def size(self, frame: Frame, mention: Mention) -> Size | None:
        """None for an earlier size, a bound or a distance."""
        sentence, value = mention.sentence, word_of(frame).value
        row = self._table.row_for("size", set(around(frame, mention)))
        mm = value.low if isinstance(value, Amount) else self._with_next_unit(sentence, frame.first)
        is_present = row is not None and row.gives != "nothing"
        return Size(mm, sentence, range(frame.first, frame.stop), row) if row and is_present and mm else None

    def _with_next_unit(self, sentence: Sentence, index: int) -> float | None:
        number = sentence.words[index].items[0].parts[0].value
        leaves = (leaf for word in sentence.words[index + 1 :] for leaf in word.items[0].leaves())
        unit = next((self._units[leaf.word] for leaf in leaves if leaf.word in self._units), None)
        return millimetres(number.low, unit) if unit and isinstance(number, Amount) else None


def around(frame: Frame, mention: Mention) -> Iterator[str]:
    """The frame's features: its modifiers, and the words on either side of it, up to the next size."""
    sentence, index, clause = mention.sentence, frame.first, frame.clause
    words = sentence.words
    sizes = [at for at, word in enumerate(words) if word.text == "<size>"]
    earlier, later = [at + 1 for at in sizes if at < index], [at for at in sizes if at > index]
    start = max([*earlier, 0 if clause.first == sentence.body else clause.first])
    named = [one.stop for one in sentence.frames if one.meaning == "nodule" and one.first < mention.first]
    is_gloss = clause.joint is OPEN and not sentence.marked(*_TIMES, within=clause.indexes) and bool(earlier)
    glossed = max([*earlier[:-1], sentence.clauses[clause.number - 1].first]) if is_gloss else start
    leading = [cue.means for cue in sentence.markers if max([glossed, *named]) <= cue.first < index]
    stop = min([*later, clause.stop, mention.stop + _LOOK_AHEAD])
    yield from frame.modifiers
    yield from (f"lead.{means}" for means in leading)
    yield from [f"last.{means}" for means in leading if means in _TIMES][-1:]
    for name, at in (("before", index - 1), ("at", index), ("next", index + 1)):
        yield from (f"{name}.{means}" for means in sentence.meanings(at, at + 1) if at >= start)
    yield from (
        f"before.{means}"
        for means in sentence.meanings(max(start, mention.first - 3), mention.first)
        if means in {"negated", "instead"}
    )
    if not sentence.marked("measures_as", "still_size", within=range(index + 1, stop)):
        yield from (f"trail.{means}" for means in sentence.meanings(index + 1, stop))
    # The "mean" of "7 x 5 mm mean 6 mm" is the next size's.
    is_last_in_clause = not later or later[0] >= clause.stop
    yield from ["own.size_mean"] * (is_last_in_clause and sentence.marked("size_mean", within=range(index + 1, stop)))
    flags = {
        "dated": any(isinstance(word.value, Calendar) for word in words[index + 1 : stop]),
        "is_gloss_alone": is_gloss and not sentence.marked("size_mean", within=clause.indexes),
        "after_size": bool(earlier),
        "before_size": bool(later),
        "corrected_after": sentence.marked("correction", within=range(mention.stop, len(words))),
    }
    yield from (name for name, is_set in flags.items() if is_set)
