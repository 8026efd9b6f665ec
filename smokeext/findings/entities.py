"""Turns linked mentions into the entities and relations of a graph."""

from collections.abc import Iterator, Sequence

from smokeext.engine.layout.view import View
from smokeext.engine.syntax import Frame
from smokeext.findings.anatomy import anatomy_of
from smokeext.findings.graph import LOCATED_AT, MODIFY, SUGGESTIVE_OF, Entity, Graph, Relation
from smokeext.findings.links import BESIDE, DESCRIBES, HELD, INFERRED, LOCATES, PART, PORTION
from smokeext.findings.mentions import PLACE, QUALITY, SIZE, THING, Mention, word_of
from smokeext.findings.status import Judge

PHRASE_RULE = "finding.phrase"
_Edge = tuple[Frame, Frame, str]


def graph_of(mentions: Sequence[Mention], judge: Judge, view: View) -> Graph:
    entities: dict[Frame, Entity] = {}
    for mention in mentions:
        for frame in mention.frames:
            start, end = view.in_note(*frame.span)
            entities[frame] = Entity(start, end, view.note[start:end], *_label(mention, frame, judge))
    # A table's heading is repeated in each of its rows, but is only one entity.
    distinct = sorted({one.start: one for one in entities.values()}.values(), key=lambda one: one.start)
    numbers = {one.start: number for number, one in enumerate(distinct)}
    relations: dict[tuple[int, int, str], Relation] = {}
    for mention in mentions:
        for edges, rule in ((_within(mention), PHRASE_RULE), (_to_owners(mention), mention.rule)):
            for one, other, label in edges:
                source, target = numbers[entities[one].start], numbers[entities[other].start]
                if source != target and _fits(distinct[source], distinct[target], label):
                    relations.setdefault((source, target, label), Relation(source, target, label, rule))
    return Graph(tuple(distinct), tuple(relations[key] for key in sorted(relations)))


def _fits(source: Entity, target: Entity, label: str) -> bool:
    """Whether the scheme allows this relation between their kinds."""
    are_anatomy = source.label.startswith("anatomy"), target.label.startswith("anatomy")
    return are_anatomy[0] == are_anatomy[1] if label == MODIFY else are_anatomy == (False, label == LOCATED_AT)


def _label(mention: Mention, frame: Frame, judge: Judge) -> tuple[str, tuple[str, ...]]:
    if frame.meaning == "finding_size":
        return f"{'anatomy' if _measured(mention).kind == PLACE else 'observation'}::measurement::present", (
            frame.rule,
        )
    kind = "observation" if frame in mention.observations else "anatomy"
    # A descriptor shares its head's status.
    judged = frame if kind == "observation" and mention.kind == PLACE else mention.head
    row = judge.row(mention, judged, kind)
    cues = [found.rule for name, found in judged.modifiers.items() if any(name in one for one in row.when)]
    return f"{kind}::{row.gives}", (row.id, frame.rule, *cues)


def _measured(mention: Mention) -> Mention:
    """The mention that a size measures. In "nodules: 4 mm RUL" that is the nodule, and not the lobe."""
    is_told_of_owner = mention.kind == SIZE or (mention.kind == PLACE and mention.link == LOCATES)
    return mention.owners[0] if is_told_of_owner and mention.owners else mention


def _findings(mention: Mention) -> list[Frame]:
    """The frames that represent the mention as an observation. For an organ, its descriptors: "enlarged nodes"."""
    if mention.kind != PLACE:
        return mention.heads
    return [frame for frame in mention.observations if not _graded(frame, mention)]


def _graded(frame: Frame, mention: Mention) -> Frame | None:
    """If the frame is an adverb, the word that it qualifies: "enlarged" in "mildly enlarged"."""
    classes = word_of(frame).classes
    is_adverb = classes.adverb and not (classes.adjective or classes.noun)
    return next((one for one in mention.observations if is_adverb and one.first == frame.stop), None)


def _within(mention: Mention) -> Iterator[_Edge]:
    yield from ((frame, head, MODIFY) for frame, head in anatomy_of(mention.frames).links)
    findings = _findings(mention)
    for frame in mention.observations:
        if frame in findings:
            yield from ((frame, site, LOCATED_AT) for site in mention.sites)
        else:
            yield frame, _graded(frame, mention) or mention.head, MODIFY
    for frame in mention.meaning("finding_size") if mention.kind != SIZE else ():
        yield frame, _measured(mention).head, MODIFY


def _to_owners(mention: Mention) -> Iterator[_Edge]:
    for owner in mention.owners:
        if mention.link == LOCATES and not _only_leads_to_organ(mention):
            yield from _located(owner, mention)
        elif mention.link == PART:
            inner, outer = (mention, owner) if mention.kind == SIZE else (owner, mention)
            yield from ((head, outer.head, MODIFY) for head in inner.heads)
            for located in owner.owners if _only_leads_to_organ(owner) and owner.link == LOCATES else ():
                yield from _located(located, mention)
        elif mention.link == DESCRIBES or (mention.link == HELD and not mention.sites):
            is_located = owner.kind == PLACE and mention.kind != SIZE
            for head in owner.heads:
                yield from ((frame, head, LOCATED_AT if is_located else MODIFY) for frame in _findings(mention))
                yield from ((site, head, MODIFY) for site in mention.sites if mention.kind == PLACE)
        elif mention.link == INFERRED:
            said = [one.head for one in owner.dependents if one.kind == QUALITY and one.link == DESCRIBES]
            sources = _findings(owner) + said * (owner.kind == PLACE)
            yield from ((source, mention.head, SUGGESTIVE_OF) for source in sources)
        elif mention.link == PORTION:
            yield owner.head, mention.head, MODIFY
        elif (
            mention.link == BESIDE
            and mention.head.meaning in {"finding_core", "finding_edge", "finding_end"}
            and owner.kind == THING
        ):
            yield mention.head, owner.head, MODIFY


def _only_leads_to_organ(mention: Mention) -> bool:
    """Whether it only names a part of the organ after it: "the superior segment of the lower lobe"."""
    is_aspect = mention.head.meaning in {"body_aspect", "body_position"}
    return is_aspect and any(one.link == PART for one in mention.dependents)


def _located(owner: Mention, place: Mention) -> Iterator[_Edge]:
    sources = owner.meaning("finding_end") or _findings(owner)
    yield from ((source, head, LOCATED_AT) for source in sources for head in place.heads)
    if not sources:
        yield from ((head, site, MODIFY) for head in place.heads for site in owner.heads)
