"""The switches in which policies differ."""

from typing import NamedTuple

from smokeext.base.errors import RuleError
from smokeext.engine.rulebook.rules import Rulebook


class Policy(NamedTuple):
    midpoints: bool
    few_cigarettes_are_never: bool
    narrative_beats_form: bool
    total_without_status: bool


def load_policy(name: str, rulebook: Rulebook) -> Policy:
    policies = {rule.id.removeprefix("policy."): rule for rule in rulebook.of_kind("policies")}
    if name not in policies:
        raise RuleError(f"there is no policy {name!r}; choose {' or '.join(policies)}")
    return Policy(**{switch: value == "true" for switch, value in policies[name].entry["switches"].items()})
