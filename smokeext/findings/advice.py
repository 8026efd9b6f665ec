"""What a report advises for the lungs, and when."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from smokeext.engine.rulebook.kinds import TableRow
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import CONDITION, Frame, Sentence, Word
from smokeext.engine.table import FactTable
from smokeext.engine.values.types import Calendar
from smokeext.findings.cares import Care, Months, cares_in, months_of
from smokeext.findings.grounds import Trace
from smokeext.findings.organs import BODY, LUNG, Organs
from smokeext.findings.zones import Placed

_NEAR = 3  # words


class _Advice(NamedTuple):
    placed: Placed
    words: range
    months: Months | None
    row: TableRow  # its `gives` is a rank, and the lowest wins
    kind: TableRow

    @property
    def rank(self) -> tuple[int, int]:
        return -self.placed.addendum, int(self.row.gives)


class AdviceReader:
    def __init__(self, lexicon: Lexicon, table: FactTable, organs: Organs) -> None:
        self._table, self._organs = table, organs
        self._roles, self._lists = lexicon.tables["role"], lexicon.lists

    def fields(
        self,
        report: Sequence[Placed],
        headings: Sequence[list[Word]],
        of_nodules: set[Sentence],
        context: set[str],
        title: int,
        trace: Trace,
    ) -> dict[str, Any]:
        found: list[_Advice] = []
        topic: list[str] = []
        has_category, has_nodule = False, "nodule.present" in context
        for number, (placed, heading) in enumerate(zip(report, headings, strict=True)):
            sentence = placed.sentence
            if number and sentence.block.line != report[number - 1].sentence.block.line:
                topic = []
            has_category = has_category or ("lung_rads_name" in sentence.meanings() and placed.tells_findings)
            shared = {*context, f"zone.{placed.zone}", *["after_category"] * has_category}
            shared.update(["after_findings"] * (number > title + 1))
            shared.update(f"topic.{organ}" for organ in topic or self._organs.of(heading))
            for care in cares_in(sentence) if placed.tells_findings and number != title else ():
                months = months_of(sentence, care, self._roles) or self._months_below(report[number + 1 : number + 2])
                features = {*shared, *self._features(sentence, care, has_nodule), *["timed"] * bool(months)}
                found += self._advice(placed, care, months, features, trace)
            named = self._organs_in(sentence, range(len(sentence.words)), has_nodule)
            topic = named + [LUNG] * (sentence in of_nodules) or topic
        if not found:
            return {}
        chosen = min(found, key=lambda one: one.rank)
        retold = (one.months for one in found if one.kind.gives == chosen.kind.gives and one.rank == chosen.rank)
        low, high = next(filter(None, retold), (None, None)) if chosen.kind.gives != "none" else (None, None)
        low, high = self._corrected_months(report, chosen) or (low, high)
        trace.add("follow_up", "decided", chosen.kind, chosen.placed.sentence, chosen.words, whole=True)
        trace.add("follow_up", "supported", chosen.row, chosen.placed.sentence, chosen.words)
        return {"follow_up": chosen.kind.gives, "follow_up_months_min": low, "follow_up_months_max": high}

    def _advice(
        self, placed: Placed, care: Care, months: Months | None, features: set[str], trace: Trace
    ) -> list[_Advice]:
        row = self._table.row_for("advice", features)
        if row and row.gives == "nothing":
            trace.add("follow_up", "set_aside", row, placed.sentence, care.words)
        if row is None or row.gives == "nothing":
            return []
        kind = self._table.row_for("advised_care", features | {f"advice.{name}" for name in row.adds})
        return [_Advice(placed, care.words, months, row, kind)] if kind else []

    def _features(self, sentence: Sentence, care: Care, has_nodule: bool) -> Iterator[str]:
        first, stop, own = care.words.start, care.words.stop, care.stretch
        statement = sentence.statement_at(first)
        yield from (f"is.{frame.meaning}" for frame in care.frames)
        yield from ["negated"] * any(_is_denied(sentence, frame) for frame in care.frames)
        stretches = {
            "own": own,
            "statement": statement,
            "lead": range(statement.start, first),
            "near": range(max(own.start, care.frames[0].clause.first, first - _NEAR - 1), first),
            "trail": range(stop, own.stop),
            "label": range(sentence.body),
        }
        for name, within in stretches.items():
            yield from (f"{name}.{means}" for means in sentence.meanings(within.start, within.stop))
        widening = (own, statement, range(len(sentence.words)))
        organs = next(filter(None, (self._organs_in(sentence, within, has_nodule) for within in widening)), [])
        yield from (f"about.{organ}" for organ in organs)
        yield from ["dated"] * any(isinstance(word.value, Calendar) for word in sentence.words[own.start : own.stop])
        yield from ["in_condition"] * (care.frames[0].clause.joint is CONDITION and bool(care.frames[0].clause.verbs))

    def _organs_in(self, sentence: Sentence, within: range, has_nodule: bool) -> list[str]:
        words = sentence.words[within.start : within.stop]
        staged = self._lists["findings_staging"] if has_nodule else frozenset()
        organs = self._organs.of([word for word in words if word.text not in staged])
        meanings = sentence.meanings(within.start, within.stop)
        is_lung = "lung_rads_name" in meanings or (BODY not in organs and "nodule" in meanings)
        return organs + [LUNG] * is_lung

    def _corrected_months(self, report: Sequence[Placed], chosen: _Advice) -> Months | None:
        """The interval from a later addendum that corrects it without naming the test again."""
        for sentence, _, addendum in reversed(report):
            cues = [cue for cue in sentence.markers if cue.means == "correction"]
            if addendum > chosen.placed.addendum and cues and sentence.frames and not any(cares_in(sentence)):
                return months_of(
                    sentence, Care(sentence.frames[-1:], range(cues[-1].stop, len(sentence.words))), self._roles
                )
        return None

    def _months_below(self, following: Sequence[Placed]) -> Months | None:
        """The interval from the next row, if that is one such as "Interval: 6 months"."""
        for sentence, _, _ in following:
            terms = {word.term.means for word in sentence.words[sentence.body :] if word.term}
            if (
                sentence.body
                and terms == {"care_interval"}
                and not sentence.marked("was_size", "earlier_exam", "care_done")
            ):
                return months_of(sentence, Care(sentence.frames[-1:], range(len(sentence.words))), self._roles)
        return None


def _is_denied(sentence: Sentence, frame: Frame) -> bool:
    """Whether the care itself is denied. In "instead of waiting, repeat the CT" the denial is of the waiting."""
    denial = frame.modifiers.get("negated")
    if denial is None or denial.span is None:
        return denial is not None
    advised = [cue.first for cue in sentence.markers if cue.means == "advised" and cue.first < frame.first]
    return not any(word.term and word.start >= denial.span[1] for word in sentence.words[: max(advised, default=0)])
