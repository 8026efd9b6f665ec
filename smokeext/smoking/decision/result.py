"""Writes a decision out as the public result, with offsets into the note as given."""

from collections.abc import Sequence

from smokeext.engine.layout.block import Span
from smokeext.engine.layout.view import View
from smokeext.engine.rulebook.rules import Rulebook
from smokeext.engine.values.types import Amount, Time
from smokeext.mentions.kinds import ABSTINENCE, MEASURES, QUITS
from smokeext.mentions.types import Found, Statement
from smokeext.result.history import Link, Mention, Period, SmokingHistory, TraceEntry
from smokeext.smoking.decision.decide import Decision
from smokeext.smoking.decision.notes import Note
from smokeext.smoking.policy import Policy
from smokeext.smoking.timeline.exposure import Leg
from smokeext.smoking.timeline.resolver import Resolver

_NOT_MENTIONS = frozenset({"sequel", "failed", "patchy"})


class ResultWriter:
    def __init__(self, rulebook: Rulebook, policy: Policy, ruleset: str) -> None:
        self._rulebook, self._policy, self._ruleset = rulebook, policy, ruleset

    def history(
        self, decision: Decision, statements: Sequence[Statement], view: View, resolver: Resolver
    ) -> SmokingHistory:
        status, pack_years, quit = decision.status, decision.pack_years, decision.quit
        notes = [note for note in dict.fromkeys(decision.notes) if note.rule not in self._rulebook.disabled]
        amount = pack_years.amount
        moment = quit.moment if quit else None
        dated = moment if moment and moment.day else None
        absent = "unknown" if status.status in {"former", "unknown"} else "not_applicable"
        return SmokingHistory(
            smoking_status=status.status,
            pack_years=_rounded(self._point(amount)) if amount else None,
            pack_years_min=_rounded(amount.low) if amount else None,
            pack_years_max=_rounded(amount.high) if amount else None,
            pack_years_type=_type_of(amount),
            pack_years_basis=pack_years.basis,
            quit_date=dated.text if dated else None,
            quit_date_precision=dated.precision if dated else absent,
            quit_date_basis=absent if dated is None else "documented" if dated.is_written else "derived_relative",
            quit_date_approximate=dated.is_hedged if dated else None,
            status_evidence=_words(view, status.claim and status.claim.origin.span),
            pack_years_evidence=_words(view, pack_years.span),
            quit_date_evidence=_words(view, quit and quit.span),
            status_reason=status.reason,
            quit_date_earliest=moment.earliest.isoformat() if moment and moment.earliest else None,
            quit_date_latest=moment.latest.isoformat() if moment and moment.latest else None,
            review_flags=tuple(sorted({note.rule.removeprefix("flag.") for note in notes if note.role == "flagged"})),
            status_rule=status.rule,
            pack_years_rule=pack_years.rule,
            quit_date_rule=decision.quit_rule,
            ruleset=self._ruleset,
            trace=tuple([self._entry(note, view) for note in notes]),
            periods=tuple(_periods(pack_years.legs, resolver)),
            mentions=tuple(
                [_mention(m, s, view) for s in statements for m in s.mentions if m.kind not in _NOT_MENTIONS]
            ),
            _note=view.note,
        )

    def _point(self, amount: Amount) -> float | None:
        if amount.is_point or (self._policy.midpoints and amount.high is None):
            return amount.low
        return (amount.low + amount.high) / 2 if self._policy.midpoints and amount.high is not None else None

    def _entry(self, note: Note, view: View) -> TraceEntry:
        description = self._rulebook.all[note.rule].description
        detail = (
            note.detail
            if note.role == "calculated"
            else f"{description} ({note.detail})"
            if note.detail
            else description
        )
        start, end = view.in_note(*note.span) if note.span else (None, None)
        text = view.note[start:end] if note.span else None
        return TraceEntry(
            topic=note.topic, role=note.role, rule=note.rule, detail=detail, start=start, end=end, text=text
        )


def _rounded(value: float | None) -> float | None:
    # The nudge makes a half round up even where binary fractions left it just short.
    return None if value is None else round(value + 1e-9, 2)


def _type_of(amount: Amount | None) -> str:
    if amount is None:
        return "unknown"
    return (
        "lower_bound"
        if amount.high is None
        else "range"
        if not amount.is_point
        else "approximate"
        if amount.hedged
        else "exact"
    )


def _words(view: View, span: Span | None) -> str | None:
    return view.note[slice(*view.in_note(*span))] if span else None


def _periods(legs: Sequence[Leg], resolver: Resolver) -> list[Period]:
    def year(time: Time | None) -> int | None:
        day = time and resolver.moment(time).day
        return day.year if day else None

    periods: list[Period] = []
    for leg in legs:
        start, end = year(leg.start), year(leg.end)
        if periods and start and (stopped := periods[-1].end_year) and start > stopped:
            periods.append(
                Period(smoking=False, packs_per_day=None, years=start - stopped, start_year=stopped, end_year=start)
            )
        periods.append(
            Period(
                smoking=True,
                packs_per_day=_rounded(leg.rate.low),
                years=_rounded(leg.years.low),
                start_year=start,
                end_year=end,
            )
        )
        if leg.break_years:
            periods.append(
                Period(
                    smoking=False,
                    packs_per_day=None,
                    years=_rounded(leg.break_years.low),
                    start_year=None,
                    end_year=None,
                )
            )
    return periods


def _mention(found: Found, statement: Statement, view: View) -> Mention:
    modifiers = found.modifiers.keys()
    denied = bool(modifiers & {"negated", "never"}) != (found.kind == "nonsmoker")
    is_past = (
        modifiers & {"former", "ended", "prior", "past", "history", "never", "lifetime"}
        or found.kind in QUITS
        or found.kind in {"smoked", "total", "start", "experiment"}
        or statement.passage.block.source
    )
    is_now = (
        ("current" in modifiers and "former" not in modifiers)
        or found.kind in ABSTINENCE
        or ("perfect" in modifiers and not denied)
    )
    items = statement.passage.items
    linked = [link.item for link in found.links]
    if found.kind in MEASURES:
        linked.insert(0, items[found.first])
    elif found.kind in {"smokes", "smoked", "smoke", "smoking", "smoker", "tobacco"}:
        linked += [
            items[m.first]
            for m in statement.mentions
            if m.kind in MEASURES and m.segment == found.segment and m.product == found.product
        ]
    start, end = view.in_note(*found.span)
    links = [(item, *view.in_note(item.start, item.end)) for item in linked]
    return Mention(
        start=start,
        end=end,
        text=view.note[start:end],
        product=found.product,
        experiencer="other" if found.person else "patient",
        certainty="uncertain" if "uncertain" in modifiers else "negated" if denied else "affirmed",
        temporality="future"
        if modifiers & {"intent", "advice"} and not is_now
        else "historical"
        if is_past and not is_now
        else "current",
        rule=found.rule,
        links=tuple([Link(kind=item.word.strip("<>"), rule=item.rule, start=at, end=to) for item, at, to in links]),
    )
