"""Reads a chest imaging report. Importing this module loads spaCy."""

import re
from datetime import date, timedelta
from functools import lru_cache

from smokeext.base.inputs import checked_text
from smokeext.engine.analysis import Analysis, analysis_of, detach
from smokeext.engine.nlp import Doc
from smokeext.engine.reading import ReadingEngine
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import Term
from smokeext.engine.rulebook.rules import RuleFile
from smokeext.engine.syntax import Sentence
from smokeext.findings.advice import AdviceReader
from smokeext.findings.categories import CategoryReader
from smokeext.findings.entities import graph_of
from smokeext.findings.exam import ExamReader, day_of
from smokeext.findings.graph import Graph
from smokeext.findings.grounds import Trace
from smokeext.findings.links import Linker
from smokeext.findings.mentions import MentionFinder
from smokeext.findings.nodules import NoduleReader
from smokeext.findings.organs import Organs
from smokeext.findings.recognition import features_of
from smokeext.findings.record import Category, Report
from smokeext.findings.status import Judge
from smokeext.findings.values import BUILDERS
from smokeext.findings.zones import Placed, placed

READER = "findings"
_UNLISTED = Term.model_construct(id="finding.unlisted", means="unlisted_finding", site=False, reads_as="")
_WORD = re.compile(r"[a-z]+")
_FILED_WITHIN = timedelta(3)  # a report is filed within this time of its exam
_TITLE_WITHIN = 600  # characters


class FindingsReader:
    def __init__(self, site_files: tuple[RuleFile, ...] = (), *, day_first: bool = False) -> None:
        engine = ReadingEngine(Rulebook(site_files), READER, BUILDERS, day_first=day_first, open_term=_UNLISTED)
        self._engine, rulebook, lexicon, table = engine, engine.rulebook, engine.lexicon, engine.table
        self._judge, self._organs = Judge(lexicon, table), Organs(lexicon)
        self._linker = Linker(MentionFinder(lexicon), table)
        self._exams, self._categories = ExamReader(lexicon, table), CategoryReader(lexicon, table)
        self._nodules = NoduleReader(lexicon, table, self._judge, self._organs)
        self._advice = AdviceReader(lexicon, table, self._organs)
        exams = [rule for rule in rulebook.of(Term) if rule.means in lexicon.lists["exam_term"]]
        self._exam_words = {max(words, key=len) for rule in exams for words in lexicon.expand(rule)}

    def report(self, text: str, note_date: date | None = None) -> Report:
        analysis, report = self._read(self._terms(text))
        return self._report(analysis, report, note_date)

    def graph(self, text: str) -> Graph:
        return self._graph(*self._read(self._terms(text)))

    def categories(self, text: str) -> list[Category]:
        """Each Lung-RADS category outside a legend, including those of earlier exams."""
        if "rads" not in text.lower():
            return []
        analysis, report = self._read(self._terms(text), only_grades=True)
        return [
            Category(one.value, *analysis.view.in_note(*one.placed.sentence.span_of(one.words.start, one.words.stop)))
            for one in self._categories.stated(report)
            if "no_category" not in one.row.adds and one.value != "4"
        ]

    def is_report(self, text: str, note_date: date | None = None) -> bool:
        """Whether the note is itself the report of an exam, and not a visit note that tells of one."""
        if self._exam_words.isdisjoint(_WORD.findall(text[:_TITLE_WITHIN].lower())):
            return False
        analysis = analysis_of(doc := self._terms(text))
        report = placed(analysis.sentences, analysis.view.text)
        detach(doc)
        title = self._exams.title(report)
        if title is None:
            return False
        days = [day for word in report[title.number].sentence.words if (day := day_of(word, note_date))]
        is_fresh = bool(days and note_date and timedelta() <= note_date - days[0] <= _FILED_WITHIN)
        row = self._engine.table.row_for("report", set(features_of(report, title, is_fresh=is_fresh)))
        return row is not None and row.gives == "report"

    def fired(self, text: str, note_date: date | None = None) -> set[str]:
        """The ids of the rules that match in the text."""
        analysis, report = self._read(doc := self._terms(text))
        with self._engine.recording(doc) as found:
            found.update(entry.rule for entry in self._report(analysis, report, note_date).trace)
            found.update(relation.rule for relation in self._graph(analysis, report).relations)
            self.is_report(text, note_date)
        return found

    def _terms(self, text: str) -> Doc:
        return self._engine.terms(checked_text(text), whole=True)

    def _read(self, doc: Doc, *, only_grades: bool = False) -> tuple[Analysis, list[Placed]]:
        analysis = analysis_of(doc)
        report = placed(analysis.sentences, analysis.view.text)
        graded = (one for one in analysis.sentences if any(word.text == "<grade>" for word in one.words))
        self._engine.parse(doc, list(graded) if only_grades else None)
        return analysis, report

    def _report(self, analysis: Analysis, report: list[Placed], note_date: date | None) -> Report:
        trace = Trace(analysis.view, self._engine.rulebook)
        title = self._exams.title(report)
        at = title.number if title else -1
        lung_rads, has_s = self._categories.category(report, at, trace)
        has_category = any(entry.role == "decided" for entry in trace.entries)
        exam = self._exams.exam(report, title, has_category, trace)
        day = self._exams.day(report, title, note_date, trace)
        context = {f"exam.{exam}", *["exam.of_chest"] * self._exams.is_of_chest(report, title)}
        headings = list(self._organs.headings(report))
        nodules = self._nodules.nodules(list(self._linker.link(report)), headings, context, at, trace)
        nodule = self._nodules.fields(nodules, trace)
        context.add(f"nodule.{nodule.get('nodule')}")
        advice = self._advice.fields(report, headings, {one.placed.sentence for one in nodules}, context, at, trace)
        return Report(
            exam=exam,
            exam_date=day,
            lung_rads=lung_rads,
            lung_rads_s=has_s,
            **nodule,
            **advice,
            review_flags=trace.flags,
            trace=tuple(trace.entries),
        )

    def _graph(self, analysis: Analysis, report: list[Placed]) -> Graph:
        told = [one for one in report if one.tells_findings and self._describes(one.sentence)]
        mentions = [mention for _, found in self._linker.link(told) for mention in found]
        return graph_of(mentions, self._judge, analysis.view)

    def _describes(self, sentence: Sentence) -> bool:
        features = {*sentence.meanings(), *(f"opens.{means}" for means in sentence.meanings(0, 1))}
        features.update(["names_care"] * any("care" in word.traits for word in sentence.words))
        return self._engine.table.row_for("graph_sentence", features) is None


@lru_cache(maxsize=4)
def findings_reader(site_files: tuple[RuleFile, ...] = (), day_first: bool = False) -> FindingsReader:
    return FindingsReader(site_files, day_first=day_first)
