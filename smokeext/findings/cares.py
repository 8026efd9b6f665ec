"""Groups a sentence's terms into "cares": tests or referrals that may be advised, each with its interval."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from smokeext.engine.syntax import JOINT, OPEN, Frame, Role, Sentence
from smokeext.engine.values.types import Amount, Duration

Months = tuple[float | None, float | None]

_MONTHS_IN = {"year": 12, "month": 1, "week": 1 / 4, "day": 1 / 30}
_A_YEAR = Amount.point(12)
_VAGUE = frozenset({"further_care", "low_dose_exam", "exam_method"})
_FAMILIES = ({"ct_exam", "ldct_exam", "screening_exam"}, {"consult_care", "lung_service"}, {"tissue_test"})
_NEAR = 3  # words


class Care(NamedTuple):
    """The terms that name one thing: "low-dose screening CT"."""

    frames: list[Frame]
    stretch: range  # the words that belong to it, up to those of the next care

    @property
    def words(self) -> range:
        return range(self.frames[0].first, self.frames[-1].stop)


def cares_in(sentence: Sentence) -> Iterator[Care]:
    groups: list[list[Frame]] = []
    for frame in sentence.frames:
        if frame.word and "care" in frame.word.traits:
            if not (groups and _is_one(sentence, groups[-1], frame)):
                groups.append([])
            groups[-1].append(frame)
    starts = [0]
    for earlier, later in pairwise(groups):
        between = range(earlier[-1].stop, later[0].first)
        cues = [
            cue.first for cue in sentence.markers if cue.means in {"discouraged", "instead"} and cue.first in between
        ]
        joints = [clause.first for clause in sentence.clauses if clause.first in between]
        joints = joints or [at for at in between if sentence.words[at].tag is JOINT]
        starts.append(max([*cues, *joints], default=later[0].first))
    for group, start, stop in zip(groups, starts, [*starts[1:], len(sentence.words)], strict=False):
        statement = sentence.statement_at(group[0].first)
        yield Care(group, range(max(start, statement.start), min(stop, statement.stop)))


def _is_one(sentence: Sentence, group: list[Frame], frame: Frame) -> bool:
    """Whether the frame is part of the group's name. Terms in one clause are, unless they name different tests."""
    last, named = group[-1], {one.meaning for one in group} - _VAGUE
    is_gloss = frame.clause.joint is OPEN and frame.first - last.stop < _NEAR
    if frame.clause is not last.clause and named and not (last.clause.in_label or is_gloss):
        return False
    between = sentence.meanings(last.stop, frame.first)
    if frame.clause is not last.clause and "advised" in between and not last.clause.in_label:
        return False
    if frame.first not in sentence.statement_at(last.first) or between & {
        "discouraged",
        "instead",
        "negated",
        "care_done",
        "optional_care",
        "on_condition",
    }:
        return False
    return frame.meaning in _VAGUE or not named or any({*named, frame.meaning} <= family for family in _FAMILIES)


def months_of(sentence: Sentence, care: Care, roles: Mapping[str, str]) -> Months | None:
    """The care's interval, as (fewest, most) months.

    The first is taken, except that "in 6 months" beats an earlier "annual". Lengths ("for 2 years") are ignored.
    """
    words, found = sentence.words, list[int]()
    for index in care.stretch:
        term, role = words[index].term, roles.get(words[index - 1].text) if index else None
        describes = 0 <= care.words.start - index < _NEAR
        is_disowned = sentence.marked("instead", within=range(sentence.clause_at(index).first, index))
        if term and term.means == "care_interval" and not is_disowned:
            is_length = words[index].value is not None and role in {Role.LENGTH, Role.SINCE}
            is_from_now = any(roles.get(word.text) == Role.FROM for word in words[index + 1 : index + 2])
            found += [index] * (describes or is_from_now or not is_length)
    if not found:
        return None
    written = [index for index in found if words[index].value is not None]
    is_due_in = bool(written) and roles.get(words[written[0] - 1].text) == Role.IN
    index = written[0] if is_due_in else found[0]
    length = words[index].value
    months = (
        length.amount.scaled(_MONTHS_IN[length.unit]) if isinstance(length, Duration) and length.amount else _A_YEAR
    )
    is_bound = sentence.marked("within", within=range(max(0, index - _NEAR - 1), index))
    return None if is_bound else round(months.low, 2), round(months.high or months.low, 2)
