"""Decides what one sentence says about each of its targets."""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from smokeext.actions.clauses import MODALITIES, VERBS, Part, condition, followers, speaker
from smokeext.actions.timing import Timing
from smokeext.actions.vocabulary import Hit

_USUAL_ACTION = {
    "screening_ct": "obtain",
    "cessation_counselling": "counsel",
    "referral": "refer",
    "cessation_medicine": "start",
    "quit_date": "set",
}
_INTENT = {
    "prohibited": "order",
    "ordered": "order",
    "optional": "option",
    "considered": "proposal",
    "recommended": "proposal",
    "declined": "proposal",
    "planned": "plan",
}
_TOPICS_FOR = {"smoking": ("smoking", "cessation"), "cessation": ("cessation",), "screening": ("screening",)}
_MOST_DAYS_TO_A_BARE_QUIT_DATE = 90
_PAST_TENSE = re.compile(r"\b(?!needed|directed|tolerated|extended|sustained)[a-z]{3,}ed\b")


class Setting(NamedTuple):
    """What the rest of the note says about a sentence."""

    topics: frozenset[str]  # those of the sentence, its heading and the sentence before
    is_history: bool  # it stands in a section, such as the medicine list, that holds no orders
    today: date | None


class Reading(NamedTuple):
    target: Hit
    status: str
    action: str
    request_intent: str | None = None
    modality: str | None = None
    cue: Hit | None = None  # the words that gave the modality
    timing: Timing | None = None
    condition: Part | None = None
    earlier: bool = False


def readings(text: str, parts: list[Part], setting: Setting) -> Iterator[Reading]:
    for part in (part for part in parts if part.targets):
        clause = [other for other in parts if other.clause == part.clause]
        part.targets = _distinct([target for target in part.targets if _is_meant(target, part, clause, setting)])
    for index, part in enumerate(parts):
        if part.aside or not part.targets or _is_another_persons(text, parts, index):
            continue
        for target in part.targets:
            if reading := _read(text, target, parts, index, setting):
                yield reading


def _is_meant(target: Hit, part: Part, clause: list[Part], setting: Setting) -> bool:
    needs = target.rule.needs
    if needs == "time":
        is_timed = any(timing.start > target.start and timing.tense != "past" for timing in part.timings)
        return is_timed and not part.has("negated")
    if not needs or part.has(*_TOPICS_FOR[needs]):
        return True
    if needs == "cessation" or part.has("other_topic"):
        return False
    if any(other.has(*_TOPICS_FOR[needs]) for other in clause):
        return True
    other_subject = any(other.has("other_topic") for other in clause)
    return not other_subject and not setting.topics.isdisjoint(_TOPICS_FOR[needs])


def _distinct(targets: list[Hit]) -> list[Hit]:
    """One target of each type, since "LDCT for lung cancer screening" is one scan."""
    strong = [target for target in targets if not target.rule.weak]
    chosen: dict[str, Hit] = {}
    for target in sorted(strong or targets, key=lambda target: target.rule.rank):
        chosen.setdefault(target.means, target)
    if not strong and len(chosen) > 1:
        # "Encouraged to set a quit date" is about the date; "counsel her before the quit date" has it in an aside.
        is_talk = chosen["cessation_counselling"].rule.needs == "cessation"
        del chosen["cessation_counselling" if is_talk else "quit_date"]
    return sorted(chosen.values(), key=lambda target: target.start)


def _is_another_persons(text: str, parts: list[Part], index: int) -> bool:
    own = parts[index]
    is_other = False
    for part in parts[: index + 1]:
        for cue in part.cues if part.clause == own.clause and not part.aside else ():
            is_before = not own.targets or cue.start < own.targets[0].start
            if cue.means == "patient" and is_before:
                is_other = False
            elif cue.means == "other_person":
                is_other |= is_before or "for" in text[part.start : cue.start].split()[-2:]
    return is_other


def _read(text: str, target: Hit, parts: list[Part], index: int, setting: Setting) -> Reading | None:
    own, kind = parts[index], target.means
    if kind == "cessation_counselling" and any(cue.means == "talked" and cue.start == target.start for cue in own.cues):
        return Reading(target, "done", _USUAL_ACTION[kind])  # "counseled", whatever follows
    governing = speaker(parts, index, takes_refusal=not (kind == "cessation_counselling" and own.has("talked")))
    found = {cue.means: cue for cue in reversed(governing.cues) if _counts(cue, governing, target)}
    times = _times(parts, index, governing)
    is_ahead = any(timing.tense == "ahead" for timing in times)
    is_past = "earlier" in found or any(timing.tense == "past" for timing in (*own.timings, *governing.timings))
    action = next((verb for verb in VERBS[:-1] if verb in found), _USUAL_ACTION[kind])
    modality = next((name for name in MODALITIES if name in found), None)

    if modality == "declined":
        return Reading(target, "declined", action, "proposal", "recommended", found[modality], earlier=is_past)
    if modality != "prohibited" and ("negated" in found or _is_over(governing)):
        return None
    has_no_verb = not own.has_predicate and (
        governing is own or (governing.start < own.start and not governing.targets)
    )
    if _is_only_talk(kind, own, found, modality) or (target.rule.heading and has_no_verb and not times):
        return None
    if modality is None and not _is_imperative(governing, is_past=is_past, is_ahead=is_ahead):
        if is_past or found.keys() & {"done", "talked"} or (setting.is_history and not is_ahead):
            return _done(target, found, is_past)
        if kind == "quit_date":
            is_order = _is_bare_quit_date_ahead(text, target, times, setting)
        else:
            is_told = "statement" in found or _PAST_TENSE.search(text, own.start, own.end)
            is_order = is_ahead or not is_told
        if not is_order:
            return None

    cue = found.get(modality or "")
    modality = modality or "planned"
    trigger = None if modality == "prohibited" else condition(parts, index, governing)
    timing = next(
        (t for t in times if t.tense != "past" and not _dates_something_else(text, t, action, modality)), None
    )
    stated = "conditional" if trigger else modality
    return Reading(target, "planned", action, _INTENT[modality], stated, cue, timing, trigger, is_past and not is_ahead)


def _times(parts: list[Part], index: int, governing: Part) -> list[Timing]:
    """Those that may be the target's, the likeliest first."""
    own = parts[index]
    later = [part for part in followers(parts, index) if not part.has("done", "ended", "discuss")]
    later = [
        part for part in later if part.clause == own.clause and not (part.has_predicate and len(part.other_words) > 1)
    ]
    fronted = [part for part in parts[:index] if part.clause == own.clause and not (part.aside or part.has_predicate)]
    return [timing for part in (own, *later, governing, *fronted) for timing in part.timings]


def _counts(cue: Hit, part: Part, target: Hit) -> bool:
    """A denial after the target is about it in "LDCT not done", and not in "LDCT showed no nodules"."""
    if cue.means != "negated" or cue.start < target.start:
        return True
    return not any(other.means in {"done", *MODALITIES, *VERBS} and other.start < cue.start for other in part.cues)


def _is_over(part: Part) -> bool:
    """True of "missed the date that she had set", and not of "will retry the patch that failed"."""
    return next((cue.means for cue in part.cues if cue.means in {"ended", *MODALITIES, *VERBS[:-1]}), None) == "ended"


def _is_only_talk(kind: str, own: Part, found: dict[str, Hit], modality: str | None) -> bool:
    if kind in {"cessation_counselling", "quit_date"}:
        return False
    if kind == "screening_ct" and own.has("talked") and modality in {"optional", "considered"}:
        return True
    return "discuss" in found and (kind == "screening_ct" or modality != "ordered")


def _is_imperative(part: Part, *, is_past: bool, is_ahead: bool) -> bool:
    """Whether a bare verb leads. In "repeat LDCT showed no change" it is no verb."""
    first = next((cue.means for cue in part.cues if cue.means in {*VERBS, "done", "talked", "statement"}), None)
    return first in VERBS and not is_past and not (first == "do" and part.has("done") and not is_ahead)


def _done(target: Hit, found: dict[str, Hit], is_past: bool) -> Reading | None:
    kind = target.means
    if kind == "quit_date" or (kind == "cessation_medicine" and is_past and "done" not in found):
        return None
    if kind == "screening_ct" and "done" not in found and ("talked" in found or not is_past):
        return None
    return Reading(target, "done", _USUAL_ACTION[kind], cue=found.get("done") or found.get("talked"))


def _is_bare_quit_date_ahead(text: str, target: Hit, times: list[Timing], setting: Setting) -> bool:
    """A form's "Quit date: 3/15" is far more often a former smoker's than a plan."""
    for timing in times:
        if timing.tense in {"ahead", "today"}:
            return True
        if timing.tense == "either" and timing.date and setting.today and len(timing.date) == len("YYYY-MM-DD"):
            return (date.fromisoformat(timing.date) - setting.today).days <= _MOST_DAYS_TO_A_BARE_QUIT_DATE
    return text[target.start : target.end] == "tqd"


def _dates_something_else(text: str, timing: Timing, action: str, modality: str) -> bool:
    """The old date in "moved from 2/10 to 2/24", or the order's in "LDCT ordered today"."""
    if action == "change" and text.endswith("from ", 0, timing.start):
        return True
    is_bare = len(text[timing.start : timing.end].split()) == 1 or text.startswith("this", timing.start)
    return timing.tense == "today" and modality == "ordered" and is_bare
