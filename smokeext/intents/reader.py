"""Finds every planned action of a note. Importing this module loads spaCy."""

import re
from collections.abc import Iterator
from datetime import date
from functools import lru_cache, partial

from smokeext.actions.finder import ActionFinder, quoted
from smokeext.base.inputs import checked_text
from smokeext.engine.analysis import Analysis, analysis_of, detach
from smokeext.engine.layout.view import View
from smokeext.engine.nlp import Doc
from smokeext.engine.predicates.finder import PredicateFinder
from smokeext.engine.predicates.types import Predicate
from smokeext.engine.reading import ReadingEngine
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import ENGLISH, Marker, Modifier
from smokeext.engine.rulebook.rules import RuleFile
from smokeext.engine.syntax import Sentence
from smokeext.intents.grounds import derivations
from smokeext.intents.judging import Judge, Judgement
from smokeext.intents.places import places
from smokeext.intents.record import MODALITIES, Intent
from smokeext.intents.smoking_actions import with_smoking_actions
from smokeext.intents.things import Things
from smokeext.intents.timing import timing_of
from smokeext.intents.triggers import trigger_of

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
        self._engine = engine = ReadingEngine(rulebook, READER, day_first=day_first)
        self._smoking = ActionFinder(site_files, day_first=day_first)
        self._predicates, self._things = PredicateFinder(engine.lexicon), Things(engine.lexicon)
        self._judge = Judge(self._predicates.vocabulary, engine.table)

    def find(self, text: str, note_date: date | None = None) -> list[Intent]:
        """In the order of the note."""
        doc = self._engine.terms(checked_text(text), whole=True)
        found = self._find(doc, note_date)
        detach(doc)
        return with_smoking_actions(found, self._smoking.located(text, note_date), text, self._engine.lexicon.tables)

    def fired(self, text: str, note_date: date | None = None) -> set[str]:
        """The ids of the rules that match in the text."""
        doc = self._engine.terms(checked_text(text), whole=True)
        with self._engine.recording(doc) as fired:
            fired.update(f"{_FLAG}{flag}" for intent in self._find(doc, note_date) for flag in intent.review_flags)
        return fired

    def _find(self, doc: Doc, note_date: date | None) -> list[Intent]:
        self._engine.parse(doc)
        analysis = analysis_of(doc)
        return [self._record(*judged, analysis.view, note_date) for judged in self._judgements(analysis)]

    def _judgements(self, analysis: Analysis) -> Iterator[tuple[Sentence, Judgement]]:
        sentences, view = analysis.sentences, analysis.view
        name = partial(self._things.name, view)
        last: Predicate | None = None
        taken: set[tuple[Sentence, range]] = set()
        for sentence, place in zip(sentences, places(sentences, view, self._engine.lexicon), strict=True):
            block = sentence.block
            if block.heading and block.heading[1] == (block.start, block.end):
                last = None
                continue
            predicates = self._predicates.find(sentence, name, None if sentence.body else last)
            last = predicates[-1] if predicates else None
            judgements = self._judge.judgements(sentence, predicates, place)
            # A pronoun for what is already a target only adds detail, unless the noun had no verb of its own.
            for judgement in sorted(judgements, key=lambda one: ("fragment" in one.predicate.grammar, one.scope.start)):
                if (target := (judgement.target.sentence, judgement.target.words)) not in taken:
                    taken.add(target)
                    yield sentence, judgement

    def _record(self, sentence: Sentence, judgement: Judgement, view: View, note_date: date | None) -> Intent:
        rulebook = self._engine.rulebook
        category, (request_intent, modality) = judgement.category.gives, judgement.request.claims
        target = judgement.target
        first, last = target.sentence.span_of(target.words.start, target.words.stop)
        rest = _REST_OF_WORD.match(view.text, last)
        target_start, target_end = view.in_note(first, rest.end() if rest else last)
        start, end = view.in_note(target.sentence.block.first, sentence.block.end)
        condition = trigger_of(sentence, judgement)
        timing, timing_date = timing_of(sentence, judgement, condition, self._engine.lexicon, note_date)
        override = judgement.override.gives if judgement.override else ""
        trigger = quoted(view, sentence.span_of(condition.start, condition.stop)) if condition else ""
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
            timing=quoted(view, timing) if timing else None,
            timing_date=timing_date,
            condition=trigger or None,
            evidence=view.note[start:end],
            start=start,
            end=end,
            rule=";".join(row.id for row in judgement.rows),
            review_flags=tuple(sorted(flags)),
            derivation=derivations(sentence, judgement, view, rulebook),
        )

    def _action(self, judgement: Judgement) -> str:
        row = self._engine.table.row_for("action", judgement.target.features)
        return row.gives if row else self._engine.lexicon.tables["intents_usual_action"][judgement.category.gives]


@lru_cache(maxsize=4)
def intent_reader(site_files: tuple[RuleFile, ...] = (), day_first: bool = False) -> IntentReader:
    return IntentReader(site_files, day_first=day_first)
