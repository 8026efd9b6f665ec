"""The size, lobe and density that a mention and its dependents give a nodule, or each nodule of a list."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from smokeext.engine.rulebook.kinds import TableRow
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import Frame, Sentence, Word
from smokeext.engine.table import FactTable
from smokeext.engine.values.libraries import millimetres
from smokeext.engine.values.types import Amount, Calendar
from smokeext.findings.links import BESIDE, DESCRIBES, HELD, INFERRED, LOCATES, PART, PORTION
from smokeext.findings.mentions import PLACE, THING, Mention, word_of
from smokeext.findings.organs import Organs
from smokeext.findings.values import unit_of

_LOOK_AROUND = 4  # words


@dataclass(frozen=True, repr=False)
class Traits:
    mm: float | None = None
    lobe: str | None = None
    density: str | None = None
    is_mean: bool = False
    is_several: bool = False
    lengths: frozenset[float] = frozenset()  # every present size that it was given
    grounds: tuple[tuple[Sentence, int, TableRow], ...] = ()  # of the size

    def fits(self, other: "Traits") -> bool:
        pairs = ((self.mm, other.mm), (self.lobe, other.lobe), (self.density, other.density))
        return all(None in pair or pair[0] == pair[1] for pair in pairs)

    def repeats(self, mean: "Traits") -> bool:
        return not self.is_mean and self.mm in mean.lengths and replace(self, mm=None).fits(mean)

    def filled_from(self, other: "Traits") -> "Traits":
        sized = self if self.mm is not None else other
        return replace(sized, lobe=self.lobe or other.lobe, density=self.density or other.density)


class _Size(NamedTuple):
    mm: float
    sentence: Sentence
    at: int
    row: TableRow  # it gives a rank, of which the lowest wins


_Told = tuple[str, _Size | str | None]  # a size, a lobe or a density


class TraitReader:
    def __init__(self, lexicon: Lexicon, table: FactTable, organs: Organs) -> None:
        self._table, self._organs = table, organs
        self._densities, self._units = lexicon.tables["findings_density"], lexicon.tables["findings_unit"]

    def of(self, mention: Mention, heading: list[Word]) -> list[Traits]:
        parts = sorted(dict.fromkeys(_parts(mention)), key=lambda one: one.frames[0].span)
        side = self._organs.side([word_of(f) for one in parts for f in one.frames]) or self._organs.side(heading)
        told = [(one, said) for one in parts for said in self._told(one, mention, side)]
        is_several = word_of(mention.head).items[-1].word.endswith("s") and word_of(mention.head).classes.plural
        is_several = is_several or len({one.sentence for one, (kind, _) in told if kind == "lobe"}) > 1
        groups = _in_pairs(told) if mention.sentence.marked("respectively") else _in_turn(told, mention, is_several)
        found = [replace(_traits(group), is_several=is_several) for group in groups]
        lobes = set(self._organs.lobes(heading))
        return [replace(one, lobe=one.lobe or lobes.copy().pop()) if len(lobes) == 1 else one for one in found]

    def _told(self, part: Mention, nodule: Mention, side: str) -> Iterator[_Told]:
        is_own = part is nodule or part.kind != THING or part.link in {INFERRED, PORTION} or part in nodule.owners
        is_detail = part.kind == THING and part.head.meaning == "finding_detail"
        for frame in part.frames:
            if frame.meaning == "finding_size" and is_own and (size := self._size(frame, part)):
                yield "size", size
            elif frame.meaning in self._densities and self._is_so(frame, part, is_own=is_own):
                yield "density", self._densities[frame.meaning]
        if is_detail and any(frame.meaning == "solid_density" and not frame.has("negated") for frame in part.frames):
            yield "core", None
        if not part.has("after.negated") or part is nodule:
            yield from (("lobe", lobe) for lobe in self._organs.lobes(list(map(word_of, part.frames)), side))

    def _is_so(self, frame: Frame, part: Mention, *, is_own: bool) -> bool:
        features = {*frame.modifiers, *_around(part.sentence, frame.first, part), *["is_own"] * is_own}
        return self._table.row_for("density", features) is not None

    def _size(self, frame: Frame, part: Mention) -> _Size | None:
        sentence, value = part.sentence, word_of(frame).value
        features = {*frame.modifiers, *_around(sentence, frame.first, part), f"in.{part.kind}"}
        row = self._table.row_for("size", features)
        mm = value.low if isinstance(value, Amount) else self._with_next_unit(sentence, frame.first)
        return _Size(mm, sentence, frame.first, row) if row and row.gives != "nothing" and mm else None

    def _with_next_unit(self, sentence: Sentence, index: int) -> float | None:
        number = sentence.words[index].items[0].parts[0].value
        units = (unit_of(word.items[0], self._units) for word in sentence.words[index + 1 :] if word.text == "<size>")
        unit = next(filter(None, units), None)
        return millimetres(number.low, unit) if unit and isinstance(number, Amount) else None


def _around(sentence: Sentence, index: int, part: Mention) -> Iterator[str]:
    """What stands just before and after, as far as the next size."""
    words = sentence.words
    sizes = [at for at, word in enumerate(words) if word.text == "<size>"]
    first = max([at + 1 for at in sizes if at < index], default=0)
    clause = sentence.clause_at(index)
    start = max(first, 0 if clause.first == sentence.body else clause.first)
    named = [at + 1 for at in range(start, part.first) if "nodule" in sentence.meanings(at, at + 1)]
    leading = [cue for cue in sentence.markers if max([start, *named]) <= cue.first < index]
    yield from (f"lead.{cue.means}" for cue in leading)
    timed = [cue.means for cue in leading if cue.means in {"was_size", "now_size", "still_size"}]
    yield from (f"last.{means}" for means in timed[-1:])
    yield from (f"at.{means}" for means in sentence.meanings(index, index + 1))
    yield from (f"before.{means}" for means in sentence.meanings(max(start, index - 1), index))
    stop = min([at for at in sizes if at > index] + [clause.stop, max(part.stop, index + 1) + _LOOK_AROUND])
    if not any(cue.means in {"measures_as", "still_size"} for cue in sentence.markers if index < cue.first < stop):
        yield from (f"trail.{means}" for means in sentence.meanings(index + 1, stop))
    yield from (f"next.{means}" for means in sentence.meanings(index + 1, index + 2))
    yield from ["dated"] * any(isinstance(word.value, Calendar) for word in words[index + 1 : stop])
    yield from ["after_size"] * bool(first)
    yield from ["before_size"] * any(at > index for at in sizes)
    yield from ["after_to"] * (index > 0 and words[index - 1].text in {"to", "->"} and bool(first))


def _parts(mention: Mention) -> Iterator[Mention]:
    yield mention
    for one in mention.dependents:
        if one.link in {LOCATES, PART, DESCRIBES}:
            yield from _parts(one)
        elif one.link == BESIDE:
            yield one
            yield from (inner for inner in one.dependents if inner.link == LOCATES)
    for owner in mention.owners:
        if owner.kind == PLACE and mention.link in {HELD, BESIDE}:
            yield from (owner, *(one for one in owner.dependents if one.link == PART))
        elif mention.link == PORTION or (mention.link == INFERRED and owner.head.meaning == "spot"):
            yield from _parts(owner)


def _in_turn(told: list[tuple[Mention, _Told]], nodule: Mention, is_several: bool) -> list[list[_Told]]:
    """In a list, a second size, lobe or density starts the next nodule."""
    if not is_several:
        return [[said for _, said in told]]
    shared = [said for part, said in told if part is nodule and said[0] != "size"]
    groups: list[list[_Told]] = [[]]
    last: Mention | None = None
    for part, (kind, value) in told:
        if part is nodule and kind != "size":
            continue
        is_again = any(kind == other and _is_peer(value, earlier) for other, earlier in groups[-1])
        is_singled_out = part is not last and part.has("after.refers_back") and bool(groups[-1])
        if (is_again and not (kind == "lobe" and _lists_lobes(part, last))) or is_singled_out:
            groups.append([])
        groups[-1].append((kind, value))
        last = part
    lobes = {value for _, (kind, value) in told if kind == "lobe"}
    shared += [("lobe", lobe) for lobe in lobes if len(lobes) == 1]
    kinds = [{kind for kind, _ in group} for group in groups]
    return [group + [said for said in shared if said[0] not in own] for group, own in zip(groups, kinds, strict=True)]


def _lists_lobes(part: Mention, last: Mention | None) -> bool:
    has_size = any(frame.meaning == "finding_size" for frame in part.frames)
    return part is last or (part.previous_in_list is last and not has_size)


def _is_peer(value: object, earlier: object) -> bool:
    return not isinstance(value, _Size) or not isinstance(earlier, _Size) or "same_nodule" not in value.row.adds


def _in_pairs(told: list[tuple[Mention, _Told]]) -> list[list[_Told]]:
    kinds = {kind: [said for _, said in told if said[0] == kind] for kind in ("size", "lobe", "density")}
    count = max(1, *map(len, kinds.values()))
    return [[some[at % len(some)] for some in kinds.values() if len(some) in {1, count}] for at in range(count)]


def _traits(group: list[_Told]) -> Traits:
    sizes = [value for _, value in group if isinstance(value, _Size)]
    lobes, densities = ({str(value) for kind, value in group if kind == name} for name in ("lobe", "density"))
    density = next((one for one in ("part_solid", "calcified") if one in densities), None)
    if {"solid", "ground_glass"} <= densities or (("core", None) in group and densities <= {"ground_glass"}):
        density = "part_solid"
    traits = Traits(lobe=lobes.pop() if len(lobes) == 1 else None, density=density or next(iter(densities), None))
    if not sizes:
        return traits
    size = min(sizes, key=lambda one: (int(one.row.gives), -one.mm))
    return replace(
        traits,
        mm=size.mm,
        is_mean="mean" in size.row.adds,
        lengths=frozenset(one.mm for one in sizes),
        grounds=((size.sentence, size.at, size.row),),
    )
