"""Reads a row's value as the answer to its label, and a modifier with no mention as a remark on the topic."""

from smokeext.mentions.cues import Cue
from smokeext.mentions.kinds import ABSTINENCE, CIGARETTE, OTHER_PRODUCTS, QUITS
from smokeext.mentions.links import describes_duration
from smokeext.mentions.sentence import Draft, Sentence

_ANSWERS = frozenset({"negated", "never", "former", "ended", "current", "affirmed", "uncertain", "prior"})
_REFINEMENTS = frozenset({"never", "former", "ended", "current", "lifetime"})  # what may follow a yes or a no
_FIELD_KINDS = {
    **dict.fromkeys(("pack_years", "packs_per_day", "packs_per_week", "cigarettes_per_day", "amount"), "topic"),
    **dict.fromkeys(("years_since_quit", "quit_age", "quit_date"), "quit"),
    "years_smoked": "habit",
    "start_age": "start",
}
_KEPT_FROM_LABEL = frozenset({"intent", "attempt", "relative", "current", "prior"})
_LONGEST_REMARK = 12  # items


def read_field(sentence: Sentence) -> None:
    """A label that asks for a figure stands for one mention, whatever words it holds."""
    field, label = sentence.passage.field, sentence.drafts_in(range(sentence.body))
    kind = _FIELD_KINDS.get(field.means, "") if field else ""
    if field is None or not kind or any(draft.kind in OTHER_PRODUCTS for draft in label):
        return
    if kind == "start" and any(draft.kind in QUITS for draft in label):
        kind = "quit"
    asks_of_event = any(draft.kind in QUITS | ABSTINENCE | {"pause", "start"} for draft in label)
    names_smoking = sentence.any_in(0, sentence.body, "scan_anchor")
    is_of_something_else = sentence.has_foreign(0, sentence.body) and not (names_smoking or asks_of_event)
    if is_of_something_else or (kind == "habit" and asks_of_event):
        return
    modifiers = {
        c.rule.means: c for c in sentence.modifiers if c.first < sentence.body and c.rule.means in _KEPT_FROM_LABEL
    }
    sentence.drafts = sentence.drafts[len(label) :]
    if kind != "topic" or names_smoking:
        sentence.add(Draft(kind, field.id, 0, sentence.body, CIGARETTE if names_smoking else "", modifiers=modifiers))


def read_orphans(sentence: Sentence, orphans: list[Cue]) -> None:
    attached = {cue.first for draft in sentence.drafts for cue in draft.modifiers.values()}
    by_segment: dict[int, list[Cue]] = {}
    for cue in orphans:
        if cue.first >= sentence.body and cue.first not in attached:
            by_segment.setdefault(sentence.segment[cue.first], []).append(cue)
    allowed = _ANSWERS | _REFINEMENTS
    for number, cues in by_segment.items():
        segment = sentence.segments[number]
        if sentence.body and _is_answer(sentence, segment, cues):
            if allowed is not _REFINEMENTS or not any(cue.rule.means == "negated" for cue in cues):
                _answer(sentence, [cue for cue in cues if cue.rule.means in allowed])
            allowed = _REFINEMENTS
        elif not sentence.drafts_in(segment) and _is_remark(sentence, segment, cues):
            modifiers = {cue.rule.means: cue for cue in cues}
            sentence.add(Draft("habit", cues[0].rule.id, cues[0].first, cues[0].end, modifiers=modifiers))


def _is_answer(sentence: Sentence, segment: range, cues: list[Cue]) -> bool:
    """Whether the row's value opens with an answer, and not with words about something else."""
    meanings = {cue.rule.means for cue in cues}
    answer = next((cue for cue in cues if cue.rule.means in _ANSWERS | _REFINEMENTS), None)
    if answer is None or "intent" in meanings or _is_of_return(sentence, segment):
        return False
    if answer.rule.means == "prior" and segment.stop - answer.end > 2:
        return False  # "earlier" is an answer only when it stands alone
    leading = range(sentence.body, answer.first)
    if not sentence.is_plain(leading) or any(draft.kind != "habit" for draft in sentence.drafts_in(leading)):
        return False
    if sentence.marked("blank", range(sentence.body, answer.end)):
        return False
    return answer.rule.means == "uncertain" or not sentence.has_foreign(answer.end, min(segment.stop, answer.end + 3))


def _is_of_return(sentence: Sentence, segment: range) -> bool:
    """Whether a "never" is that of "never again" or "never went back"."""
    words = sentence.words[segment.start : segment.stop]
    return "never" in words and not {"back", "more", "again", "another"}.isdisjoint(words)


def _answer(sentence: Sentence, cues: list[Cue]) -> None:
    asked = sentence.drafts_in(range(sentence.body))
    if any(sentence.items[index].value for index in range(sentence.body, cues[0].first if cues else 0)):
        cues = [cue for cue in cues if cue.rule.means not in {"negated", "never"}]  # "Quit: 2019, no lapses"
    if not asked and cues and not sentence.has_foreign(0, sentence.body):
        modifiers = {cue.rule.means: cue for cue in sentence.modifiers if cue.first < sentence.body}
        asked = [Draft("habit", cues[0].rule.id, 0, sentence.body, modifiers=modifiers)]
        sentence.add(asked[0])
    cues = [*cues, *(cue for cue in sentence.modifiers if cue.first < sentence.body and cue.rule.means == "lifetime")]
    if {"negated", "affirmed"} <= {cue.rule.means for cue in cues}:
        cues = [cue for cue in cues if cue.rule.means != "negated"]  # "not every day" denies only the frequency
    for draft in asked:
        draft.answered = True
        draft.modifiers.update({cue.rule.means: cue for cue in cues})


def _is_remark(sentence: Sentence, segment: range, cues: list[Cue]) -> bool:
    """Whether the segment is elliptical: "never has", "not any more", "still does", "none since"."""
    meanings = {cue.rule.means for cue in cues}
    if not sentence.is_plain(segment) or "intent" in meanings or sentence.marked("blank", segment):
        return False
    if meanings & {"uncertain", "former", "ended"}:
        return True
    has_value = any(word in {"<duration>", "<time>", "<span>"} for word in sentence.words[segment.start : segment.stop])
    if "negated" in meanings:
        says_when = any(
            c.rule.means == "current" or (c.rule.means == "lifetime" and sentence.words[c.first] != "lifelong")
            for c in cues
        ) or sentence.marked("since", range(segment.start, segment.stop + 1))
        is_gap = has_value and not any(
            sentence.words[c.first] == "not" and sentence.word(c.end).startswith("<") for c in cues
        )
        is_gap = is_gap or describes_duration(sentence, segment)
        return bool(says_when or is_gap) and len(segment) <= _LONGEST_REMARK
    if sentence.words[cues[0].first] == "did" and (has_value or "prior" in meanings):
        return True  # "does not smoke, but did for years"
    if "never" in meanings:
        never = next(cue for cue in cues if cue.rule.means == "never")
        return sentence.all_in(never.end, segment.stop, "never_filler")
    return sentence.word(segment.start) != "when" and any(
        sentence.is_in(cue.first, "going_on") or (sentence.words[cue.first] == "current" and len(segment) < 3)
        for cue in cues
    )
