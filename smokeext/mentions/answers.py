"""Reads a row's value as the answer to its label, and a modifier with no mention as a remark on the topic."""

from smokeext.mentions.cues import Cue
from smokeext.mentions.kinds import OTHER_PRODUCTS, QUITS
from smokeext.mentions.sentence import Draft, Sentence

_ANSWERS = frozenset({"negated", "never", "former", "current", "affirmed", "uncertain", "prior"})
_LONGEST_REMARK = 8  # items
_FIELD_KINDS = {
    "years_smoked": "habit",
    "years_since_quit": "quit",
    "quit_age": "quit",
    "quit_date": "quit",
    "start_age": "start",
}
_MEASURE_FIELDS = frozenset({"pack_years", "packs_per_day", "packs_per_week", "cigarettes_per_day", "amount"})


def read_field(sentence: Sentence) -> None:
    """A label that asks for a figure stands for one mention, whatever words it holds."""
    field = sentence.passage.field
    label = sentence.drafts_in(range(sentence.body))
    if field is None or any(draft.kind in OTHER_PRODUCTS for draft in label):
        return
    kind = _FIELD_KINDS.get(field.means, "topic" if field.means in _MEASURE_FIELDS else "")
    asks_of_event = any(draft.kind in QUITS or draft.kind in {"abstinent", "smoke_free", "pause"} for draft in label)
    if not kind or (kind == "habit" and asks_of_event):
        return
    names_smoking = any(d.kind in {"cigarette", "tobacco", "smoking", "smoked", "smoke"} for d in label)
    names_smoking = names_smoking or not {"pack", "ppd", "cpd"}.isdisjoint(sentence.words[: sentence.body])
    if sentence.has_foreign(0, sentence.body) and not names_smoking and not asks_of_event:
        return
    draft = Draft(kind, field.id, 0, sentence.body, "cigarette" if names_smoking else "")
    for replaced in label:
        sentence.drop(replaced)
    for cue in sentence.modifiers:
        if cue.first < sentence.body and cue.rule.means in {"intent", "attempt", "relative", "current", "prior"}:
            draft.modifiers[cue.rule.means] = cue
    if kind != "topic" or names_smoking:
        sentence.add(draft)


def read_orphans(sentence: Sentence, orphans: list[Cue]) -> None:
    by_segment: dict[int, list[Cue]] = {}
    for cue in orphans:
        if cue.first >= sentence.body:
            by_segment.setdefault(sentence.segment[cue.first], []).append(cue)
    attached = {cue.first for draft in sentence.drafts for cue in draft.modifiers.values()}
    answering = sentence.body > 0
    for number, segment in enumerate(sentence.segments):
        if segment.start < sentence.body or not segment:
            continue
        cues = [cue for cue in by_segment.get(number, []) if cue.first not in attached]
        drafts = [draft for draft in sentence.drafts_in(segment) if draft.kind != "habit"]
        if answering and _answers(sentence, segment, cues, drafts):
            _answer(sentence, cues)
        elif cues and not sentence.drafts_in(segment) and _remarks(sentence, segment, cues):
            modifiers = {cue.rule.means: cue for cue in cues}
            sentence.add(Draft("habit", cues[0].rule.id, cues[0].first, cues[0].end, modifiers=modifiers))
        answering = answering and not drafts and not sentence.has_foreign(segment.start, segment.stop)


def _answers(sentence: Sentence, segment: range, cues: list[Cue], drafts: list[Draft]) -> bool:
    answers = [cue for cue in cues if cue.rule.means in _ANSWERS]
    if not answers or sentence.marked("blank", range(segment.start, answers[0].end)):
        return False
    first = answers[0]
    if sentence.has_foreign(segment.start, first.first) or (drafts and drafts[0].first < first.first):
        return False
    return first.rule.means == "uncertain" or not sentence.has_foreign(first.end, min(segment.stop, first.end + 3))


def _answer(sentence: Sentence, cues: list[Cue]) -> None:
    asked = sentence.drafts_in(range(sentence.body))
    if not asked:
        if sentence.has_foreign(0, sentence.body):
            return
        modifiers = {cue.rule.means: cue for cue in sentence.modifiers if cue.first < sentence.body}
        asked = [Draft("habit", cues[0].rule.id, 0, sentence.body, modifiers=modifiers)]
        sentence.add(asked[0])
    for draft in asked:
        draft.answered = True
        draft.modifiers.update({cue.rule.means: cue for cue in cues if cue.rule.means in _ANSWERS | {"lifetime"}})


def _remarks(sentence: Sentence, segment: range, cues: list[Cue]) -> bool:
    """Whether the segment is an elliptical remark: "never has", "not any more", "still does", "none since"."""
    meanings = {cue.rule.means for cue in cues}
    if "uncertain" in meanings:
        return not sentence.has_foreign(segment.start, segment.stop)
    if "negated" in meanings and (
        meanings & {"current", "lifetime", "former"} or sentence.marked("since", range(segment.start, segment.stop + 1))
    ):
        return len(segment) <= _LONGEST_REMARK and not sentence.has_foreign(segment.start, segment.stop)
    is_elliptical = not any(sentence.words[i].startswith("<") for i in segment) or "former" in meanings
    goes_on = any(
        sentence.words[c.first] in {"still", "ongoing", "continues", "active"}
        or (sentence.words[c.first] == "current" and len(segment) < 3)
        for c in cues
    )
    if (meanings & {"never", "former"} and is_elliptical) or goes_on:
        return not sentence.has_foreign(segment.start, segment.stop) and not {"back", "more", "again"} & {
            sentence.word(c.end + k) for c in cues if c.rule.means == "never" for k in (0, 1)
        }
    return False
