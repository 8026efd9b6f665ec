"""Finds every rule that fires on a note, including those that leave no mark in the trace."""

from collections.abc import Iterable, Iterator
from datetime import date
from functools import cached_property

from smokeext.actions.finder import ActionFinder
from smokeext.base.inputs import checked_date
from smokeext.engine.analysis import Analysis, analysis_of
from smokeext.engine.basis import Basis
from smokeext.engine.firing import fired
from smokeext.result.history import SmokingHistory
from smokeext.smoking.extractor import Extractor, pipeline_of, site_files_of
from smokeext.smoking.facts.derivation import basis_of


class Firing:
    def __init__(self, extractor: Extractor) -> None:
        self._pipeline = pipeline_of(extractor)
        self._policy = f"policy.{extractor.policy}"
        self._extractor = extractor
        self.rulebook = self._pipeline.engine.rulebook

    @cached_property
    def _actions(self) -> ActionFinder:
        return ActionFinder(site_files_of(self._extractor), day_first=self._extractor.day_first)

    def action_rules(self, note: str, note_date: str | date | None) -> set[str]:
        return self._actions.fired(note, checked_date(note_date))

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
