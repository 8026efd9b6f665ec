"""Writes the entries of a report's trace."""

from collections.abc import Iterable, Iterator

from smokeext.engine.basis import Basis, derivation_of, of_item
from smokeext.engine.layout.block import Span
from smokeext.engine.layout.view import View
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import TableRow
from smokeext.engine.syntax import Sentence
from smokeext.result.fields import TraceEntry

_FLAG = "finding.flag."


class Trace:
    def __init__(self, view: View, rulebook: Rulebook) -> None:
        self.entries: list[TraceEntry] = []
        self._view, self._rules = view, rulebook.all

    @property
    def flags(self) -> tuple[str, ...]:
        return tuple(sorted({entry.rule.removeprefix(_FLAG) for entry in self.entries if entry.role == "flagged"}))

    def add(
        self, topic: str, role: str, row: TableRow, sentence: Sentence, words: range, *, whole: bool = False
    ) -> None:
        """Adds an entry with the rules behind these words. With `whole`, the evidence is the whole sentence."""
        span = _span(sentence, range(len(sentence.words)) if whole else words)
        tree = Basis(row.id, None, "", tuple(dict.fromkeys(_bases(sentence, words, row))))
        self._add(topic, role, row.id, span, [tree])
        for name in row.adds if role != "supported" else ():
            if f"{_FLAG}{name}" in self._rules:
                self.flag(topic, name, sentence, words)

    def flag(self, topic: str, name: str, sentence: Sentence, words: range) -> None:
        self._add(topic, "flagged", f"{_FLAG}{name}", _span(sentence, words), [])

    def _add(self, topic: str, role: str, rule: str, span: Span, trees: Iterable[Basis]) -> None:
        start, end = self._view.in_note(*span)
        self.entries.append(
            TraceEntry(
                topic=topic,
                role=role,
                rule=rule,
                detail=self._rules[rule].description,
                start=start,
                end=end,
                text=self._view.note[start:end],
                derivation=tuple([derivation_of(tree, self._view, self._rules) for tree in trees]),
            )
        )


def _span(sentence: Sentence, words: range) -> Span:
    return sentence.span_of(words.start, words.stop)


def _bases(sentence: Sentence, words: range, row: TableRow) -> Iterator[Basis]:
    for word in sentence.words[words.start : words.stop]:
        values = tuple([of_item(item) for item in word.items if item.rule])
        if word.term:
            yield Basis(word.term.id, (word.start, word.end), "", values)
        elif word.value is not None:
            yield from values
    asked = {feature.rpartition(".")[2] for alternatives in row.when for feature in alternatives}
    for cue in sentence.cues + sentence.markers:
        if cue.means in asked or cue.rule.site:
            yield Basis(cue.rule.id, cue.span)
    if sentence.block.heading and any(name in asked for name in sentence.block.section.split("_")):
        yield Basis(*sentence.block.heading)
