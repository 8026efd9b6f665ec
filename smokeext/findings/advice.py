"""What a report advises for the lungs, and when."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from smokeext.engine.rulebook.kinds import TableRow
from smokeext.engine.syntax import CONDITION, CONTRAST, JOINT, STOP, Frame, Role, Sentence, Word
from smokeext.engine.table import FactTable
from smokeext.engine.values.types import Amount, Calendar, Duration
from smokeext.findings.grounds import Trace
from smokeext.findings.organs import Organs
from smokeext.findings.zones import Placed

_MONTHS_IN = {"year": 12, "month": 1, "week": 1 / 4, "day": 1 / 30}
_YEAR = Amount.point(12)
_VAGUE = frozenset({"further_care", "low_dose_exam", "exam_method"})


class _Care(NamedTuple):
    """The terms that name one thing to be done: "low-dose screening CT"."""

    frames: list[Frame]
    stretch: range  # its words, as far as the next one's


class _Advice(NamedTuple):
    kind: str
    months: tuple[float | None, float | None]
    placed: Placed
    words: range
    row: TableRow  # it gives a rank, of which the lowest wins
    kind_row: TableRow


class AdviceReader:
    def __init__(self, table: FactTable, organs: Organs, roles: dict[str, str]) -> None:
        self._table, self._organs, self._roles = table, organs, roles

    def fields(
        self, report: Sequence[Placed], headings: Sequence[list[Word]], context: set[str], title: int, trace: Trace
    ) -> dict[str, Any]:
        found: list[_Advice] = []
        topic: list[str] = []
        has_category = False
        for number, (placed, heading) in enumerate(zip(report, headings, strict=True)):
            sentence = placed.sentence
            if number and sentence.block.line != report[number - 1].sentence.block.line:
                topic = []
            has_category = has_category or ("lung_rads_name" in sentence.meanings() and placed.tells_findings)
            shared = {*context, f"zone.{placed.zone}", *["after_category"] * has_category}
            shared.update(f"topic.{organ}" for organ in topic or self._organs.of_words(heading))
            for care in _cares(sentence) if placed.tells_findings and number != title else ():
                if advice := self._advice(care, placed, shared, report[number + 1 : number + 2], trace):
                    found.append(advice)
            topic = self._organs_in(sentence, range(len(sentence.words))) or topic
        if not found:
            return {}
        # An addendum overrides only if it advises something itself, or the report did not.
        chosen = min(
            found,
            key=lambda one: (-one.placed.addendum * (one.kind != "none" or "any" in one.row.adds), int(one.row.gives)),
        )
        months = chosen.months
        if months == (None, None):
            same = (one.months for one in found if one.kind == chosen.kind and one.row.gives == chosen.row.gives)
            months = next((one for one in same if one != (None, None)), months)
        trace.add("follow_up", "decided", chosen.kind_row, chosen.placed.sentence, chosen.words, whole=True)
        trace.add("follow_up", "supported", chosen.row, chosen.placed.sentence, chosen.words)
        low, high = months if chosen.kind != "none" else (None, None)
        return {"follow_up": chosen.kind, "follow_up_months_min": low, "follow_up_months_max": high}

    def _organs_in(self, sentence: Sentence, within: range) -> list[str]:
        is_lung = not sentence.meanings(within.start, within.stop).isdisjoint(("lung_rads_name", "lung_service"))
        return self._organs.of_words(sentence.words[within.start : within.stop]) + ["lung"] * is_lung

    def _advice(
        self, care: _Care, placed: Placed, shared: set[str], following: Sequence[Placed], trace: Trace
    ) -> _Advice | None:
        sentence, first, stop = placed.sentence, care.frames[0].first, care.frames[-1].stop
        statement = _statement(sentence, first)
        features = {*shared, *(f"is.{frame.meaning}" for frame in care.frames)}
        features.update(name for frame in care.frames for name in frame.modifiers)
        for name, within in (("own", care.stretch), ("statement", statement), ("lead", range(statement.start, first))):
            features.update(f"{name}.{means}" for means in sentence.meanings(within.start, within.stop))
        features.update(f"near.{means}" for means in sentence.meanings(max(care.stretch.start, first - 3), first))
        features.update(f"trail.{means}" for means in sentence.meanings(stop, care.stretch.stop))
        features.update(f"label.{means}" for means in sentence.meanings(0, sentence.body))
        organs = self._organs_in(sentence, care.stretch) or self._organs_in(sentence, statement)
        organs = organs or self._organs_in(sentence, range(len(sentence.words)))
        features.update(f"about.{organ}" for organ in organs)
        own = sentence.words[care.stretch.start : care.stretch.stop]
        features.update(["dated"] * any(isinstance(word.value, Calendar) for word in own))
        features.update(["unknown_neighbour"] * _has_unknown_neighbour(sentence, first, stop))
        features.update(["in_condition"] * (care.frames[0].clause.joint is CONDITION))
        months = self._months(sentence, care) or self._months_below(following)
        features.update(["timed"] * bool(months))
        row = self._table.row_for("advice", features)
        if row and row.gives == "nothing":
            trace.add("follow_up", "set_aside", row, sentence, range(first, stop))
        if row is None or row.gives == "nothing":
            return None
        kind = self._table.row_for("advised_care", features | {f"advice.{name}" for name in row.adds})
        if kind is None or kind.gives == "nothing":
            return None
        return _Advice(kind.gives, months or (None, None), placed, range(first, stop), row, kind)

    def _months(self, sentence: Sentence, care: _Care) -> tuple[float | None, float | None] | None:
        """A written interval says more than "annual", and one of a length or since an event says nothing."""
        words, found = sentence.words, list[tuple[bool, int]]()
        for index in care.stretch:
            word = words[index]
            role = self._roles.get(words[index - 1].text) if index else None
            if word.term and word.term.means == "care_interval" and role not in {Role.LENGTH, Role.SINCE, Role.END}:
                found.append((word.value is None and len(found) == 0, index))
            elif word.term and word.term.means == "care_interval" and role == Role.LENGTH:
                found += [(word.value is None, index)] * (0 <= care.frames[0].first - index <= 2)
        if not found:
            return None
        written = [index for _, index in found if words[index].value is not None]
        is_first_annual = words[found[0][1]].value is None and not (written and self._is_in(words, written[0]))
        index = found[0][1] if is_first_annual or not written else written[0]
        length = words[index].value
        amount = (
            length.amount.scaled(_MONTHS_IN[length.unit]) if isinstance(length, Duration) and length.amount else _YEAR
        )
        low, high = (round(bound, 2) for bound in (amount.low, amount.high or amount.low))
        is_bound = sentence.marked("within", within=range(max(0, index - 4), index))
        return None if is_bound else low, high

    def _is_in(self, words: list[Word], index: int) -> bool:
        return self._roles.get(words[index - 1].text) == Role.IN

    def _months_below(self, following: Sequence[Placed]) -> tuple[float | None, float | None] | None:
        """As in a row "Interval: 6 months"."""
        for sentence, _, _ in following:
            terms = {word.term.means for word in sentence.words[sentence.body :] if word.term}
            if sentence.body and terms == {"care_interval"} and not sentence.marked("was_size", "care_done"):
                return self._months(sentence, _Care(sentence.frames[-1:], range(len(sentence.words))))
        return None


def _statement(sentence: Sentence, index: int) -> range:
    edges = [clause.first for clause in sentence.clauses if clause.joint in {STOP, CONTRAST}]
    first = max([at for at in edges if at <= index], default=0)
    return range(first, min([at for at in edges if at > index], default=len(sentence.words)))


def _cares(sentence: Sentence) -> Iterator[_Care]:
    """Terms with no joint between them name one thing, unless each names a test of its own."""
    groups: list[list[Frame]] = []
    for frame in sentence.frames:
        if frame.word is None or "care" not in frame.word.traits:
            continue
        if groups and _is_one(sentence, groups[-1], frame):
            groups[-1].append(frame)
        else:
            groups.append([frame])
    starts = [0]
    for earlier, later in pairwise(groups):
        between = range(earlier[-1].stop, later[0].first)
        joints = [at for at in between if sentence.words[at].tag is JOINT]
        cues = [cue.first for cue in sentence.markers if cue.means == "discouraged" and cue.first in between]
        firm = [at for at in joints if at in {clause.first for clause in sentence.clauses}]
        starts.append((cues or firm[-1:] or joints[-1:] or [later[0].first])[0])
    for group, start, stop in zip(groups, starts, [*starts[1:], len(sentence.words)], strict=False):
        statement = _statement(sentence, group[0].first)
        yield _Care(group, range(max(start, statement.start), min(stop, statement.stop)))


def _is_one(sentence: Sentence, group: list[Frame], frame: Frame) -> bool:
    last, meanings = group[-1], {one.meaning for one in group} - _VAGUE
    if _statement(sentence, last.first) != _statement(sentence, frame.first):
        return False
    between = sentence.meanings(last.stop, frame.first)
    is_apart = frame.clause is not last.clause and not (
        last.clause.in_label or not meanings or (frame.first - last.stop < 3 and frame.clause.joint == "open")
    )
    if is_apart or not between.isdisjoint(("discouraged", "negated", "care_done", "optional_care")):
        return False
    families = ({"ct_exam", "ldct_exam", "screening_exam"}, {"consult_care", "lung_service"}, {"tissue_test"})
    return frame.meaning in _VAGUE or not meanings or any({*meanings, frame.meaning} <= one for one in families)


def _has_unknown_neighbour(sentence: Sentence, first: int, stop: int) -> bool:
    """As in "urology referral" and "refer to cardiology"."""
    near = sentence.words[max(0, first - 1) : first] + sentence.words[stop : stop + 3]
    return any(word.term and word.term.means == "unlisted_finding" and not word.classes.adjective for word in near)
