"""When a frame's words were true."""

from collections.abc import Iterator
from datetime import date

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import CONTRAST, DASH, STOP, TIME, Frame, Sentence
from smokeext.engine.values.types import Ago, AtAge, Between, Calendar, Decade, Duration, Vague, Value

_LONG = 1.0  # years, after which a hardship that is told in the past tense is taken to be over


def time_features(sentence: Sentence, frame: Frame, lexicon: Lexicon, today: date | None) -> Iterator[str]:
    """told_in_past, told_in_present, long_past, within_year, and goes_on for what has been so since some time."""
    tense, own = _tense(sentence, frame, lexicon), _own_stretch(sentence, frame)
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


def _tense(sentence: Sentence, frame: Frame, lexicon: Lexicon) -> str:
    """That of its own clause, or of the nearest before it that has one. Reporting verbs tell only when it was said."""
    words, lists = sentence.words, lexicon.lists
    for clause in reversed(sentence.clauses[: frame.clause.number + 1]):
        if not clause.verbs and words[clause.first].text in lists["social_past_opener"]:
            return "past"
        if clause.verbs and words[clause.verbs[0]].text in lists["social_known"] and not clause.subject_phrase:
            return ""
        verbs = [words[index] for index in clause.verbs if words[index].text not in lists["reporting"]]
        for verb in verbs:
            if "present" in verb.grammar or "perfect" in verb.grammar or "future" in verb.grammar:
                return "present"
            if "past" in verb.grammar or verb.text in lists["social_past_modal"]:
                return "past"
            if "modal" in verb.grammar:
                return "present"
        if clause.joint in {STOP, CONTRAST, DASH} or clause.first == sentence.body:
            break
    return ""


def _own_stretch(sentence: Sentence, frame: Frame) -> range:
    """Its clause, with the rest of its list and a clause of time that follows."""
    stop = frame.clause.stop
    for later in sentence.clauses[frame.clause.number + 1 :]:
        is_list = later.continues_list and later.finite is None
        if not (later.joint is TIME or is_list or later.first == sentence.body or (later.is_plain and not later.verbs)):
            break
        if later.joint is CONTRAST or later.joint is STOP:
            break
        stop = later.stop
    return range(frame.clause.first, stop)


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
