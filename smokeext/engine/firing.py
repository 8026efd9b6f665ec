"""Which of the engine's rules matched in a note, whether or not they changed anything."""

from collections.abc import Iterable, Iterator

from smokeext.engine.analysis import Analysis
from smokeext.engine.layout.cutter import WORD
from smokeext.engine.rulebook.kinds import Phrased, WordList
from smokeext.engine.steps import Engine
from smokeext.engine.values.types import Item


def fired(engine: Engine, analysis: Analysis) -> set[str]:
    text, blocks = analysis.view.text, [block for block, _, _ in analysis.blocks]
    markers = engine.scan.cutter.sources.markers(text, set(WORD.findall(text)), blocks)
    found = {source.rule for sources in markers.values() for source in sources}
    found.update(block.heading[0] for block in blocks if block.heading)
    items = [item for passage in analysis.passages for item in _with_parts(passage.items)]
    found.update(item.rule for item in items)
    names = {name for item in items for name in (item.word, text[item.start : item.end])}
    for sentence in analysis.sentences:
        field = sentence.passage.field
        rules: list[Phrased] = [cue.rule for cue in (*sentence.cues, *sentence.markers)]
        rules += [field] if field else []
        rules += [rule for word in sentence.words if (rule := word.term or word.idiom)]
        found.update(rule.id for rule in rules)
        found.update(frame.rule for frame in sentence.frames)
        names.update(rule.means for rule in rules)
    lexicon = engine.lexicon
    found.update(rule.id for rule in engine.rulebook.of(WordList) if not names.isdisjoint(lexicon.words_of(rule)))
    return found - {""}


def _with_parts(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from _with_parts(item.parts)
