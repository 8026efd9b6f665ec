"""Finds the lung nodules among a report's mentions."""

from collections.abc import Iterator, Sequence
from typing import Any

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import PREPOSITION, Word
from smokeext.engine.table import FactTable
from smokeext.findings.grounds import Trace
from smokeext.findings.largest import Nodule, as_amended, as_retold, largest_of
from smokeext.findings.links import BESIDE, DESCRIBES, HELD, INFERRED, LOCATES, PART, PORTION
from smokeext.findings.mentions import PLACE, THING, Mention
from smokeext.findings.organs import BODY, Organs
from smokeext.findings.status import Judge
from smokeext.findings.traits import TraitReader, Traits
from smokeext.findings.zones import Placed

_OPENING = 6  # words
_STATUSES = ("present", "uncertain", "absent")


class NoduleReader:
    def __init__(self, lexicon: Lexicon, table: FactTable, judge: Judge, organs: Organs) -> None:
        self._table, self._judge, self._organs = table, judge, organs
        self._traits = TraitReader(lexicon, table, organs)

    def nodules(
        self,
        linked: Sequence[tuple[Placed, list[Mention]]],
        headings: Sequence[list[Word]],
        context: set[str],
        title: int,
        trace: Trace,
    ) -> list[Nodule]:
        nodules: list[Nodule] = []
        for number, ((placed, mentions), heading) in enumerate(zip(linked, headings, strict=True)):
            shared = {
                *context,
                f"zone.{placed.zone}",
                *["in_addendum"] * bool(placed.addendum),
                *["in_title"] * (number == title),
            }
            before = linked[number - 1][0].sentence if number else None
            earlier = before.words if before and before.block.line == placed.sentence.block.line else []
            for mention in (one for one in mentions if one.kind == THING and placed.tells_findings):
                features = shared | {f"after_nodule.{one.status}" for one in nodules[-1:]}
                if mention.has("after.refers_back"):  # "its largest nodule" is in the organ last named
                    organs = self._organs.of([*earlier, *placed.sentence.words[: mention.first]])
                    features.update(f"of.{organ}" for organ in organs[-1:])
                found = self._nodules(mention, placed, heading, features, trace)
                nodules += [as_retold(one, nodules[-1]) if nodules else one for one in found]
            if placed.tells_findings and (unread := self._unread(placed, mentions, nodules)):
                trace.flag("nodule", "unread_size", placed.sentence, unread)
        return nodules

    def fields(self, nodules: list[Nodule], trace: Trace) -> dict[str, Any]:
        nodules = as_amended(nodules)
        status = next((status for status in _STATUSES if any(one.status == status for one in nodules)), None)
        if status is None:
            return {}
        largest = largest_of([one for one in nodules if one.status != "absent"])
        shown = largest if largest and largest.status == status else next(n for n in nodules if n.status == status)
        trace.add("nodule", "decided", shown.row, shown.placed.sentence, shown.words, whole=True)
        traits = largest.traits if largest else Traits()
        if traits.size:
            trace.add("nodule", "supported", traits.size.row, traits.size.sentence, traits.size.words)
        return {
            "nodule": status,
            "largest_nodule_mm": traits.mm,
            "largest_nodule_lobe": traits.lobe,
            "largest_nodule_density": traits.density,
        }

    def _unread(self, placed: Placed, mentions: list[Mention], nodules: list[Nodule]) -> range | None:
        """The words of a row that has a lobe and a figure, but that no finding took. They are flagged."""
        sentence = placed.sentence
        has_figure = any(word.text in {"<size>", "<number>"} for word in sentence.words[1:])
        is_owned = any(one.kind == THING and not one.has("is_implied") for one in mentions)
        is_owned = is_owned or any(owner.sentence is not sentence for one in mentions for owner in one.owners)
        is_owned = is_owned or any(one.placed is placed for one in nodules[-1:])
        is_row = not any(clause.verbs for clause in sentence.clauses) and not sentence.marked(
            "attribute", within=range(sentence.body)
        )
        is_unread = has_figure and is_row and not is_owned and self._organs.lobes(sentence.words)
        return range(len(sentence.words)) if is_unread else None

    def _nodules(
        self, mention: Mention, placed: Placed, heading: list[Word], features: set[str], trace: Trace
    ) -> list[Nodule]:
        """The nodules of one mention, which may list several."""
        may_be_one = mention.head.meaning in {"nodule", "spot"} or mention.has("is_implied")
        listed = self._traits.of(mention, heading) if may_be_one else []
        if may_be_one:
            features.update(self._of_words(mention), self._of_place(mention, heading))
            features.update(["solid_spot"] * any(one.mm and one.density in {"solid", "part_solid"} for one in listed))
            is_numbered = placed.sentence.marked("numbered", within=range(mention.first, mention.stop))
            features.update(["numbered_spot"] * (is_numbered and any(one.mm and one.lobe for one in listed)))
            features.update(["sized_in_lung"] * any(one.mm and (one.lobe or "in.lung" in features) for one in listed))
        row = self._table.row_for("nodule", features)
        words = range(mention.first, mention.stop)
        if row and row.gives == "nothing":
            trace.add("nodule", "set_aside", row, placed.sentence, words)
        if row is None or row.gives not in _STATUSES:
            return []
        return [Nodule(mention, placed, row, traits) for traits in listed]

    def _of_words(self, mention: Mention) -> Iterator[str]:
        sentence, head = mention.sentence, mention.head
        yield from mention.features
        yield from (f"has.{frame.meaning}" for frame in mention.frames)
        yield from (f"sentence.{means}" for means in sentence.meanings())
        yield from (f"lead.{means}" for means in sentence.meanings(mention.frames[0].clause.first, mention.first))
        yield from (f"next.{means}" for means in sentence.meanings(mention.stop, mention.stop + 1))
        yield f"judged.{self._judge.row(mention, head).gives}"
        is_alone = mention.stop <= sentence.body or len(mention.words) == len(sentence.words)
        yield from ["is_blank"] * (is_alone and not mention.dependents)
        yield from ["names_row"] * (mention.stop <= sentence.body and "nodule" in sentence.meanings(sentence.body))
        yield from (
            f"statement.{means}" for means in sentence.meanings(sentence.statement_at(head.first).start, head.first)
        )
        yield from ["told_of_past"] * _is_told_of_past(mention)
        for one in mention.dependents:
            if one.link == INFERRED and one.kind == THING:
                yield from ["explained"] * (self._judge.row(one, one.head).gives == "present")
                yield f"inferred.{one.head.meaning}"
        yield from (
            f"beside.{owner.head.meaning}"
            for owner in mention.owners
            if mention.link == BESIDE and not mention.has("leads")
        )
        yield from (f"source.{owner.head.meaning}" for owner in mention.owners if mention.link == INFERRED)

    def _of_place(self, mention: Mention, heading: list[Word]) -> Iterator[str]:
        places = list(_places(mention))
        # The last word names the place in "adrenal nodule" and in "pleural-based lung nodule".
        named = [self._organs.of(mention.words)[-1:]]
        # An organ that the nodule merely adjoins does not place it outside the lungs.
        named += [
            own for one in places if (own := self._organs.of(one.words)[-1:]) != [BODY] or not one.has("after.adjoins")
        ]
        organs = next(filter(None, named), None) or self._organs.of(heading)
        yield from (f"in.{organ}" for organ in organs)
        yield from ["in.lobe"] * any(self._organs.lobes(one.words) for one in (mention, *places))
        yield from ["in.unknown"] * any(one.kind == PLACE and one.head.meaning == "unlisted_finding" for one in places)
        for owner in mention.owners if mention.link == INFERRED else ():
            yield from (f"source.{organ}" for one in (owner, *_places(owner)) for organ in self._organs.of(one.words))


def _is_told_of_past(mention: Mention) -> bool:
    """Whether it is only described as it once was: after an opening date, in the past tense, and never again."""
    sentence = mention.sentence
    opening = sentence.words[sentence.body : min(mention.first, sentence.body + _OPENING)]
    is_dated = any(word.text == "<time>" for word in opening) and opening[0].tag is PREPOSITION
    is_dated = is_dated and not sentence.marked("since", "now_size")
    tenses = {tense for clause in sentence.clauses for at in clause.verbs for tense in sentence.words[at].grammar}
    is_past = tenses.isdisjoint(("present", "perfect"))
    return is_dated and is_past and all(one.sentence is sentence for one in mention.dependents)


def _places(mention: Mention) -> Iterator[Mention]:
    """The places that it is in, nearest first. A portion of something has the places of the whole."""
    for one in mention.dependents:
        if one.kind == PLACE and one.link in {LOCATES, PART, DESCRIBES}:
            yield from (one, *_places(one))
    for owner in mention.owners:
        if mention.link == HELD or (mention.link == BESIDE and (owner.kind == PLACE or owner.meaning("body_finding"))):
            yield owner
        elif mention.link == PORTION:
            yield from _places(owner)
