"""The features that a frame has from its times and durations."""

from smokeext.engine.syntax import CONTRAST, Role
from smokeext.engine.values.types import NOW, Between, Duration
from smokeext.smoking.facts.said import Said

_SHORT = 0.3  # years; "no smoking for" a shorter time than this is taken for an instruction
_STARTS = frozenset({Role.SINCE, Role.AFTER, Role.FROM})
_DATES = frozenset({Role.IN, Role.SINCE, Role.NONE, Role.LENGTH})
_LOOKS_BACK = frozenset({Role.IN, Role.WITHIN, Role.SINCE})


def add_figures(said: Said, features: set[str]) -> None:
    for figure in said.figures:
        value, role = figure.item.value, figure.role
        features.add("figure")
        if role in _LOOKS_BACK:
            features.add("looks_back")
        if isinstance(value, Duration):
            if value.amount is None:
                features.add("clause.measure")  # "an unknown number of years"
            if value.up_to_now:
                features.add("to_now")
            elif role is Role.LENGTH and value.years and value.years.low < _SHORT:
                features.add("short_length")
            describes = role is Role.NONE and figure.item.start < said.frame.span[0] and not figure.is_detached
            is_gap = describes or role is Role.LENGTH or (role is Role.IN and not value.up_to_now)
            # "Smoked for years, but not in the last 6."
            is_gap = is_gap or (role is Role.IN and value.unit == "year" and said.frame.clause.joint is CONTRAST)
            if is_gap and not said.has("never", "history"):
                features.add("abstains")
            continue
        features.add("time")
        if role in _DATES:
            features.add("dated")
        if role in _STARTS:
            features.add("abstains")
        elif role is Role.BY:
            features.add("deadline")
        if value == NOW:
            features.add("this_day")
        if role is Role.SINCE or (isinstance(value, Between) and value.last == NOW):
            features.add("since")
        elif role is Role.END or isinstance(value, Between):
            features.add("ends")
