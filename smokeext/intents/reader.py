"""Finds every planned action of a note. Importing this module loads spaCy."""

import re
from collections.abc import Iterator
from datetime import date
from functools import lru_cache

from smokeext.actions.finder import ActionFinder
from smokeext.base.inputs import checked_text
from smokeext.engine import firing
from smokeext.engine.analysis import Analysis, analysis_of, detach
from smokeext.engine.layout.block import Span
from smokeext.engine.layout.view import View
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import ENGLISH, Marker, Modifier, TableRow
from smokeext.engine.rulebook.rules import RuleFile
from smokeext.engine.steps import Engine
from smokeext.engine.syntax import Sentence
from smokeext.engine.table import FactTable
from smokeext.intents.gathering import Gatherer
from smokeext.intents.grounds import derivations
from smokeext.intents.judging import Judge, Judgement
from smokeext.intents.places import places
from smokeext.intents.record import MODALITIES, Intent
from smokeext.intents.smoking_actions import with_smoking_actions
from smokeext.intents.timing import timing_of

READER = "intents"
_FLAG = "intent.flag."
_REST_OF_WORD = re.compile(r"(?:[-']?\w)*")  # the figures of "B12" and "C7-T1"


class IntentReader:
    def __init__(self, site_files: tuple[RuleFile, ...] = (), *, day_first: bool = False) -> None:
        rulebook = Rulebook(site_files)
        # English's cues tell whether something is a fact. No request is one, and they would take this reader's words.
        rulebook.disabled |= {
            rule.id for kind in (Modifier, Marker) for rule in rulebook.of(kind) if rule.subject == ENGLISH
        }
        self._engine = engine = Engine(rulebook, READER, day_first=day_first)
        self._table = FactTable(engine.rulebook.of(TableRow))
        self._smoking = ActionFinder(site_files, day_first=day_first)
        self._gatherer, self._judge = Gatherer(engine.lexicon), Judge(engine.lexicon, self._table)

    def find(self, text: str, note_date: date | None = None) -> list[Intent]:
        """In the order of the note."""
        found, located = self._find(self._read(text), note_date), self._smoking.located(text, note_date)
        return with_smoking_actions(found, located, text, self._engine.lexicon.tables)

    def fired(self, text: str, note_date: date | None = None) -> set[str]:
        """The ids of the rules that match in the text."""
        analysis = self._read(text)
        with self._table.recording() as rows:
            flags = {f"{_FLAG}{flag}" for intent in self._find(analysis, note_date) for flag in intent.review_flags}
        return firing.fired(self._engine, analysis) | rows | flags

    def _read(self, text: str) -> Analysis:
        engine = self._engine
        doc = engine.find_terms(engine.read_values(engine.passages_doc(checked_text(text), whole=True)))
        analysis = analysis_of(engine.parse_clauses(doc))
        detach(doc)
        return analysis

    def _find(self, analysis: Analysis, note_date: date | None) -> list[Intent]:
        return [self._record(*judged, analysis.view, note_date) for judged in self._judgements(analysis)]

    def _judgements(self, analysis: Analysis) -> Iterator[tuple[Sentence, Judgement]]:
        sentences, view = analysis.sentences, analysis.view
        for sentence, place in zip(sentences, places(sentences, view, self._engine.lexicon), strict=True):
            block = sentence.block
            if block.heading and block.heading[1] == (block.start, block.end):
                continue
            for judgement in self._judge.judgements(sentence, self._gatherer.predicates(sentence, view), place):
                yield sentence, judgement

    def _record(self, sentence: Sentence, judgement: Judgement, view: View, note_date: date | None) -> Intent:
        rulebook = self._engine.rulebook
        category, (request_intent, modality) = judgement.category.gives, judgement.request.claims
        first, last = sentence.span_of(judgement.target.words.start, judgement.target.words.stop)
        rest = _REST_OF_WORD.match(view.text, last)
        target_start, target_end = view.in_note(first, rest.end() if rest else last)
        start, end = view.in_note(sentence.block.first, sentence.block.end)
        timing, timing_date = timing_of(sentence, judgement, self._engine.lexicon, note_date)
        override = judgement.override.gives if judgement.override else ""
        condition = judgement.predicate.condition
        flags = {name for row in judgement.rows for name in row.adds if f"{_FLAG}{name}" not in rulebook.disabled}
        return Intent(
            action=self._action(judgement),
            category=category,
            target=view.note[target_start:target_end],
            target_start=target_start,
            target_end=target_end,
            request_intent=request_intent,
            modality=override if override in MODALITIES else modality,
            declined=judgement.request.gives == "declined",
            timing=_quoted(view, timing) if timing else None,
            timing_date=timing_date,
            condition=_quoted(view, sentence.span_of(condition.start, condition.stop)) if condition else None,
            evidence=view.note[start:end],
            start=start,
            end=end,
            rule=";".join(row.id for row in judgement.rows),
            review_flags=tuple(sorted(flags)),
            derivation=derivations(sentence, judgement, view, rulebook),
        )

    def _action(self, judgement: Judgement) -> str:
        row = self._table.row_for("action", judgement.target.features)
        return row.gives if row else self._engine.lexicon.tables["intents_usual_action"][judgement.category.gives]


def _quoted(view: View, span: Span) -> str:
    return view.note[slice(*view.in_note(*span))].rstrip(" .,;\n")


@lru_cache(maxsize=4)
def intent_reader(site_files: tuple[RuleFile, ...] = (), day_first: bool = False) -> IntentReader:
    return IntentReader(site_files, day_first=day_first)
