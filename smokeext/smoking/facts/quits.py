"""What the mentions of quitting, abstinence and relapse say."""

from collections.abc import Sequence
from dataclasses import replace

from smokeext.engine.values.types import (
    NOW,
    Ago,
    Amount,
    AtEvent,
    Between,
    Calendar,
    Duration,
    Quantity,
    Time,
    Vague,
    Value,
)
from smokeext.mentions.kinds import ABSTINENCE, CIGARETTE, EVENTS, QUITS
from smokeext.mentions.types import Found, Link, Statement
from smokeext.smoking.facts.types import Origin, Quit, Relapse, Strength, Told

_PICK_LIST = Ago(Duration(Amount(30, None), "day"))  # "quit more than 30 days ago" is a category, not a time
_NAME_THE_IDEA = frozenset({"date", "stop", "abstinence", "abstain", "cease"})
_NO_TIME_OF_QUIT = frozenset({"by", "within", "before", "as of"})


def time_of(value: Value | None) -> Time | None:
    return None if isinstance(value, Amount | Duration | Quantity) else value


def has_happened(mention: Found, statement: Statement) -> bool:
    """False for "to quit" and a bare "cessation", which name the idea and not the deed."""
    if mention.in_label:
        passage = statement.passage
        is_filled = len(passage.items) > passage.body and not statement.marked("blank")
        is_heading = mention.kind == "quit" and mention.evidence != mention.span and not mention.modifiers
        is_heading = is_heading and is_filled and not (passage.field or passage.block.is_question)
        return bool(mention.links) or is_heading or (mention.answered and mention.has("affirmed"))
    if mention.has("attempt", "happened"):
        return True
    if statement.word(mention.first - 1) == "to" or (
        statement.word(mention.first - 1) == "the" and mention.words == ("quit",) and not mention.links
    ):
        return False
    if mention.kind == "quitting" or not _NAME_THE_IDEA.isdisjoint(mention.words):
        is_dated = any(link.item.word != "<duration>" or mention.kind == "abstinent" for link in mention.links)
        return is_dated or mention.has("continued", "reported")
    return True


def has_held(mention: Found, statement: Statement) -> bool:
    """Whether the attempt or the plan is said to have held."""
    held = next((m.first for m in statement.markers if m.means == "held" and m.first > mention.first), None)
    return held is not None and not any(m.kind in QUITS and mention.first < m.first < held for m in statement.mentions)


def is_plain_abstinence(mention: Found, statement: Statement) -> bool:
    """Whether it is "abstains" or "is tobacco-free", which a never-smoker might say too."""
    if mention.links or mention.in_label or statement.marked("since") or mention.has("current", "happened"):
        return False
    return mention.words == ("abstains",) or (
        mention.kind == "smoke_free" and statement.word(mention.first - 1) == "is"
    )


def is_instruction(mention: Found, statement: Statement) -> bool:
    """Whether it is "no smoking for two weeks", which looks ahead. A history would give years, or "the past"."""
    if mention.kind != "smoking" or statement.word(mention.first - 1) != "no" or statement.passage.field:
        return False
    lengths = [link.item.value for link in mention.links if link.word == "for"]
    return any(
        isinstance(length, Duration) and not length.up_to_now and length.years is not None and length.years.low < 0.3
        for length in lengths
    )


def is_abstinence(mention: Found, statement: Statement) -> bool:
    """Whether a denial tells of a quit, as "no cigarettes since 2010" does and "none in the past 30 days" does not."""
    block = statement.passage.block
    answers_since = any(link.word == "since" and link.item.start >= block.start for link in mention.links)
    if (mention.in_label and block.is_question and not answers_since) or (
        mention.has("lifetime") and not statement.marked("since")
    ):
        return False
    if not {"regular", "regularly"}.isdisjoint((statement.word(mention.first - 1), statement.word(mention.end))):
        return False
    for link in mention.links:
        value = link.item.value
        if not isinstance(value, Duration):
            if link.word in {"since", "after", "from"}:
                return True
        elif (
            link.word == "for"
            or statement.word(mention.first - 1) == "without"
            or (link.word == "in" and not value.up_to_now)
        ) and not mention.has("never"):
            return True
    following = [statement.word(mention.end + offset) for offset in range(4)]
    return "since" in following and "," not in following[: following.index("since")]


def read_quit(mention: Found, links: Sequence[Link], statement: Statement, origin: Origin) -> Quit:
    is_verb = mention.kind in QUITS
    times, stretch = _times(mention, links)
    lengths = [link for link in links if isinstance(link.item.value, Duration) and _measures_abstinence(mention, link)]
    length = next((link.item.value for link in lengths if isinstance(link.item.value, Duration)), None)
    is_final = any(
        m.means == "final" and -3 <= m.first - mention.first <= 8 and abs(m.segment - mention.segment) <= 1
        for m in statement.markers
    )
    has_managed = statement.word(mention.first - 2) in {"managed", "able"}
    is_attempt = mention.has("attempt") and not (is_final or has_managed or has_held(mention, statement))
    is_included = statement.marked("includes") or any(part.word == "of" for link in lengths for part in link.item.parts)
    # "Was off them for ten years" and "quit for a year in 1990" tell of something finished.
    was = (not is_verb and mention.has("past") and not mention.has("perfect", "present")) or mention.words[0] in {
        "was",
        "abstained",
    }
    was = was or any(link.word == "after" and isinstance(link.item.value, Duration) for link in links)
    is_closed = (
        length is not None
        and not length.up_to_now
        and (
            was
            or is_included
            or (is_verb and bool(times) and lengths[0].word == "for" and not (is_final or mention.in_label))
        )
    )
    is_earlier = not is_final and (mention.has("prior") or (is_verb and statement.word(mention.first - 1) == "had"))
    is_sure = is_verb or bool(times or length)
    is_plain_report = mention.kind not in {"habit", "quitting", "switch"} and mention.rule != "term.last_cigarette"
    # "No cigarettes since admission" is as true of a smoker on the ward.
    is_plain_report = is_plain_report and (is_verb or not any(isinstance(told.time, AtEvent) for told in times))
    is_stated = is_sure and is_plain_report and not (is_earlier or mention.in_label or (is_verb and length))
    # A "quit" that only borrows its product from another sentence proves too little to contradict "never smoked".
    names_smoking = (
        mention.in_label
        or mention.kind not in EVENTS
        or mention.names_product
        or any(m.product == CIGARETTE and m.kind not in EVENTS and not m.has("never") for m in statement.mentions)
    )
    return Quit(
        origin,
        "status.quit" if is_verb else "status.abstinent",
        Strength.STATED if is_stated else Strength.IMPLIED,
        times,
        length,
        stretch,
        ended=is_attempt
        or is_closed
        or stretch is not None
        or mention.kind == "pause"
        or any(link.word == "lasted" for link in links),
        is_attempt=is_attempt,
        is_final=is_final,
        is_earlier=is_earlier,
        is_included=is_included,
        is_kept_up=any(
            m.has("perfect") and (m.denied or m.kind in ABSTINENCE) and m.kind != "relapse" for m in statement.mentions
        ),
        shows_use=names_smoking and (bool(times) or (is_sure and mention.kind != "quitting")),
    )


def _measures_abstinence(mention: Found, link: Link) -> bool:
    if link.word:
        return (
            link.word in {"for", "in", "lasted", "over"}
            or mention.kind == "pause"
            or (link.word == "after" and mention.kind not in QUITS)
        )
    return link.segment == mention.segment or mention.in_label or mention.kind not in QUITS


def _times(mention: Found, links: Sequence[Link]) -> tuple[tuple[Told, ...], Between | None]:
    """When the quit was, and the stretch that it lasted if it is told as one."""
    times: list[Told] = []
    stretch: Between | None = None
    for link in links:
        time, span = time_of(link.item.value), (link.item.start, link.item.end)
        if isinstance(time, Between):
            # "Quit from 1990 to 1995" is a break; "quit between 1990 and 1995" is a vague date.
            is_stretch = link.word == "from" or not (mention.kind in QUITS or mention.in_label or link.word == "since")
            stretch = time if is_stretch and time.last != NOW else None
            times.append(Told(time.first if stretch or time.last == NOW else time, span))
        elif time and link.word == "until":
            stretch = Between(times[0].time if times else Vague(), time)
        elif link.word == "after" and mention.kind in QUITS and _is_bare_year(time):
            times.append(Told(Vague(), span))
        elif time and link.word not in _NO_TIME_OF_QUIT and time != _PICK_LIST:
            times.append(Told(replace(time, hedged=True) if mention.has("hedged") else time, span))
    return tuple(times), stretch


def _is_bare_year(time: Time | None) -> bool:
    return isinstance(time, Calendar) and not (time.month or time.holiday or time.season)


def read_relapse(mention: Found, statement: Statement, origin: Origin) -> Relapse:
    time: Time | None = None
    after: Duration | None = None
    for link in mention.links:
        value = link.item.value
        if isinstance(value, AtEvent) and value.points_back_from is not None:
            after = value.offset
        elif isinstance(value, Duration):
            after = value if link.word in {"after", "within"} else after
        elif link.word != "until":
            time = time or (value.first if isinstance(value, Between) else time_of(value))
    leading = {statement.word(mention.first - back) for back in (1, 2, 3)}
    is_noun = mention.words[0] in {"relapse", "relapses", "resumption"} or mention.words[0].endswith("ing")
    is_earlier = is_noun and mention.has("happened", "history") and leading.isdisjoint({"before", "until", "to"})
    return Relapse(origin, time, after, is_earlier)
