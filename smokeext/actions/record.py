"""What is said about one action."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Particulars:
    """The fields that an action of any kind has after those that name it. `start` and `end` index the note as given."""

    __slots__ = ()
    declined: bool
    timing: str | None = field(repr=False)
    timing_date: str | None
    condition: str | None = field(repr=False)
    evidence: str = field(repr=False)
    start: int
    end: int
    rule: str


@dataclass(frozen=True, kw_only=True)
class _Request:
    __slots__ = ()
    action: str
    type: str
    target: str
    request_intent: str | None  # None, like modality, for what is done
    modality: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Action(Particulars, _Request):  # the last base's fields come first
    """docs/actions.md defines each field."""

    status: str  # planned, declined or done
    earlier: bool  # told of an earlier visit, or copied from one


def is_prospective(action: Mapping[str, Any]) -> bool:
    """Whether an Action, as a mapping, is planned or declined at this visit. The others only close care gaps."""
    return action["status"] != "done" and not action["earlier"]


_TYPES = {"declined": bool, "start": int, "end": int}
ACTION_COLUMNS = {f.name: _TYPES.get(f.name, str) for f in fields(Action) if f.name not in {"status", "earlier"}}
