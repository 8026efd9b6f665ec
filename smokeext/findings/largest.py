"""Finds a report's largest nodule, allowing for one nodule being described more than once."""

from dataclasses import dataclass, replace

from smokeext.engine.rulebook.kinds import TableRow
from smokeext.findings.mentions import Mention
from smokeext.findings.traits import Traits
from smokeext.findings.zones import Placed


@dataclass(eq=False, repr=False)
class Nodule:
    mention: Mention
    placed: Placed
    row: TableRow  # its `gives` is the status
    traits: Traits

    @property
    def status(self) -> str:
        return self.row.gives

    @property
    def words(self) -> range:
        return range(self.mention.first, self.mention.stop)


def as_retold(nodule: Nodule, last: Nodule) -> Nodule:
    """Gives a bare "the nodule" the lobe and the density of the nodule just before it."""
    is_near = nodule.placed.sentence.block.position - last.placed.sentence.block.position <= 1
    is_bare = nodule.mention.has("after.the") and not nodule.mention.sites and not nodule.traits.lobe
    if not (is_near and is_bare) or last.traits.is_several or nodule.placed.addendum:
        return nodule
    return replace(
        nodule,
        traits=replace(nodule.traits, lobe=last.traits.lobe, density=nodule.traits.density or last.traits.density),
    )


def as_amended(nodules: list[Nodule]) -> list[Nodule]:
    """Applies the addenda. Each replaces what it says about a nodule, and keeps that nodule's other traits."""
    kept = [one for one in nodules if not one.placed.addendum]
    for new in sorted((one for one in nodules if one.placed.addendum), key=lambda one: one.placed.addendum):
        seen = [one for one in kept if one.status != "absent" and one.placed.addendum < new.placed.addendum]
        if old := _meant(new, seen):
            kept = [one for one in kept if one not in seen or not one.traits.fits(old.traits)]
            new = replace(new, traits=new.traits.filled_from(old.traits))
        kept.append(new)
    return kept


def _meant(new: Nodule, seen: list[Nodule]) -> Nodule | None:
    """The earlier nodule that an addendum refers to. None if it describes a new one."""
    is_correction = new.placed.sentence.marked("correction", "wrong") or new.mention.has("is_implied")
    is_definite = is_correction or new.mention.has("after.the", "after.refers_back")
    if not is_definite and (new.mention.has("after.a", "after.there") or not new.traits.lobe):
        return None
    in_its_lobe = [one for one in seen if new.traits.lobe and one.traits.lobe == new.traits.lobe]
    of_its_size = [one for one in seen if new.traits.mm and one.traits.mm == new.traits.mm]
    return largest_of(of_its_size or in_its_lobe or seen * is_definite)


def largest_of(nodules: list[Nodule]) -> Nodule | None:
    """The largest nodule, completed from other mentions of it, as in the impression.

    If none has a size, there is an answer only when all the mentions could be one nodule.
    """
    if not nodules:
        return None
    told = list(dict.fromkeys(one.traits for one in nodules))
    means = [traits for traits in told if traits.is_mean]
    # A nodule with a mean diameter is often mentioned again by its longest one. That is not a larger nodule.
    sized = [one for one in nodules if one.traits.mm is not None and not any(map(one.traits.repeats, means))]
    if not sized and not all(one.fits(other) for one in told for other in told):
        return None
    best = max(sized, key=lambda one: one.traits.mm or 0) if sized else nodules[0]
    traits = best.traits
    is_alone = all(other.fits(traits) for other in told)
    for other in told:
        is_same = is_alone or other.mm == traits.mm or (other.lobe is not None and other.lobe == traits.lobe)
        if is_same and other.fits(traits) and not (other.is_several and other.mm != traits.mm):
            traits = traits.filled_from(other)
    return replace(best, traits=traits)
