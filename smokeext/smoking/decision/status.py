"""Decides the smoking status."""

from collections.abc import Callable
from typing import NamedTuple

from smokeext.smoking.decision.remarks import Remark, flagged
from smokeext.smoking.facts.types import Claim, Standing, Strength
from smokeext.smoking.policy import Policy
from smokeext.smoking.timeline.resolver import Resolver

_TOPIC = "smoking_status"
_OPPOSED = (("current", "former"), ("current", "never"), ("current", "not_current"), ("former", "never"))
_UNKNOWN_REASONS = {
    "not_current": "not_current_only",
    "past": "past_use_only",
    "experiment": "past_use_only",
    "indirect": "indirect_only",
    "unassessed": "stated_unknown",
    "stated_unknown": "stated_unknown",
}


class Status(NamedTuple):
    status: str
    reason: str
    rule: str
    claim: Claim | None
    remarks: list[Remark]


class _Contradiction(Exception):
    """Two claims conflict and neither outranks the other. `args` holds them."""


def decide_status(claims: list[Claim], policy: Policy, resolver: Resolver) -> Status:
    weigher = _Weigher(claims, policy, resolver)
    try:
        weigher.settle()
    except _Contradiction as conflict:
        first, second = sorted(conflict.args, key=lambda claim: claim.origin.order)
        remarks = [Remark(_TOPIC, "decided", "status.contradiction", claim.origin.span) for claim in (first, second)]
        return Status(
            "unknown",
            "contradiction",
            "status.contradiction",
            first,
            [*remarks, flagged(_TOPIC, "conflict"), *weigher.remarks],
        )
    best = weigher.best
    for status in ("current", "former", "never"):
        if claim := best(status):
            return weigher.result(status, "stated", claim.rule, claim)
    past, denial, experiment = best("past"), best("not_current"), best("experiment")
    if experiment and not past and policy.few_cigarettes_are_never:
        return weigher.result("never", "stated", experiment.rule, experiment)
    if past and denial:
        return weigher.result("former", "combined", "status.past_and_denial", denial, past)
    for status, reason in _UNKNOWN_REASONS.items():
        if claim := best(status):
            return weigher.result("unknown", reason, claim.rule, claim)
    return Status(
        "unknown",
        "not_documented",
        "status.not_documented",
        None,
        [Remark(_TOPIC, "decided", "status.not_documented"), *weigher.remarks],
    )


class _Weigher:
    """Removes, conflict by conflict, the claims that lose."""

    def __init__(self, claims: list[Claim], policy: Policy, resolver: Resolver) -> None:
        self._policy, self._resolver = policy, resolver
        self._claims: dict[str, list[Claim]] = {}
        for claim in claims:
            self._claims.setdefault(claim.status, []).append(claim)
        self.remarks: list[Remark] = []

    def best(self, status: str) -> Claim | None:
        claims = self._claims.get(status)
        return (
            max(claims, key=lambda claim: (claim.strength > Strength.HINT, self._rank(claim), claim.strength))
            if claims
            else None
        )

    def result(self, status: str, reason: str, rule: str, *deciding: Claim) -> Status:
        remarks = [Remark(_TOPIC, "decided", rule, claim.origin.span) for claim in deciding]
        agreeing = (
            [claim for claim in self._claims[deciding[0].status] if claim not in deciding]
            if status != "unknown"
            else []
        )
        remarks += [Remark(_TOPIC, "supported", claim.rule, claim.origin.span) for claim in agreeing]
        return Status(status, reason, rule, deciding[0], [*remarks, *self.remarks])

    def settle(self) -> None:
        if self.best("disputed"):
            for one, other in (map(self.best, pair) for pair in _OPPOSED):
                if one and other and min(one.strength, other.strength) > Strength.HINT:
                    raise _Contradiction(one, other)
        self._never_against_use()
        if self.best("experiment") and all(
            claim.rule == "status.abstinent" for claim in self._claims.get("former", [])
        ):
            # "Tried a few, none since" is not a former smoker: there was no habit to quit.
            has_habit = any(claim.shows_use for claim in self._claims.get("past", []))
            self._claims["former"] = self._claims.get("former", []) if has_habit else []
        if self.best("unassessed"):
            for status in ("current", "former"):
                self._demote(
                    status,
                    lambda claim: (
                        claim.strength < Strength.STATED
                        and claim.rule
                        in {
                            "status.former",
                            "status.current_rate",
                            "status.current_implied",
                            "status.current_in_passing",
                            "status.smoked_until",
                        }
                    ),
                )
        current, former = self.best("current"), self.best("former")
        if current and former:
            self._current_against_former(current, former)
        current, denial = self.best("current"), self.best("not_current")
        if current and denial:
            if current.strength == denial.strength == Strength.STATED:
                self._by_rank(current, denial)
            elif current.strength == Strength.HINT:
                self._drop("current", "aside.weaker")
            elif (
                current.strength < Strength.STATED
                and self._rank(denial) >= self._rank(current)
                and current.rule != "status.relapsed"
            ):
                self._demote("current", lambda claim: True)

    def _never_against_use(self) -> None:
        never = self.best("never")
        if never is None:
            return
        # "Tried a few" and "none since" do not contradict "never smoker".
        excused = {"status.abstinent", "status.past_use"} if self.best("experiment") else set()
        for status in ("current", "former", "past"):
            proofs = [claim for claim in self._claims.get(status, []) if claim.shows_use and claim.rule not in excused]
            if proofs and never.strength < Strength.STATED:
                self._drop("never", "aside.weaker")
                return
            if proofs and self._by_rank(never, max(proofs, key=self._rank), peek=True) is not never:
                self._by_rank(never, max(proofs, key=self._rank))
                return
        for status in ("current", "former", "past"):
            for claim in self._claims.pop(status, []):
                if claim.shows_use or claim.rule == "status.quit":
                    self.remarks.append(Remark(_TOPIC, "set_aside", self._why_lower(claim, never), claim.origin.span))
                if claim.rule == "status.quit" and self._rank(claim) == self._rank(never):
                    self.remarks.append(flagged(_TOPIC, "conflict", claim.origin.span))

    def _current_against_former(self, current: Claim, former: Claim) -> None:
        both_firm = min(current.strength, former.strength) > Strength.HINT
        lower, higher = sorted((current, former), key=self._rank)
        # A bare rate in the narrative does not outrank a form's "former", since it may be the old rate.
        is_ranked = self._rank(lower)[:2] != self._rank(higher)[:2] and (
            higher.rule != "status.current_rate" or higher.strength == Strength.STATED
        )
        if both_firm and (is_ranked or current.strength == former.strength == Strength.STATED):
            self._by_rank(current, former)
            return
        comes_later = current.origin.position == former.origin.position and current.origin.item > former.origin.item
        current_wins = current.strength > former.strength or (
            current.strength == former.strength and comes_later and former.rule == "status.former"
        )
        self._drop("former" if current_wins else "current", "aside.weaker")

    def _by_rank(self, one: Claim, other: Claim, *, peek: bool = False) -> Claim:
        if self._rank(one) == self._rank(other):
            raise _Contradiction(one, other)
        loser, winner = sorted((one, other), key=self._rank)
        if not peek:
            self._drop(loser.status, self._why_lower(loser, winner))
        return winner

    def _rank(self, claim: Claim) -> tuple[bool, Standing, bool]:
        origin = claim.origin
        return (
            not self._resolver.is_old(origin),
            origin.standing,
            not (origin.is_form and self._policy.narrative_beats_form),
        )

    def _why_lower(self, loser: Claim, winner: Claim) -> str:
        reasons = zip(
            ("aside.old", "aside.corrected", "aside.form_field"), self._rank(loser), self._rank(winner), strict=True
        )
        return next((reason for reason, low, high in reasons if low != high), "aside.weaker")

    def _drop(self, status: str, rule: str) -> None:
        self.remarks += [
            Remark(_TOPIC, "set_aside", rule, claim.origin.span)
            for claim in self._claims.pop(status)
            if claim.rule != "status.current_rate"
        ]

    def _demote(self, status: str, chosen: Callable[[Claim], bool]) -> None:
        """Downgrades the chosen claims, so that they show only past use."""
        claims = self._claims.pop(status, [])
        self._claims[status] = [claim for claim in claims if not chosen(claim)]
        demoted = [claim._replace(status="past", rule="status.past_use") for claim in claims if chosen(claim)]
        self._claims.setdefault("past", []).extend(demoted)
