"""Writes the frames out as the public mentions."""

from collections.abc import Iterator, Sequence

from smokeext.engine.layout.view import View
from smokeext.engine.syntax import ELLIPSIS
from smokeext.engine.values.types import Item
from smokeext.result.history import Link, Mention
from smokeext.smoking.facts.said import ABSTINENCE, GENERIC, MEASURES, QUITS, Said, Statement

_NOT_MENTIONS = frozenset({"failed", "lasted", "patchy"})
_IN_THE_PAST = frozenset({"total", "start", "experiment", *QUITS})


def mentions_of(statements: Sequence[Statement], view: View) -> Iterator[Mention]:
    for statement in statements:
        for said in statement.said:
            if said.meaning not in _NOT_MENTIONS and (said.meaning != ELLIPSIS or said.frame.modifiers):
                start, end = view.in_note(*said.frame.span)
                links = [(item, *view.in_note(item.start, item.end)) for item in _linked(said, statement)]
                is_denied = said.has("negated", "never") != (said.meaning == "nonsmoker")
                yield Mention(
                    start=start,
                    end=end,
                    text=view.note[start:end],
                    product=said.product,
                    experiencer="patient" if said.is_patients else "other",
                    certainty="uncertain" if said.has("uncertain") else "negated" if is_denied else "affirmed",
                    temporality=_temporality(said, statement),
                    rule=said.frame.rule,
                    links=tuple([Link(kind=i.word.strip("<>"), rule=i.rule, start=at, end=to) for i, at, to in links]),
                )


def _temporality(said: Said, statement: Statement) -> str:
    features = said.frame.features
    is_now = ("current" in features and "former" not in features) or said.meaning in ABSTINENCE
    if is_now or ("perfect" in features and not said.denied and said.meaning not in QUITS):
        return "current"
    if said.has("intent", "advice", "condition"):
        return "future"
    is_past = (
        said.has("former", "ended", "prior", "past", "history", "never", "lifetime") or said.meaning in _IN_THE_PAST
    )
    return "historical" if is_past or statement.sentence.block.source else "current"


def _linked(said: Said, statement: Statement) -> list[Item]:
    """The values linked to a mention: its figures and, for a word such as "smokes", the amounts in its clause."""
    measures = [said] if said.meaning in MEASURES else []
    if said.meaning in GENERIC:
        clause = said.frame.clause
        measures = [
            o
            for o in statement.said
            if o.meaning in MEASURES and o.frame.clause is clause and o.product == said.product
        ]
    amounts = [other.frame.word.items[0] for other in measures if other.frame.word]
    return [*amounts, *[figure.item for figure in said.figures]]
