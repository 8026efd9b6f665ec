"""Applies a policy to a note's facts."""

from typing import NamedTuple

from smokeext.smoking.decision.pack_years import PackYears, decide_pack_years
from smokeext.smoking.decision.quit_date import QuitDate, decide_quit_date
from smokeext.smoking.decision.remarks import Remark, flagged, set_aside
from smokeext.smoking.decision.status import Status, decide_status
from smokeext.smoking.facts.types import Doubt, Facts, Strength
from smokeext.smoking.policy import Policy
from smokeext.smoking.timeline.resolver import Resolver
from smokeext.smoking.timeline.sequence import Story, sequence


class Decision(NamedTuple):
    status: Status
    pack_years: PackYears
    quit: QuitDate | None  # None unless the patient is a former smoker
    quit_rule: str
    remarks: list[Remark]


def decide(facts: Facts, policy: Policy, resolver: Resolver) -> Decision:
    story = sequence(facts, resolver)
    status = decide_status(story.claims, policy, resolver)
    quit = decide_quit_date(facts, story, policy, resolver) if status.status == "former" else None
    pack_years = decide_pack_years(facts, story, status, quit, policy, resolver)
    quit_rule = quit.moment.rule if quit else "quit.no_status" if status.status == "unknown" else "quit.not_applicable"
    remarks = [
        *status.remarks,
        *pack_years.remarks,
        *(quit.remarks if quit else [Remark("quit_date", "decided", quit_rule)]),
    ]
    remarks += map(set_aside, [*facts.asides, *story.asides])
    is_wanting = pack_years.basis != "documented" or (quit and quit.moment.day is None)
    if status.status != "never" and is_wanting:
        remarks += [flagged("pack_years", "unread_figure", span) for span in facts.unread]
    if status.status != "never" and not (quit and quit.moment.latest):
        is_settled = status.status == "current" and status.claim and status.claim.strength == Strength.STATED
        remarks += [flagged("quit_date", "unread_figure", told.span) for told, _ in facts.loose_times if not is_settled]
    if status.claim is None or status.status == "unknown" or status.claim.strength == Strength.HINT:
        remarks += [flagged("smoking_status", "unread_mention", span) for span in facts.unread_mentions]
    remarks += [
        flagged("smoking_status", doubt.flag, doubt.span)
        for doubt in facts.doubts
        if _matters(doubt, facts, story, status)
    ]
    return Decision(status, pack_years, quit, quit_rule, remarks)


def _matters(doubt: Doubt, facts: Facts, story: Story, status: Status) -> bool:
    """Whether the other reading would change the status, since nothing else in the note bears it out."""
    if doubt.fact is None:
        return status.status != "current"
    firm = [claim for claim in story.claims if claim.status == status.status and claim.strength > Strength.HINT]
    doubted = {other.fact for other in facts.doubts}
    return all(claim.origin.span in doubted for claim in firm)
