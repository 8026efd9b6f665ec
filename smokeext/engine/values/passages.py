"""Reads blocks into passages of words and values. A form's label says what a bare figure in its row measures."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from smokeext.base.errors import NoteError
from smokeext.engine.layout.block import Block
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import Label
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.values.grammar import Grammar
from smokeext.engine.values.parts import Builder, Built
from smokeext.engine.values.tokens import tokenize
from smokeext.engine.values.types import Amount, Calendar, Item

MAX_SENTENCE_TOKENS = 5_000
_BREAK = Item("<break>", 0, 0)  # separates labels and values, so that no rule matches across them
_FIGURE_WITHIN = 6  # items from the start of a row's value
_LONGEST_LABEL = 30  # words

# Given a figure and its label's meaning, returns what the figure is: under "Packs/day", 1 is a rate.
FieldReader: TypeAlias = Callable[[Item, str], Built]


class BlockTokens(NamedTuple):
    block: Block
    label: list[Item]
    body: list[Item]


class Passage(NamedTuple):
    block: Block
    items: tuple[Item, ...]  # the label's, then the value's
    body: int  # the index at which the value's items start
    field: Label | None  # what the label asks for
    source_date: Calendar | None


class ValueReader:
    def __init__(
        self,
        rulebook: Rulebook,
        lexicon: Lexicon,
        builders: Mapping[str, Builder],
        read_field: FieldReader | None,
        *,
        day_first: bool,
    ) -> None:
        self._lexicon, self._read_field, self._day_first = lexicon, read_field, day_first
        self._grammar = Grammar(rulebook, lexicon, builders)
        self._fields = {words: rule for rule in rulebook.of(Label) for words in lexicon.expand(rule)}
        self._field_openers = {words[0] for words in self._fields}
        self._longest_field = max(map(len, self._fields), default=0)

    def items(self, text: str, start: int, end: int) -> list[Item]:
        """The words and values of one stretch of a view's text."""
        return self._grammar.compose(self.tokens(text, start, end))

    def tokens(self, text: str, start: int, end: int) -> list[Item]:
        return tokenize(text, start, end, self._lexicon, day_first=self._day_first)

    def block_tokens(self, text: str, block: Block) -> BlockTokens:
        label = [token for span in block.label for token in self.tokens(text, *span)]
        body = self.tokens(text, block.start, block.end)
        if len(label) + len(body) > MAX_SENTENCE_TOKENS:
            raise NoteError("sentence_too_long", f"a sentence has more than {MAX_SENTENCE_TOKENS:,} tokens")
        if label and len(body) == 1:
            answer = self._lexicon.tables["short_answer"].get(text[body[0].start : body[0].end])
            body[0] = body[0]._replace(word=answer) if answer else body[0]
        return BlockTokens(block, label, body)

    def passages(self, text: str, blocks: Sequence[BlockTokens]) -> list[Passage]:
        fields = [self._field(label) if label and self._read_field else None for _, label, _ in blocks]
        # The grammar skips a label that asks for a figure: "Packs/day" names a value, and must not be read as one.
        is_figure = [field is not None and field.means in self._lexicon.lists["figure_label"] for field in fields]
        # One pass of the grammar over the whole note costs far less than one for each block.
        tokens: list[Item] = []
        for (_, label, body), is_plain in zip(blocks, is_figure, strict=True):
            tokens += [*([] if is_plain else label), _BREAK, *body, _BREAK]
        runs: list[list[Item]] = [[]]
        for item in self._grammar.compose(tokens):
            if item is _BREAK:
                runs.append([])
            else:
                runs[-1].append(item)
        dates = {span: self._date(text, *span) for span in {b.source.date for b, _, _ in blocks if b.source} if span}
        passages = []
        for index, ((block, written, _), field) in enumerate(zip(blocks, fields, strict=True)):
            label, body = written if is_figure[index] else runs[2 * index], runs[2 * index + 1]
            if field and is_figure[index]:
                self._type_figure(body, field, label)
            date = dates.get(block.source.date) if block.source and block.source.date else None
            passages.append(Passage(block, (*label, *body), len(label), field, date))
        return passages

    def _date(self, text: str, start: int, end: int) -> Calendar | None:
        return next((item.value for item in self.items(text, start, end) if isinstance(item.value, Calendar)), None)

    def _field(self, label: list[Item]) -> Label | None:
        """The longest known wording within the label; one that asks for a figure beats one that does not."""
        words = tuple([item.word for item in label if item.word not in {"(", ")", ",", "?"}][:_LONGEST_LABEL])
        starts = [start for start, word in enumerate(words) if word in self._field_openers]
        # A label that holds its own figure asks for none, as in "First 5 years".
        asks = not any(
            word == "<number>" and after in self._lexicon.lists["time_unit"] for word, after in pairwise(words)
        )
        found: Label | None = None
        for length in range(min(len(words), self._longest_field), 0, -1):
            for start in starts:
                if start + length <= len(words) and (rule := self._fields.get(words[start : start + length])):
                    if rule.means not in self._lexicon.lists["figure_label"]:
                        found = found or rule
                    elif asks or length > 1:
                        return rule
        return found

    def _type_figure(self, body: list[Item], field: Label, label: list[Item]) -> None:
        lists = self._lexicon.lists
        is_hedged = any(item.word in lists["hedge"] for item in label)
        for index, item in enumerate(body[:_FIGURE_WITHIN]):
            if is_hedged and isinstance(item.value, Amount):
                item = item._replace(value=replace(item.value, hedged=True))
            if self._read_field and (typed := self._read_field(item, field.means)):
                body[index] = Item(typed[0], item.start, item.end, typed[1], field.id, (item,))
            if item.value is not None or item.word in lists["no_figure"]:
                break
