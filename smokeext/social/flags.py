"""Flags a risk where something was left unread or assumed that could change its value."""

from collections.abc import Iterator

from smokeext.engine.syntax import Slot
from smokeext.social.judging import UNREAD, Judgement
from smokeext.social.record import ABSENT, PAST, PRESENT
from smokeext.social.weighing import CONFLICT, is_copied

_UNKNOWN = ("unknown_verb", "unknown_predicate", "unknown_denied")
_Flags = Iterator[tuple[Judgement, str]]


def flags(own: list[Judgement], deciding: list[Judgement]) -> _Flags:
    """Each with the judgement that it points at. `own` are those of one risk, and `deciding` those with its value."""
    if not deciding:
        yield from _passed_over(own)
    else:
        first = deciding[0]
        tests = {
            "conflict": _is_disputed(first, own),
            "hint_only": all(one.shows.gives == "hint" for one in deciding),
            "shared_household": all(one.whose.is_shared for one in deciding),
            "copied_text": all(map(is_copied, deciding)),
            "unknown_word": first.value in {PRESENT, ABSENT} and _rests_on_unknown_word(deciding),
            "assumed_current": first.value == PRESENT and all(_may_be_over(one, own) for one in deciding),
        }
        yield from ((first, name) for name, is_so in tests.items() if is_so)


def _passed_over(own: list[Judgement]) -> _Flags:
    """What might have made the risk present, had it been read otherwise."""
    found = {
        "unread_answer": [one for one in own if one.has("answer.unread") and one.is_mention],
        "unread_need": [one for one in own if one.has(UNREAD) and one.whose.counts],
        "assumed_other": [one for one in own if one.said == PRESENT and not one.whose.counts and _is_unnamed(one)],
    }
    yield from ((ones[0], name) for name, ones in found.items() if ones)


def _is_unnamed(one: Judgement) -> bool:
    """Whether the other person is only carried over, by a pronoun or from another statement."""
    sentence, frame, _, _ = one.setting
    subject = frame.subject
    is_named = subject.word in [sentence.words[at] for at in sentence.statement_at(frame.first)]
    return subject.slot is not Slot.STATED and (not is_named or one.has("own_subject"))


def _rests_on_unknown_word(deciding: list[Judgement]) -> bool:
    """A later item of a list, and a reason, hang on the words before them."""
    unsure = {one.sentence for one in deciding if one.has(*_UNKNOWN)}
    return all(one.has(*_UNKNOWN) or (one.has("in_list", "as_cause") and one.sentence in unsure) for one in deciding)


def _is_disputed(first: Judgement, own: list[Judgement]) -> bool:
    if first.overruled_by == CONFLICT:
        return True
    is_denied = any(one.value == ABSENT and one.subtype == first.subtype for one in own) and not first.has("asked")
    is_said_to_differ = first.has("note.accounts_differ", "note.unresolved") and first.has(
        "note.hearsay", "note.own_word"
    )
    return first.value == PRESENT and (is_denied or is_said_to_differ)


def _may_be_over(one: Judgement, own: list[Judgement]) -> bool:
    """Whether it is not told in the present, and the note tells of an end or of better times."""
    is_now = one.has("told_in_present", "current", "goes_on", "asked")
    is_followed = any(other.place > one.place and other.value in {ABSENT, PAST} for other in own)
    has_end = one.has("note.risk_ended", "note.paid_up", "note.has_home", "note.reunited", "note.long_ago")
    return not is_now and (is_followed or has_end or one.has("later.nowadays", "next_sentence.nowadays"))
