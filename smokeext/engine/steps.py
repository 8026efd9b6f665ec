"""The engine for one reader: its steps up to the context, each of which takes a Doc and leaves its result on it."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from smokeext.engine.analysis import Analysis, analysis_of, attach
from smokeext.engine.clauses.open_terms import OpenTerms
from smokeext.engine.clauses.parser import Parser
from smokeext.engine.layout.block import Block
from smokeext.engine.layout.scan import Scan
from smokeext.engine.layout.view import View
from smokeext.engine.nlp import Doc, Span, Vocab
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import Term
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.terms import OutsideEntity, TermFinder
from smokeext.engine.values.parts import Builder
from smokeext.engine.values.passages import BlockTokens, FieldReader, ValueReader

_MOST_STRINGS = 20_000  # a Vocab never shrinks, so ours is replaced once it has this many strings


class GivenSection(NamedTuple):
    """A section that another component found, by its offsets in the note."""

    start: int
    end: int
    means: str


class Engine:
    def __init__(
        self,
        rulebook: Rulebook,
        reader: str,
        builders: Mapping[str, Builder] | None = None,
        read_field: FieldReader | None = None,
        *,
        day_first: bool = False,
        open_term: Term | None = None,
    ) -> None:
        """With `open_term`, every unlisted word that names or describes something becomes that term."""
        self.rulebook = rulebook = rulebook.for_reader(reader)
        self.lexicon = lexicon = Lexicon(rulebook)
        self.scan = Scan(rulebook, lexicon, reader)
        self.values = ValueReader(rulebook, lexicon, builders or {}, read_field, day_first=day_first)
        self._terms = TermFinder(rulebook, lexicon, open_term)
        open_terms = OpenTerms(lexicon, reader, open_term, self._terms.traits[open_term.means]) if open_term else None
        self._parser = Parser(lexicon, open_terms)
        self._vocab = Vocab()

    def passages_doc(
        self,
        note: str,
        sections: Sequence[GivenSection] = (),
        *,
        whole: bool = False,
        places_in: Callable[[str], Sequence[int]] | None = None,
    ) -> Doc:
        """Runs the layout step, and returns a Doc of only the passages worth reading, which is far quicker to process.

        `places_in` finds further offsets worth reading in the view's text.
        """
        view = View(note)
        marked = places_in(view.text) if places_in else ()
        blocks = self.scan.cutter.cut(view.text) if whole else self.scan.blocks(view.text, marked)
        tokens = self._tokens(view, blocks, sections)
        places = sorted(dict.fromkeys([item[1:3] for _, label, body in tokens for item in label + body]))
        if len(self._vocab.strings) > _MOST_STRINGS:
            self._vocab = Vocab()
        text = view.text
        doc = Doc(self._vocab, words=[text[start:end] for start, end in places], spaces=[True] * len(places))
        attach(doc, Analysis(view, tokens, [start for start, _ in places], [end for _, end in places], is_shown=False))
        return doc

    def layout(self, doc: Doc) -> Doc:
        view = View(doc.text)
        places = [view.from_note(entity.start_char) for entity in doc.ents]
        tokens = self._tokens(view, self.scan.blocks(view.text, places), ())
        starts = [token.idx for token in doc]
        ends = [start + len(token) for start, token in zip(starts, doc, strict=True)]
        attach(doc, Analysis(view, tokens, starts, ends, is_shown=True))
        return doc

    def _tokens(self, view: View, blocks: list[Block], sections: Sequence[GivenSection]) -> list[BlockTokens]:
        if sections:
            blocks = [_in_section(block, view, sections) for block in blocks]
        return [self.values.block_tokens(view.text, block) for block in blocks]

    def read_values(self, doc: Doc) -> Doc:
        analysis = analysis_of(doc)
        analysis.passages = self.values.passages(analysis.view.text, analysis.blocks)
        return doc

    def find_terms(self, doc: Doc) -> Doc:
        """Entities that the Doc already has are terms too, with their label as their meaning."""
        analysis = analysis_of(doc)
        view, given = analysis.view, list(doc.ents) if analysis.is_shown else []
        outside = [
            OutsideEntity(
                (view.from_note(e.start_char), view.from_note(e.end_char - 1) + 1), (e.start, e.end), e.label_
            )
            for e in given
        ]
        analysis.sentences = self._terms.sentences(view.text, analysis.passages, outside)
        taken = {index for entity in given for index in range(entity.start, entity.end)}
        found = []
        for sentence in analysis.sentences:
            for word in sentence.words:
                if word.term and not word.entities and word.traits.isdisjoint(("ignored", "general")):
                    tokens = analysis.tokens((word.start, word.end))
                    # A table's column heading is repeated as the label of each row, but entities cannot overlap.
                    if taken.isdisjoint(range(*tokens)):
                        taken.update(range(*tokens))
                        word.entities = (tokens,)
                        found.append((tokens, word.term.means))
        if found and analysis.is_shown:
            entities = [Span(doc, *tokens, means.upper()) for tokens, means in found]
            doc.set_ents([*given, *entities], default="unmodified" if given else "outside")
        return doc

    def parse_clauses(self, doc: Doc) -> Doc:
        analysis = analysis_of(doc)
        self._parser.parse(analysis.view.text, analysis.sentences)
        seen: set[Any] = set()
        for sentence in analysis.sentences:
            for frame in sentence.frames:
                entities = frame.word.entities if frame.word else ()
                frame.tokens = entities[0] if entities else analysis.tokens(frame.span)
                frame.is_entity = bool(entities) and entities not in seen
                seen.add(entities)
        return doc


def _in_section(block: Block, view: View, sections: Sequence[GivenSection]) -> Block:
    start = view.in_note(block.first, block.first + 1)[0]
    section = sections[max(0, bisect_right(sections, start, key=lambda section: section.start) - 1)]
    is_given = section.start <= start < section.end and section.means
    return replace(block, section=section.means, heading=None) if is_given else block
