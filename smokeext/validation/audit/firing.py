"""Finds every rule that fires on a note, including those that leave no mark in the trace."""

from collections.abc import Iterable, Iterator

from smokeext.engine.layout.block import Block
from smokeext.engine.layout.cutter import WORD
from smokeext.engine.layout.view import View
from smokeext.engine.rulebook.lexicon import TOKEN, spellings_of
from smokeext.engine.values.types import Item
from smokeext.result.history import SmokingHistory
from smokeext.smoking.extractor import Extractor, pipeline_of


class Firing:
    def __init__(self, extractor: Extractor) -> None:
        self._pipeline = pipeline_of(extractor)
        self._policy = f"policy.{extractor.policy}"
        self.rulebook = self._pipeline.rulebook
        self._spellings = {word: rule.id for rule in self.rulebook.of_kind("spellings") for word in spellings_of(rule)}
        self._lists = {
            rule.id: self._pipeline.lexicon.lists[rule.means] for rule in self.rulebook.of_kind("word_lists")
        }

    def rules(self, note: str, history: SmokingHistory, *, whole_note: bool = False) -> set[str]:
        """With `whole_note`, also in the sentences that the scan passes over."""
        pipeline, text = self._pipeline, View(note).text
        blocks = pipeline.scan.cutter.cut(text) if whole_note else pipeline.scan.blocks(text)
        passages = pipeline.values.passages(text, blocks)
        statements = pipeline.mentions.statements(text, passages)
        spans = [span for block in blocks for span in (*block.label, (block.start, block.end))]
        tokens = {match[0] for span in spans for match in TOKEN.finditer(text, *span)}
        words = tokens.union(*map(pipeline.lexicon.spell, tokens))
        return {
            self._policy,
            *(self._spellings[token] for token in tokens & self._spellings.keys()),
            *(rule for rule, listed in self._lists.items() if not listed.isdisjoint(words)),
            *self._layout(text, blocks),
            *(passage.field.id for passage in passages if passage.field),
            *_derivation(item for passage in passages for item in passage.items),
            *(cue.rule.id for cued in pipeline.mentions.cues.find(passages) for cue in cued.cues),
            *(mention.rule for statement in statements for mention in statement.mentions),
            *(link.rule for mention in history.mentions for link in mention.links),
            *(entry.rule for entry in history.trace),
        } - {""}

    def _layout(self, text: str, blocks: list[Block]) -> Iterator[str]:
        cutter = self._pipeline.scan.cutter
        for block in blocks:
            for span in block.label or ((block.start, block.end),):
                if (rule := cutter.rows.known_label(text, *span)) and rule.kind == "sections":
                    yield rule.id
        for sources in cutter.sources.markers(text, set(WORD.findall(text)), blocks).values():
            yield from (source.rule for source in sources)


def _derivation(items: Iterable[Item]) -> Iterator[str]:
    for item in items:
        yield item.rule
        yield from _derivation(item.parts)
