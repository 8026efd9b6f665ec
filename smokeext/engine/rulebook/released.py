"""What the names in site files of earlier releases stand for today."""

from functools import cache
from importlib import resources

from pydantic import BaseModel, ConfigDict

from smokeext.engine.rulebook import yaml_file
from smokeext.engine.rulebook.kinds import Meaningful, Modifier, Rule


class Successors(BaseModel):
    """The contents of rules/released.yaml, whose comments explain each field."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    format: int
    core: dict[str, int]
    means: dict[str, dict[str, dict[str, str]]]
    grammar: tuple[str, ...]
    lists: dict[str, str]
    disable: dict[str, tuple[str, ...]]

    def of_rule(self, rule: Rule) -> Rule:
        if isinstance(rule, Modifier):
            terms = self.means["terms"]
            applies_to = tuple(terms[means]["means"] if means in terms else means for means in rule.applies_to)
            rule = rule.model_copy(update={"applies_to": applies_to})
        if isinstance(rule, Meaningful) and (successor := self.means.get(rule.kind, {}).get(rule.means)):
            return rule.model_copy(update=successor)
        return rule


@cache
def successors() -> Successors:
    source = (resources.files("smokeext.rules") / "released.yaml").read_text("utf-8")
    return Successors.model_validate(yaml_file.load(source, "rules/released.yaml"))
