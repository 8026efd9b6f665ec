"""Finds the actions in a note."""

from collections.abc import Iterator
from datetime import date

from smokeext.actions.clauses import parts_of
from smokeext.actions.reading import Reading, Setting, readings
from smokeext.actions.record import Action
from smokeext.actions.timing import timings
from smokeext.actions.vocabulary import NOTHING, Hit, vocabulary
from smokeext.base.errors import NoteError
from smokeext.engine.layout.block import Block
from smokeext.engine.layout.cutter import Cutter
from smokeext.engine.layout.view import View
from smokeext.engine.rulebook.lexicon import TOKEN, Lexicon
from smokeext.engine.rulebook.rules import Rulebook, RuleFile
from smokeext.engine.values.passages import ValueReader

MAX_SENTENCE_WORDS, MAX_SENTENCE_TARGETS = 5_000, 100
_TOPICS = frozenset({"smoking", "cessation", "screening"})
_BLOCKS_OF_CONTEXT = 3
_EMPTY_ANSWERS = frozenset({"no", "n", "none", "n/a", "na", "unknown", "not on file"})
_NOT_THE_PATIENTS = frozenset({"family", "education"})
_SECTIONS_WITH_ORDERS = frozenset({"", "plan", "addendum"})


class ActionFinder:
    def __init__(self, site_files: tuple[RuleFile, ...] = (), *, day_first: bool = False) -> None:
        rulebook = Rulebook(site_files)
        lexicon = Lexicon(rulebook)
        self._cutter = Cutter(rulebook, lexicon)
        self._values = ValueReader(rulebook, lexicon, day_first=day_first)
        self._vocabulary = vocabulary()

    def find(self, note: str, note_date: date | None = None) -> list[Action]:
        """Every action in the note's order, including those that are done or belong to an earlier visit."""
        view = View(note)
        places = [target.start for target in self._targets(view.text, 0, len(view.text))]
        blocks = self._cutter.cut(view.text, around=places) if places else []
        return [action for index in range(len(blocks)) for action in self._in_block(view, blocks, index, note_date)]

    def _targets(self, text: str, start: int, end: int) -> list[Hit]:
        return [hit for hit in self._vocabulary.targets.find(text, start, end) if hit.means != NOTHING]

    def _in_block(self, view: View, blocks: list[Block], index: int, note_date: date | None) -> Iterator[Action]:
        text, block = view.text, blocks[index]
        start, end = block.first, block.end
        targets = self._targets(text, start, end)
        is_blank_row = block.start == block.end and not block.is_question
        is_denied = bool(block.label) and text[block.start : block.end].rstrip(".") in _EMPTY_ANSWERS
        if not targets or is_blank_row or is_denied or block.section in _NOT_THE_PATIENTS:
            return
        if len(targets) > MAX_SENTENCE_TARGETS or len(TOKEN.findall(text, start, end)) > MAX_SENTENCE_WORDS:
            raise NoteError("sentence_too_long", "a sentence has too many words, or names too many actions")
        cues = self._vocabulary.cues.find(text, start, end)
        if block.is_question and block.start < block.end:
            # The answer decides, and the question's own words say nothing.
            cues = [cue for cue in cues if cue.start >= block.start or cue.means in _TOPICS]
        is_old = block.source is not None and block.source.kind != "addendum"
        today = None if is_old else note_date
        # The last word of 1-800-QUIT-NOW is no time.
        outside = [cue for cue in cues if not any(target.start <= cue.start < target.end for target in targets)]
        times = timings(text, self._values.items(text, start, end), outside, today)
        is_history = (block.is_question and block.start < block.end) or block.section not in _SECTIONS_WITH_ORDERS
        setting = Setting(self._topics(text, blocks, index), is_history, today)
        seen = set()
        for reading in readings(text, parts_of(text, start, end, cues, targets, times), setting):
            gist = (reading.target.rule.target, reading.status, reading.action)
            if gist not in seen:
                seen.add(gist)
                yield _record(view, (start, end), reading, is_old)

    def _topics(self, text: str, blocks: list[Block], index: int) -> frozenset[str]:
        """The subject of the nearest sentence or heading that has one, this sentence included."""
        for block in reversed(blocks[max(0, index - _BLOCKS_OF_CONTEXT) : index + 1]):
            found = {cue.means for cue in self._vocabulary.cues.find(text, block.first, block.end)}
            if blocks[index].position - block.position > _BLOCKS_OF_CONTEXT:
                break
            if found & _TOPICS or "other_topic" in found:
                return _TOPICS & found
        return frozenset()


def _record(view: View, span: tuple[int, int], reading: Reading, is_old: bool) -> Action:
    def quoted(start: int, end: int) -> str:
        return view.note[slice(*view.in_note(start, start + len(view.text[start:end].rstrip(" .\n"))))]

    timing, condition = reading.timing, reading.condition
    start, end = view.in_note(*span)
    return Action(
        action=reading.action,
        type=reading.target.means,
        target=reading.target.rule.target,
        request_intent=reading.request_intent,
        modality=reading.modality,
        declined=reading.status == "declined",
        timing=quoted(timing.start, timing.end) if timing else None,
        timing_date=timing.date if timing else None,
        condition=quoted(condition.start, condition.end) if condition else None,
        evidence=view.note[start:end],
        start=start,
        end=end,
        rule=";".join(hit.rule.id for hit in (reading.target, reading.cue) if hit),
        status=reading.status,
        earlier=reading.earlier or is_old,
    )
