"""The lung nodules among a report's mentions, and the largest of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from smokeext.engine.rulebook.kinds import TableRow
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import Word
from smokeext.engine.table import FactTable
from smokeext.findings.entities import Judge
from smokeext.findings.grounds import Trace
from smokeext.findings.links import BESIDE, DESCRIBES, HELD, INFERRED, LOCATES, PART, PORTION
from smokeext.findings.mentions import PLACE, THING, Mention, word_of
from smokeext.findings.organs import Organs
from smokeext.findings.traits import TraitReader, Traits
from smokeext.findings.zones import Placed

_STATUSES = ("present", "uncertain", "absent")


@dataclass(eq=False, repr=False)
class _Nodule:
    mention: Mention
    placed: Placed
    row: TableRow
    traits: Traits = field(default_factory=Traits)

    @property
    def status(self) -> str:
        return self.row.gives

    @property
    def words(self) -> range:
        return range(self.mention.first, self.mention.stop)


class NoduleReader:
    def __init__(self, lexicon: Lexicon, table: FactTable, judge: Judge, organs: Organs) -> None:
        self._table, self._judge, self._organs = table, judge, organs
        self._traits = TraitReader(lexicon, table, organs)

    def fields(
        self,
        linked: Sequence[tuple[Placed, list[Mention]]],
        headings: Sequence[list[Word]],
        exam: str | None,
        trace: Trace,
    ) -> dict[str, Any]:
        nodules: list[_Nodule] = []
        for (placed, mentions), heading in zip(linked, headings, strict=True):
            for mention in (one for one in mentions if one.kind == THING and placed.tells_findings):
                features = {f"exam.{exam}", f"zone.{placed.zone}", *self._features(mention, heading, nodules)}
                row = self._table.row_for("nodule", features)
                if row and row.gives == "nothing":
                    trace.add("nodule", "set_aside", row, placed.sentence, range(mention.first, mention.stop))
                    if "unknown_place" in row.adds:
                        trace.flag("nodule", "unknown_place", placed.sentence, range(mention.first, mention.stop))
                elif row and row.gives != "none":
                    nodules += [_Nodule(mention, placed, row, one) for one in self._traits.of(mention, heading)]
        nodules = _as_amended(nodules)
        status = next((status for status in _STATUSES if any(one.status == status for one in nodules)), None)
        if status is None:
            return {}
        seen = [one for one in nodules if one.status != "absent"]
        largest = _largest(seen)
        shown = largest if largest and largest.status == status else next(n for n in nodules if n.status == status)
        trace.add("nodule", "decided", shown.row, shown.placed.sentence, shown.words, whole=True)
        traits = largest.traits if largest else Traits()
        for sentence, index, row in traits.grounds:
            trace.add("nodule", "supported", row, sentence, range(index, index + 1))
        return {
            "nodule": status,
            "largest_nodule_mm": traits.mm,
            "largest_nodule_lobe": traits.lobe,
            "largest_nodule_density": traits.density,
        }

    def _features(self, mention: Mention, heading: list[Word], earlier: list[_Nodule]) -> Iterator[str]:
        sentence, head = mention.sentence, mention.head
        yield from mention.features
        yield from (f"has.{frame.meaning}" for frame in mention.frames)
        yield from (f"sentence.{means}" for means in sentence.meanings())
        yield from (f"lead.{means}" for means in sentence.meanings(head.clause.first, mention.first))
        yield from (f"next.{means}" for means in sentence.meanings(mention.stop, mention.stop + 1))
        yield from (f"link.{mention.link}", f"judged.{self._judge.row(mention, head).gives}")
        yield from ["is_numbered"] * sentence.marked("numbered", within=range(mention.first, mention.stop))
        yield from ["is_blank"] * (len(sentence.words) <= max(sentence.body, mention.stop) and not mention.dependents)
        places = list(_places(mention))
        own = self._organs.of_frames(mention.frames)
        # The last word names the place in "adrenal nodule" and in "pleural-based lung nodule".
        organs = own[-1:] or [organ for place in places for organ in self._organs.of_frames(place.frames)]
        organs = organs or self._organs.of_words(heading)
        yield from (f"in.{organ}" for organ in organs)
        yield from ["in.lobe"] * any(self._organs.lobes(list(map(word_of, place.frames))) for place in places)
        yield from ["in.unknown"] * any(place.head.meaning == "unlisted_finding" for place in places[:1])
        for one in mention.dependents:
            if one.link == INFERRED and one.kind == THING:
                yield from ["explained"] * (self._judge.row(one, one.head).gives == "present")
                yield from (f"inferred.{one.head.meaning}", *(f"inferred.{frame.meaning}" for frame in one.frames))
        for owner in mention.owners if mention.link == INFERRED else ():
            yield from (f"source.{organ}" for organ in self._organs.of_frames(owner.frames))
            yield from (f"source.{organ}" for one in _places(owner) for organ in self._organs.of_frames(one.frames))
            yield f"source.{owner.head.meaning}"
        yield from (f"after_nodule.{one.status}" for one in earlier[-1:])


def _places(mention: Mention) -> Iterator[Mention]:
    """Those that it is in, the nearest first. A portion's are those of the whole."""
    for one in mention.dependents:
        if one.link in {LOCATES, PART} or (one.link == DESCRIBES and one.kind == PLACE):
            yield one
            yield from _places(one)
    for owner in mention.owners:
        if mention.link == HELD or (mention.link == BESIDE and owner.kind == PLACE):
            yield owner
        elif mention.link == PORTION:
            yield from _places(owner)


def _as_amended(nodules: list[_Nodule]) -> list[_Nodule]:
    """An addendum changes what it says of a nodule, and leaves the rest."""
    kept = [one for one in nodules if not one.placed.addendum]
    for new in sorted((one for one in nodules if one.placed.addendum), key=lambda one: one.placed.addendum):
        seen = [one for one in kept if one.status != "absent" and one.placed.addendum < new.placed.addendum]
        same = [one for one in seen if new.traits.lobe in {None, one.traits.lobe} or one.traits.lobe is None]
        is_correction = new.placed.sentence.marked("correction", "wrong", "replaces") or new.mention.has("after.the")
        main = _largest(same if any(one.traits.lobe for one in same) or not is_correction else seen)
        is_new = new.mention.has("after.a", "after.there") and not new.placed.sentence.marked("correction", "wrong")
        if (
            main is None
            or is_new
            or (new.status == "absent" and not new.mention.has("after.the") and not new.traits.lobe)
        ):
            kept.append(new)
            continue
        kept = [one for one in kept if one not in seen or not _may_be_one(one, main)]
        kept.append(replace(new, traits=new.traits.filled_from(main.traits)))
    return kept


def _may_be_one(one: _Nodule, other: _Nodule) -> bool:
    return one.traits.fits(other.traits)


def _largest(nodules: list[_Nodule]) -> _Nodule | None:
    """Retellings of it, as in the impression, fill in what it lacks. With no size, it must be the only one."""
    if not nodules:
        return None
    means = [one.traits for one in nodules if one.traits.is_mean]
    # A nodule with a mean diameter is often told again by its longest one.
    sized = [one for one in nodules if one.traits.mm is not None and not any(map(one.traits.repeats, means))]
    best = max(sized, key=lambda one: one.traits.mm or 0) if sized else nodules[0]
    if not sized and not all(one.traits.fits(other.traits) for one in nodules for other in nodules):
        return None
    traits = best.traits
    alone = all(one.traits.fits(traits) for one in nodules)
    for one in nodules:
        is_same = one.traits.mm == traits.mm or (one.traits.lobe and one.traits.lobe == traits.lobe) or alone
        if is_same and one.traits.fits(traits) and not (one.traits.is_several and one.traits.mm != traits.mm):
            traits = traits.filled_from(one.traits)
    return replace(best, traits=traits)
