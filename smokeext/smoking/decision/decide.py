"""Applies a policy to a note's facts."""

from collections.abc import Sequence
from typing import NamedTuple

from smokeext.smoking.decision.assumed import assumed
from smokeext.smoking.decision.pack_years import PackYears, decide_pack_years
from smokeext.smoking.decision.quit_date import QuitDate, decide_quit_date
from smokeext.smoking.decision.remarks import Remark, set_aside
from smokeext.smoking.decision.status import Status, decide_status
from smokeext.smoking.decision.unread import unread
from smokeext.smoking.facts.said import Statement
from smokeext.smoking.facts.types import Facts
from smokeext.smoking.policy import Policy
from smokeext.smoking.timeline.resolver import Resolver
from smokeext.smoking.timeline.sequence import sequence


class Decision(NamedTuple):
    status: Status
    pack_years: PackYears
    quit: QuitDate | None  # None unless the patient is a former smoker
    quit_rule: str
    remarks: list[Remark]


def decide(statements: Sequence[Statement], facts: Facts, policy: Policy, resolver: Resolver) -> Decision:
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
    remarks += unread(statements, facts, status, pack_years, quit)
    remarks += assumed(facts, story, status, pack_years, quit)
    return Decision(status, pack_years, quit, quit_rule, remarks)
