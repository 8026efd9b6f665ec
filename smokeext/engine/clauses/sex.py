"""The patient's sex as the note shows it, which tells whether "she" is the patient or the wife."""

import re

from smokeext.engine.rulebook.lexicon import Lexicon

_OPENING = 600  # a note introduces its patient within this many characters
_OPPOSITE = {"f": "m", "m": "f"}


class SexFinder:
    def __init__(self, lexicon: Lexicon) -> None:
        tables, lists = lexicon.tables, lexicon.lists
        self._sex = {word: sex[0] for word, sex in (tables["relative"] | tables["pronoun_sex"]).items()}
        self._sex |= dict.fromkeys(lists["female"], "f") | dict.fromkeys(lists["male"], "m")
        self._relatives = lists["relative"]

        def any_of(*names: str) -> str:
            return "|".join(sorted(re.escape(word) for name in names for word in lists[name]))

        age = r"\b\d\d[\s-]{0,2}(?:y/?o|y\.o\.|(?:year|yr)s?[\s-]old)?\s{0,2}"
        self._described = re.compile(rf"{age}({any_of('female', 'male')})\b|\b({any_of('only_patient')})\b")
        self._married = re.compile(rf"\b({any_of('pronoun_sex')})\s+({any_of('spouse')})\b")
        self._first_person = re.compile(rf"\b({any_of('pronoun_sex', 'relative')})\b")
        self._spouse = re.compile(rf"\b({any_of('spouse')})\b")

    def sex(self, text: str) -> str:
        """Returns "f", "m", or "" if the note does not show it."""
        if found := self._described.search(text, 0, _OPENING):
            return self._sex[found[1] or found[2]]
        if (found := self._married.search(text)) and self._sex[found[1]] != self._sex[found[2]]:
            return self._sex[found[1]]
        if (found := self._first_person.search(text)) and found[1] not in self._relatives:
            return self._sex[found[1]]
        if found := self._spouse.search(text):
            return _OPPOSITE[self._sex[found[1]]]
        return ""
