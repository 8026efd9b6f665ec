"""The switches in which policies differ."""

from typing import TYPE_CHECKING, NamedTuple

from smokeext.base.errors import RuleError

if TYPE_CHECKING:
    from smokeext.engine.rulebook.book import Rulebook


class Policy(NamedTuple):
    midpoints: bool
    few_cigarettes_are_never: bool
    narrative_beats_form: bool
    total_without_status: bool


def load_policy(name: str, rulebook: "Rulebook") -> Policy:
    from smokeext.engine.rulebook.kinds import PolicyRule  # pydantic loads only when rules are read

    policies = {rule.id.removeprefix("policy."): rule for rule in rulebook.of(PolicyRule)}
    if name not in policies:
        raise RuleError(f"there is no policy {name!r}; choose {' or '.join(policies)}")
    return Policy(**policies[name].switches)
