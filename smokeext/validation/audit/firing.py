"""Finds every rule that fires on a note, including those that leave no mark in the trace."""

from collections.abc import Callable, Iterable, Iterator
from datetime import date
from typing import Protocol

from smokeext.actions.finder import ActionFinder
from smokeext.base.inputs import checked_date
from smokeext.care.reader import care_reader
from smokeext.engine.analysis import Analysis, analysis_of
from smokeext.engine.basis import Basis
from smokeext.engine.firing import fired
from smokeext.engine.rulebook.book import Rulebook
from smokeext.findings.reader import findings_reader
from smokeext.intents.reader import intent_reader
from smokeext.result.history import SmokingHistory
from smokeext.smoking.extractor import Extractor, pipeline_of, site_files_of
from smokeext.smoking.facts.derivation import basis_of
from smokeext.social.reader import social_reader


class Reader(Protocol):
    def fired(self, text: str, note_date: date | None, /) -> set[str]: ...


# The subject of a reader's rules, and what builds it from (site_files, day_first=...).
SUBJECTS: dict[str, Callable[..., Reader]] = {
    "actions": ActionFinder,
    "care": care_reader,
    "findings": findings_reader,
    "intents": intent_reader,
    "social": social_reader,
}


class Firing:
    def __init__(self, extractor: Extractor) -> None:
        self._pipeline = pipeline_of(extractor)
        self._policy = f"policy.{extractor.policy}"
        self._extractor = extractor
        self.rulebook = Rulebook(site_files_of(extractor))
        self._readers: dict[str, Reader] = {}

    def rules_of(self, subject: str, note: str, note_date: str | date | None) -> set[str]:
        """What fires in the reader of one of the SUBJECTS, which is built when first needed."""
        if subject not in self._readers:
            build = SUBJECTS[subject]
            self._readers[subject] = build(site_files_of(self._extractor), day_first=self._extractor.day_first)
        return self._readers[subject].fired(note, checked_date(note_date))

    def rules(self, note: str, history: SmokingHistory, *, whole_note: bool = False) -> set[str]:
        """With `whole_note`, also in the sentences that the scan passes over."""
        engine = self._pipeline.engine
        analysis: Analysis = analysis_of(doc := engine.passages_doc(note, whole=whole_note))
        self._pipeline.read_doc(doc)
        return {
            self._policy,
            *fired(engine, analysis),
            *_rules_of(map(basis_of, analysis.result("facts").grounds)),
            *(entry.rule for entry in history.trace),
        }


def _rules_of(bases: Iterable[Basis]) -> Iterator[str]:
    for basis in bases:
        yield basis.rule
        yield from _rules_of(basis.parts)
