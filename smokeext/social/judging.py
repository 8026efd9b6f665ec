"""Judges each term of a note by the two tables: what it shows, and with what value."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from smokeext.engine.noun_ties.features import Describer
from smokeext.engine.noun_ties.setting import Setting
from smokeext.engine.rulebook.kinds import TableRow
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import Sentence
from smokeext.engine.table import FactTable
from smokeext.social.features import own_features
from smokeext.social.people import Household, Whose
from smokeext.social.record import NOT_DOCUMENTED, RISK_OF, SUBTYPES
from smokeext.social.times import time_features

UNREAD = "unread"
_ANY_NEED = "any_need"  # the subtype of a term that speaks of all four risks
_HEADING_REACH = 14  # rows
_LONGEST_HEADING = 25  # words
_CURRENCY = re.compile(r"[$£€] ?\d")
_WANTING = ("as_cause", "lacking", "trouble", "scarce", "is_too_dear", "is_thrift")


@dataclass(slots=True, eq=False, repr=False)
class Judgement:
    setting: Setting
    features: set[str]
    subtype: str
    whose: Whose
    shows: TableRow
    valued: TableRow
    said: str  # its value, were it the patient's risk
    value: str
    overruled_by: str = ""  # the rule that changed its value, in the light of the rest of the note

    @property
    def risk(self) -> str:
        return RISK_OF[self.subtype]

    @property
    def sentence(self) -> Sentence:
        return self.setting.sentence

    @property
    def place(self) -> tuple[int, int]:
        return self.sentence.block.position, self.setting.frame.first

    @property
    def is_mention(self) -> bool:
        """False of a need that is only named, and of a term that no rule could read."""
        if self.shows.gives == UNREAD:
            return False
        return self.shows.gives != "topic" or self.said != NOT_DOCUMENTED or self.setting.answer is not None

    def has(self, *features: str) -> bool:
        return not self.features.isdisjoint(features)


class Judge:
    def __init__(self, lexicon: Lexicon, table: FactTable) -> None:
        self._lexicon, self._table = lexicon, table
        self._subtypes = lexicon.tables["social_subtype"]
        self._describer = Describer(lexicon)

    def judgements(self, sentences: list[Sentence], text: str, today: date | None) -> Iterator[Judgement]:
        """`sentences` are all those of the note; the ones with no term need not be parsed."""
        household = Household(sentences, self._lexicon)
        meanings = [sentence.meanings() for sentence in sentences]
        of_note = {f"note.{means}" for found in meanings for means in found}
        for number, sentence in enumerate(sentences):
            if not sentence.frames:
                continue
            following = sentences[number + 1] if number + 1 < len(sentences) else None
            shared = of_note | {f"heading.{means}" for means in _heading(sentences, number)}
            if following and not any(word.term for word in following.words):
                shared.update(f"next_sentence.{means}" for means in meanings[number + 1])
            shared.update(["sum_of_money"] * bool(_CURRENCY.search(text, sentence.block.first, sentence.block.end)))
            read = self._read(sentence, following, today)
            found = [one for setting, features in read for one in self._judged(setting, features | shared, household)]
            yield from (one for one in found if not _is_covered(one, found))

    def _read(
        self, sentence: Sentence, following: Sentence | None, today: date | None
    ) -> list[tuple[Setting, set[str]]]:
        found = []
        for setting in self._describer.settings(sentence, following):
            if subtype := self._subtypes.get(setting.frame.meaning):
                features = self._describer.features(setting) | {f"of_{RISK_OF.get(subtype, _ANY_NEED)}"}
                features |= {*own_features(setting, features, self._lexicon)}
                features.update(time_features(sentence, setting.frame, self._lexicon, today))
                found.append((setting, features))
        risks = {risk for risk in SUBTYPES if any(f"of_{risk}" in features for _, features in found)}
        shared = {f"beside.{risk}" for risk in risks}
        shared.update(["names_risk"] * bool(risks), ["among_needs"] * (len(risks) > 1))
        means = [features for _, features in found if "social_means" in features and "denied" not in features]
        if any(not features.isdisjoint(_WANTING) for features in means):
            shared.add("for_want_of_money")
        return [(setting, features | shared) for setting, features in found]

    def _judged(self, setting: Setting, features: set[str], household: Household) -> Iterator[Judgement]:
        meaning = setting.frame.meaning
        shows = self._table.row_for(meaning, features)
        if shows is None or shows.gives == "nothing":
            return
        features.update(shows.adds)
        whose = household.whose(setting, features)
        valued = self._table.row_for(shows.gives, features.union(["someone_else"] * (not whose.counts)))
        said = self._table.row_for("risk" if shows.gives == "circumstance" else shows.gives, features)
        assert valued is not None and said is not None
        subtype = shows.claims[0] if shows.claims else self._subtypes[meaning]
        general = self._lexicon.lists["social_general"]
        for name in [name for name in RISK_OF if name in general] if subtype == _ANY_NEED else [subtype]:
            yield Judgement(setting, features, name, whose, shows, valued, said.gives, valued.gives)


def _is_covered(one: Judgement, found: list[Judgement]) -> bool:
    """Whether another in the sentence speaks for it.

    A row's value speaks for its label, and what an item asks for each need that it names on the way.
    """
    answer = one.setting.answer
    if answer is None:
        in_value = [other for other in found if not other.has("in_label") and other.value != NOT_DOCUMENTED]
        return one.has("in_label") and any(other.risk == one.risk for other in in_value)
    is_named = one.shows.gives == "topic" and answer.cue is not None and not one.has("in_list")
    return is_named and any(
        other.shows.gives not in {"topic", UNREAD} and other.setting.answer == answer for other in found
    )


def _heading(sentences: list[Sentence], number: int) -> set[str]:
    """The meanings in the row's label, and in the nearest line above that is no row with a value."""
    sentence = sentences[number]
    found = sentence.meanings(0, sentence.body) if sentence.body else set()
    for earlier in reversed(sentences[max(0, number - _HEADING_REACH) : number]):
        block = earlier.block
        if block.paragraph < sentence.block.paragraph - 1:
            break
        if block.start == block.end or not earlier.body:
            is_heading = block.start == block.end or len(earlier.words) <= _LONGEST_HEADING
            return found | (earlier.meanings() if is_heading else set())
        if block.line == sentence.block.line or block.is_question:
            found |= earlier.meanings(0, earlier.body)
    return found
