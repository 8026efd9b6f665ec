"""Writes a judgement as a mention, and as an entry of the trace with its derivation."""

from collections.abc import Iterator, Mapping

from smokeext.engine.basis import Basis, derivation_of
from smokeext.engine.layout.block import Span
from smokeext.engine.layout.view import View
from smokeext.engine.rulebook.kinds import Rule
from smokeext.result.fields import TraceEntry
from smokeext.social.judging import Judgement
from smokeext.social.record import ABSENT, NOT_DOCUMENTED, PAST, UNCERTAIN, SocialMention

_CERTAINTY = {ABSENT: "negated", UNCERTAIN: "uncertain"}
_WHOLE_UP_TO = 300  # characters of a sentence that is quoted whole


class Grounds:
    def __init__(self, view: View, rules: Mapping[str, Rule]) -> None:
        self._view, self._rules = view, rules

    def mention(self, one: Judgement) -> SocialMention:
        start, end = self._view.in_note(*one.setting.frame.span)
        said = one.said if one.value == NOT_DOCUMENTED else one.value
        is_ahead = one.has("condition", "future", "own_worry", "threatened")
        return SocialMention(
            start=start,
            end=end,
            text=self._view.note[start:end],
            risk=one.risk,
            subtype=one.subtype,
            experiencer=one.whose.experiencer,
            certainty=_CERTAINTY.get(said, "affirmed"),
            temporality="historical" if said == PAST else "future" if is_ahead and said != ABSENT else "current",
            value=one.value,
            rule=one.shows.id,
        )

    def entry(self, one: Judgement, role: str, rule: str = "") -> TraceEntry:
        """With `rule`, an entry that only points at the words."""
        tree = Basis(
            one.shows.id, None, f"{one.subtype}, of {one.whose.experiencer}", tuple(dict.fromkeys(_bases(one)))
        )
        tree = Basis(one.valued.id, None, one.valued.gives, (tree,))
        trees = () if rule else (derivation_of(tree, self._view, self._rules),)
        is_plain = not (one.valued.when or one.value == NOT_DOCUMENTED)
        rule = rule or one.overruled_by or (one.shows.id if is_plain else one.valued.id)
        start, end = self._view.in_note(*_evidence(one))
        return TraceEntry(
            topic=one.risk,
            role=role,
            rule=rule,
            detail=self._rules[rule].description,
            start=start,
            end=end,
            text=self._view.note[start:end],
            derivation=trees,
        )


def _evidence(one: Judgement) -> Span:
    """Its sentence, with an answer on the next line. Of a long one, the clauses that it is tied to."""
    sentence, frame, ties, answer = one.setting
    start, end = sentence.block.first, max(sentence.block.end, sentence.words[-1].end)
    if end - start > _WHOLE_UP_TO:
        indexes = [frame.clause.first, frame.clause.stop - 1, *ties.left, *ties.right]
        start, end = sentence.span_of(min(indexes), max(indexes) + 1)
    return start, max(end, answer.cue.span[1] if answer and answer.cue else 0)


def _bases(one: Judgement) -> Iterator[Basis]:
    sentence, frame, ties, answer = one.setting
    yield Basis(frame.rule, frame.span)
    conditions = {name for row in (one.shows, one.valued) for names in row.when for name in names} & one.features
    asked = {name.rpartition(".")[2] for name in conditions}
    tied = {cue.first for cue in (*ties.before, *ties.after)}
    wide = {name.rpartition(".")[2] for name in conditions if "." in name and not name.startswith(("before", "after"))}
    for cue in sorted(sentence.cues + sentence.markers, key=lambda cue: cue.first):
        is_denial = cue in sentence.cues and cue.means in {"negated", "never"} and one.has("denied", "lacking")
        if (cue.first in tied and (cue.means in asked or is_denial or cue.rule.site)) or cue.means in wide:
            yield Basis(cue.rule.id, cue.span)
    for means, modification in frame.modifiers.items():
        if means in asked or (means in {"negated", "never"} and one.has("denied")):
            yield Basis(*modification)
    if answer and answer.cue:
        yield Basis(answer.cue.rule.id, answer.cue.span)
