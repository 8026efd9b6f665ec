"""The ICD-10-CM codes that a note's subtypes suggest, from the tables of rules/social/codes.yaml."""

from collections.abc import Collection
from datetime import date

from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import WordList
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.social.record import RISK_OF

_CODES, _EARLIER_CODES = "social_code", "social_code_before_october_2025"
_CHANGE = date(2025, 10, 1)
_NO_CODE = "none"


class Coder:
    def __init__(self, rulebook: Rulebook, lexicon: Lexicon) -> None:
        self._tables = lexicon.tables
        self._unconfirmed = set(lexicon.lists["social_unconfirmed_code"])
        for rule in rulebook.of(WordList):
            if rule.site and rule.means in {_CODES, _EARLIER_CODES}:
                if unknown := set(rule.words) - RISK_OF.keys():
                    raise rule.fail(f"'{min(unknown)}' is no subtype; the subtypes are {', '.join(RISK_OF)}")
                self._unconfirmed -= set(rule.words)

    def codes(self, subtypes: Collection[str], note_date: date | None) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """All the codes, and those of them that rest only on a match that is unconfirmed."""
        table = self._tables[_CODES]
        if note_date and note_date < _CHANGE:
            table = table | self._tables[_EARLIER_CODES]
        more_exact = self._tables["social_more_exact"]
        kept = [name for name in subtypes if not any(other in subtypes for other in more_exact.get(name, "").split())]
        codes = {table[name] for name in kept} - {_NO_CODE}
        confirmed = {table[name] for name in kept if name not in self._unconfirmed}
        return tuple(sorted(codes)), tuple(sorted(codes - confirmed))
