"""Picks the mentions that are about the patient's own cigarettes, and says why the others are not."""

from collections.abc import Sequence

from smokeext.engine.values.types import Quantity
from smokeext.mentions.kinds import CIGARETTE, EVENTS, GENERIC, OTHER_PRODUCTS, QUITS
from smokeext.mentions.types import Found, Statement
from smokeext.smoking.facts.types import Aside

_OTHER_TOBACCO = frozenset({"cigar", "pipe", "smokeless", "cannabis", "vape"})
_SMOKING_WORDS = frozenset({"cigarette", "smoking", "smoke", "smoked", "smoker", "tobacco"})
_LIMITS = frozenset({"threshold", "cutoff", "criterion", "requirement"})
_THRESHOLDS = frozenset({20, 30})


def own_mentions(statements: Sequence[Statement], asides: list[Aside]) -> list[list[Found]]:
    other_only = _only_another_product(statements)
    # In a note that never ties cigarettes to the patient, a bare "quit" is about something else.
    is_tied = any(_ties(mention, statement) for statement in statements for mention in statement.mentions)
    kept: list[list[Found]] = []
    for statement in statements:
        kept.append([])
        criteria = _criteria(statement) if statement.marked("criteria") else []
        for mention in statement.mentions:
            if mention.is_object or (mention.product == CIGARETTE and not mention.person and not is_tied):
                continue
            if mention.product != CIGARETTE:
                if mention.kind not in OTHER_PRODUCTS or mention.product not in {"alcohol", "other"}:
                    asides.append(_aside(mention, "aside.other_product", mention.product))
            elif (
                "people" in mention.modifiers
                or mention in criteria
                or (statement.passage.block.section == "education" and mention.person)
            ):
                asides.append(_aside(mention, "aside.boilerplate"))
            elif mention.person:
                asides.append(_aside(mention, "aside.other_person", f"the {mention.person}'s"))
            elif other_only and not mention.names_product and not _is_denial(mention):
                asides.append(_aside(mention, "aside.only_other_product"))
            else:
                kept[-1].append(mention)
    return kept


def _aside(mention: Found, rule: str, detail: str = "") -> Aside:
    topic = (
        "quit_date"
        if mention.kind in QUITS
        else "pack_years"
        if mention.kind in {"rate", "total"}
        else "smoking_status"
    )
    end = max([mention.evidence[1], *[link.item.end for link in mention.links]])
    return Aside(topic, rule, (mention.evidence[0], end), detail)


def _ties(mention: Found, statement: Statement) -> bool:
    if mention.product != CIGARETTE or mention.person:
        return False
    if mention.kind not in EVENTS or mention.in_label or not _SMOKING_WORDS.isdisjoint(mention.words):
        return True
    # "His wife smoked; he never did", "his wife quit smoking in 2010, and he quit in 2014".
    is_parallel = mention.kind in QUITS and any(
        other.person and other.kind in QUITS and other.product == CIGARETTE for other in statement.mentions
    )
    return is_parallel or (mention.kind in {"start", "habit"} and mention.has("never"))


def _is_denial(mention: Found) -> bool:
    return mention.kind == "nonsmoker" or not {"negated", "never"}.isdisjoint(mention.modifiers)


def _criteria(statement: Statement) -> list[Found]:
    """A programme's thresholds, and the whole of its rule where that is quoted."""
    items = statement.passage.items
    thresholds = []
    for mention in statement.mentions:
        value = items[mention.first].value
        if mention.kind == "total" and isinstance(value, Quantity) and value.amount:
            is_bound = value.amount.high is None or value.amount.low == 0
            is_named = any(
                m.means == "criteria"
                and (
                    0 <= mention.span[0] - m.span[1] <= 2
                    or (m.first == mention.end and statement.word(m.first) in _LIMITS)
                )
                for m in statement.markers
            )
            if (is_bound or is_named) and (value.amount.high or value.amount.low) in _THRESHOLDS:
                thresholds.append(mention)
        elif mention.kind in QUITS and any(link.word == "within" for link in mention.links):
            thresholds.append(mention)
    offers_choice = any(
        items[m.first - 1].word == "or" or (m.end < len(items) and items[m.end].word == "or")
        for m in statement.mentions
    )
    return list(statement.mentions) if offers_choice and thresholds else thresholds


def _only_another_product(statements: Sequence[Statement]) -> bool:
    """Whether the note's "smoker" and "tobacco" are shown to mean something other than cigarettes."""
    shown = has_other = has_other_tobacco = cigarettes_denied = never_smoked = False
    for statement in statements:
        mentions = [mention for mention in statement.mentions if not mention.person]
        for index, mention in enumerate(mentions):
            if (
                mention.product == CIGARETTE
                and (mention.names_product or mention.kind == "rate")
                and mention.kind != "medicine"
            ):
                is_unsaid = "uncertain" in mention.modifiers or (
                    mention.in_label and not mention.answered and not mention.links
                )
                if _is_denial(mention):
                    cigarettes_denied = True
                elif not (is_unsaid or mention.is_object):
                    return False
            elif mention.kind in GENERIC and (
                mention.has("never") or (mention.kind == "nonsmoker" and mention.has("lifetime"))
            ):
                never_smoked = True
            elif (
                mention.kind in _OTHER_TOBACCO
                and not _is_denial(mention)
                and not (mention.in_label and not mention.answered)
            ):
                has_other, has_other_tobacco = True, has_other_tobacco or mention.kind != "vape"
                shown = shown or _names_the_product(statement, mention, mentions[index - 1] if index else None)
    return shown or (has_other and cigarettes_denied) or (has_other_tobacco and never_smoked)


def _names_the_product(statement: Statement, mention: Found, previous: Found | None) -> bool:
    passage = statement.passage
    if passage.field and passage.field.means == "product":
        return True
    if any(m.means == "only" and m.segment == mention.segment for m in statement.markers) and mention.kind != "vape":
        return not ("current" in mention.modifiers or "now" in {item.word for item in passage.items})
    if previous is None or previous.kind not in GENERIC or _is_denial(previous) or previous.product != CIGARETTE:
        return False
    # "Current smoker (cigars)", "Tobacco: yes, pipe".
    between = {item.word for item in passage.items[previous.end : mention.first]}
    is_noun = not passage.items[mention.first].word.endswith(("es", "ws", "ps", "ing"))
    return (
        is_noun
        and mention.kind != "vape"
        and between <= {",", "(", "-", ":", "of", "use", "status", "yes", "current", "former", "a", "<number>"}
    )
