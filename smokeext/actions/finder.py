"""Finds the actions in a note. Importing this module loads spaCy."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from spacy.tokens import Doc

from smokeext.actions.features import FeatureReader
from smokeext.actions.outline import Outline
from smokeext.actions.record import Action
from smokeext.actions.targets import Target, TargetPicker, topics_at
from smokeext.actions.timing import Timing, When
from smokeext.actions.values import BUILDERS
from smokeext.actions.wording import Wording, WordingFinder
from smokeext.base.errors import NoteError
from smokeext.engine.analysis import analysis_of, detach
from smokeext.engine.layout.block import Span
from smokeext.engine.layout.view import View
from smokeext.engine.reading import ReadingEngine
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import ActionRule, TableRow
from smokeext.engine.rulebook.rules import RuleFile
from smokeext.engine.syntax import Sentence

READER = "actions"
MAX_SENTENCE_TARGETS = 100


class Judgement(NamedTuple):
    """The row of the table that a target fits, with what it was judged on."""

    target: Target
    wording: Wording
    outline: Outline
    features: set[str]
    row: TableRow


class ActionFinder:
    def __init__(self, site_files: tuple[RuleFile, ...] = (), *, day_first: bool = False) -> None:
        self._engine = engine = ReadingEngine(Rulebook(site_files), READER, BUILDERS, day_first=day_first)
        rulebook, lexicon = engine.rulebook, engine.lexicon
        self.rules = [rule for rule in rulebook.all.values() if rule.subject == READER]
        self._picker, self._features = TargetPicker(rulebook, lexicon), FeatureReader(lexicon)

    def find(self, note: str, note_date: date | None = None) -> list[Action]:
        """Every action in the note's order, including those that are done or belong to an earlier visit."""
        return [action for action, _ in self.located(note, note_date)]

    def located(self, note: str, note_date: date | None = None) -> list[tuple[Action, Span]]:
        """Each action, with the offsets of the words that name its target."""
        doc = self._engine.terms(note)
        view = analysis_of(doc).view
        actions: dict[tuple[int, str, str, str], tuple[Action, Span]] = {}
        for judgement in self._judgements(doc, note_date):
            if judgement.row.gives != "nothing":
                action = self._record(judgement, view)
                span = view.in_note(*judgement.target.frame.span)
                position = judgement.outline.sentence.block.position
                actions.setdefault((position, action.target, action.status, action.action), (action, span))
        detach(doc)
        return list(actions.values())

    def fired(self, note: str, note_date: date | None = None) -> set[str]:
        """The ids of this reader's rules that match in the note. A target's rule counts only if it gives an action."""
        doc = self._engine.terms(note)
        with self._engine.recording(doc) as found:
            judgements = list(self._judgements(doc, note_date))
        types = self._engine.lexicon.lists["actions_term"]
        found -= {rule.id for rule in self.rules if isinstance(rule, ActionRule) and rule.means in types}
        found |= {judgement.target.rule.id for judgement in judgements if judgement.row.gives != "nothing"}
        return found & {rule.id for rule in self.rules}

    def _judgements(self, doc: Doc, note_date: date | None) -> Iterator[Judgement]:
        analysis = analysis_of(doc)
        topics = {sentence: topics_at(analysis.sentences, index) for index, sentence in enumerate(analysis.sentences)}
        # Parsing is the slow step, so sentences that cannot hold a target are dropped, now that their topics are known.
        sentences = [sentence for sentence in topics if self._picker.may_hold(sentence, topics[sentence])]
        for sentence in sentences:
            if sum(word.term is not None for word in sentence.words) > MAX_SENTENCE_TARGETS:
                raise NoteError("sentence_too_long", "a sentence names too many actions")
        self._engine.parse(doc, sentences)
        for sentence in sentences:
            outline = Outline(sentence, self._engine.lexicon, None if _is_old(sentence) else note_date)
            targets = self._picker.targets(outline, topics[sentence])
            wordings = WordingFinder(outline, targets, self._engine.lexicon)
            for target in (target for found in targets.values() for target in found):
                wording = wordings.wording(target)
                features = self._features.features(target, wording, outline, analysis.view.text)
                if row := self._engine.table.row_for(target.rule.means, features):
                    yield Judgement(target, wording, outline, features, row)

    def _record(self, judgement: Judgement, view: View) -> Action:
        (rule, frame), wording, outline, features, row = judgement
        tables, block = self._engine.lexicon.tables, outline.sentence.block
        verbs = [verb for means, verb in tables["actions_verb"].items() if means in features and row.gives != "done"]
        modality, intent = row.claims or (None, None)
        is_plan = row.gives == "planned"
        is_conditional = is_plan and modality != "prohibited" and "at_will" not in features
        condition = (
            outline.condition(max(frame.clause, wording.clause, key=lambda c: c.number)) if is_conditional else []
        )
        timing = _timing(judgement, modality) if is_plan else None
        is_past = not features.isdisjoint(("earlier", "time.past")) and row.gives != "done"
        meanings = [modality] if is_plan else [row.gives, "result", "talked", "urged"]
        cue = next((cue for means in meanings for cue in wording.cues if cue.means == means), None)
        start, end = view.in_note(block.first, block.end)
        return Action(
            action=verbs[0] if verbs else tables["actions_usual_verb"][rule.means],
            type=rule.means,
            target=rule.target,
            request_intent=intent,
            modality="conditional" if condition else modality,
            declined=row.gives == "declined",
            timing=quoted(view, timing.span) if timing else None,
            timing_date=timing.date if timing else None,
            condition=quoted(view, outline.span_of(condition)) if condition else None,
            evidence=view.note[start:end],
            start=start,
            end=end,
            rule=f"{rule.id};{cue.rule.id}" if cue else rule.id,
            status=row.gives,
            earlier=_is_old(outline.sentence) or (is_past and not (is_plan and "time.ahead" in features)),
        )


def _is_old(sentence: Sentence) -> bool:
    source = sentence.block.source
    return source is not None and source.kind != "addendum"


def _timing(judgement: Judgement, modality: str | None) -> Timing | None:
    """When the action is due. Skips the old date in "moved from 2/10 to 2/24", and "today" in "LDCT ordered today"."""
    for timing in judgement.wording.times:
        is_old_date = timing.opens_span and "change" in judgement.features
        is_bare_today = timing.when is When.TODAY and timing.item.rule != "action.time.from_today"
        is_day_of_order = modality == "ordered" and is_bare_today and timing.clause <= judgement.wording.clause.number
        if timing.when is not When.PAST and not is_old_date and not is_day_of_order:
            return timing
    return None


def quoted(view: View, span: Span) -> str:
    """The note's own words, without the mark that ends them."""
    start, end = span
    return view.note[slice(*view.in_note(start, start + len(view.text[start:end].rstrip(" .,;\n"))))]
