"""What the decisions record about their reasons. Each remark becomes an entry of the trace."""

from typing import NamedTuple

from smokeext.engine.layout.block import Span
from smokeext.smoking.facts.types import Aside


class Remark(NamedTuple):
    topic: str
    role: str
    rule: str
    span: Span | None = None
    detail: str = ""  # added to the rule's own description


def set_aside(aside: Aside) -> Remark:
    return Remark(aside.topic, "set_aside", aside.rule, aside.span, aside.detail)


def flagged(topic: str, flag: str, span: Span | None = None, detail: str = "") -> Remark:
    return Remark(topic, "flagged", f"flag.{flag}", span, detail)


def quietly_flagged(topic: str, flag: str, span: Span) -> Remark:
    """Records a doubt that lowers the confidence, but is too weak a sign of error to be a review flag."""
    return Remark(topic, "set_aside", f"flag.{flag}", span)
