"""Reads the notes for a report, and chooses which of them it shows."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from smokeext.batch import read_note, result_row
from smokeext.result.derivations import rules_in
from smokeext.result.history import SmokingHistory
from smokeext.smoking.extractor import Extractor
from smokeext.tables.cells import cell_text
from smokeext.tables.notes import Note
from smokeext.tables.table import Cells
from smokeext.validation.scoring.key import ID_COLUMNS, Answer, Key, joining_columns
from smokeext.validation.scoring.verdicts import Verdict, judge

FAILED = "error"
_ORDER = ("wrong", "right", None)


@dataclass(frozen=True, slots=True)
class ShownNote:
    note: Note
    history: SmokingHistory | None
    cells: Cells  # its row of results
    wrong: dict[str, Verdict] | None  # the fields that differ from the key; None where it has no answer

    @property
    def status(self) -> str:
        return self.history.smoking_status if self.history else FAILED

    @property
    def verdict(self) -> str | None:
        return None if self.wrong is None else "wrong" if self.wrong else "right"

    @property
    def rules(self) -> set[str]:
        if not (history := self.history):
            return set()
        deciding = {history.status_rule, history.pack_years_rule, history.quit_date_rule}
        traced = {rule for step in history.trace for rule in (step.rule, *rules_in(step.derivation))}
        return deciding | traced | {mention.rule for mention in history.mentions}


@dataclass(frozen=True, slots=True)
class Selection:
    entries: list[ShownNote]
    total: int
    verdicts: Counter[str | None] | None  # of all the notes, shown or not; None without a key


def select(notes: Iterable[Note], extractor: Extractor, key: Key | None, limit: int) -> Selection:
    """The first notes up to the limit; with a key, its errors come first from wherever they are in the input."""
    answers_by = cache(key.by_id) if key else None
    kept: dict[str | None, list[ShownNote]] = {verdict: [] for verdict in _ORDER}
    verdicts: Counter[str | None] = Counter()
    for note in notes:
        answer = None
        if key and answers_by and (ids := {name: value for name in ID_COLUMNS if (value := getattr(note, name))}):
            ours, theirs = joining_columns(key.ids, tuple(ids))
            answer = answers_by(ours).get(key.spelled_id(ids, theirs))
        if answer is None and len(kept[None]) == limit:
            verdicts[None] += 1
            continue
        entry = _read(note, extractor, key, answer)
        verdicts[entry.verdict] += 1
        if len(kept[entry.verdict]) < limit:
            kept[entry.verdict].append(entry)
    entries = [entry for verdict in _ORDER for entry in kept[verdict]]
    return Selection(entries[:limit], verdicts.total(), verdicts if key else None)


def _read(note: Note, extractor: Extractor, key: Key | None, answer: Answer | None) -> ShownNote:
    outcome = read_note(note, extractor)
    cells = {name: cell_text(value) for name, value in result_row(note, outcome, extractor.ruleset).items()}
    wrong = None
    if key and answer:
        verdicts = judge(answer, [cells], key.scheme, cells).verdicts
        wrong = {field: verdict for field, verdict in verdicts.items() if verdict.error}
    return ShownNote(note, None if isinstance(outcome, str) else outcome, cells, wrong)
