"""Tells a screening programme's thresholds from the patient's own figures."""

from smokeext.engine.syntax import OR, Figure, Role
from smokeext.engine.values.types import Ago, AtAge, Between, Quantity
from smokeext.smoking.facts.said import QUITS, Said, Statement

_THRESHOLDS = frozenset({20, 30})
_AGES = frozenset({(50, 77), (50, 80), (55, 74), (55, 77), (55, 80)})


def criteria_in(statement: Statement) -> list[Said]:
    return _thresholds(statement) if statement.said and _states_criteria(statement) else []


def _states_criteria(statement: Statement) -> bool:
    """Whether the sentence gives screening criteria, by name or by wording: "smoking now or quit within 15 years"."""
    quits = (said for said in statement.said if said.meaning in QUITS and said.frame.clause.joint is OR)
    is_worded_so = any(_is_window(figure) for said in quits for figure in said.figures)
    return is_worded_so or statement.sentence.marked("criteria") or _has_age_band(statement)


def _has_age_band(statement: Statement) -> bool:
    """Whether the sentence names the ages at which a programme screens, such as "50 to 80"."""
    spans = (word.value for word in statement.sentence.words if isinstance(word.value, Between))
    return any(
        isinstance(span.first, AtAge)
        and isinstance(span.last, AtAge)
        and (span.first.age.low, span.last.age.low) in _AGES
        for span in spans
    )


def _is_window(figure: Figure) -> bool:
    """True of "within 15 years" and "under 15 years ago"."""
    amount = figure.value.length.amount if isinstance(figure.value, Ago) else None
    return figure.role is Role.WITHIN or (amount is not None and amount.low == 0 and not amount.is_point)


def _thresholds(statement: Statement) -> list[Said]:
    """The frames that are a programme's thresholds and not the patient's history. All, if the whole rule is quoted."""
    sentence = statement.sentence
    thresholds = []
    for said in statement.said:
        frame = said.frame
        value = frame.word.value if frame.word else None
        if said.meaning == "total" and isinstance(value, Quantity) and value.amount:
            is_bound = value.amount.high is None or value.amount.low == 0
            is_named = any(
                cue.means == "criteria"
                and (cue.stop == frame.first or (cue.first == frame.stop and said.has("nominal")))
                for cue in sentence.markers
            )
            is_named = is_named or said.has("describes_other")  # "the 30 pack-year rule"
            is_named = is_named or _has_age_band(statement)
            if (is_bound or is_named) and (value.amount.high or value.amount.low) in _THRESHOLDS:
                thresholds.append(said)
        elif said.meaning in QUITS and any(figure.role is Role.WITHIN for figure in said.figures):
            thresholds.append(said)
    offers_choice = any(said.frame.clause.joint is OR for said in statement.said)
    return list(statement.said) if offers_choice and thresholds else thresholds
