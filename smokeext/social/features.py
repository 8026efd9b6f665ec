"""The features of a term that are this reader's own, beside those of engine/noun_ties/features.py.

with_it, nearest.X   it is someone's company; of drawing on help and being offered it, X stands nearer
contact.HOW          its statement gives a frequency, which on PRAPARE is seldom, borderline, weekly or often
unasked, queried     its doubt is that nobody asked; is a question mark before a hardship
own_worry            its doubt is the patient's own worry
skimping_denied      its statement denies skipping or stretching something
bare_item            it stands in the wording of a screen, with no answer

Others come from times.py and judging.py.
"""

from collections.abc import Iterator

from smokeext.engine.noun_ties.frequency import frequency
from smokeext.engine.noun_ties.setting import Setting
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import Cue

_OFTEN = 3  # times a week


def own_features(setting: Setting, features: set[str], lexicon: Lexicon) -> Iterator[str]:
    sentence, frame, ties, answer = setting
    doubt = frame.modifiers.get("uncertain")
    doubts = [cue for cue in sentence.cues if doubt and cue.span == doubt.span]
    worry = next((cue.first for cue in ties.before if cue.means == "worry"), None)
    is_own_worry = worry is not None and all(cue.first > worry for cue in doubts)
    is_shared = sentence.marked("cohabiting", "trouble", "worry", within=range(frame.clause.first, frame.first))
    flags = {
        "with_it": "after_with" in features and not is_shared,
        "only_had": features >= {"before.having", "ends_object"},  # "has no one", but not "there is no one to blame"
        "unasked": any(sentence.marked("unasked", within=range(cue.first, cue.stop)) for cue in doubts),
        "queried": "hardship" in features and any(cue.stop == frame.first for cue in doubts),
        "own_worry": is_own_worry and not sentence.marked("others_worry"),
        "uncertain": "in_list" in features and "hardship" not in features and _is_doubted(ties.before),
        "skimping_denied": _is_skimping_denied(setting),
        "bare_item": answer is None and sentence.marked("screen_wording"),
    }
    deeds = [f"nearest.{cue.means}" for cue in ties.before if cue.means in {"relies", "offers_help"}]
    yield from (*[name for name, is_so in flags.items() if is_so], *deeds[-1:], *_contact(setting, lexicon))


def _is_skimping_denied(setting: Setting) -> bool:
    """True of "denies skipping doses". In "does not take it" the denial is itself the skimping."""
    sentence, frame, _, _ = setting
    start = sentence.statement_at(frame.first).start
    deeds = [cue.first for cue in sentence.markers if cue.means == "skimping" and start <= cue.first < frame.first]
    denials = {cue.stop for cue in sentence.cues if cue.means in {"negated", "never"}}
    return bool(deeds) and denials.issuperset(deeds)


def _is_doubted(cues: list[Cue]) -> bool:
    """An item that shares a verb shares its doubt: "may be out of milk and food"."""
    return any(cue.means == "uncertain" for cue in cues)


def _contact(setting: Setting, lexicon: Lexicon) -> Iterator[str]:
    sentence, frame, _, answer = setting
    within = sentence.statement_at(frame.first)
    if frame.clause.in_label:
        within = range(sentence.body if answer else within.start, len(sentence.words))
    if found := frequency(sentence, within, lexicon):
        if (found.low, found.high) == (1, 2):
            yield "contact.borderline"
        elif found.low < 1 or (found.is_less and found.low == 1):
            yield "contact.seldom"
        else:
            yield "contact.often" if found.low >= _OFTEN and not found.is_less else "contact.weekly"
