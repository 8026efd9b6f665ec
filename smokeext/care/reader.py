"""Reads what a note tells of scans, orders and exclusions. Importing this module loads spaCy."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import lru_cache
from itertools import pairwise

from spacy.tokens import Doc

from smokeext.care.condition_features import ConditionFeatures
from smokeext.care.cutter import (
    ANSWERS,
    ANY_SCAN,
    LAPSES,
    OTHER_TESTS,
    RESUMES_WITHIN,
    ROUTINE,
    StatementCutter,
    follows_on,
    is_time,
)
from smokeext.care.gate import Gate
from smokeext.care.record import CHEST_CT, SCREENING_CT, Fact
from smokeext.care.scan_facts import ScanFacts
from smokeext.care.scan_features import ScanFeatures
from smokeext.care.times import BUILDERS, placed
from smokeext.engine.analysis import analysis_of, detach
from smokeext.engine.layout.view import View
from smokeext.engine.reading import ReadingEngine
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.rules import RuleFile
from smokeext.engine.syntax import Sentence
from smokeext.findings.reader import findings_reader
from smokeext.smoking.timeline.anchors import Anchors
from smokeext.smoking.timeline.events import EventFinder
from smokeext.smoking.timeline.resolver import Resolver

READER = "care"
_TITLE, _ANSWERED_WITHIN = 400, 600  # characters
_CONDITIONS = frozenset({"lung_cancer", "tumor_type", "hospice", "comfort_measures", "death", "death_hint"})
_EXAMS = {"screening_scan": SCREENING_CT, "scan_category": SCREENING_CT, "chest_scan": CHEST_CT}


class CareReader:
    def __init__(self, site_files: tuple[RuleFile, ...] = (), *, day_first: bool = False) -> None:
        self._engine = engine = ReadingEngine(Rulebook(site_files), READER, BUILDERS, day_first=day_first)
        rulebook, lexicon = engine.rulebook, engine.lexicon
        self.rules = [rule for rule in rulebook.all.values() if rule.subject == READER]
        self._gate = Gate(rulebook, lexicon, lexicon.lists["care_topic"] | ROUTINE)
        self._condition_gate = Gate(rulebook, lexicon, _CONDITIONS)
        self._any_gate = Gate(rulebook, lexicon, {ANY_SCAN})
        self._lapse_gate = Gate(rulebook, lexicon, LAPSES)
        self._answer_gate = Gate(rulebook, lexicon, ANSWERS | OTHER_TESTS)
        self._short_names = lexicon.lists["care_short_name"]
        self._title_gate = Gate(rulebook, lexicon, {*_EXAMS, ANY_SCAN, "work_up_test", "other_imaging"})
        self._report_words, self._chest_words = lexicon.lists["care_report_word"], lexicon.lists["care_chest_word"]
        self._cutter, self._scans = StatementCutter(lexicon), ScanFeatures(lexicon)
        self._conditions = ConditionFeatures(lexicon)
        self._findings = findings_reader(site_files, day_first)

    def facts(self, note: str, note_date: date | None = None, *, in_report: bool = False) -> list[Fact]:
        """In the note's order. In a report, only exclusions are looked for."""
        doc = self._terms(note, self._condition_gate.places if in_report else self._places)
        try:
            return self._read(doc, note_date, in_report=in_report)
        finally:
            detach(doc)

    def may_be_report(self, note: str) -> bool:
        """False of most visit notes, and far quicker than the reader of reports."""
        lower = note.lower()
        if any(word in lower for word in self._report_words):
            return True
        return sum(word in lower for word in self._chest_words) > 1 and bool(self._title_gate.places(lower[:_TITLE]))

    def exam_named(self, name: str) -> str | None:
        """The kind of chest CT that the name of an order means, if any."""
        sentences = analysis_of(doc := self._terms(name, None)).sentences
        meanings = {word.term.means for sentence in sentences for word in sentence.words if word.term}
        detach(doc)
        return None if "work_up_test" in meanings else next((_EXAMS[one] for one in _EXAMS if one in meanings), None)

    def fired(self, note: str, note_date: date | None = None) -> set[str]:
        """The ids of this reader's rules that match in the note."""
        doc = self._terms(note, self._places)
        with self._engine.recording(doc) as found:
            self._read(doc, note_date, in_report=False)
        return found & {rule.id for rule in self.rules}

    def _places(self, text: str) -> list[int]:
        """A bare "CT" is worth reading in a note where something was cancelled, missed or moved."""
        places, bare = self._gate.places(text), self._any_gate.places(text)
        answers = [at for place in places for at in self._answers_after(text, place)]
        return places + answers + (bare if bare and self._lapse_gate.places(text) else [])

    def _answers_after(self, text: str, place: int) -> list[int]:
        """In the rest of a term's line, where "screening" or "the scan" may take the term up again."""
        own, stop, rest = text[place : place + _ANSWERED_WITHIN].partition("\n")[0].partition(". ")
        start = place + len(own + stop)
        is_named = any(name in rest for name in self._short_names)
        return [start + at for at in self._answer_gate.places(rest)] if is_named else []

    def _terms(self, note: str, places_in: Callable[[str], list[int]] | None) -> Doc:
        return self._engine.terms(note, whole=places_in is None, places_in=places_in)

    def _read(self, doc: Doc, note_date: date | None, *, in_report: bool) -> list[Fact]:
        analysis, table = analysis_of(doc), self._engine.table
        wanted = _CONDITIONS if in_report else self._engine.lexicon.lists["care_topic"] | {ANY_SCAN}
        view, sentences = analysis.view, _worth_parsing(analysis.sentences, wanted, self._short_names)
        if not sentences:
            return []
        self._engine.parse(doc, sentences)
        resolver_for = self._resolvers(view, note_date)
        scans = ScanFacts(self._findings.categories, note_date)
        for statement in () if in_report else self._cutter.statements(sentences):
            resolver = resolver_for(statement.sentence)
            described = self._scans.describe(statement, resolver)
            if row := table.row_for("work_up_test" if statement.is_work_up else "scan", described.features):
                scans.add(row.gives, statement, described, view, resolver.today)
        return [*scans.facts, *self._exclusions(sentences, view, resolver_for, in_report=in_report)]

    def _exclusions(
        self,
        sentences: Sequence[Sentence],
        view: View,
        resolver_for: Callable[[Sentence], Resolver],
        *,
        in_report: bool,
    ) -> Iterator[Fact]:
        for earlier, sentence in pairwise([None, *sentences]):
            assert sentence is not None
            before = earlier if earlier and earlier.block.position + 1 == sentence.block.position else None
            for frame in (frame for frame in sentence.frames if frame.meaning in _CONDITIONS):
                features = self._conditions.features(frame, sentence, before, in_report=in_report)
                row = self._engine.table.row_for(frame.meaning, features)
                if row and row.gives != "nothing":
                    words = filter(is_time, sentence.words[frame.clause.first : frame.clause.stop])
                    times = (placed(word, resolver_for(sentence)) for word in words)
                    when = next((time.past for time in times if time and time.past), None)
                    evidence = view.note[slice(*view.in_note(sentence.block.first, sentence.block.end))]
                    sex = next((one[-1] for one in features if one.startswith("callers_parent.")), None)
                    yield Fact(row.gives, evidence, when, sex=sex)

    def _resolvers(self, view: View, note_date: date | None) -> Callable[[Sentence], Resolver]:
        events = EventFinder(view.text, self._engine.lexicon, self._engine.values)
        own = Resolver(Anchors(note_date, None), events)

        def resolver_for(sentence: Sentence) -> Resolver:
            """Copied text counts from its own date, and from none if it has none."""
            source, written = sentence.block.source, sentence.passage.source_date
            is_own_date = source and source.date and sentence.block.start <= source.date[0] < sentence.block.end
            if source is None or source.kind == "addendum" or (is_own_date and source.kind == "dated"):
                return own
            return Resolver(Anchors(own.moment(written).day if written else None, None), events)

        return resolver_for


@lru_cache(maxsize=4)
def care_reader(site_files: tuple[RuleFile, ...] = (), day_first: bool = False) -> CareReader:
    return CareReader(site_files, day_first=day_first)


def _worth_parsing(sentences: list[Sentence], wanted: frozenset[str], short_names: frozenset[str]) -> list[Sentence]:
    """Those with a term, the one before each, the unbroken run after it, and answers nearby. Parsing is slow."""
    kept: list[Sentence] = []
    for earlier, sentence in pairwise([None, *sentences]):
        assert sentence is not None
        follows = earlier is not None and follows_on(earlier, sentence)
        goes_on = follows and bool(kept) and kept[-1] is earlier
        terms = {word.term.means for word in sentence.words if word.term}
        is_near = bool(kept) and sentence.block.position - kept[-1].block.position <= RESUMES_WITHIN
        is_named = any(word.text in short_names for word in sentence.words)
        if goes_on or terms & wanted or (is_near and (terms & OTHER_TESTS or (is_named and sentence.marked(*ANSWERS)))):
            kept += [earlier, sentence] if earlier and follows and not goes_on else [sentence]
    return kept
