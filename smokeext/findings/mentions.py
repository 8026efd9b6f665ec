"""Finds mentions: runs of terms that name one thing, such as "small left pleural effusion"."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import AUXILIARY, JOINT, NOUN, PREPOSITION, VERB, Frame, Sentence, Word
from smokeext.findings.anatomy import anatomy_of

# What a mention is, by its head.
THING, QUALITY, PLACE, SIZE = "thing_mention", "quality_mention", "place_mention", "size_mention"
_LEADING_CUES = frozenset(
    {
        "negated",
        "uncertain",
        "suggests",
        "places",
        "adjoins",
        "holds",
        "measures_as",
        "is_like",
        "refers_back",
        "size_whole",
    }
)
_BETWEEN_ADJECTIVES = frozenset({"after.and", "after.or", "after.comma", "after.place", "after.than", "after.versus"})
_NAME_GAP = 3  # words, as in "CT of the"
_BEFORE_PREDICATE = ("after.be", "after.is_like", "after.label", "after.comma", "after.measures_as")
_BEFORE_NOUN = ("after.a", "after.the", "after.there", "after.negated")


@dataclass(eq=False, repr=False)
class Mention:
    sentence: Sentence
    frames: list[Frame]
    features: set[str]  # after.X, for each word and cue that leads up to it
    kind: str = ""
    heads: list[Frame] = field(default_factory=list)  # what a link to the mention points at
    sites: list[Frame] = field(default_factory=list)  # the heads of its anatomy
    # The linker fills these in.
    link: str = ""  # how it relates to its owners, such as LOCATES
    rule: str = ""
    owners: "list[Mention]" = field(default_factory=list)
    dependents: "list[Mention]" = field(default_factory=list)
    previous_in_list: "Mention | None" = None

    @property
    def first(self) -> int:
        return self.frames[0].first

    @property
    def stop(self) -> int:
        return self.frames[-1].stop

    @property
    def head(self) -> Frame:
        return self.heads[-1]

    @property
    def words(self) -> list[Word]:
        return list(map(word_of, self.frames))

    def has(self, *features: str) -> bool:
        return not self.features.isdisjoint(features)

    def meaning(self, *meanings: str) -> list[Frame]:
        return [frame for frame in self.frames if frame.meaning in meanings]

    def with_trait(self, trait: str) -> list[Frame]:
        return [frame for frame in self.frames if trait in word_of(frame).traits]

    @property
    def observations(self) -> list[Frame]:
        """Its observation frames, without sizes and without unlisted nouns that turned out to be places."""
        others = [*self.sites, *self.meaning("finding_size")]
        return [frame for frame in self.with_trait("observation") if frame not in others]


def word_of(frame: Frame) -> Word:
    assert frame.word is not None
    return frame.word


def _names_exam(mention: Mention) -> bool:
    """Whether the anatomy is only part of an exam's name: "seen on abdominal CT", "CT of the neck"."""
    words = mention.sentence.words
    before = [word for word in words[max(0, mention.first - _NAME_GAP) : mention.first] if word.tag is NOUN]
    is_named = bool(before) and (before[-1] is words[mention.first - 1] or mention.has("last_word.of"))
    beside = [*before[-1:] * is_named, *words[mention.stop : mention.stop + 1]]
    return mention.kind == PLACE and not mention.observations and any("exam" in word.traits for word in beside)


class MentionFinder:
    def __init__(self, lexicon: Lexicon) -> None:
        tables, lists = lexicon.tables, lexicon.lists
        self._links, self._joints, self._auxiliaries = tables["findings_link"], tables["joint"], tables["auxiliary"]
        self._endings, self._noun_endings = (tuple(lists[f"findings_{kind}_ending"]) for kind in ("adjective", "noun"))

    def mentions(self, sentence: Sentence) -> list[Mention]:
        found: list[Mention] = []
        for frame in sentence.frames:
            if frame.word is None or frame.word.traits.isdisjoint(("anatomy", "observation")):
                continue
            if sentence.marked("size_gap", within=range(frame.first, frame.stop)):
                continue  # a distance is no finding's size
            lead = set(self._lead(sentence, found[-1].stop if found else 0, frame.first))
            if found and not lead and not self._starts_afresh(found[-1], frame):
                found[-1].frames.append(frame)
            else:
                found.append(Mention(sentence, [frame], lead))
        for mention in found:
            self._settle(mention)
        return self._joined([mention for mention in found if not _names_exam(mention)])

    def _lead(self, sentence: Sentence, first: int, stop: int) -> Iterator[str]:
        if first <= sentence.body <= stop and sentence.body:
            yield "after.label"
        words = sentence.words[first:stop]
        for word in words:
            if word.tag is JOINT:
                yield f"after.{self._joints[word.text]}"
            elif word.tag is AUXILIARY:
                yield f"after.{self._auxiliaries[word.text].split()[0]}"
            elif word.tag is VERB or word.tag is PREPOSITION or word.term:
                yield "after.term" if word.term else f"after.{word.tag}"
            if word.text in self._links:
                yield f"after.{self._links[word.text]}"
        governing = [word for word in words if word.tag in {AUXILIARY, PREPOSITION, VERB}]
        yield from (f"last_word.{self._links[word.text]}" for word in governing[-1:] if word.text in self._links)
        for cue in sentence.cues + sentence.markers:
            is_wordless = any(word.term is None for word in sentence.words[cue.first : cue.stop])
            if first <= cue.first < stop and cue.means == "size_gap":
                yield "after.adjoins"
            elif first <= cue.first < stop and is_wordless and cue.means in _LEADING_CUES:
                yield f"after.{cue.means}"

    def _starts_afresh(self, mention: Mention, frame: Frame) -> bool:
        """Whether a new mention starts here with no punctuation, as at "lungs" in "heart normal lungs clear"."""
        last = mention.frames[-1]
        if last.meaning == "finding_size":
            return mention.has("after.measures_as") and not mention.has("after.a") and len(mention.frames) == 1
        return bool(mention.with_trait("part")) and self._describes(last) and "part" in word_of(frame).traits

    def _describes(self, frame: Frame) -> bool:
        word = word_of(frame)
        if frame.meaning != "unlisted_finding":
            return "descriptor" in word.traits
        classes, last = word.classes, word.items[-1].word
        if len(word.items) > 1 or not classes.is_listed:
            return last.endswith(self._endings) and not last.endswith(self._noun_endings)
        return classes.adjective or not (classes.noun or "ing" in classes.forms)

    def _settle(self, mention: Mention) -> None:
        mention.sites = anatomy_of(mention.frames).heads
        observed = mention.observations
        things = [frame for frame in observed if not self._describes(frame)]
        ends_in_part = "part" in mention.words[-1].traits and all(f.meaning == "unlisted_finding" for f in things)
        if things and not ends_in_part:
            whole = [frame for frame in things if frame.meaning != "finding_end"]
            mention.kind, mention.heads = THING, (whole or things)[-1:]
        elif mention.sites:
            mention.kind, mention.heads = PLACE, mention.sites
        elif observed:
            mention.kind, mention.heads = QUALITY, observed[-1:]
        else:
            mention.kind, mention.heads = SIZE, list(mention.frames)

    def _joined(self, mentions: list[Mention]) -> list[Mention]:
        """Adjectives in a list go with the noun after it: "small, irregular nodule", "hilar or axillary nodes"."""
        joined: list[Mention] = []
        for earlier, mention in reversed(list(zip([None, *mentions], mentions, strict=False))):
            if joined and self._leads_up(mention, joined[-1], earlier):
                joined[-1].frames[:0], joined[-1].features = mention.frames, mention.features
                self._settle(joined[-1])
            else:
                joined.append(mention)
        return joined[::-1]

    def _leads_up(self, mention: Mention, following: Mention, earlier: Mention | None) -> bool:
        lead = following.features - {"after.preposition", "last_word.place"}
        if not lead or not lead <= _BETWEEN_ADJECTIVES or mention.kind in {THING, SIZE}:
            return False
        has_own_side = mention.frames[-1].meaning == "body_adjective" and following.frames[0].meaning == "body_position"
        if mention.with_trait("part") or mention.meaning("body_aspect") or (has_own_side and following.kind == PLACE):
            return False
        gap = mention.sentence.words[mention.stop : following.first]
        if not all(word.tag is JOINT for word in gap):  # "mild to moderate", "third through sixth"
            is_alike = mention.frames[-1].meaning == following.frames[0].meaning != "unlisted_finding"
            return len(gap) == 1 and (is_alike or (mention.kind == QUALITY and self._describes(following.frames[0])))
        has_noun = following.kind == THING or (following.kind == PLACE and len(following.frames) > 1)
        has_noun = has_noun or following.kind == mention.kind == PLACE
        if earlier is None or mention.has(*_BEFORE_NOUN) or not mention.has(*_BEFORE_PREDICATE):
            return has_noun
        is_in_list = mention.has("after.comma") and earlier.kind == mention.kind == PLACE
        return has_noun and (is_in_list or (mention.kind == PLACE and following.has("after.or", "after.and")))
