"""Describes each reader other than smoking, for its command and for its DataFrame and Spark functions."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass
from datetime import date
from functools import lru_cache
from typing import TYPE_CHECKING

from smokeext.actions.record import ACTION_COLUMNS, is_prospective
from smokeext.batch.results import Row
from smokeext.engine.rulebook.rules import RuleFile
from smokeext.findings.record import REPORT_COLUMNS
from smokeext.intents.record import INTENT_COLUMNS
from smokeext.smoking.extractor import Extractor, site_files_of
from smokeext.social.record import RISKS, SOCIAL_COLUMNS

if TYPE_CHECKING:
    from smokeext.actions.finder import ActionFinder
    from smokeext.findings.reader import FindingsReader
    from smokeext.intents.reader import IntentReader
    from smokeext.social.reader import SocialReader


@dataclass(frozen=True, kw_only=True)
class Reader:
    name: str
    read: Callable[[Extractor, str, date | None], Iterator[Row]]  # a note's answers; it may raise NoteError
    columns: Mapping[str, type]  # the columns of one answer
    quoting: tuple[str, ...] = ()  # the columns that quote the note
    nested: tuple[str, ...] = ()  # the columns that hold a list as JSON, whose items quote the note in `text`
    tallies: Mapping[str, str]  # a name in the summary, and the column whose values it counts
    many: bool = False  # a note has any number of answers, and not just one
    noun: str = "row"
    has_ruleset: bool = True


def chest_reader(extractor: Extractor) -> "FindingsReader":
    from smokeext.findings.reader import findings_reader

    return findings_reader(site_files_of(extractor), extractor.day_first)


def risk_reader(extractor: Extractor) -> "SocialReader":
    from smokeext.social.reader import social_reader

    return social_reader(site_files_of(extractor), extractor.day_first)


def _risks(extractor: Extractor, text: str, note_date: date | None) -> Iterator[Row]:
    yield risk_reader(extractor).risks(text, note_date).as_row()


def _report(extractor: Extractor, text: str, note_date: date | None) -> Iterator[Row]:
    yield chest_reader(extractor).report(text, note_date).as_row()


def _graph(extractor: Extractor, text: str, note_date: date | None) -> Iterator[Row]:
    yield {name: json.dumps(items) for name, items in chest_reader(extractor).graph(text).as_data().items()}


def _actions(extractor: Extractor, text: str, note_date: date | None) -> Iterator[Row]:
    finder = action_finder(site_files_of(extractor), extractor.day_first)
    return filter(is_prospective, map(asdict, finder.find(text, note_date)))


def plans_reader(extractor: Extractor) -> "IntentReader":
    from smokeext.intents.reader import intent_reader

    return intent_reader(site_files_of(extractor), extractor.day_first)


def _intents(extractor: Extractor, text: str, note_date: date | None) -> Iterator[Row]:
    return (intent.as_row() for intent in plans_reader(extractor).find(text, note_date))


@lru_cache(maxsize=4)
def action_finder(site_files: tuple[RuleFile, ...], day_first: bool) -> "ActionFinder":
    from smokeext.actions.finder import ActionFinder

    return ActionFinder(site_files, day_first=day_first)


FINDINGS = Reader(
    name="findings",
    read=_report,
    columns=REPORT_COLUMNS,
    quoting=tuple(name for name in REPORT_COLUMNS if name.endswith("_evidence")),
    tallies={"exams": "exam", "lung_rads": "lung_rads", "nodules": "nodule", "flags": "review_flags"},
)
GRAPHS = Reader(
    name="graphs",
    read=_graph,
    columns={"entities": str, "relations": str},
    nested=("entities", "relations"),
    tallies={"entities": "entities", "relations": "relations"},
    noun="graph",
)
ACTIONS = Reader(
    name="actions",
    read=_actions,
    columns=ACTION_COLUMNS,
    quoting=("timing", "condition", "evidence"),
    tallies={"types": "type"},
    many=True,
    noun="action",
    has_ruleset=False,
)
INTENTS = Reader(
    name="intents",
    read=_intents,
    columns=INTENT_COLUMNS,
    quoting=("target", "timing", "condition", "evidence"),
    tallies={"categories": "category", "modalities": "modality", "flags": "review_flags"},
    many=True,
    noun="action",
)
SOCIAL = Reader(
    name="social",
    read=_risks,
    columns=SOCIAL_COLUMNS,
    quoting=tuple(f"{risk}_evidence" for risk in RISKS),
    tallies={**{risk: risk for risk in RISKS}, "flags": "review_flags"},
)
READERS = {reader.name: reader for reader in (FINDINGS, GRAPHS, ACTIONS, INTENTS, SOCIAL)}
