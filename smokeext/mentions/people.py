"""Tells the patient from the other people in a note."""

import re
from functools import cached_property

from smokeext.mentions.cues import Cue
from smokeext.mentions.kinds import GENERIC, MEASURES, QUITS
from smokeext.mentions.sentence import Sentence
from smokeext.rulebook.lexicon import Lexicon

_PRONOUNS = {"he": "m", "she": "f"}
_POSSESSIVES = {"his": "m", "her": "f"}
_PATIENT = frozenset(
    {"patient", "i", "personal", "personally", "himself", "herself", "myself", "self", "mr", "mrs", "ms"}
)
_BEFORE_RELATIVE = frozenset(
    "his her their my the a an 's both adult late ex older younger youngest oldest elderly own two first <age> <number> and / or".split()
)
_OWN_HABIT = GENERIC | MEASURES | QUITS | {"cigarette"}
_OPENING = 600  # characters in which a note introduces its patient


class SexFinder:
    def __init__(self, lexicon: Lexicon) -> None:
        self.female = lexicon.lists["female"]
        words = "|".join(sorted(self.female | lexicon.lists["male"]))
        self.described = re.compile(
            rf"\b\d\d[\s-]{{0,2}}(?:y/?o|y\.o\.|(?:year|yr)s?[\s-]old)?\s{{0,2}}({words})\b|\b(mrs?|gentleman|lady)\b"
        )
        self.married = re.compile(r"\b(his)\s+wife\b|\b(her)\s+husband\b")


class People:
    """Follows, through one note, who is being spoken of."""

    def __init__(self, text: str, lexicon: Lexicon, finder: SexFinder) -> None:
        self._text, self._finder = text, finder
        self._relatives = lexicon.numbers["relative"]
        self._named: dict[str, int] = {}  # sex -> paragraph in which a relative of that sex was last named
        self._subject: tuple[str, int, int, bool] | None = None  # sex, line, position, and whether it heads the line

    @cached_property
    def _patient_sex(self) -> str:
        if found := self._finder.described.search(self._text, 0, _OPENING):
            return "f" if (found[1] or found[2]) in self._finder.female else "m"
        if found := self._finder.married.search(self._text):
            return "m" if found[1] else "f"
        return ""

    @property
    def holds_floor(self) -> bool:
        """Whether the last sentence left someone else as the subject."""
        return self._subject is not None

    def scopes(self, sentence: Sentence) -> dict[int, range]:
        """For each relative who is a subject, by first item, the items that are about them."""
        found = {cue.first: self._scope(sentence, cue) for cue in sentence.modifiers if cue.rule.means == "relative"}
        return {first: scope for first, scope in found.items() if scope}

    def settle(self, sentence: Sentence, scopes: dict[int, range]) -> None:
        """Marks the drafts that are someone else's: by a modifier, by the section, or by the sentences before."""
        block = sentence.block
        for cue in sentence.modifiers:
            if cue.rule.means == "relative":
                self._named[self._sex(sentence, cue)] = block.paragraph
        inherited = self._inherited(sentence)
        for draft in sentence.drafts:
            modified = "relative" in draft.modifiers or "people" in draft.modifiers
            draft.is_patient = not (modified or draft.first in inherited)
        to_end = [first for first, scope in scopes.items() if scope.stop >= len(sentence.words)]
        if to_end:
            heads_line = to_end[-1] < sentence.body and not block.is_question
            smokes = any(not draft.is_patient and draft.kind in _OWN_HABIT for draft in sentence.drafts)
            sex = self._relatives.get(sentence.words[to_end[-1]], "x")[0]
            self._subject = (sex, block.line, block.position, heads_line) if heads_line or smokes else None
        elif self._subject and inherited and inherited.stop >= len(sentence.words):
            self._subject = (self._subject[0], self._subject[1], block.position, self._subject[3])
        else:
            self._subject = None

    def _sex(self, sentence: Sentence, cue: Cue) -> str:
        return self._relatives.get(sentence.words[cue.first], "x")[0]

    def _scope(self, sentence: Sentence, cue: Cue) -> range:
        words, lists, size = sentence.words, sentence.lists, len(sentence.words)
        if cue.first < sentence.body:
            is_informant = not {"per", "by", "with", "social", "informant", "history"}.isdisjoint(
                words[: sentence.body]
            )
            return range(0) if is_informant else range(0, self._end(sentence, cue, sentence.body))
        before = cue.first - 1
        while before >= sentence.body and (words[before] in _BEFORE_RELATIVE or words[before] in lists["relative"]):
            before -= 1
        lead = words[before] if before >= sentence.body else ""
        segment = sentence.segment_of(cue.first)
        after = sentence.word(cue.end)
        if after == "'s" and sentence.word(cue.end + 1) in {"report", "account", "history"}:
            return range(0)
        if lead in lists["preposition"]:
            if after in {"who", "that"} or (after == "," and sentence.word(cue.end + 1) == "who"):
                return range(cue.end, self._end(sentence, cue, cue.end + 2))
            appositive = cue.end + 1 < size and (
                after == "(" or (after == "," and words[cue.end + 1] in {"a", "an", "also"})
            )
            if appositive:
                return sentence.segment_of(cue.end + 1)
            if lead in {"by", "from"} and sentence.word(before - 1) in {"smoking", "smoked", "use", "smoke"}:
                return range(segment.start, cue.first)
            return range(cue.end, segment.stop) if lead in {"of", "for", "about"} else range(0)
        if lead == "in" and sentence.drafts_in(range(segment.start, before)):
            return range(segment.start, cue.first)
        verbs = range(cue.end, min(segment.stop, cue.end + 3))
        if reporting := next((i for i in verbs if words[i] in lists["reporting"]), None):
            if not sentence.drafts_in(range(cue.end, reporting)):
                speaks_of_self = self._is_relative(sentence.word(reporting + 1), self._sex(sentence, cue), smokes=False)
                return range(cue.end, self._end(sentence, cue, reporting + 2)) if speaks_of_self else range(0)
        smokes = any(draft.kind in _OWN_HABIT for draft in sentence.drafts_in(range(cue.end, segment.stop)))
        in_family_history = "+" in self._relatives.get(words[cue.first], "") or after in {"-", "(", ":"}
        in_family_history = in_family_history or "who" in words[cue.end : cue.end + 2]
        if lead in lists["subordinator"] or lead in {"day", "time", "year"} or not (smokes or in_family_history):
            return range(cue.end, segment.stop)
        return range(cue.end, self._end(sentence, cue, cue.end))

    def _end(self, sentence: Sentence, cue: Cue, start: int) -> int:
        """Where the words stop being about this relative."""
        sex = self._sex(sentence, cue)
        depth = sentence.words[: cue.first].count("(") - sentence.words[: cue.first].count(")")
        for index in range(start, len(sentence.words)):
            word = sentence.words[index]
            if (
                word in _PATIENT
                and sentence.word(index + 1) != "'s"
                and sentence.words[index - 1] not in sentence.lists["preposition"]
            ):
                return sentence.segment_of(index).start if word.endswith("self") else index
            smokes = bool(sentence.drafts_in(range(cue.end, index)))
            if word in _PRONOUNS and not self._is_relative(
                word, sex, smokes=smokes and sentence.words[index - 1] not in {"but", ";", "while"}
            ):
                return index
            if (word == ";" and cue.first >= sentence.body and sentence.word(index + 1) not in _PRONOUNS) or (
                word == ")" and depth > 0
            ):
                return index
        return len(sentence.words)

    def _is_relative(self, pronoun: str, sex: str, *, smokes: bool) -> bool:
        """Whether "he" or "she" is the relative. Where both could be meant, it is whoever was said to smoke."""
        if pronoun not in _PRONOUNS or sex not in {_PRONOUNS[pronoun], "x"}:
            return False
        if self._patient_sex and self._patient_sex != _PRONOUNS[pronoun]:
            return True
        return smokes and sex != "x" and not self._patient_sex

    def _inherited(self, sentence: Sentence) -> range:
        """The items that go on about someone named in the section's heading or in an earlier sentence."""
        block, words = sentence.block, sentence.words
        if not sentence.drafts:
            return range(0)
        own = next((i for i, word in enumerate(words) if word in _PATIENT and sentence.word(i + 1) != "'s"), len(words))
        if own < len(words) and words[own].endswith("self"):
            own = sentence.segment_of(own).start
        pronoun = next((i for i, word in enumerate(words[:own]) if word in _PRONOUNS), None)
        subject = self._subject if self._subject and self._subject[2] == block.position - 1 else None
        if block.section == "education":
            return range(own)
        if pronoun is not None:
            sex = _PRONOUNS[words[pronoun]]
            if (
                subject
                and self._is_relative(words[pronoun], subject[0], smokes=True)
                or (self._named.get(sex) == block.paragraph and self._is_relative(words[pronoun], sex, smokes=False))
            ):
                others = (i for i in range(pronoun, own) if _PRONOUNS.get(words[i], sex) != sex)
                return range(pronoun if "(" in words[:pronoun] else 0, next(others, own))
            return range(0)
        if block.section == "family" and not (sentence.body and sentence.passage.field):
            return range(own)
        if subject and subject[1] == block.line:
            names_smoking = any(draft.kind in GENERIC for draft in sentence.drafts)
            if subject[3] or not (names_smoking or sentence.body):
                return range(own)
        return range(0)
