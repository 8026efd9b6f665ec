"""Links each mention to an earlier one, such as a lobe to the nodule in it, by the rows of the table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from smokeext.engine.rulebook.kinds import TableRow
from smokeext.engine.syntax import OPEN, RELATIVE, Sentence
from smokeext.engine.table import FactTable
from smokeext.findings.mentions import PLACE, SIZE, THING, Mention, MentionFinder, word_of
from smokeext.findings.zones import Placed, opened_zone

# The links that a row may give. A mention that fits no row opens a statement, and is the subject of what follows.
LISTED, JOINS, OPENS = "listed", "joins", "opens"
LOCATES, PART, DESCRIBES, INFERRED, PORTION, BESIDE, HELD = (
    "locates",
    "part",
    "describes",
    "inferred",
    "portion",
    "beside",
    "held",
)
_REFERS_WITHIN = 3  # words


@dataclass
class _Statement:
    """The mentions so far in a sentence that a later one may link to."""

    subjects: list[Mention] = field(default_factory=list)
    things: list[Mention] = field(default_factory=list)  # the latest findings or organs, other than locations
    setting: list[Mention] = field(default_factory=list)  # the places named ahead of the findings
    last: Mention | None = None
    last_named: Mention | None = None  # the last that is not a size
    last_thing: Mention | None = None

    @property
    def groups(self) -> tuple[list[Mention], ...]:
        return self.subjects, self.things, self.setting


class Linker:
    def __init__(self, finder: MentionFinder, table: FactTable) -> None:
        self._finder, self._table = finder, table

    def link(self, report: Sequence[Placed]) -> Iterator[tuple[Placed, list[Mention]]]:
        carried: list[Mention] = []
        paragraph, has_nodule = -1, False
        for placed in report:
            mentions, said = self._finder.mentions(placed.sentence), _Statement()
            if placed.sentence.block.paragraph != paragraph:
                carried, paragraph, has_nodule = [], placed.sentence.block.paragraph, False
            mentions = [mention for mention in mentions if not _is_mere_label(mention, mentions)]
            told = [mention for mention in mentions if not _is_row_name(mention)]
            features = _of_sentence(placed, told, carried) | ({"after_nodule"} if has_nodule else set())
            row = self._table.row_for("report_sentence", features) if told else None
            has_nodule = has_nodule or "has.nodule" in features
            if row and row.gives == "goes_on":
                mentions, said.subjects, said.things = told, list(carried), list(carried)
            elif row:
                mentions = told
                told[0].kind = THING
                told[0].features.add("is_implied")
            if _says_gone(placed.sentence):
                for one in carried:
                    one.features.add("said_gone")
            for mention in mentions:
                self._attach(mention, said)
            carried = _spoken_of(mentions, said) if told else carried
            yield placed, mentions

    def _attach(self, mention: Mention, said: _Statement) -> None:
        mention.features.update(_of_mention(mention, said))
        row = self._table.row_for(mention.kind, mention.features)
        mention.link, mention.rule = (row.gives, row.id) if row else (OPENS, "")
        if row and "place" in row.adds:
            mention.kind, mention.sites = PLACE, mention.heads
        _hang(mention, row, said)
        mention.features.update(["leads"] * (mention in said.subjects))
        for owner in mention.owners:
            owner.dependents.append(mention)
        said.last_thing = mention if mention.kind == THING else said.last_thing
        said.last, said.last_named = mention, said.last_named if mention.kind == SIZE else mention


def _says_gone(sentence: Sentence) -> bool:
    """Whether the sentence says that the last finding is gone: "It has since resolved"."""
    return sentence.marked("refers_back", within=range(1)) and sentence.marked("gone", within=range(1, 2))


def _spoken_of(mentions: list[Mention], said: _Statement) -> list[Mention]:
    """The findings that the next sentence may refer back to. A nodule is preferred to an unlisted word."""
    things = [one for one in said.subjects if one.kind == THING] or [one for one in said.things if one.kind == THING]
    nodules = [one for one in mentions if one.kind == THING and one.head.meaning == "nodule"]
    is_listed = any(one.head.meaning != "unlisted_finding" for one in things)
    return nodules[-1:] if nodules and not is_listed else things


def _hang(mention: Mention, row: TableRow | None, said: _Statement) -> None:
    last, adds = said.last, row.adds if row else ()
    if mention.link == LISTED and said.last_named:
        peer = said.last_named
        mention.previous_in_list, mention.link, mention.owners = peer, peer.link, peer.owners
        for group in said.groups:
            group += [mention] * (peer in group)
    elif mention.link == JOINS:
        mention.link, said.things = OPENS, [mention]
        said.subjects.append(mention)
    elif mention.link in {PART, PORTION} and last:
        mention.owners = [said.last_thing if mention.kind == SIZE and said.last_thing else last]
        is_replaced = mention.link == PORTION or last.head.meaning in {"body_aspect", "body_position"}
        for group in said.groups:
            group[:] = [mention if one is last and is_replaced else one for one in group]
    elif mention.link == INFERRED:
        mention.owners, said.things = _sources(said, of_subject="of_subject" in adds), [mention]
    elif mention.link in {LOCATES, DESCRIBES}:
        said.things = list(said.subjects) if "of_subject" in adds else said.things
        mention.owners = list(said.things)
    elif mention.link in {BESIDE, HELD}:
        mention.owners = list(said.things if mention.link == BESIDE else said.setting)
        said.things = said.things if "detail" in word_of(mention.head).traits else [mention]
        said.subjects = [mention] if "subject" in adds else said.subjects
    else:
        said.subjects, said.things = [mention], [mention]
        said.setting = [mention] if mention.kind == PLACE else said.setting * mention.has("under_label")


def _sources(said: _Statement, *, of_subject: bool) -> list[Mention]:
    """The mentions that an inference is drawn from. An organ counts only if it is described, or there is no finding."""
    subjects = [one for one in said.subjects if of_subject and one.link != INFERRED]
    things = [one for one in said.things if one.link != INFERRED or not subjects]
    has_finding = any(one.kind == THING for one in things)
    return list(dict.fromkeys([one for one in subjects if one.observations or not has_finding] + things))


def _of_sentence(placed: Placed, mentions: list[Mention], carried: list[Mention]) -> set[str]:
    sentence = placed.sentence
    flags = {
        "follows": bool(carried),
        "about.bare": any(len(one.frames) == 1 and not one.dependents for one in carried),
        "is_cell": sentence.block.is_cell,
        "density_label": any("density" in word.traits for word in sentence.words[: sentence.body]),
        "refers_back": sentence.marked(
            "refers_back", within=range(min([_REFERS_WITHIN, *(one.first for one in mentions)]))
        ),
        "attribute_row": sentence.marked("attribute", within=range(sentence.body)),
        "in_addendum": placed.addendum > 0,
        "has.density": any(mention.with_trait("density") for mention in mentions),
        "has.verb": any(clause.finite is not None for clause in sentence.clauses),
    }
    return {
        *(name for name, is_set in flags.items() if is_set),
        *(
            f"has.{name}"
            for name in (*sentence.meanings(), *(one.kind for one in mentions if not one.with_trait("detail")))
        ),
        *(f"about.{'nodule' if one.has('is_implied') else one.head.meaning}" for one in carried),
    }


def _of_mention(mention: Mention, said: _Statement) -> list[str]:
    clause, last, sentence = mention.frames[0].clause, said.last, mention.sentence
    flags = {
        "after.nothing": not mention.features,
        "has_setting": bool(said.setting),
        "has_label": sentence.body > 0,
        "under_label": bool(said.setting) and said.setting[0].head.clause.in_label,
        "has_site": bool(mention.sites),
        "after_core": _follows_core(mention, said.last_thing),
        "thing.has_site": any(one.kind == THING and one.sites for one in said.things),
        "is_described": mention.kind == PLACE and bool(mention.observations),
        "is_subject": clause.subject_phrase is not None and mention.head.first in clause.subject_phrase.indexes,
        "last.has_verb": any(other.finite is not None for other in sentence.clauses[: clause.number]),
    }
    found = [name for name, is_set in flags.items() if is_set] + [f"is.{frame.meaning}" for frame in mention.heads]
    found += [name for name in ("negated", "uncertain") if mention.head.has(name)]
    found += [f"subject.{name}" for one in said.subjects[:1] for name in (one.kind, f"is.{one.head.meaning}")]
    found += [f"thing.{name}" for one in said.things[:1] for name in (one.kind, f"is.{one.head.meaning}")]
    if said.last_named and said.last_named.kind == mention.kind:
        found.append(f"peer.{said.last_named.link}")
    if last:
        found += [f"last.{last.kind}", f"last.{last.link}", f"last.is.{last.head.meaning}"]
        found += [f"last.{name}" for name in ("negated", "uncertain") if last.head.has(name)]
    return found


def _follows_core(mention: Mention, thing: Mention | None) -> bool:
    if thing is None or thing.head.meaning != "finding_core" or thing.head.has("negated"):
        return False
    clause, own = mention.frames[0].clause, thing.head.clause
    is_gloss = clause.number == own.number + 1 and (own.in_label or clause.joint in {OPEN, RELATIVE})
    return clause is own or is_gloss


def _is_mere_label(mention: Mention, mentions: list[Mention]) -> bool:
    """Whether it is only a heading, or an unlisted label before a finding, like "Diagnosis" in "Diagnosis: nodule"."""
    sentence = mention.sentence
    if mention.stop > sentence.body or len(mention.meaning("unlisted_finding")) < len(mention.frames):
        return False
    return bool(opened_zone(sentence.block)) or any(
        one.kind == THING and one.first >= sentence.body for one in mentions
    )


def _is_row_name(mention: Mention) -> bool:
    """Whether it only names a form's row, like "Lobe" in "Lobe: RUL" or "Finding" in "Finding 2: RUL"."""
    sentence = mention.sentence
    is_attribute = sentence.marked("attribute", within=range(sentence.body)) and not mention.with_trait("density")
    return (
        mention.stop <= sentence.body
        and is_attribute
        and not mention.meaning("nodule", "finding_size", "lung_part", "body_position", "body_part")
    )
