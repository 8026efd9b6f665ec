"""Reads when a quit, an abstinence or a relapse happened, and whether it lasted."""

from collections.abc import Sequence
from dataclasses import replace

from smokeext.engine.syntax import CONTRAST, TIME, Figure, Role, Slot
from smokeext.engine.values.types import NOW, Ago, Amount, AtEvent, Between, Calendar, Duration, Time, Vague, time_of
from smokeext.smoking.facts.said import ABSTINENCE, CIGARETTE, QUITS, REMARKS, Said, Statement
from smokeext.smoking.facts.types import Origin, Quit, Relapse, Strength, Told

_PICK_LIST = Ago(Duration(Amount(30, None), "day"))  # "quit more than 30 days ago" is a category, not a time
_NO_TIME_OF_QUIT = frozenset({Role.BY, Role.WITHIN, Role.BEFORE, Role.AS_OF})
_NOT_PLAIN_REPORTS = frozenset({"quitting", "switch", "last_cigarette", *REMARKS})
_FINAL_WITHIN = range(-3, 9)  # words from the verb


def read_quit(said: Said, figures: Sequence[Figure], statement: Statement, origin: Origin) -> Quit:
    is_deed = said.meaning in QUITS
    times, stretch = _times(said, figures)
    lengths = [
        figure for figure in figures if isinstance(figure.value, Duration) and _measures_abstinence(said, figure)
    ]
    lengths = [figure for figure in lengths if not (is_deed and _is_band(figure))]
    length = next((figure.value for figure in lengths if isinstance(figure.value, Duration)), None)
    if length and not is_deed and _is_milestone(said, lengths[0], figures):
        times = tuple(Told(AtEvent((), length, before=True, when=told.time), told.span) for told in times)
    is_final = _is_final(said, statement) and not (said.has("prior") and said.has("nominal"))  # "his earlier quit"
    is_attempt = said.has("attempt") and not (
        is_final or said.has("held") or (said.has("happened") and said.has("past"))
    )
    is_included = said.has("sentence.includes") or any(len(figure.item.parts) > 3 for figure in lengths)
    # "Was off them for ten years" and "quit for a year in 1990" tell of something finished.
    is_praised = said.has("happened") and not said.has("copular", "verb")  # "congratulated on a year off them"
    is_over = (not (is_deed or is_praised) and said.has("past") and not _lasts_to_the_story(said, statement)) or (
        is_deed and said.has("passive") and said.has("past") and bool(length)
    )
    is_over = is_over or any(figure.role is Role.AFTER and isinstance(figure.value, Duration) for figure in figures)
    is_spell = (
        is_deed
        and bool(times and lengths)
        and lengths[0].role is Role.LENGTH
        and not (is_final or said.has("in_label"))
    )
    is_closed = length is not None and not length.up_to_now and (is_over or is_included or is_spell)
    is_earlier = not is_final and (said.has("prior") or (is_deed and _is_long_past(said)))
    is_sure = is_deed or bool(times or length)
    # Abstinence since an event is weak evidence: a smoker in hospital also has had "no cigarettes since admission".
    is_plain_report = said.meaning not in _NOT_PLAIN_REPORTS and not said.has("gerund")
    is_plain_report = is_plain_report and not (is_deed and said.has("nominal") and said.meaning == "stop")
    is_plain_report = is_plain_report and (is_deed or not any(isinstance(told.time, AtEvent) for told in times))
    is_plain_report = is_plain_report and bool(times or said.frame.clause.joint is not TIME)  # "when she quit"
    is_stated = is_sure and is_plain_report and not (is_earlier or said.has("in_label") or (is_deed and length))
    return Quit(
        origin,
        "status.quit" if is_deed else "status.abstinent",
        Strength.STATED if is_stated else Strength.IMPLIED,
        times,
        length,
        stretch,
        ended=is_attempt or is_closed or stretch is not None or said.meaning == "pause",
        is_attempt=is_attempt,
        is_final=is_final,
        is_earlier=is_earlier,
        is_included=is_included,
        is_reported=said.has("verb") or not is_deed,
        is_kept_up=any(
            other.has("perfect") and (other.denied or other.meaning in ABSTINENCE) and other.meaning != "relapse"
            for other in statement.said
        ),
        shows_use=_names_smoking(said, statement)
        and (bool(times) or (is_sure and not said.has("gerund") and said.meaning != "quitting")),
    )


def _is_long_past(said: Said) -> bool:
    """True of "had quit" and "has quit before"."""
    return said.has("pluperfect") or (said.frame.features >= {"history", "verb"} and not said.figures)


def _is_milestone(said: Said, length: Figure, figures: Sequence[Figure]) -> bool:
    """In "celebrated five years smoke-free in May", the quit was five years before May."""
    dates = [figure for figure in figures if time_of(figure.value)]
    is_dated = len(dates) == 1 and dates[0].role in {Role.IN, Role.NONE} and dates[0].span[0] > said.frame.span[0]
    return (
        is_dated and not dates[0].is_detached and length.span[0] < said.frame.span[0] and said.has("under_other_verb")
    )


def _lasts_to_the_story(said: Said, statement: Statement) -> bool:
    """In a past-tense case report, "had been abstinent for 25 years" is still true, unless a "but" follows."""
    later = statement.sentence.clauses[said.frame.clause.number + 1 :]
    return said.has("pluperfect") and not any(clause.joint is CONTRAST for clause in later)


def _is_final(said: Said, statement: Statement) -> bool:
    sentence, frame = statement.sentence, said.frame
    near = (cue for cue in sentence.markers if cue.means == "final" and cue.first - frame.first in _FINAL_WITHIN)
    return any(
        clause is frame.clause
        or (abs(clause.number - frame.clause.number) == 1 and not any(f.word for f in clause.frames))
        for clause in (sentence.clause_at(cue.first) for cue in near)
    )


def _names_smoking(said: Said, statement: Statement) -> bool:
    """Whether the sentence itself names smoking. A bare "quit" is too weak to contradict "never smoked"."""
    return said.has("in_label") or any(
        other.product == CIGARETTE and other.slot is not Slot.INHERITED and (other is said or not other.has("never"))
        for other in statement.said
    )


def _measures_abstinence(said: Said, figure: Figure) -> bool:
    if figure.role is Role.NONE:
        return not figure.is_detached or said.has("in_label") or said.meaning not in QUITS
    is_after = figure.role is Role.AFTER and said.meaning not in QUITS
    return figure.role in {Role.LENGTH, Role.IN, Role.SINCE} or said.meaning == "pause" or is_after


def _times(said: Said, figures: Sequence[Figure]) -> tuple[tuple[Told, ...], Between | None]:
    """When the quit was, and the stretch that it lasted if it is told as one."""
    times: list[Told] = []
    stretch: Between | None = None
    for figure in figures:
        time, role = time_of(figure.value), figure.role
        if isinstance(time, Between):
            # "Quit from 1990 to 1995" is a break; "quit between 1990 and 1995" is a vague date.
            is_stretch = role is Role.FROM or not (said.meaning in QUITS or said.has("in_label") or role is Role.SINCE)
            is_stretch = is_stretch or said.has("goes_on")
            stretch = time if is_stretch and time.last != NOW else None
            times.append(Told(time.first if stretch or time.last == NOW else time, figure.span))
        elif time and role is Role.END and not said.has("sentence.correction"):
            stretch = Between(times[0].time if times else Vague(), time)
        elif role is Role.AFTER and said.meaning in QUITS and _is_bare_year(time):
            times.append(Told(Vague(), figure.span))
        elif time and (role not in _NO_TIME_OF_QUIT or _is_start(said, figure)) and time != _PICK_LIST:
            times.append(Told(replace(time, hedged=True) if said.has("hedged") else time, figure.span))
    return tuple(times), stretch


def _is_band(figure: Figure) -> bool:
    """Whether it is a pick list's category, such as "quit 15 years or more", and not a real length."""
    item = figure.item
    amount = item.value.amount if isinstance(item.value, Duration) else None
    is_open = amount is not None and amount.high is None and item.parts[0].word == "<duration>"
    return figure.role is Role.NONE and (is_open or item.rule == "duration.range")


def _is_start(said: Said, figure: Figure) -> bool:
    """Whether "as of" gives the start: "off them as of 5 months ago", "quit as of May".

    In "former smoker as of May" it is the day of recording.
    """
    if figure.role is not Role.AS_OF:
        return False
    is_own = said.meaning in QUITS and said.has("past") and 0 < figure.span[0] - said.frame.span[1] <= len(" as of ")
    return is_own or isinstance(figure.value, Ago)


def _is_bare_year(time: Time | None) -> bool:
    return isinstance(time, Calendar) and not (time.month or time.holiday or time.season)


def read_relapse(said: Said, figures: Sequence[Figure], origin: Origin) -> Relapse:
    time: Time | None = None
    after: Duration | None = None
    for figure in figures:
        value = figure.value
        if isinstance(value, AtEvent) and value.points_back_from is not None:
            after = value.offset
        elif isinstance(value, Duration):
            after = value if figure.role in {Role.AFTER, Role.WITHIN} else after
        elif figure.role is not Role.END:
            time = time or (value.first if isinstance(value, Between) else time_of(value))
    # The relapse came before the quit in "quit again after a relapse", but not in "stayed off until a relapse".
    is_earlier = said.has("nominal", "gerund") and said.has("happened", "history") and not said.has("leads_up_to")
    return Relapse(origin, time, after, is_earlier)
