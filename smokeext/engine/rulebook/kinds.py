"""The kinds of rule, as the pydantic models that check them."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, field_validator

from smokeext.base.errors import RuleError
from smokeext.engine.rulebook.yaml_file import Entry

ENGLISH = "english"

_Example = Annotated[
    dict[str, str], BeforeValidator(lambda given: {"text": given} if isinstance(given, str) else given)
]
_Words = Annotated[tuple[str, ...], BeforeValidator(lambda given: given.split() if isinstance(given, str) else given)]


class Rule(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)
    kind: ClassVar[str]

    id: str = Field(pattern=r"^[a-z][a-z0-9_]*(\.[a-z0-9_]+)*$")
    description: str
    examples: tuple[_Example, ...] = Field(min_length=1)  # each has `text`, and may give inputs and expected fields
    near_misses: tuple[_Example, ...] = ()
    # The loader fills these in.
    where: str = Field(exclude=True)  # file:line
    subject: str = Field(exclude=True)  # english, or the reader whose rule it is
    site: bool = Field(exclude=True)

    def __hash__(self) -> int:
        return hash(self.id)

    def as_written(self) -> dict[str, Any]:
        """The rule as plain data, in the shape and order that a file gives it."""
        data = self.model_dump(mode="json", exclude_defaults=True)
        for key in [key for key in ("examples", "near_misses") if key in data]:
            data[key] = [example["text"] if len(example) == 1 else example for example in data.pop(key)]
        if "when" in data:
            data["when"] = [" | ".join(sorted(alternatives)) for alternatives in data["when"]]
        return data

    def fail(self, problem: str) -> RuleError:
        return RuleError(f"{self.where}: {problem}")


class Reasoning(Rule):
    kind = "reasoning"


class PolicyRule(Rule):
    kind = "policies"
    switches: dict[str, bool]


class Spelling(Rule):
    kind = "spellings"
    words: dict[str, str]


class Meaningful(Rule):
    means: str


class WordList(Meaningful):
    """Words, or a table from words to what they stand for. Lists with the same `means` add up."""

    kind = "word_lists"
    words: dict[str, str] | _Words
    examples: tuple[_Example, ...] = ()


class Phrased(Meaningful):
    phrases: tuple[str, ...] = Field(min_length=1)


class Section(Phrased):
    kind = "sections"


class SourceRule(Phrased):
    kind = "sources"


class Label(Phrased):
    kind = "labels"


class Marker(Phrased):
    kind = "markers"


class Idiom(Phrased):
    """Several words that do the work of one function word, which `means` names."""

    kind = "idioms"


class Term(Phrased):
    kind = "terms"
    reads_as: str = ""  # a word whose parts of speech the term takes, where its own would mislead the tagger


class ActionRule(Term):
    kind = "actions"
    target: str = ""
    needs: str = ""
    weak: bool = False
    heading: bool = False


class Modifier(Phrased):
    kind = "modifiers"
    direction: Literal["forward", "backward", "bidirectional", "terminate"] = "forward"
    reach: Literal["near", "list", "clause", "sentence"] = "near"
    max_scope: int = Field(default=40, gt=0, lt=10_000)
    applies_to: tuple[str, ...] = ()
    terminated_by: tuple[str, ...] = ()


class ValueRule(Phrased):
    """`means` names the builder. Rules run by `order`, and within one order as written."""

    kind = "values"
    order: int
    gives: str = ""  # an extra argument for the builder
    not_after: str = ""
    not_before: str = ""
    only_after: str = ""
    only_before: str = ""


class TableRow(Rule):
    """A row of a fact table. Each condition in `when` is a feature, or alternatives written as "a | b"."""

    kind = "facts"
    heads: tuple[str, ...] = ()
    when: tuple[frozenset[str], ...] = ()
    unless: tuple[str, ...] = ()
    gives: str
    claims: _Words = ()
    adds: _Words = ()

    @field_validator("when", mode="before")
    @classmethod
    def _alternatives(cls, conditions: Any) -> Any:
        return [[name.strip() for name in condition.split("|")] for condition in conditions]


KINDS: dict[str, type[Rule]] = {
    model.kind: model
    for model in (
        *(Reasoning, PolicyRule, TableRow, Term, ActionRule, Modifier, Marker, Idiom),
        *(Label, Section, SourceRule, ValueRule, Spelling, WordList),
    )
}
_FILLED_IN = ("where", "subject", "site")
_PLAIN_MESSAGES = {
    "missing": "'{key}' is missing",
    "too_short": "'{key}' is empty",
    "string_pattern_mismatch": "an id is lower-case words joined by dots and underscores, such as site.cigs",
    "string_type": "'{key}' must be text; quote an item that holds a colon or starts with a bracket",
    "tuple_type": "'{key}' must be a list",
}


def checked(model: type[Rule], entry: Entry, subject: str, *, site: bool) -> Rule:
    """The rule, or a RuleError that gives its file and line."""
    keys = sorted(set(model.model_fields) - set(_FILLED_IN))
    if unknown := entry.keys() - keys:
        raise entry.fail(f"unknown key '{min(unknown)}'; the keys here are {', '.join(keys)}")
    try:
        return model.model_validate({**entry, "where": entry.where, "subject": subject, "site": site})
    except ValidationError as error:
        first = error.errors()[0]
        message = _PLAIN_MESSAGES.get(first["type"], "'{key}': {problem}")
        raise entry.fail(message.format(key=first["loc"][0], problem=first["msg"].lower())) from None
