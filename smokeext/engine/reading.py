"""The engine as most readers use it: all its steps, from a note to frames with their modifiers, and a fact table."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from smokeext.engine import firing
from smokeext.engine.analysis import analysis_of
from smokeext.engine.clauses.marker_frames import add_marker_frames
from smokeext.engine.context.attributes import AttributeReader
from smokeext.engine.context.component import Context
from smokeext.engine.nlp import Doc
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import Modifier, TableRow, Term
from smokeext.engine.steps import Engine
from smokeext.engine.syntax import Sentence
from smokeext.engine.table import FactTable
from smokeext.engine.terms import bare_language
from smokeext.engine.values.parts import Builder


class ReadingEngine(Engine):
    """A reader calls `terms`, picks the sentences worth parsing, calls `parse`, and looks frames up in `table`."""

    def __init__(
        self,
        rulebook: Rulebook,
        reader: str,
        builders: Mapping[str, Builder] | None = None,
        *,
        day_first: bool = False,
        open_term: Term | None = None,
    ) -> None:
        super().__init__(rulebook, reader, builders, day_first=day_first, open_term=open_term)
        self.table = FactTable(self.rulebook.of(TableRow))
        has_modifiers = bool(self.rulebook.of(Modifier))
        self._context = Context(bare_language(), "context", self.rulebook, self.lexicon) if has_modifiers else None
        self._attributes = AttributeReader(self.lexicon)

    def terms(self, note: str, *, whole: bool = False, places_in: Callable[[str], Sequence[int]] | None = None) -> Doc:
        """Runs the steps before parsing, on the whole note or on the passages that `passages_doc` keeps."""
        doc = self.passages_doc(note, whole=whole, places_in=places_in)
        return self.find_terms(self.read_values(doc)) if len(doc) else doc

    def parse(self, doc: Doc, only: list[Sentence] | None = None) -> None:
        """Gives sentences their clauses, frames and modifiers. This is the slow step, so `only` can name a few."""
        analysis = analysis_of(doc)
        sentences = analysis.sentences
        analysis.sentences = sentences if only is None else only
        self.parse_clauses(doc)
        if framed := self.lexicon.lists.get("framed_marker"):
            for sentence in analysis.sentences:
                add_marker_frames(sentence, framed, analysis)
        if self._context is not None:
            self._attributes.read(self._context(doc), analysis)
        analysis.sentences = sentences

    @contextmanager
    def recording(self, doc: Doc) -> Iterator[set[str]]:
        """Collects the ids of the rules that match in the Doc, and of the table's rows that fit within the block."""
        with self.table.recording() as fired:
            yield fired
        fired.update(firing.fired(self, analysis_of(doc)))
