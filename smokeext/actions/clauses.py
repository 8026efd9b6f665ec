"""Cuts a sentence into items, and works out which words govern the targets of each."""

from bisect import bisect_right
from dataclasses import dataclass, field, replace
from itertools import takewhile

from smokeext.actions.timing import Timing
from smokeext.actions.vocabulary import Hit
from smokeext.engine.layout.cutter import WORD

MODALITIES = ("declined", "prohibited", "ordered", "optional", "considered", "recommended", "planned")
VERBS = ("stop", "change", "continue", "do")
# An item with any of these has a verb of its own, so it takes none from the item before.
PREDICATES = frozenset({*MODALITIES, *VERBS, "discuss", "done", "talked", "ended", "negated", "statement"})
_WORDS_OF_A_PLACE = 2
_ENDS_A_FRONTED_ASIDE = frozenset({"planned", "considered", "recommended", "do"})


@dataclass
class Part:
    """The words between two commas or the like. An aside is a condition, a reason or a time anchor."""

    clause: int
    start: int
    end: int = 0
    aside: str = ""  # trigger or background
    cues: list[Hit] = field(default_factory=list)
    targets: list[Hit] = field(default_factory=list)
    timings: list[Timing] = field(default_factory=list)
    other_words: list[int] = field(default_factory=list)  # where those start that are no cue, target or time

    def has(self, *meanings: str) -> bool:
        return any(cue.means in meanings for cue in self.cues)

    @property
    def has_predicate(self) -> bool:
        return self.has(*PREDICATES)


def parts_of(text: str, start: int, end: int, cues: list[Hit], targets: list[Hit], times: list[Timing]) -> list[Part]:
    parts = [Part(0, start)]
    inside = {at for target in targets for at in range(target.start + 1, target.end)}
    inside.update(at for timing in times for at in range(timing.start, timing.end))
    for cue in cues:
        part = parts[-1]
        if cue.start in inside and cue.means in {"clause", "item", "trigger", "background", "optional", "stop"}:
            continue  # "1-800-QUIT-NOW", "May 3, 2025", "will stop smoking"
        words = text[cue.start : cue.end]
        if cue.means == "item" and (_joins_figures(text, cue) or (words == "and" and part.aside == "trigger")):
            continue
        if cue.means == "trigger" and not WORD.match(text[cue.end : end].lstrip(" 0123456789")):
            continue  # "LDCT pending"
        if cue.means in {"clause", "item"}:
            part.end = cue.start
            parts.append(Part(part.clause + (cue.means == "clause"), cue.end))
        elif cue.means == "trigger" or (cue.means == "background" and not part.aside):
            part.end = cue.start
            parts.append(Part(part.clause, cue.start, aside=cue.means))
        elif cue.means in _ENDS_A_FRONTED_ASIDE and _lacks_its_comma(text, parts, cue, end):
            part.end = cue.start
            parts.append(Part(part.clause, cue.start, cues=[cue]))
        else:
            part.cues.append(cue)
    parts[-1].end = end
    starts = [part.start for part in parts]
    for target in targets:
        parts[bisect_right(starts, target.start) - 1].targets.append(target)
    for timing in times:
        parts[bisect_right(starts, timing.start) - 1].timings.append(timing)
    known = inside.union(at for hit in (*cues, *targets) for at in range(hit.start, hit.end))
    for part in parts:
        part.other_words = [
            word.start() for word in WORD.finditer(text, part.start, part.end) if word.start() not in known
        ]
    return [part for part in parts if text[part.start : part.end].strip(" .")]


def _joins_figures(text: str, cue: Hit) -> bool:
    return text[cue.start - 1 : cue.start].isdigit() and text[cue.end : cue.end + 1].isalnum()


def _lacks_its_comma(text: str, parts: list[Part], cue: Hit, end: int) -> bool:
    """As in "if cravings persist will add gum"."""
    aside = parts[-1]
    if not aside.aside or "," in text[cue.start : end] or text[aside.start : cue.start].endswith((" to ", " not ")):
        return False
    is_fronted = not text[parts[-2].start : parts[-2].end].strip()
    return is_fronted and len(text[aside.start : cue.start].split()) > 1


def followers(parts: list[Part], index: int) -> list[Part]:
    """The parts that may go on about this one's targets: those after it, up to the next with another target."""
    own = parts[index]
    # A bare name may be followed by its synonym: "low-dose CT (LDCT) ordered".
    names = set() if own.has_predicate else {target.rule.target for target in own.targets}
    later = (part for part in parts[index + 1 :] if not part.aside)
    return list(takewhile(lambda part: all(target.rule.target in names for target in part.targets), later))


def speaker(parts: list[Part], index: int, *, takes_refusal: bool) -> Part:
    """The part whose verb governs this one's targets. In "LDCT discussed, she declines" a later one has the last word.

    A later part that names something of its own, as in "she declines colonoscopy", is about that.
    """
    own, after = parts[index], followers(parts, index)
    on_topic = [part for part in after if not part.has("cessation", "other_topic", "negated")]
    for part in on_topic:
        if takes_refusal and any(
            cue.means == "declined" and cue.start > max(part.other_words, default=-1) for cue in part.cues
        ):
            return part
    earlier = (part for part in reversed(parts[:index]) if part.clause == own.clause and not part.aside)
    leader = None if own.has_predicate else next((part for part in earlier if part.has_predicate), None)
    is_settled = leader or own.has(*MODALITIES, *VERBS, "ended")
    for part in on_topic:
        if _issues_the_order(part) and not own.has("prohibited", "declined", "ended"):
            return replace(part, cues=[cue for cue in own.cues if cue.means in VERBS] + part.cues)
        if not is_settled and part.has(*MODALITIES, *VERBS) and not (own.has_predicate and part.other_words):
            return part
    if own.has_predicate:
        return own
    if leader and not leader.targets:
        # "Continue aspirin, LDCT in May" does not continue the scan.
        return replace(leader, cues=[cue for cue in leader.cues if cue.means not in VERBS[:-1]])
    return leader or next((part for part in after if part.has_predicate), own)


def _issues_the_order(part: Part) -> bool:
    """True of "sent to Walgreens", and not of "mammogram ordered" or "ordered mammogram"."""
    if not part.other_words:
        return part.has("ordered")
    leading = [cue.means for cue in part.cues if cue.start < part.other_words[0]]
    return "ordered" in leading and leading[-1] == "filler" and len(part.other_words) <= _WORDS_OF_A_PLACE


def condition(parts: list[Part], index: int, governing: Part) -> Part | None:
    """A trigger earlier in the clause, or a later one with no other verb in between."""
    clause = [part for part in parts if part.clause == governing.clause]
    reach = max(parts[index].start, governing.start)
    for part in clause:
        if part.aside == "trigger":
            return part
        if part.start > reach and not part.aside and part.has_predicate and part.other_words:
            break
    return None
