"""The entry points for reading one note, or a stream of them."""

import os
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from smokeext.base.inputs import checked_age, checked_date, checked_text
from smokeext.base.version import VERSION
from smokeext.engine.rulebook.rules import RuleFile, read_site_files
from smokeext.result.history import SmokingHistory
from smokeext.smoking.policy import load_policy

if TYPE_CHECKING:
    from smokeext.engine.rulebook.book import Rulebook
    from smokeext.smoking.pipeline import Pipeline


class Extractor:
    """Reads notes under one policy and one set of rules.

    `rules` names folders of site rules. They are read now, and a pickled extractor carries their contents.
    `day_first` reads 03/04/2019 inside a note as 3 April.
    """

    def __init__(
        self,
        policy: str = "strict",
        rules: Iterable[str | os.PathLike[str]] | str | os.PathLike[str] | None = (),
        *,
        day_first: bool = False,
    ) -> None:
        self._policy, self._day_first = policy, bool(day_first)
        self._site_files = read_site_files([rules] if isinstance(rules, str | os.PathLike) else rules or ())
        load_policy(policy, _rulebook(self._site_files))
        if self._site_files:
            pipeline_of(self)  # a bad phrase should fail here, and not at the first note

    @property
    def policy(self) -> str:
        return self._policy

    @property
    def day_first(self) -> bool:
        return self._day_first

    @property
    def ruleset(self) -> str:
        """A fingerprint of the version, the policy and the rules. Equal fingerprints give equal results."""
        return _ruleset(self._policy, self._site_files, self._day_first)

    def extract(self, text: str, *, note_date: str | date | None = None, age: int | None = None) -> SmokingHistory:
        """Raises NoteError where the text, the date or the age cannot be used."""
        inputs = checked_text(text), checked_date(note_date), checked_age(age)
        return pipeline_of(self).read(*inputs)

    def pipe(self, notes: Iterable[str | Mapping[str, Any]]) -> Iterator[SmokingHistory]:
        """One history for each note, lazily. A note is its text, or a mapping with `text`, `note_date` and `age`."""
        if isinstance(notes, str):
            raise TypeError("pipe() takes many notes; use extract() for one")
        # Iterating over a mapping or a table gives its keys or columns, and not notes.
        if isinstance(notes, Mapping) or hasattr(notes, "columns"):
            raise TypeError("pipe() takes many notes; use extract_frame() for a table, or extract() for one note")
        return map(self._extract_one, notes)

    def _extract_one(self, note: str | Mapping[str, Any]) -> SmokingHistory:
        if not isinstance(note, Mapping):
            return self.extract(note)
        text = note.get("text", note.get("progress_note"))
        return self.extract(text, note_date=note.get("note_date"), age=note.get("age"))

    def __repr__(self) -> str:
        return f"Extractor(ruleset={self.ruleset!r})"


def extract(text: str, *, note_date: str | date | None = None, age: int | None = None) -> SmokingHistory:
    """Reads one note under the strict policy. Raises NoteError where the text, the date or the age cannot be used."""
    return _default_extractor().extract(text, note_date=note_date, age=age)


def pipeline_of(extractor: Extractor) -> "Pipeline":
    return _compiled(extractor._policy, extractor._site_files, extractor._day_first)


def site_files_of(extractor: Extractor) -> tuple[RuleFile, ...]:
    return extractor._site_files


@cache
def _default_extractor() -> Extractor:
    return Extractor()


@lru_cache(maxsize=16)
def _rulebook(site_files: tuple[RuleFile, ...]) -> "Rulebook":
    from smokeext.engine.rulebook.book import Rulebook  # pydantic loads only when rules are read

    return Rulebook(site_files, whole=False)


def _ruleset(policy: str, site_files: tuple[RuleFile, ...], day_first: bool) -> str:
    return f"{VERSION}-{policy}{'-dmy' * day_first}-{_rulebook(site_files).fingerprint}"


# Compiling takes a moment, so equal extractors in one process, such as unpickled copies, share the result.
@lru_cache(maxsize=16)
def _compiled(policy: str, site_files: tuple[RuleFile, ...], day_first: bool) -> "Pipeline":
    from smokeext.smoking.pipeline import Pipeline

    rulebook = _rulebook(site_files)
    ruleset = _ruleset(policy, site_files, day_first)
    return Pipeline(rulebook, load_policy(policy, rulebook), ruleset, day_first=day_first)
