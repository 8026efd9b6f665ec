"""Ties each time and duration to the mention that it belongs to."""

from smokeext.engine.values.types import Item
from smokeext.mentions.event_times import link_events
from smokeext.mentions.kinds import ABSTINENCE, CIGARETTE, MEASURES, OBJECTS, TIMED
from smokeext.mentions.sentence import Draft, Sentence
from smokeext.mentions.types import Link

_DOCUMENTS = frozenset({"note", "chart", "record", "visit", "form", "summary", "entry", "letter", "intake"})
_LINKED = frozenset({"<time>", "<span>", "<duration>"})
_SAME_TIES = {"x": "for", "till": "until", "through": "until", "lasting": "lasted"}
_DESCRIBED = OBJECTS | ABSTINENCE | {"pause", "habit", "smoker"}
_MOST_FOREIGN = 2
_LEADS_BY = 3  # segments


def link_values(sentence: Sentence, *, continues: bool) -> list[Item]:
    """Fills the drafts' links, and returns the figures beside a cigarette mention that none of them took.

    `continues` says that the sentence before was about the patient's cigarettes.
    """
    taken = link_events(sentence)
    unread: list[Item] = []
    for index, word in [(index, word) for index, word in enumerate(sentence.words) if not word[0].isalpha()]:
        if word in _LINKED and index not in taken and not _is_ruled_out(sentence, index):
            tie = _tie(sentence, index)
            if owner := _owner(sentence, index, tie, continues=continues):
                tie = "for" if _is_described_by(sentence, index, owner) else tie
                # A time that leads up to its mention belongs to that mention's segment.
                segment = sentence.segment[max(index, owner.first)]
                owner.head.links.append(Link(sentence.items[index], tie, segment))
            elif _follows_smoking(sentence, index, 2) and not _has_own_noun(sentence, index, tie):
                unread.append(sentence.items[index])
        elif word == "<number>" and _is_restated_figure(sentence, index):
            link = Link(sentence.items[index], "", sentence.segment[index])
            sentence.add(Draft("sequel", "link.sequel", index, index + 1, CIGARETTE, links=[link]))
        elif (word in {"<number>", "<packs>"} or word[0].isdigit()) and _is_stray_figure(sentence, index):
            unread.append(sentence.items[index])
    return unread


def describes_duration(sentence: Sentence, segment: range) -> bool:
    """Whether the segment says what the duration before it was like: "six years when he had none"."""
    before = segment.start - 1 - (sentence.word(segment.start - 1) in {"during", "in"})
    return sentence.word(segment.start) in {"when", "which"} and sentence.word(before) == "<duration>"


def _is_described_by(sentence: Sentence, index: int, draft: Draft) -> bool:
    segment = sentence.segment_of(draft.first)
    return 0 < segment.start - index <= 2 and describes_duration(sentence, segment)


def _is_ruled_out(sentence: Sentence, index: int) -> bool:
    """The wrong value of a correction: "in 2013, not 2003"."""
    before = index - 1 - (sentence.word(index - 1) in {"in", "of"})
    return sentence.word(before) in {"not", "than", "instead"}


def _is_restated_figure(sentence: Sentence, index: int) -> bool:
    """The bare number of a correction: "It should be 24."."""
    ends_sentence = sentence.word(index + 1) in {"", ".", ","} and sentence.word(index - 1) in {"is", "be", "read"}
    return ends_sentence and not sentence.drafts and not sentence.has_foreign(0, index)


def _is_stray_figure(sentence: Sentence, index: int) -> bool:
    if ":" in sentence.words[index] or index < sentence.body or sentence.marked("next", range(index - 1, index)):
        return False
    near = sentence.drafts_in(range(max(0, index - 3), index))
    if not near or sentence.has_foreign(near[-1].end, index) or sentence.has_foreign(index + 1, index + 2):
        return False
    return _follows_smoking(sentence, index, 1)


def _follows_smoking(sentence: Sentence, index: int, segments: int) -> bool:
    last = next((draft for draft in reversed(sentence.drafts) if draft.first < index), None)
    if (
        last is None
        or last.product != CIGARETTE
        or last.person
        or last.denied
        or last.kind in {"medicine", "topic", "diagnosis"}
    ):
        return False
    is_talk = "advice" in last.head.modifiers or "intent" in last.head.modifiers
    return (
        not is_talk
        and sentence.segment[index] - sentence.segment[last.first] < segments
        and last.first >= sentence.body
    )


def _tie(sentence: Sentence, index: int) -> str:
    before = sentence.skip(index - 1, "link_filler", -1)
    word = sentence.word(before)
    if word == "as" and sentence.word(before + 1) == "of":
        return "as of"
    return _SAME_TIES.get(word, word) if word in sentence.lists["link"] else ""


def _owner(sentence: Sentence, index: int, tie: str, *, continues: bool) -> Draft | None:
    if described := _described(sentence, index, tie):
        return described
    if _has_own_noun(sentence, index, tie):
        return None
    segment = sentence.segment_of(index)
    drafts = [d for d in sentence.drafts if d.kind != "patchy" and not (d.denied and d.kind in {"pause", "relapse"})]
    before = [draft for draft in drafts if draft.first <= index]
    after = next((draft for draft in drafts if draft.first > index), None)
    if (
        after
        and after.denied
        and _is_described_by(sentence, index, after)
        and not (before and before[-1].kind == "pause")
    ):
        return after
    if before and before[-1].first in segment:
        return _owner_in_segment(sentence, index, tie, [draft for draft in before if draft.first in segment])
    if index < sentence.body:
        # A date as the label of its row: "May 2005: stopped".
        is_date = sentence.body <= 2 and sentence.words[index] != "<duration>" and sentence.is_plain(segment)
        return after if is_date and "today" not in sentence.words[: sentence.body] else None
    if sentence.has_foreign(segment.start, index):
        return None
    if after and _leads_to(sentence, index, after, before):
        return after
    if before:
        return _owner_before(sentence, index, before)
    if continues and not sentence.has_foreign(0, segment.stop):
        sentence.add(sequel := Draft("sequel", "link.sequel", index, index + 1, CIGARETTE))
        return sequel
    return None


def _described(sentence: Sentence, index: int, tie: str) -> Draft | None:
    """The mention that a duration describes from in front: "30 years of smoking", "a 5-year break"."""
    if sentence.words[index] != "<duration>":
        return None
    after = sentence.skip(index + 1, "duration_filler")
    draft = next((d for d in sentence.drafts if index < d.first <= after and d.kind not in MEASURES), None)
    if draft is None or index < sentence.body <= draft.first:
        return None
    opens_segment = not sentence.drafts_in(range(sentence.segment_of(index).start, index))
    is_noun_quit = (
        draft.kind == "quit" and not tie and opens_segment and sentence.word(index - 1) in {"a", "an", "<number>"}
    )
    return (
        draft
        if is_noun_quit or (draft.kind in _DESCRIBED and (after > index + 1 or tie != "for" or draft.kind == "pause"))
        else None
    )


def _has_own_noun(sentence: Sentence, index: int, tie: str) -> bool:
    """Whether a value is about its own noun: "a 14-day monitor", "20 years of diabetes", "the 2015 note"."""
    if sentence.words[index] != "<duration>":
        return sentence.word(index + 1) in _DOCUMENTS and sentence.word(index - 1) in {"the", "a", "an"}
    after = index + 1 + (sentence.word(index + 1) == "history")
    if sentence.word(after) == "of":
        return sentence.has_foreign(after + 1, after + 2)
    return not tie and sentence.has_foreign(index + 1, index + 2)


def _owner_in_segment(sentence: Sentence, index: int, tie: str, before: list[Draft]) -> Draft | None:
    owner = before[-1]
    if sum(sentence.foreign[owner.end : index]) > _MOST_FOREIGN * (2 if owner.head.kind in TIMED else 1):
        return None
    # In "started 1 ppd at 18" and "quit with the patch in May" the time is the verb's.
    if sentence.words[index] != "<time>" or tie in {"until", "to"}:
        return owner
    if owner.kind == "medicine":
        before = sentence.named_before(owner)
    verb = next((draft for draft in reversed(before) if draft.kind in TIMED or draft.kind == "change"), None)
    return verb if verb and (owner.kind in {"rate", "medicine"} or verb.kind == "switch") else owner


def _leads_to(sentence: Sentence, index: int, after: Draft, before: list[Draft]) -> bool:
    """Whether the value opens the clause of a later mention: "In 2015, he quit"."""
    segment = sentence.segment_of(index)
    if sentence.has_foreign(index, min(segment.stop, after.first)):
        return False
    if after.first in segment or _is_described_by(sentence, index, after):
        return True
    opens = (
        not before or sentence.words[segment.start] in {";", "but"} or "then" in sentence.words[segment.start : index]
    )
    is_near = sentence.segment[after.first] - sentence.segment[index] <= _LEADS_BY
    own_clause = range(sentence.segment_of(after.first).start, after.first)
    # Between the two there may be an aside, but no other subject: "At 30, on leaving the navy, he quit".
    is_aside = segment.start == sentence.body and sentence.any_in(own_clause.start, own_clause.stop, "subject")
    return (
        opens
        and is_near
        and (
            (is_aside and after.head.kind in TIMED)
            or (sentence.is_plain(own_clause) and (is_aside or not sentence.has_foreign(index, after.first)))
        )
    )


def _owner_before(sentence: Sentence, index: int, before: list[Draft]) -> Draft | None:
    """The mention in an earlier segment, or in the label, that a value goes on from."""
    owner = before[-1]
    if sentence.is_in(index + 1, "subject") and sentence.has_foreign(index, index + 4):
        return None
    if any(cue.rule.means == "attempt" and owner.end + 2 < cue.first < index for cue in sentence.modifiers):
        return None  # "quit in 2021; earlier tries 2005, 2010"
    if owner.first < sentence.body:
        timed = [draft for draft in before if draft.kind in TIMED]
        return None if sentence.has_foreign(sentence.body, index) else (timed or before)[-1]
    gap = range(sentence.segment_of(owner.first).stop, sentence.segment_of(index).start)
    return owner if sentence.is_plain(gap) or sentence.word(gap.stop) == ")" else None
