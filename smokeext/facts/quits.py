"""What the mentions of quitting, abstinence and relapse say."""

from smokeext.facts.types import Origin, Quit, Relapse, Strength, Told
from smokeext.mentions.kinds import ABSTINENCE
from smokeext.mentions.types import Found, Link, Statement
from smokeext.values.types import NOW, Amount, Between, Duration, Item, Quantity, Time, Vague, Value

_HAS_HAPPENED = frozenset(
    "before since after until upon on successful successfully sustained permanent maintained maintaining prior following".split()
)
_SUCCEEDED = frozenset({"managed", "able", "decided"})
_PICK_LIST = Duration(Amount(30, None), "day")


def time_of(value: Value | None) -> Time | None:
    return None if isinstance(value, Amount | Duration | Quantity) else value


def word_before(mention: Found, items: tuple[Item, ...]) -> str:
    index = mention.first - 1
    while index >= 0 and (
        items[index].word in {"his", "her", "a", "an", "the", "brief", "finally", "ultimately", "earlier", "final"}
        or (index and items[index].word == "to" and items[index - 1].word == "prior")
    ):
        index -= 1
    return items[index].word if index >= 0 else ""


def has_happened(mention: Found, statement: Statement) -> bool:
    """False for "to quit" and a bare "cessation", which name the idea and not the deed."""
    items = statement.passage.items
    before = word_before(mention, items)
    if mention.in_label:
        is_heading = (
            mention.evidence != mention.span and mention.kind == "quit" and not statement.passage.block.is_question
        )
        is_filled = len(items) > statement.passage.body and not statement.marked("blank")
        return (
            bool(mention.links)
            or (mention.answered and "affirmed" in mention.modifiers)
            or (is_heading and is_filled and not mention.modifiers and not statement.passage.field)
        )
    if before == "to":
        return "attempt" in mention.modifiers or (
            mention.first > 1
            and items[mention.first - 2].word in _SUCCEEDED
            and bool(mention.links or items[mention.first - 2].word != "decided")
        )
    if (
        mention.kind == "quitting"
        or items[mention.end - 1].word == "date"
        or items[mention.first].word in {"stop", "abstinence", "abstain", "cease"}
    ):
        is_dated = any(link.item.word != "<duration>" or mention.kind == "abstinent" for link in mention.links)
        return is_dated or before in _HAS_HAPPENED or "attempt" in mention.modifiers or "continued" in mention.modifiers
    return True


def read_quit(mention: Found, links: list[Link], statement: Statement, origin: Origin) -> Quit:
    items, modifiers = statement.passage.items, mention.modifiers
    is_verb = mention.kind in {"quit", "stop", "switch"}
    times: list[Told] = []
    length: Duration | None = None
    stretch: Between | None = None
    ended = mention.kind == "pause"
    for link in links:
        value = link.item.value
        if isinstance(value, Duration):
            if link.word in {"for", "in", "lasted", "over"} or (
                not link.word and (link.segment == mention.segment or mention.in_label or not is_verb)
            ):
                length = length or value
            ended = ended or link.word == "lasted"
        elif isinstance(value, Between):
            stretch, ended = (
                value,
                ended
                or (link.word == "from" and value.last != NOW)
                or (not is_verb and not mention.in_label and link.word != "since" and value.last != NOW),
            )
            times.append(Told(value.first if ended or value.last == NOW else value, (link.item.start, link.item.end)))
        elif time := time_of(value):
            if link.word == "until":
                ended = True
                stretch = Between(times[0].time, time) if times else Between(Vague(), time)
            elif (
                link.word not in {"by", "within", "before"}
                and getattr(time, "length", None) != _PICK_LIST
                and link.word != "as of"
            ):
                times.append(Told(time, (link.item.start, link.item.end)))
    is_final = any(
        m.means == "final"
        and abs(m.segment - mention.segment) <= (mention.kind != "stop")
        and -3 <= m.first - mention.first <= 8
        for m in statement.markers
    )
    is_attempt = "attempt" in modifiers and not is_final
    # "Was off them for ten years" and "quit for a year in 1990" tell of something finished.
    was = not is_verb and (
        items[mention.first].word in {"was", "abstained"}
        or modifiers.get("past") == "modifier.past"
        and "perfect" not in modifiers
        and "has" not in {i.word for i in items[: mention.first]}
    )
    ended = (
        ended
        or is_attempt
        or (
            length is not None
            and not length.up_to_now
            and (was or (is_verb and bool(times) and not is_final and not statement.passage.body))
        )
    )
    is_earlier = not is_final and (
        "prior" in modifiers
        or (is_verb and "had" in {item.word for item in items[max(0, mention.first - 2) : mention.first]})
    )
    is_sure = (
        bool(times or length)
        or mention.kind not in ABSTINENCE
        and mention.kind in {"quit", "stop", "quitting", "switch"}
    )
    is_stated = is_sure and not (
        is_earlier or mention.in_label or (is_verb and length) or mention.kind in {"habit", "quitting", "switch"}
    )
    return Quit(
        origin,
        "status.quit" if mention.kind in {"quit", "stop", "quitting", "switch"} else "status.abstinent",
        Strength.STATED if is_stated else Strength.IMPLIED,
        tuple(times),
        length,
        stretch,
        ended=ended,
        is_attempt=is_attempt,
        is_final=is_final,
        is_earlier=is_earlier,
        is_included=statement.marked("includes")
        or any(i.parts and i.parts[1:2] and i.parts[1].word == "of" for i in (link.item for link in links)),
        shows_use=is_sure and mention.kind != "quitting" or bool(times),
    )


def read_relapse(mention: Found, links: list[Link], statement: Statement, origin: Origin) -> Relapse:
    values = [(link.word, link.item.value) for link in links]
    time = next(
        (
            value.first if isinstance(value, Between) else time_of(value)
            for word, value in values
            if time_of(value) and word != "until"
        ),
        None,
    )
    after = next((value for word, value in values if isinstance(value, Duration) and word in {"after", "within"}), None)
    is_earlier = word_before(mention, statement.passage.items) in {
        "after",
        "despite",
        "following",
        "prior",
        "previous",
        "of",
    }
    return Relapse(origin, time, after, is_earlier)
