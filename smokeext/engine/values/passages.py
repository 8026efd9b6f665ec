"""Reads blocks into passages: their words and values, a form row's bare figure typed by its label."""

from dataclasses import replace
from typing import NamedTuple

from smokeext.base.errors import NoteError
from smokeext.engine.layout.block import Block
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.rulebook.rules import Rule, Rulebook
from smokeext.engine.values.grammar import Grammar
from smokeext.engine.values.tokens import tokenize
from smokeext.engine.values.types import Ago, Amount, AtAge, Calendar, Duration, Item, Quantity, Value

MAX_SENTENCE_TOKENS = 5_000
_BREAK = Item("\n", 0, 0)
_NO_FIGURE = frozenset({"heading", "status", "product"})
_SHORT_ANSWERS = {"y": "yes", "n": "no"}
_FIGURE_WITHIN = 6  # items from the start of a row's value


class Passage(NamedTuple):
    block: Block
    items: tuple[Item, ...]  # the label's, then the value's
    body: int  # the index at which the value's items start
    field: Rule | None  # what the label asks for
    source_date: Calendar | None


class ValueReader:
    def __init__(self, rulebook: Rulebook, lexicon: Lexicon, *, day_first: bool = False) -> None:
        self._lexicon = lexicon
        self._day_first = day_first
        self._grammar = Grammar(rulebook, lexicon)
        self._fields = {words: rule for rule in rulebook.of_kind("labels") for words in lexicon.expand(rule)}
        self._longest_field = max(map(len, self._fields))

    def items(self, text: str, start: int, end: int) -> list[Item]:
        """The words and values of one stretch of a view's text."""
        return self._grammar.compose(self._tokens(text, start, end))

    def passages(self, text: str, blocks: list[Block]) -> list[Passage]:
        # One pass of the grammar over the whole note costs far less than one for each block.
        tokens: list[Item] = []
        fields: list[Rule | None] = []
        plain_labels: list[list[Item]] = []
        for block in blocks:
            label = [token for span in block.label for token in self._tokens(text, *span)]
            body = self._tokens(text, block.start, block.end)
            if len(label) + len(body) > MAX_SENTENCE_TOKENS:
                raise NoteError("sentence_too_long", f"a sentence has more than {MAX_SENTENCE_TOKENS:,} tokens")
            if label and len(body) == 1 and (short := _SHORT_ANSWERS.get(text[body[0].start : body[0].end])):
                body[0] = body[0]._replace(word=short)
            field = self._field(label)
            fields.append(field)
            # The words of "Packs per day" or "Number of years" name a figure and are none.
            is_figure = field is not None and field.means not in _NO_FIGURE
            plain_labels.append(label if is_figure else [])
            tokens += [*([] if is_figure else label), _BREAK, *body, _BREAK]
        runs: list[list[Item]] = [[]]
        for item in self._grammar.compose(tokens):
            if item is _BREAK:
                runs.append([])
            else:
                runs[-1].append(item)
        dates = {span: self._date(text, *span) for span in {b.source.date for b in blocks if b.source} if span}
        labels = [plain or composed for plain, composed in zip(plain_labels, runs[::2], strict=False)]
        return [
            Passage(
                block,
                (*label, *self._typed(body, field, label)),
                len(label),
                field,
                dates.get(block.source.date) if block.source and block.source.date else None,
            )
            for block, field, label, body in zip(blocks, fields, labels, runs[1::2], strict=True)
        ]

    def _tokens(self, text: str, start: int, end: int) -> list[Item]:
        return tokenize(text, start, end, self._lexicon, day_first=self._day_first)

    def _date(self, text: str, start: int, end: int) -> Calendar | None:
        return next((item.value for item in self.items(text, start, end) if isinstance(item.value, Calendar)), None)

    def _field(self, label: list[Item]) -> Rule | None:
        """The longest known wording within the label; one that asks for a figure beats one that does not."""
        words = tuple([item.word for item in label if item.word not in {"(", ")", ",", "?"}][:30])
        found: Rule | None = None
        for length in range(min(len(words), self._longest_field), 0, -1):
            for start in range(len(words) - length + 1):
                if rule := self._fields.get(words[start : start + length]):
                    if rule.means not in _NO_FIGURE:
                        return rule
                    found = found or rule
        return found

    def _typed(self, body: list[Item], field: Rule | None, label: list[Item]) -> list[Item]:
        if field is None:
            return body
        is_hedged = any(item.word in self._lexicon.lists["hedge"] or item.word == "approximate" for item in label)
        for index, item in enumerate(body[:_FIGURE_WITHIN]):
            if is_hedged and isinstance(item.value, Amount):
                item = item._replace(value=replace(item.value, hedged=True))
            if typed := _as_field(item, field.means):
                body[index] = Item(typed[0], item.start, item.end, typed[1], field.id, (item,))
            if item.value is not None or item.word in {"see", "no", "not"}:
                break
        return body


def _as_field(item: Item, means: str) -> tuple[str, Value] | None:
    value = item.value
    if means == "years_since_quit" and isinstance(value, Duration):
        return "<time>", Ago(value)
    if means in {"cigarettes_per_day", "packs_per_day", "amount"} and item.word == "<count>" and value:
        return "<rate>", value
    if not isinstance(value, Amount):
        return None
    typed: dict[str, tuple[str, Value]] = {
        "packs_per_day": ("<rate>", Quantity(value, "pack")),
        "packs_per_week": ("<rate>", Quantity(value.scaled(1 / 7), "pack")),
        "cigarettes_per_day": ("<rate>", Quantity(value.scaled(1 / 20), "")),
        "pack_years": ("<total>", Quantity(value, "pack")),
        "years_smoked": ("<duration>", Duration(value, "year")),
        "years_since_quit": ("<time>", Ago(Duration(value, "year"))),
        "start_age": ("<time>", AtAge(value, value.hedged)),
        "quit_age": ("<time>", AtAge(value, value.hedged)),
    }
    return typed.get(means)
