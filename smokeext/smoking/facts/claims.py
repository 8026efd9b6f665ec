"""What one mention of smoking claims about the patient's status."""

from typing import NamedTuple

from smokeext.engine.values.types import NOW
from smokeext.mentions.types import Found, Statement
from smokeext.smoking.facts.types import Strength

HINT, IMPLIED, STATED = Strength


class Reading(NamedTuple):
    status: str
    strength: Strength
    rule: str
    shows_use: bool = False


INDIRECT = Reading("indirect", HINT, "status.indirect")
PAST_USE = Reading("past", IMPLIED, "status.past_use", shows_use=True)
PAST_HINT = Reading("past", HINT, "status.past_use")
NOT_YET_QUIT = Reading("current", HINT, "status.not_yet_quit")
_CURRENT = Reading("current", STATED, "status.current", shows_use=True)
_CURRENT_IMPLIED = Reading("current", IMPLIED, "status.current_implied", shows_use=True)
_IN_PASSING = Reading("current", HINT, "status.current_in_passing")
_FORMER = Reading("former", STATED, "status.former", shows_use=True)
_NEVER = Reading("never", STATED, "status.never")
_NOT_CURRENT = Reading("not_current", STATED, "status.present_denial")
_FINITE = frozenset({"smokes", "smoked", "smoker"})


def read_claim(mention: Found, statement: Statement) -> Reading | None:
    kind = mention.kind
    if mention.has("uncertain") or (mention.denied and mention.has("on_record")):
        return _unknown(mention, statement)
    if kind == "medicine":
        return INDIRECT
    is_supposed = mention.modifiers.get("advice") == "modifier.condition"
    if is_supposed or (mention.has("advice") and not mention.has("never")):
        if mention.has("current", "continued") and not (is_supposed or mention.denied) and kind != "habit":
            return _IN_PASSING
        return None if kind == "habit" else INDIRECT
    if kind == "nonsmoker":
        return None if mention.denied else _NEVER if mention.has("lifetime") else _NOT_CURRENT
    if mention.denied:
        return _denial(mention, statement)
    if kind == "experiment":
        return Reading("experiment", HINT, "status.few_cigarettes")
    if mention.in_label and not mention.answered and (kind != "smoker" or statement.passage.block.is_question):
        return None
    field = statement.passage.field
    is_status = field is not None and field.means == "status" and mention.has("affirmed")  # "Status: daily use"
    return (
        _remark(mention)
        if kind == "habit" and not (mention.answered or is_status)
        else _affirmation(mention, statement)
    )


def _unknown(mention: Found, statement: Statement) -> Reading | None:
    is_of_time_since = mention.has("perfect") and statement.word(mention.end) == "since" and not mention.links
    if mention.has("current", "today") or is_of_time_since:
        return Reading("unassessed", STATED, "status.not_assessed")
    if statement.marked("measure", segment=mention.segment):
        # "Smoked for an unknown number of years" still says that he smoked.
        return _affirmation(mention, statement) if mention.kind in _FINITE and not mention.has("advice") else None
    return Reading("stated_unknown", STATED, "status.stated_unknown")


def _denial(mention: Found, statement: Statement) -> Reading | None:
    is_remark = mention.kind == "habit" and not mention.answered
    if mention.answered and mention.has("negated") and statement.label_says("never", "former", "negated"):
        # "Never smoker: no" and "Any time without smoking? No" deny only their labels.
        return None
    if mention.has("never"):
        is_bounded = mention.has("qualified") or any(link.word in {"until", "since"} for link in mention.links)
        is_bounded = is_bounded or statement.word(mention.end) in {"again", "until", "before", "<rate>"}
        return None if is_bounded else _NEVER._replace(strength=IMPLIED if is_remark else STATED)
    if mention.has("ended") or (mention.answered and mention.has("former")):
        return _FORMER
    if (mention.has("affirmed") and not mention.answered) or statement.word(mention.end) == "<rate>":
        return None  # "does not smoke every day"
    looks_back = any(link.word in {"in", "within", "since"} for link in mention.links)
    # "Seven years of not smoking" denies only those years.
    looks_back = looks_back or (mention.kind == "smoking" and statement.word(mention.first - 3) == "<duration>")
    if mention.has("qualified") or looks_back:
        return _NOT_CURRENT._replace(strength=IMPLIED)
    if mention.has("lifetime") or (mention.has("history") and not mention.has("current")):
        return _NEVER._replace(strength=IMPLIED if mention.kind == "habit" else STATED)
    if mention.has("prior", "former"):
        return None if mention.kind == "smoker" else _NEVER._replace(strength=HINT)
    # "No smoking" may be an instruction.
    is_sign = (
        mention.kind == "smoking" and statement.word(mention.first - 1) in {"no", "or"} and not mention.has("current")
    )
    if is_sign and statement.passage.block.section == "plan":
        return INDIRECT
    if is_remark and not mention.has("current") and mention.words[-1] in {"so", "this", "that", "it"}:
        return None  # "has not done so" denies whatever was last said
    is_firm = mention.kind != "habit" and not (mention.links or is_sign)
    return _NOT_CURRENT._replace(strength=STATED if is_firm else HINT if is_remark else IMPLIED)


def _remark(mention: Found) -> Reading | None:
    """Words that only stand for the smoking: "not any more", "it continues"."""
    if mention.has("former", "ended"):
        return _FORMER._replace(strength=IMPLIED, shows_use=False)
    if mention.words == ("did",):
        return PAST_USE
    return _IN_PASSING if mention.has("current") and not mention.has("past") else None


def _is_history(mention: Found, statement: Statement) -> bool:
    """Unlike "previous smoker", "past tobacco use" and "a prior history of smoking" do not say that it ended."""
    return mention.has("history") or statement.word(mention.first - 1) == "past"


def _affirmation(mention: Found, statement: Statement) -> Reading | None:
    kind = mention.kind
    has_rate = any(other.kind == "rate" for other in statement.mentions)
    if mention.in_label and statement.label_says("never"):
        return _NEVER
    if mention.has("former", "ended"):
        # "Used to smoke 2 ppd" may go on "and now smokes 1".
        is_of_rate = has_rate and kind in {"smoke", "smoked"} and not mention.has("ended")
        return _FORMER._replace(strength=IMPLIED if is_of_rate else STATED, shows_use=kind != "diagnosis")
    if kind == "topic" and not mention.answered:
        return None
    has_end = any(link.word in {"until", "to"} or link.item.word == "<span>" for link in mention.links)
    was = mention.has("past") and not mention.has("present", "perfect")
    if any(link.item.value == NOW for link in mention.links) and not has_end:
        return _CURRENT  # "had three this morning"
    if mention.has("current") and not has_end and not (was and kind in {"smoker", "smoking"}):
        return _CURRENT
    if kind == "smokes":
        return _CURRENT
    if mention.has("prior") and (
        mention.answered or kind in {"smoker", "smoked"} or not _is_history(mention, statement)
    ):
        strength = STATED if kind == "smoker" or mention.answered else IMPLIED if kind == "smoked" else HINT
        return _FORMER._replace(strength=strength, shows_use=strength > HINT)
    if kind == "diagnosis" and not mention.answered:
        return PAST_HINT if mention.has("history", "prior") else INDIRECT
    if has_end or (mention.answered and mention.has("lifetime", "history", "past")):
        return PAST_USE
    if kind == "smoked":
        is_extended = (
            mention.links or has_rate or (statement.word(mention.end) == "since" and not statement.marked("uncertain"))
        )
        runs_on = mention.has("perfect") and (is_extended or mention.answered or mention.has("affirmed"))
        return _CURRENT_IMPLIED if runs_on else PAST_USE
    if was or mention.has("history", "prior"):
        return PAST_USE if mention.links or (was and kind in {"smoker", "smoke"}) else PAST_HINT
    if (kind in {"smoke", "smoking"} and mention.has("present")) or (kind == "smoke" and mention.has("uses")):
        return _CURRENT
    if mention.words == ("<count>",) and mention.has("present"):
        return _IN_PASSING  # "has two cigarettes on bowling nights"
    is_since = any(link.word == "since" for link in mention.links)
    if kind == "smoker" or is_since or mention.has("affirmed", "continued", "reported", "uses"):
        return _CURRENT_IMPLIED
    return None if kind == "smoke" else INDIRECT
