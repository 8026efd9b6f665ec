"""Turns linked mentions into the entities and relations of a graph."""

from collections.abc import Iterator, Sequence

from smokeext.engine.layout.view import View
from smokeext.engine.rulebook.kinds import TableRow
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import Frame
from smokeext.engine.table import FactTable
from smokeext.findings.graph import LOCATED_AT, MODIFY, SUGGESTIVE_OF, Entity, Graph, Relation
from smokeext.findings.links import BESIDE, DESCRIBES, HELD, INFERRED, LOCATES, PART, PORTION
from smokeext.findings.mentions import PLACE, QUALITY, SIZE, THING, Mention, anatomy_links, has_trait, word_of

PHRASE_RULE = "finding.phrase"
_Edge = tuple[Frame, Frame, str]


class Judge:
    """Looks up whether a mention is present, absent or uncertain."""

    def __init__(self, lexicon: Lexicon, table: FactTable) -> None:
        self._table, self._natures = table, lexicon.lists["findings_nature"]

    def row(self, mention: Mention, frame: Frame, head: str = "observation") -> TableRow:
        row = self._table.row_for(head, {*mention.features, *self._features(mention, frame)})
        assert row is not None  # the last row for each head has no condition
        return row

    def _features(self, mention: Mention, frame: Frame) -> Iterator[str]:
        yield from frame.modifiers
        yield f"link.{mention.link}"
        denial, doubt = (frame.modifiers.get(name) for name in ("negated", "uncertain"))
        clause = mention.sentence.span_of(frame.clause.first, frame.clause.stop)
        if denial and denial.span:
            yield "denied_after" if denial.span[0] > frame.span[0] else "denied_before"
            if doubt and doubt.span and denial.span[0] < clause[0] <= doubt.span[0]:
                yield "doubted_afresh"
        first = mention.frames[0]
        if doubt and first is not frame and word_of(first).text in self._natures and mention.link != INFERRED:
            yield "doubt_of_nature"
        if listed := mention.previous_in_list:
            yield from (f"listed.{name}" for name in listed.head.modifiers)


def graph_of(mentions: Sequence[Mention], judge: Judge, view: View) -> Graph:
    entities: dict[Frame, Entity] = {}
    for mention in mentions:
        for frame in mention.frames:
            label, rules = _label(mention, frame, judge)
            start, end = view.in_note(*frame.span)
            entities[frame] = Entity(start, end, view.note[start:end], label, rules)
    # A table's heading stands in each of its rows, and is one entity.
    distinct = sorted({(one.start, one.end): one for one in entities.values()}.values(), key=lambda one: one.start)
    numbers = {(one.start, one.end): number for number, one in enumerate(distinct)}
    relations: dict[tuple[int, int, str], Relation] = {}
    for mention in mentions:
        for edges, rule in ((_within(mention), PHRASE_RULE), (_to_owners(mention), mention.rule)):
            for *ends, label in edges:
                source, target = (numbers[entities[end].start, entities[end].end] for end in ends)
                if source != target:
                    relations.setdefault((source, target, label), Relation(source, target, label, rule))
    return Graph(tuple(distinct), tuple(relations[key] for key in sorted(relations)))


def _label(mention: Mention, frame: Frame, judge: Judge) -> tuple[str, tuple[str, ...]]:
    if frame.meaning == "finding_size":
        measured = mention.owners[0] if mention.kind == SIZE and mention.owners else mention
        return f"{'anatomy' if measured.kind == PLACE else 'observation'}::measurement::present", (frame.rule,)
    is_anatomy = has_trait(frame, "anatomy") or frame in mention.sites
    kind = "anatomy" if is_anatomy else "observation"
    # A descriptor shares its head's status.
    judged = mention.head if is_anatomy or mention.kind != PLACE else frame
    row = judge.row(mention, judged, kind)
    cues = [found.rule for name, found in judged.modifiers.items() if any(name in one for one in row.when)]
    return f"{kind}::{row.gives}", (row.id, frame.rule, *cues)


def _observed(mention: Mention) -> list[Frame]:
    """What stands for the mention as an observation. Of an organ, those are its descriptors: "enlarged nodes"."""
    if mention.kind != PLACE:
        return mention.heads
    own = [frame for frame in mention.with_trait("observation") if frame not in mention.sites]
    return [frame for frame in own if frame.meaning != "finding_size" and not _is_adverb(frame, mention)]


def _is_adverb(frame: Frame, mention: Mention) -> bool:
    classes = word_of(frame).classes
    following = [one for one in mention.with_trait("observation") if one.first == frame.stop]
    return classes.adverb and not (classes.adjective or classes.noun) and bool(following)


def _within(mention: Mention) -> Iterator[_Edge]:
    yield from ((frame, head, MODIFY) for frame, head in anatomy_links(mention.frames))
    observed = _observed(mention)
    for frame, after in zip(mention.frames, [*mention.frames[1:], None], strict=False):
        if has_trait(frame, "anatomy") or frame in mention.sites or mention.kind == SIZE:
            continue
        if frame in observed:
            yield from ((frame, site, LOCATED_AT) for site in mention.sites)
        else:
            yield frame, after if after and _is_adverb(frame, mention) else mention.head, MODIFY


def _to_owners(mention: Mention) -> Iterator[_Edge]:
    for owner in mention.owners:
        if mention.link == LOCATES and not _only_leads_to_organ(mention):
            yield from _located(owner, mention)
        elif mention.link == PART:
            yield from ((head, mention.head, MODIFY) for head in owner.heads)
            for located in owner.owners if _only_leads_to_organ(owner) and owner.link == LOCATES else ():
                yield from _located(located, mention)
        elif mention.link in {DESCRIBES, HELD}:
            is_located = owner.kind == PLACE and mention.kind != SIZE
            if mention.kind == PLACE and not is_located:
                continue
            label = LOCATED_AT if is_located else MODIFY
            sources = _observed(mention) if mention.link == HELD or mention.kind != PLACE else mention.heads
            label = MODIFY if mention.kind == PLACE and mention.link == DESCRIBES else label
            if not (mention.link == HELD and mention.sites):
                yield from ((source, head, label) for source in sources for head in owner.heads)
        elif mention.link == INFERRED:
            yield from ((source, mention.head, SUGGESTIVE_OF) for source in _findings_of(owner))
        elif mention.link == PORTION:
            yield owner.head, mention.head, MODIFY
        elif mention.link == BESIDE and mention.head.meaning == "finding_detail" and owner.kind == THING:
            yield mention.head, owner.head, MODIFY


def _only_leads_to_organ(mention: Mention) -> bool:
    """As "the superior segment" does, before "of the lower lobe"."""
    is_aspect = mention.head.meaning in {"body_aspect", "body_position"}
    return is_aspect and any(one.link == PART for one in mention.dependents)


def _findings_of(mention: Mention) -> list[Frame]:
    """Of an organ, what was said of it."""
    said = [one for one in mention.dependents if one.kind == QUALITY and one.link == DESCRIBES]
    return _observed(mention) + [one.head for one in said if mention.kind == PLACE]


def _located(owner: Mention, place: Mention) -> Iterator[_Edge]:
    sources = _observed(owner)
    yield from ((source, head, LOCATED_AT) for source in sources for head in place.heads)
    if not sources and owner.kind == PLACE:
        yield from ((head, site, MODIFY) for head in place.heads for site in owner.heads)
