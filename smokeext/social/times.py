"""When a frame's words were true."""

from collections.abc import Iterator
from datetime import date

from smokeext.engine.noun_ties.tense import dating_words, tense_of
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import TIME, Frame, Sentence
from smokeext.engine.values.types import Ago, AtAge, Between, Calendar, Decade, Duration, Vague, Value

_LONG = 1.0  # years, after which a hardship that is told in the past tense is taken to be over


def time_features(sentence: Sentence, frame: Frame, lexicon: Lexicon, today: date | None) -> Iterator[str]:
    """told_in_past, told_in_present, long_past, within_year, and goes_on for what has been so since some time."""
    tense, own = tense_of(sentence, frame.clause, lexicon), dating_words(sentence, frame.clause)
    if tense:
        yield f"told_in_{tense}"
    # A time that opens a sentence in the past tense dates all of it.
    for index in range(sentence.body if tense == "past" else own.start, own.stop):
        word, role = sentence.words[index], _role(sentence, index, lexicon)
        years = _years_ago(word.value, today) if word.value else None
        if role == "since" and index in own and word.value:
            if index < frame.clause.stop or sentence.clause_at(index).joint is TIME:
                yield "goes_on"
        elif years is not None and tense != "present" and role != "since":
            yield "within_year" if years < _LONG else "long_past"
        if tense == "past" and index in own and _has_ended(sentence, frame, index, role, lexicon):
            yield "long_past"
    for cue in sentence.markers:
        value = sentence.words[cue.stop - 1].value
        if tense == "past" and cue.means == "that_was" and cue.first > frame.first and value:
            yield from ["long_past"] * ((_years_ago(value, today) or 0) >= _LONG)
    if tense != "present" and sentence.marked("long_ago", within=range(0 if tense else own.start, own.stop)):
        yield "long_past"


def _role(sentence: Sentence, index: int, lexicon: Lexicon) -> str:
    roles = lexicon.tables["role"]
    return next((roles[w.text] for w in reversed(sentence.words[max(0, index - 2) : index]) if w.text in roles), "")


def _has_ended(sentence: Sentence, frame: Frame, index: int, role: str, lexicon: Lexicon) -> bool:
    """For the past tense: whether this word gives it an end ("until May") or a whole length ("for two years")."""
    word = sentence.words[index]
    if lexicon.tables["role"].get(word.text) == "end" and word.text in lexicon.tables["joint"]:
        return index > frame.first and not sentence.marked("month_end")
    length = word.value
    if not isinstance(length, Duration) or length.up_to_now or role != "length" or length.unit not in {"year", "month"}:
        return False
    return frame.has("finite", "copular") and not frame.has("pluperfect", "progressive")


def _years_ago(value: Value, today: date | None) -> float | None:
    """The least time that can have passed."""
    if isinstance(value, Between):
        return _years_ago(value.last, today)
    if isinstance(value, Vague | AtAge | Decade):
        return _LONG
    if isinstance(value, Ago):
        return value.length.years.low if value.length.years else _LONG * (value.length.unit in {"year", "decade"})
    if not isinstance(value, Calendar):
        return None
    if value.year is None or value.year < 100:
        return 0
    if today is None:
        return _LONG * (value.month is None)
    return max(0, today.year - value.year + (today.month - (value.month or 12)) / 12)
