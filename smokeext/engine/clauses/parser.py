"""Runs the parts of the clause step in order, over the sentences of one note."""

from collections.abc import Sequence

from smokeext.base.errors import NoteError
from smokeext.engine.clauses.event_times import EventTimes
from smokeext.engine.clauses.figures import FigureLinker
from smokeext.engine.clauses.frames import Framer
from smokeext.engine.clauses.open_terms import OpenTerms
from smokeext.engine.clauses.sex import SexFinder
from smokeext.engine.clauses.splitting import Splitter
from smokeext.engine.clauses.subjects import People
from smokeext.engine.clauses.tagging import Tagger
from smokeext.engine.clauses.verbs import VerbReader
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import Sentence

MAX_SENTENCE_TERMS = 300
MAX_NOTE_TERMS = 5_000


class Parser:
    def __init__(self, lexicon: Lexicon, open_terms: OpenTerms | None = None) -> None:
        self._lexicon, self._open_terms = lexicon, open_terms
        self._tagger, self._splitter, self._verbs = Tagger(lexicon), Splitter(lexicon), VerbReader(lexicon)
        self._sex, self._framer, self._figures = SexFinder(lexicon), Framer(lexicon), FigureLinker(lexicon)
        self._events = EventTimes(lexicon, self._figures)

    def parse(self, text: str, sentences: Sequence[Sentence]) -> None:
        for sentence in sentences:
            self._tagger.tag(sentence, text)
            if self._open_terms:
                self._open_terms.mark(sentence)
        counts = [sum([word.term is not None for word in sentence.words]) for sentence in sentences]
        if max(counts, default=0) > MAX_SENTENCE_TERMS:
            raise NoteError("sentence_too_long", f"a sentence has more than {MAX_SENTENCE_TERMS} mentions")
        if sum(counts) > MAX_NOTE_TERMS:
            raise NoteError("too_many_mentions", f"the note has more than {MAX_NOTE_TERMS:,} mentions")
        people = People(text, self._lexicon, self._sex)
        for sentence in sentences:
            self._splitter.split(sentence)
            self._verbs.read(sentence)
            people.read(sentence)
            self._framer.frame(sentence, people)
            self._framer.add_ellipses(sentence)
            self._figures.link(sentence, self._events.link(sentence))
