"""Reads how often something happens."""

from typing import NamedTuple

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import Sentence, Word
from smokeext.engine.values.types import YEARS_IN, Amount, Duration

_LEAD = 4  # words before the period, as in "less than 2 times a week"


class Frequency(NamedTuple):
    """Times a week."""

    low: float
    high: float
    is_less: bool  # it is an upper bound: "less than once a week"


def frequency(sentence: Sentence, within: range, lexicon: Lexicon) -> Frequency | None:
    """The first among these words, such as "daily" or "once or twice a month"."""
    for index in within:
        word, lead = sentence.words[index], sentence.words[max(within.start, index - _LEAD) : index]
        if word.text not in lexicon.lists["period_value"] or not isinstance(word.value, Duration):
            continue
        is_counted = any(_counts(one, lexicon) for one in lead[-2:])
        if word.value.years and word.value.years.low and (is_counted or word.text in lexicon.lists["adverbial_value"]):
            counts = [count for one in lead for count in _counts(one, lexicon)] if is_counted else [1]
            weeks = word.value.years.low / YEARS_IN["week"]
            is_less = any(one.text in lexicon.lists["less_word"] for one in lead)
            return Frequency(round(min(counts) / weeks, 2), round(max(counts) / weeks, 2), is_less)
    return None


def _counts(word: Word, lexicon: Lexicon) -> list[float]:
    amount = word.value.amount if isinstance(word.value, Duration) else word.value
    if isinstance(amount, Amount):
        return [count for count in (amount.low, amount.high) if count]
    return [float(count)] if (count := lexicon.tables["times_word"].get(word.text)) else []
