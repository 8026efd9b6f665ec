"""Hangs each mention on an earlier one, as the table's rows say."""

from collections.abc import Iterator, Sequence

from smokeext.engine.table import FactTable
from smokeext.findings.mentions import PLACE, THING, Mention, MentionFinder
from smokeext.findings.zones import Placed

# What a row may give. Any other mention opens a statement, and is the subject of what follows.
LISTED, LOCATES, PART, DESCRIBES, INFERRED, PORTION, BESIDE, HELD, OPENS = (
    *("listed", "locates", "part", "describes", "inferred", "portion", "beside", "held", "opens"),
)


class _Statement:
    """What has been said so far, that a later mention may hang on."""

    def __init__(self) -> None:
        self.subjects: list[Mention] = []
        self.things: list[Mention] = []  # the last findings, or organs, that were no mere place of another
        self.setting: list[Mention] = []  # the places named ahead of the findings
        self.last: Mention | None = None


class Linker:
    def __init__(self, finder: MentionFinder, table: FactTable) -> None:
        self._finder, self._table = finder, table

    def link(self, report: Sequence[Placed]) -> Iterator[tuple[Placed, list[Mention]]]:
        carried: list[Mention] = []
        paragraph = -1
        for placed in report:
            mentions = self._finder.mentions(placed.sentence)
            is_near, paragraph = placed.sentence.block.paragraph == paragraph, placed.sentence.block.paragraph
            said = _Statement()
            if mentions and carried and is_near and self._goes_on(mentions, carried):
                said.subjects, said.things = list(carried), list(carried)
                mentions = [mention for mention in mentions if not _is_row_name(mention)]
                for mention in mentions:
                    mention.features.add("goes_on")
            for mention in mentions:
                self._attach(mention, said)
            if mentions:
                carried = [one for one in said.subjects if one.kind == THING] or [
                    one for one in said.things if one.kind == THING
                ]
            yield placed, mentions

    def _goes_on(self, mentions: list[Mention], carried: list[Mention]) -> bool:
        first, sentence = mentions[0], mentions[0].sentence
        features = {"refers_back"} if sentence.marked("refers_back", within=range(min(first.first, 3))) else set()
        features.update(["attribute_row"] * sentence.marked("attribute", within=range(sentence.body)))
        features.update(f"has.{meaning}" for meaning in sentence.meanings())
        features.update(f"has.{mention.kind}" for mention in mentions if not _is_row_name(mention))
        features.update(f"about.{one.head.meaning}" for one in carried)
        features.update(["has.density"] * any(mention.with_trait("density") for mention in mentions))
        features.update(["has.verb"] * any(clause.finite is not None for clause in sentence.clauses))
        return self._table.row_for("report_sentence", features) is not None

    def _attach(self, mention: Mention, said: _Statement) -> None:
        mention.features.update(_features(mention, said))
        row = self._table.row_for(mention.kind, mention.features)
        mention.link, mention.rule = (row.gives, row.id) if row else (OPENS, "")
        if row and "place" in row.adds:
            mention.kind, mention.sites = PLACE, mention.heads
        last = said.last
        if mention.link == LISTED and last:
            last = next((one for one in reversed(said.things) if one.kind == mention.kind), last)
            last = said.last if said.last and said.last.kind == mention.kind else last
            mention.previous_in_list, mention.link, mention.owners = last, last.link, last.owners
            for group in (said.subjects, said.things, said.setting):
                group += [mention] * (last in group)
        elif mention.link == PART and last:
            mention.owners = [last]
            for group in (said.subjects, said.things, said.setting):
                group[:] = [mention if one is last and _is_aspect(last) else one for one in group]
        elif mention.link in {LOCATES, DESCRIBES, INFERRED}:
            mention.owners = list(said.subjects if row and "of_subject" in row.adds else said.things)
            if mention.link == INFERRED:
                said.things = [mention]
        elif mention.link == PORTION and last:
            mention.owners, said.things = [last], [mention]
            said.subjects = [mention if one is last else one for one in said.subjects]
        elif mention.link in {BESIDE, HELD}:
            mention.owners = list(said.things if mention.link == BESIDE else said.setting)
            is_detail = mention.head.meaning == "finding_detail"
            said.things = said.things if is_detail else [mention]
            said.subjects = [mention] if row and "subject" in row.adds else said.subjects
        else:
            said.subjects, said.things = [mention], [mention]
            said.setting = [mention] if mention.kind == PLACE else said.setting * mention.has("under_label")
        for owner in mention.owners:
            owner.dependents.append(mention)
        said.last = mention


def _features(mention: Mention, said: _Statement) -> Iterator[str]:
    clause, last = mention.frames[0].clause, said.last
    yield from (f"is.{frame.meaning}" for frame in mention.heads)
    yield from (name for name in ("negated", "uncertain") if mention.head.has(name))
    yield from (f"subject.{one.kind}" for one in said.subjects[:1])
    yield from (f"thing.{one.kind}" for one in said.things[:1])
    if said.setting:
        yield "has_setting"
        yield from ["under_label"] * said.setting[0].frames[0].clause.in_label
    if mention.sites:
        yield "has_site"
    if mention.kind == PLACE and mention.with_trait("observation"):
        yield "is_described"
    if clause.subject_phrase and mention.head.first in clause.subject_phrase.indexes:
        yield "is_subject"
    if not mention.features - {"goes_on"}:
        yield "after.nothing"
    if last:
        yield from (f"last.{last.kind}", f"last.{last.link}", f"last.is.{last.head.meaning}")
        yield from (f"last.{name}" for name in ("negated", "uncertain") if last.head.has(name))
        yield from ["last.has_verb"] * any(c.finite is not None for c in mention.sentence.clauses[: clause.number])
        yield from ["last.in_label"] * last.head.clause.in_label


def _is_aspect(mention: Mention) -> bool:
    return mention.head.meaning in {"body_aspect", "body_position"}


def _is_row_name(mention: Mention) -> bool:
    """As "Lobe" is in "Lobe: RUL"."""
    sentence = mention.sentence
    return mention.stop <= sentence.body and sentence.marked("attribute", within=range(mention.first, mention.stop))
