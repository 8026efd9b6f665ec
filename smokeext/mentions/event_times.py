"""Reads a time that is told by an event: "after his bypass", "2 years after she moved here in 1990"."""

from typing import NamedTuple

from smokeext.engine.values.types import Ago, Amount, AtAge, AtEvent, Calendar, Duration, Item
from smokeext.mentions.kinds import CIGARETTE, MEASURES, QUITS, SMOKING_VERBS, TIMED
from smokeext.mentions.sentence import Draft, Sentence
from smokeext.mentions.types import Link

_RULE = "link.event"
_TIMES = frozenset({"<time>", "<span>"})


class _Phrase(NamedTuple):
    opener: int
    content: list[int]
    offset: int | None
    dated: int | None


def link_events(sentence: Sentence) -> set[int]:
    """Returns the indexes of the values that the events took."""
    taken: set[int] = set()
    for draft in sentence.drafts:
        if (
            draft.kind in TIMED
            or (draft.denied and draft.governor is None)
            or draft.kind in {"change", "rate", "smoked", "smoker"}
        ):
            limit = _next_mention(sentence, draft)
            phrase = _phrase_after(sentence, draft, limit) or _phrase_before(sentence, draft, limit)
            if phrase and phrase.opener not in taken:
                taken.update(index for index in (phrase.opener, phrase.offset, phrase.dated) if index is not None)
                tie = sentence.words[phrase.opener] if sentence.words[phrase.opener] in {"since", "until"} else ""
                if tie == "until" or _TIMES.isdisjoint(sentence.words[draft.end : phrase.opener]):
                    draft.links.append(Link(_item(sentence, phrase), tie, sentence.segment[draft.first]))
            elif draft.kind in QUITS or draft.kind == "relapse":
                _link_back(sentence, draft, limit, taken)
    return taken


def _next_mention(sentence: Sentence, draft: Draft) -> int:
    later = (d for d in sentence.drafts if d.first >= draft.end and d.product == CIGARETTE and d.governor is None)
    return next((other.first for other in later if other.kind != "habit"), len(sentence.words))


def _opens(sentence: Sentence, index: int) -> bool:
    if sentence.is_in(index, "event_opener"):
        if sentence.word(index + 1) in {";", ",", "and", "but", "("}:
            return False
        return not sentence.word(index + 1).startswith("<") or sentence.has_foreign(index + 2, index + 3)
    if sentence.word(index) == "with" and sentence.is_in(index + 1, "possessive"):
        return "pregnancy" in sentence.words[index : index + 4]
    # "The day his grandson was born", "at the time of her stroke".
    is_moment = sentence.word(index) == "time" or sentence.is_in(index, "time_unit")
    return is_moment and sentence.word(index - 1) in {"the", "at"}


def _phrase_after(sentence: Sentence, draft: Draft, limit: int) -> _Phrase | None:
    opener = next((index for index in range(draft.end, limit) if _opens(sentence, index)), None)
    if (
        opener is None
        or sentence.has_foreign(draft.end, opener)
        or {";", "but", "and", "then"} & set(sentence.words[draft.end : opener])
    ):
        return None
    is_bound = sentence.words[opener] == "since" or (sentence.words[opener] == "until" and not draft.denied)
    if sentence.word(opener + 1) in {"<duration>", "<total>", "<rate>"} or not (
        is_bound or draft.kind in TIMED | {"change"}
    ):
        return None
    return _phrase(sentence, opener, limit)


def _phrase_before(sentence: Sentence, draft: Draft, limit: int) -> _Phrase | None:
    """The event that opens the sentence: "Two years after her stroke she quit"."""
    opener = sentence.body + (sentence.word(sentence.body) in {"<duration>", "the", "shortly", "soon", "right"})
    earlier = sentence.drafts_in(range(sentence.body, draft.first))
    is_first = not any(d.product == CIGARETTE and d.kind not in SMOKING_VERBS | MEASURES for d in earlier)
    if draft.kind not in QUITS or opener >= draft.first or not is_first or not _opens(sentence, opener):
        return None
    is_timed = not _TIMES.isdisjoint(sentence.words[draft.end : limit]) or sentence.words[opener] in {"before", "until"}
    return None if is_timed else _phrase(sentence, opener, draft.first)


def _phrase(sentence: Sentence, opener: int, limit: int) -> _Phrase | None:
    words = sentence.words
    stop = min(limit, sentence.segment_of(min(opener + 2, len(words) - 1)).stop)
    if words[stop - 1] == "diagnosed" and sentence.word(stop) == "with" and stop < limit:
        stop = min(limit, sentence.segment_of(stop).stop)
    content = [index for index in range(opener + 1, stop) if sentence.foreign[index]]
    if not content:
        return None
    # "When her granddaughter, who is now 11, was born."
    content += [index for index in range(stop, limit) if sentence.is_in(index, "event_birth")][:1]
    has_offset = sentence.word(opener - 1) == "<duration>" and sentence.word(opener - 2) not in {"for", "x"}
    offset = opener - 1 if has_offset and words[opener] in {"after", "before", "following"} else None
    dated = next((index for index in range(opener + 1, limit) if words[index] == "<time>"), None)
    if dated is not None and dated >= stop:
        between = [word for word in words[stop:dated] if word not in {"(", ",", "-", "in", "back"}]
        dated = dated if not between or (between[0] == "which" and len(between) <= 5) else None
    return _Phrase(opener, content, offset, dated)


def _item(sentence: Sentence, phrase: _Phrase) -> Item:
    items, opener = sentence.items, phrase.opener
    start = items[opener if phrase.offset is None else phrase.offset].start
    end = items[max(phrase.dated or 0, phrase.content[-1])].end
    when = items[phrase.dated].value if phrase.dated else None
    is_birth = any(sentence.is_in(index, "event_birth") for index in phrase.content)
    if phrase.dated and phrase.offset is None and not (is_birth and isinstance(when, AtAge)):
        return items[phrase.dated]._replace(start=start)
    offset = None if phrase.offset is None else items[phrase.offset].value
    event = AtEvent(
        words=tuple(sentence.words[index] for index in phrase.content),
        offset=offset if isinstance(offset, Duration) else None,
        before=sentence.words[opener] == "before",
        when=when if isinstance(when, Calendar | Ago) or (isinstance(when, AtAge) and not is_birth) else None,
    )
    return Item("<time>", start, end, event, _RULE)


def _link_back(sentence: Sentence, draft: Draft, limit: int, taken: set[int]) -> None:
    """A time that points back to the last one named: "and quit that year", "two years later she stopped"."""
    if not _TIMES.isdisjoint(sentence.words[draft.end : limit]):
        return
    start = sentence.segment_of(draft.first).start
    start -= 3 if start <= sentence.body + 3 else 0
    for cue in sentence.markers:
        if cue.rule.means == "same_time" and max(0, start) <= cue.first < limit and cue.first not in taken:
            is_next_year = sentence.word(cue.first + 1) in {"following", "next"}
            offset = Duration(Amount.point(1), "year") if is_next_year else sentence.items[cue.first].value
            is_leading_then = sentence.words[cue.first] == "then" and (
                cue.first < draft.first or sentence.word(cue.end) not in {"", ".", "and", ","}
            )
            if sentence.has_foreign(draft.end, cue.first) or is_leading_then:
                continue
            taken.add(cue.first)
            first, last = sentence.items[cue.first], sentence.items[cue.end - 1]
            event = AtEvent((), offset if isinstance(offset, Duration) else None, points_back_from=first.start)
            draft.links.append(
                Link(Item("<time>", first.start, last.end, event, _RULE), "", sentence.segment[draft.first])
            )
            return
