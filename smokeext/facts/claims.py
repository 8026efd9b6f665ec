"""What one mention of smoking claims about the patient's status."""

from typing import NamedTuple

from smokeext.facts.types import Strength
from smokeext.mentions.types import Found, Statement

HINT, IMPLIED, STATED = Strength


class Reading(NamedTuple):
    status: str
    strength: Strength
    rule: str
    shows_use: bool = False


_INDIRECT = Reading("indirect", HINT, "status.indirect")


def read_claim(mention: Found, statement: Statement) -> Reading | None:
    kind, modifiers = mention.kind, mention.modifiers
    denied = "negated" in modifiers or "never" in modifiers
    if "uncertain" in modifiers or (denied and "on_record" in modifiers):
        return _unknown(mention, statement)
    if kind == "experiment":
        return _denial(mention, statement) if denied else Reading("experiment", HINT, "status.few_cigarettes")
    if kind == "medicine" or "advice" in modifiers and not modifiers.keys() & {"current", "continued", "never"}:
        return None if kind == "habit" else _INDIRECT
    if "advice" in modifiers and not denied:
        return Reading("current", HINT, "status.current_in_passing")
    if kind == "nonsmoker":
        if "lifetime" in modifiers:
            return Reading("never", STATED, "status.never")
        return None if denied else Reading("not_current", STATED, "status.present_denial")
    if denied:
        return _denial(mention, statement)
    if mention.in_label and not mention.answered and (kind != "smoker" or statement.passage.block.is_question):
        return None
    return _affirmation(mention, statement)


def _unknown(mention: Found, statement: Statement) -> Reading | None:
    if "current" in mention.modifiers:
        return Reading("unassessed", STATED, "status.not_assessed")
    if any(marker.means == "measure" and marker.segment == mention.segment for marker in statement.markers):
        # "Smoked for an unknown number of years" still says that he smoked.
        return _affirmation(mention, statement) if mention.kind in {"smokes", "smoked", "smoker"} else None
    return Reading("stated_unknown", STATED, "status.stated_unknown")


def _denial(mention: Found, statement: Statement) -> Reading | None:
    modifiers, words = mention.modifiers, [item.word for item in statement.passage.items]
    after = words[mention.end : mention.end + 3]
    if mention.answered and mention.in_label and "negated" in modifiers:
        # "Former smoker: no" and "Never smoker: no" deny only the label.
        asked = set(words[: statement.passage.body])
        if "never" in asked or (mention.kind == "smoker" and "former" in asked and "current" not in asked):
            return None
    if "former" in modifiers and not (
        mention.kind == "smoker" and "negated" in modifiers and "never" not in modifiers and "any" not in words
    ):
        if (
            "never" not in modifiers
            and modifiers["former"] != "modifier.former"
            or mention.answered
            and "never" not in modifiers
        ):
            return Reading("former", STATED, "status.former", shows_use=True)
    if "never" in modifiers:
        is_bounded = any(link.word in {"until", "since"} for link in mention.links)
        if is_bounded or (after and after[0] in {"again", "more", "less", "until", "before", "<rate>", "heavily"}):
            return None
        return Reading("never", IMPLIED if mention.kind == "habit" and not mention.answered else STATED, "status.never")
    if "affirmed" in modifiers and not mention.answered or (after and after[0] in {"<rate>", "heavily", "much"}):
        return None
    is_qualified = not {"significant", "meaningful", "heavy", "recent", "other"}.isdisjoint(
        words[max(0, mention.first - 4) : mention.first]
    )
    if (
        ("lifetime" in modifiers or ("history" in modifiers and "current" not in modifiers))
        and not is_qualified
        and not _looks_back(mention)
    ):
        return Reading("never", IMPLIED if mention.kind == "habit" else STATED, "status.never")
    if modifiers.keys() & {"prior", "former"} and not is_qualified:
        return Reading("never", HINT, "status.never") if mention.kind != "smoker" else None
    is_firm = mention.kind != "habit" and not is_qualified and not mention.links and "place" not in modifiers
    return Reading("not_current", STATED if is_firm else IMPLIED, "status.present_denial")


def _looks_back(mention: Found) -> bool:
    return any(link.word in {"in", "within", "since"} for link in mention.links)


def _affirmation(mention: Found, statement: Statement) -> Reading | None:
    kind, modifiers = mention.kind, mention.modifiers
    is_named = kind != "habit" or mention.answered
    if "never" in {item.word for item in statement.passage.items[: statement.passage.body]} and mention.in_label:
        return Reading("never", STATED, "status.never")
    if "former" in modifiers:
        has_rate = kind in {"smoke", "smoked"} and any(other.kind == "rate" for other in statement.mentions)
        return Reading(
            "former",
            IMPLIED if has_rate or not is_named else STATED,
            "status.former",
            shows_use=is_named and kind != "diagnosis",
        )
    ends = any(link.word in {"until", "to"} or link.item.word == "<span>" for link in mention.links)
    was = "past" in modifiers and "present" not in modifiers or kind == "smoked" and "perfect" not in modifiers
    if "current" in modifiers and not ends and not ("past" in modifiers and kind in {"smoker", "smoking"}):
        if kind in {"topic", "habit"} and not mention.answered:
            return Reading("current", HINT, "status.current_in_passing") if kind == "habit" else None
        return Reading("current", STATED, "status.current", shows_use=True)
    if "prior" in modifiers and kind != "smokes" and is_named and kind != "topic":
        strength = STATED if kind == "smoker" or mention.answered else IMPLIED if kind == "smoked" else HINT
        return Reading("former", strength, "status.former", shows_use=strength > HINT)
    if kind == "smokes":
        return Reading("current", STATED, "status.current", shows_use=True)
    if kind in {"diagnosis", "topic"} and not mention.answered:
        is_history = kind == "diagnosis" and "history" in modifiers
        return Reading("past", HINT, "status.past_use") if is_history else _INDIRECT if kind == "diagnosis" else None
    if not is_named:
        return None
    if was or ends or (mention.answered and modifiers.keys() & {"lifetime", "history"}):
        is_firm = kind in {"smoked", "smoker", "smoke"} or mention.answered or ends
        return Reading("past", IMPLIED if is_firm else HINT, "status.past_use", shows_use=is_firm)
    if "history" in modifiers:
        return Reading("past", IMPLIED if mention.links else HINT, "status.past_use", shows_use=bool(mention.links))
    if kind == "smoked":
        runs_on = mention.links or any(other.kind == "rate" for other in statement.mentions) or mention.answered
        return Reading(
            "current" if runs_on else "past",
            IMPLIED,
            "status.current_implied" if runs_on else "status.past_use",
            shows_use=True,
        )
    is_doing = kind in {"smoke", "smoking"} and "present" in modifiers
    if is_doing or (kind == "smoker" and modifiers.keys() & {"present", "affirmed"}):
        return Reading("current", STATED if kind != "smoker" else IMPLIED, "status.current", shows_use=True)
    uses = "present" in modifiers and statement.passage.items[mention.first - 1].word not in {
        "is",
        "are",
        "has",
        "having",
        "been",
    }
    if (
        kind == "smoker"
        or modifiers.keys() & {"affirmed", "continued", "reported"}
        or uses
        or any(link.word == "since" for link in mention.links)
    ):
        return Reading("current", IMPLIED, "status.current_implied", shows_use=True)
    return _INDIRECT if kind != "smoke" else None
