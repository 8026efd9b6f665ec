"""Reads a nodule's size, lobe and density from its mention and those linked to it. One mention may list several."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import Frame, Word
from smokeext.engine.table import FactTable
from smokeext.findings.links import BESIDE, DESCRIBES, HELD, INFERRED, LOCATES, PART, PORTION
from smokeext.findings.mentions import PLACE, THING, Mention, word_of
from smokeext.findings.organs import Organs
from smokeext.findings.sizes import Size, SizeReader, around

_SIZE, _LOBE, _DENSITY, _CORE = "size", "lobe", "density", "core"  # the last is a solid component


@dataclass(frozen=True, repr=False)
class Traits:
    mm: float | None = None
    lobe: str | None = None
    density: str | None = None
    is_mean: bool = False
    is_several: bool = False
    lengths: frozenset[float] = frozenset()  # every current size that the report gives it
    size: Size | None = field(default=None, compare=False)

    def fits(self, other: "Traits") -> bool:
        pairs = ((self.mm, other.mm), (self.lobe, other.lobe), (self.density, other.density))
        return all(None in pair or pair[0] == pair[1] for pair in pairs)

    def repeats(self, mean: "Traits") -> bool:
        return not self.is_mean and self.mm in mean.lengths and replace(self, mm=None).fits(mean)

    def filled_from(self, other: "Traits") -> "Traits":
        sized = self if self.mm is not None else other
        return replace(sized, lobe=self.lobe or other.lobe, density=self.density or other.density)


class _Told(NamedTuple):
    kind: str
    value: Size | str
    by: Mention


class TraitReader:
    def __init__(self, lexicon: Lexicon, table: FactTable, organs: Organs) -> None:
        self._table, self._organs, self._sizes = table, organs, SizeReader(lexicon, table)
        self._densities = lexicon.tables["findings_density"]

    def of(self, nodule: Mention, heading: list[Word]) -> list[Traits]:
        parts = sorted(dict.fromkeys(_parts(nodule)), key=lambda one: (one.sentence.block.position, one.first))
        side = self._organs.side([word for one in parts for word in one.words]) or self._organs.side(heading)
        told = [said for one in parts for said in self._told(one, nodule, side)]
        in_rows = len({said.by.sentence for said in told if said.kind == _LOBE}) > 1
        is_several = in_rows or word_of(nodule.head).items[-1].word.endswith("s")
        if nodule.sentence.marked("respectively"):
            groups = _in_pairs(told)
        else:
            groups = _in_turn(told, nodule) if is_several else [told]
        setting = self._setting(nodule, heading, side) if all(said.kind != _LOBE for said in told) else None
        found = [replace(_traits(group), is_several=is_several) for group in groups]
        return [replace(one, lobe=one.lobe or setting) for one in found]

    def _setting(self, nodule: Mention, heading: list[Word], side: str) -> str | None:
        """The one lobe of its heading, or of a finding that it lies in: "within the RUL scar there is a nodule"."""
        leads_up = nodule.has("after.there", "after.relative", "after.verb", "after.be") and not nodule.has("after.and")
        before = nodule.sentence.words[nodule.sentence.statement_at(nodule.first).start : nodule.first]
        after = nodule.sentence.words[nodule.stop : nodule.head.clause.stop] * any(
            one.link == LOCATES for one in nodule.dependents
        )
        lobes = set(self._organs.lobes(before * leads_up) or self._organs.lobes(after) or self._organs.lobes(heading))
        return next((lobe for lobe in lobes if len(lobes) == 1 and lobe.startswith(side)), None)

    def _told(self, part: Mention, nodule: Mention, side: str) -> Iterator[_Told]:
        is_own = part is nodule or part.link != BESIDE
        for frame in part.frames:
            density = self._densities.get(frame.meaning) or self._densities.get(word_of(frame).text)
            if frame.meaning == "finding_size" and is_own and (size := self._sizes.size(frame, part)):
                yield _Told(_SIZE, size, part)
            elif density and self._table.row_for(
                _DENSITY, _features(frame, part, nodule) | ({"is_own"} if is_own else set())
            ):
                yield _Told(_DENSITY, density, part)
            elif density == "solid" and part.head.meaning == "finding_core" and not frame.has("negated"):
                yield _Told(_CORE, density, part)
        lobes = self._organs.lobes(part.words, side)
        if lobes and self._table.row_for(_LOBE, _features(part.frames[0], part, nodule)):
            yield from (_Told(_LOBE, lobe, part) for lobe in lobes)


def _features(frame: Frame, part: Mention, nodule: Mention) -> set[str]:
    """The frame's features, less a denial of the nodule's own words, which only bears on the nodule's status.

    In "no growth of the solid nodule" the nodule is still solid.
    """
    return set(around(frame, part)) - ({"negated", "before.negated"} if part is nodule else set())


def _parts(mention: Mention, seen: frozenset[Mention] = frozenset()) -> Iterator[Mention]:
    """The mention and the others that describe the same thing. Of a neighbouring finding, only its place counts."""
    yield mention
    seen |= {mention}
    for one in (one for one in mention.dependents if one not in seen):
        if one.link in {LOCATES, PART, DESCRIBES}:
            yield from _parts(one, seen)
        elif one.link == BESIDE and one.head.meaning != "nodule":
            yield from (part for part in _parts(one, seen) if part is one or part.kind == PLACE)
        elif one.link == BESIDE and mention.has("is_implied"):
            yield from _parts(one, seen)
    for owner in (owner for owner in mention.owners if owner not in seen):
        if owner.kind == PLACE and mention.link in {HELD, BESIDE}:
            yield from (owner, *(one for one in owner.dependents if one.link == PART))
        elif mention.link == PORTION or (mention.link == INFERRED and owner.kind == THING and owner.meaning("spot")):
            yield from _parts(owner, seen)


def _in_turn(told: list[_Told], nodule: Mention) -> list[list[_Told]]:
    """Splits a list into nodules: a repeated size, lobe or density starts the next. The head's traits are shared."""
    shared = [said for said in told if said.by is nodule and said.kind != _SIZE and not nodule.has("is_implied")]
    groups: list[list[_Told]] = [[]]
    for said in (said for said in told if said not in shared):
        if groups[-1] and _starts_next(said, groups[-1]):
            groups.append([])
        groups[-1].append(said)
    lobes = [said for said in told if said.kind == _LOBE]
    shared += lobes[:1] * (len({said.value for said in lobes}) == 1)
    return [group + [said for said in shared if all(own.kind != said.kind for own in group)] for group in groups]


def _starts_next(said: _Told, group: list[_Told]) -> bool:
    last = group[-1].by
    if said.by is not last and said.by.has("after.refers_back", "after.stop"):
        return True
    sentence = said.by.sentence
    is_row = sentence.marked("attribute", within=range(sentence.body)) or sentence.block.is_cell
    if (
        sentence is not last.sentence
        and not is_row
        and (sentence.block.line != last.sentence.block.line or said.by.has("after.refers_back"))
        and len(sentence.words) > 3
    ):
        return True
    if isinstance(said.value, Size) and "same_nodule" in said.value.row.adds:
        return False
    lists_lobes = said.by is last or (said.by.previous_in_list is last and not last.meaning("finding_size"))
    return any(own.kind == said.kind for own in group) and not (said.kind == _LOBE and lists_lobes)


def _in_pairs(told: list[_Told]) -> list[list[_Told]]:
    kinds = [
        [said for said in told if said.kind == kind and said.by.sentence is told[0].by.sentence]
        for kind in (_SIZE, _LOBE, _DENSITY)
    ]
    count = max(1, *map(len, kinds))
    return [[some[at % len(some)] for some in kinds if len(some) in {1, count}] for at in range(count)]


def _traits(group: list[_Told]) -> Traits:
    lobes, densities, cores = ({str(s.value) for s in group if s.kind == kind} for kind in (_LOBE, _DENSITY, _CORE))
    density = next((one for one in ("part_solid", "calcified", "solid", "ground_glass") if one in densities), None)
    if {"solid", "ground_glass"} <= densities or (cores and densities <= {"ground_glass"}):
        density = "part_solid"
    traits = Traits(lobe=lobes.pop() if len(lobes) == 1 else None, density=density)
    sizes = [said.value for said in group if isinstance(said.value, Size)]
    if not sizes:
        return traits
    size = min(sizes, key=lambda one: (int(one.row.gives), -one.mm))
    lengths = frozenset(one.mm for one in sizes)
    return replace(traits, mm=size.mm, is_mean="mean" in size.row.adds, lengths=lengths, size=size)
