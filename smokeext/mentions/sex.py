"""The patient's sex as the note shows it, which tells whether "she" is the patient or the wife."""

import re
from functools import cached_property

from smokeext.engine.rulebook.lexicon import Lexicon

_OPENING = 600  # characters in which a note introduces its patient
_MARRIED = re.compile(r"\b(?:his\s+wife|(her)\s+husband)\b")
_SPOUSE = re.compile(r"\b(?:wife|(husband))\b")


class SexPatterns:
    def __init__(self, lexicon: Lexicon) -> None:
        lists = lexicon.lists
        self.female = lists["female"] | {"she", "her"}
        words = "|".join(sorted(lists["female"] | lists["male"]))
        age = r"\b\d\d[\s-]{0,2}(?:y/?o|y\.o\.|(?:year|yr)s?[\s-]old)?\s{0,2}"
        self.described = re.compile(rf"{age}({words})\b|\b(mrs?|gentleman|lady)\b")
        self.first_person = re.compile(rf"\b(?:(he|she|his|her)|{'|'.join(sorted(lists['relative']))})\b")


class PatientSex:
    def __init__(self, text: str, patterns: SexPatterns) -> None:
        self._text, self._patterns = text, patterns

    @cached_property
    def sex(self) -> str:
        """f, m, or empty. It is worked out only for a note in which a pronoun follows a relative."""
        patterns = self._patterns
        if found := patterns.described.search(self._text, 0, _OPENING):
            return "f" if (found[1] or found[2]) in patterns.female else "m"
        if found := _MARRIED.search(self._text):
            return "f" if found[1] else "m"
        if (found := patterns.first_person.search(self._text)) and found[1]:
            return "f" if found[1] in patterns.female else "m"
        if found := _SPOUSE.search(self._text):
            return "f" if found[1] else "m"
        return ""
