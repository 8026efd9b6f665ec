"""Writes a decision out as the public result, with offsets into the note as given."""

from collections.abc import Sequence
from dataclasses import astuple

from smokeext.engine.layout.block import Span
from smokeext.engine.layout.view import View
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.values.types import Time
from smokeext.result.history import Period, SmokingHistory, TraceEntry
from smokeext.smoking.decision.amounts import bounds_of, rounded
from smokeext.smoking.decision.decide import Decision
from smokeext.smoking.decision.derivations import Derivations
from smokeext.smoking.decision.mentions import mentions_of
from smokeext.smoking.decision.remarks import Remark
from smokeext.smoking.facts.said import Statement
from smokeext.smoking.facts.types import Ground
from smokeext.smoking.policy import Policy
from smokeext.smoking.timeline.exposure import Leg
from smokeext.smoking.timeline.resolver import Resolver


class ResultWriter:
    def __init__(self, rulebook: Rulebook, policy: Policy, ruleset: str) -> None:
        self._rulebook, self._policy, self._ruleset = rulebook, policy, ruleset

    def history(
        self,
        decision: Decision,
        statements: Sequence[Statement],
        grounds: Sequence[Ground],
        view: View,
        resolver: Resolver,
    ) -> SmokingHistory:
        status, pack_years, quit = decision.status, decision.pack_years, decision.quit
        remarks = [remark for remark in dict.fromkeys(decision.remarks) if remark.rule not in self._rulebook.disabled]
        derivations = Derivations(grounds, view, self._rulebook)
        point, low, high, kind = bounds_of(pack_years.amount, midpoints=self._policy.midpoints)
        part = pack_years.lone_part
        moment = quit.moment if quit else None
        dated = moment if moment and moment.day else None
        absent = "unknown" if status.status in {"former", "unknown"} else "not_applicable"
        return SmokingHistory(
            smoking_status=status.status,
            pack_years=point,
            pack_years_min=low,
            pack_years_max=high,
            pack_years_type=kind,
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
            review_flags=tuple(
                sorted({remark.rule.removeprefix("flag.") for remark in remarks if remark.role == "flagged"})
            ),
            status_rule=status.rule,
            pack_years_rule=pack_years.rule,
            quit_date_rule=decision.quit_rule,
            ruleset=self._ruleset,
            trace=tuple([self._entry(remark, view, derivations) for remark in remarks]),
            periods=tuple(_periods(pack_years.legs, resolver)),
            mentions=tuple(mentions_of(statements, view)),
            _note=view.note,
            _lone_part=(part.kind, *astuple(part.amount), _words(view, part.span)) if part else (),
        )

    def _entry(self, remark: Remark, view: View, derivations: Derivations) -> TraceEntry:
        description = self._rulebook.all[remark.rule].description
        detail = (
            remark.detail
            if remark.role == "calculated"
            else f"{description} ({remark.detail})"
            if remark.detail
            else description
        )
        start, end = view.in_note(*remark.span) if remark.span else (None, None)
        text = view.note[start:end] if remark.span else None
        return TraceEntry(
            topic=remark.topic,
            role=remark.role,
            rule=remark.rule,
            detail=detail,
            start=start,
            end=end,
            text=text,
            derivation=derivations.under(remark.span) if remark.span else (),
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
                packs_per_day=rounded(leg.rate.low),
                years=rounded(leg.years.low),
                start_year=start,
                end_year=end,
            )
        )
        if leg.break_years:
            periods.append(
                Period(
                    smoking=False,
                    packs_per_day=None,
                    years=rounded(leg.break_years.low),
                    start_year=None,
                    end_year=None,
                )
            )
    return periods
