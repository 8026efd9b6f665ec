"""Ties each time and duration to the mention that it belongs to."""

from smokeext.mentions.kinds import ABSTINENCE, CIGARETTE, MEASURES, OBJECTS, QUITS, SMOKING_VERBS
from smokeext.mentions.sentence import Draft, Sentence
from smokeext.mentions.types import Link
from smokeext.values.types import Ago, AtAge, AtEvent, Calendar, Duration, Item

_LINKED = frozenset({"<time>", "<span>", "<duration>"})
_TIMED = QUITS | ABSTINENCE | {"relapse", "start"}
_EVENT_OPENERS = frozenset({"after", "when", "since", "following", "upon", "before", "during", "until", "once"})
_SAME_TIME = (
    ("then",),
    ("that", "year"),
    ("that", "time"),
    ("that", "day"),
    ("the", "same"),
    ("that", "same"),
    ("afterward",),
    ("afterwards",),
    ("after", "that"),
    ("on", "the", "spot"),
)
_MOST_FOREIGN = 2
_EVENT_RULE = "link.event"


def link(sentence: Sentence, *, continues: bool) -> list[Item]:
    """Fills the drafts' links, and returns the figures beside a cigarette mention that none of them took."""
    taken: set[int] = set()
    for draft in list(sentence.drafts):
        if draft.kind in _TIMED or (draft.denied and draft.governor is None):
            _link_event(sentence, draft, taken)
    unread: list[Item] = []
    for index, word in enumerate(sentence.words):
        if word not in _LINKED or index in taken:
            continue
        if sentence.word(index - 1) in {"not", "than"} or sentence.words[index - 2 : index] in (
            ["not", "in"],
            ["instead", "of"],
        ):
            continue
        tie = _tie(sentence, index)
        owner = _following_owner(sentence, index, tie)
        if owner is None and not _has_own_noun(sentence, index, tie):
            owner = _owner(sentence, index, continues=continues)
        if owner:
            owner = owner.governor or owner
            owner = owner.governor or owner
            # A time that leads up to its mention belongs to that mention's segment.
            owner.links.append(Link(sentence.items[index], tie, sentence.segment[max(index, owner.first)]))
        elif any(d.product == CIGARETTE and d.is_patient for d in sentence.drafts_in(sentence.segment_of(index))):
            unread.append(sentence.items[index])
    for index, item in enumerate(sentence.items):
        if item.word in {"<number>", "<packs>"} or (item.word[0].isdigit() and ":" not in item.word):
            near = sentence.drafts_in(range(max(0, index - 3), index))
            if near and near[-1].product == CIGARETTE and near[-1].is_patient and index >= sentence.body:
                if not sentence.has_foreign(near[-1].end, index + 2) and near[-1].kind not in {"medicine", "topic"}:
                    unread.append(item)
    return unread


def _tie(sentence: Sentence, index: int) -> str:
    index -= 1
    while sentence.word(index) in sentence.lists["link_filler"]:
        if sentence.word(index) == "of" and sentence.word(index - 1) == "as":
            return "as of"
        index -= 1
    word = sentence.word(index)
    if word in {"ever", "?"} or word not in sentence.lists["link"]:
        return "since" if word == "since" else ""
    return {"x": "for", "till": "until", "through": "until", "lasting": "lasted"}.get(word, word)


def _following_owner(sentence: Sentence, index: int, tie: str) -> Draft | None:
    """The mention that a duration describes from in front: "30 years of smoking", "a 5-year break"."""
    if sentence.words[index] != "<duration>":
        return None
    after = index + 1
    while sentence.word(after) in {
        "of",
        "history",
        "heavy",
        "daily",
        "continuous",
        "complete",
        "regular",
        "long",
        "period",
    }:
        after += 1
    draft = next((draft for draft in sentence.drafts if draft.first == after), None)
    if draft is None or draft.kind in MEASURES or index < sentence.body <= after:
        return None
    described = draft.kind in OBJECTS | ABSTINENCE | {"pause", "habit", "smoker"} or (
        draft.kind == "quit"
        and not tie
        and sentence.word(after + 1) in {"", ".", ",", "in", "attempt", "period"}
        and not sentence.drafts_in(range(sentence.segment_of(index).start, index))
    )
    return draft if described and (after > index + 1 or tie != "for") else None


def _has_own_noun(sentence: Sentence, index: int, tie: str) -> bool:
    """ "A 14-day monitor" and "20 years of diabetes" are about their own noun."""
    if sentence.words[index] != "<duration>":
        return False
    after = index + 1 + (sentence.word(index + 1) == "history")
    if sentence.word(after) == "of":
        return sentence.has_foreign(after + 1, after + 2)
    return not tie and sentence.has_foreign(index + 1, index + 2)


def _owner(sentence: Sentence, index: int, *, continues: bool) -> Draft | None:
    segment = sentence.segment_of(index)
    drafts = [
        draft
        for draft in sentence.drafts
        if draft.kind != "patchy" and not (draft.denied and draft.kind in {"pause", "relapse"})
    ]
    before = [draft for draft in drafts if draft.first <= index]
    if index < sentence.body and not (before and before[-1].first in segment):
        # A date as the label of its row: "May 2005: stopped".
        is_date = (
            sentence.body <= 2 and not sentence.has_foreign(0, sentence.body) and sentence.words[index] != "<duration>"
        )
        return next((draft for draft in drafts if draft.first > index), None) if is_date else None
    if before and before[-1].first in segment:
        owner = before[-1]
        if sum(sentence.foreign[owner.end : index]) > _MOST_FOREIGN and (owner.governor or owner).kind not in _TIMED:
            return None
        # "Started 1 ppd at 18": the time is the verb's.
        verbs = [d for d in before if d.first in segment and d.kind in {"start", "relapse", "change"}]
        return (
            verbs[-1]
            if verbs
            and owner.kind == "rate"
            and sentence.words[index] == "<time>"
            and _tie(sentence, index) not in {"until", "to"}
            else owner
        )
    if sentence.has_foreign(segment.start, index):
        return None
    after = [draft for draft in drafts if draft.first > index]
    leads = (
        not before
        or segment.start == sentence.body
        or sentence.words[segment.start] in {";", "then", "but"}
        or sentence.word(segment.start + 1) == "then"
    )
    if after and not sentence.has_foreign(index, after[0].first):
        if after[0].first in segment or (
            leads
            and sentence.segment[after[0].first] <= sentence.segment[index] + 3
            and not (before and before[-1].first < sentence.body)
        ):
            return after[0]
    if (
        sentence.has_foreign(index, min(segment.stop, index + 3))
        and sentence.word(index + 1) in sentence.lists["subject"]
    ):
        return None
    if before:
        owner = before[-1]
        gap = range(sentence.segment_of(owner.first).stop, segment.start)
        if (
            sentence.has_foreign(gap.start, gap.stop)
            and owner.first >= sentence.body
            and sentence.words[gap.start] != "("
            or (owner.first < sentence.body and sentence.has_foreign(sentence.body, index))
        ):
            return None
        if owner.first < sentence.body:
            label = [draft for draft in before if draft.kind in _TIMED and draft.first < sentence.body]
            return label[-1] if label else owner
        return owner
    if continues and not sentence.has_foreign(0, segment.stop):
        owner = Draft("sequel", "link.sequel", index, index + 1, CIGARETTE)
        sentence.add(owner)
        return owner
    return None


def _link_event(sentence: Sentence, draft: Draft, taken: set[int]) -> None:
    """Links a time told by an event: "after his bypass", "2 years after she moved here in 1990"."""
    words = sentence.words
    others = [
        d.first
        for d in sentence.drafts
        if d.first >= draft.end and d.product == CIGARETTE and d.governor is None and d.kind != "habit"
    ]
    limit = min(others, default=len(words))
    opener = next((i for i in range(draft.end, limit) if _opens_event(words, i)), None)
    if opener is not None and (
        sentence.has_foreign(draft.end, opener) or not {";", "but"}.isdisjoint(words[draft.end : opener])
    ):
        opener = None
    if opener is not None and draft.kind not in _TIMED and words[opener] != "since":
        return
    if opener is None or opener in taken:
        if draft.kind in QUITS:
            _link_earlier_event(sentence, draft, taken, limit)
        return
    stop = min(limit, sentence.segment_of(min(opener + 2, len(words) - 1)).stop)
    content = [i for i in range(opener + 1, stop) if sentence.foreign[i]]
    if not content:
        return
    has_offset = (
        words[opener - 1] == "<duration>"
        and words[opener] in {"after", "before", "following"}
        and _tie(sentence, opener - 1) != "for"
    )
    offset = sentence.items[opener - 1].value if has_offset else None
    timed_already = any(words[i] in {"<time>", "<span>"} for i in range(draft.end, opener))
    dated = next((i for i in range(opener + 1, limit) if words[i] == "<time>"), None)
    if dated is not None and not _dates_event(sentence, stop, dated):
        dated = None
    taken.update({opener, *([dated] if dated else []), *([opener - 1] if has_offset else [])})
    if timed_already:
        return
    when = sentence.items[dated].value if dated else None
    first, last = sentence.items[opener - has_offset], sentence.items[dated or content[-1]]
    tie = words[opener] if words[opener] in {"since", "until"} else ""
    if (
        dated
        and not has_offset
        and "born" not in words[opener:dated]
        or (dated and isinstance(when, Calendar) and not has_offset)
    ):
        item = sentence.items[dated]._replace(start=first.start)
    else:
        assert offset is None or isinstance(offset, Duration)
        known = when if isinstance(when, Calendar | Ago) or (isinstance(when, AtAge) and has_offset) else None
        hedged = (
            sentence.word(opener - 1) in sentence.lists["hedge"] or sentence.word(opener - 2) in sentence.lists["hedge"]
        )
        event = AtEvent(tuple(words[i] for i in content), offset, words[opener] == "before", known, hedged)
        item = Item("<time>", first.start, last.end, event, _EVENT_RULE)
    draft.links.append(Link(item, tie, sentence.segment[draft.first]))


def _opens_event(words: list[str], index: int) -> bool:
    if words[index] in _EVENT_OPENERS:
        return words[index + 1 : index + 2] not in (["<duration>"], ["<total>"], ["<rate>"]) and words[
            index + 1 : index + 3
        ] != ["<time>", "."]
    return words[index] in {"day", "year", "time", "week", "month"} and words[index - 1] == "the"


def _dates_event(sentence: Sentence, event_end: int, dated: int) -> bool:
    """Whether a later time is the event's own: within its words, or in "(2016)" or "which was in 2016"."""
    if dated < event_end:
        return True
    between = sentence.words[event_end:dated]
    if "which" in between[:2]:
        return len(between) <= 8
    return between in (["("], [","], ["(", "in"], [",", "in"], ["-"])


def _link_earlier_event(sentence: Sentence, draft: Draft, taken: set[int], limit: int) -> None:
    """ "After his MI in 2016 he quit", and "had an MI in 2016 and quit that year"."""
    words = sentence.words
    if any(word in {"<time>", "<span>"} for word in words[draft.end : limit]):
        return
    rest = words[draft.end : min(limit, sentence.segment_of(draft.first).stop + 2)]
    points_back = any(tuple(rest[i : i + len(phrase)]) == phrase for phrase in _SAME_TIME for i in range(len(rest)))
    opens_with_event = (
        sentence.word(sentence.body) in _EVENT_OPENERS - {"before", "until"} and draft.first > sentence.body + 1
    )
    earlier = range(sentence.body, draft.first)
    if not (points_back or opens_with_event) or any(
        d.product == CIGARETTE for d in sentence.drafts_in(earlier) if d.kind not in SMOKING_VERBS | MEASURES
    ):
        return
    dated = next((i for i in reversed(earlier) if words[i] == "<time>"), None)
    content = [i for i in earlier if sentence.foreign[i]]
    if dated is not None and content:
        taken.add(dated)
        draft.links.append(Link(sentence.items[dated], "", sentence.segment[draft.first]))
    elif content and opens_with_event:
        event = AtEvent(tuple(words[i] for i in content))
        item = Item("<time>", sentence.items[sentence.body].start, sentence.items[content[-1]].end, event, _EVENT_RULE)
        draft.links.append(Link(item, "", sentence.segment[draft.first]))
