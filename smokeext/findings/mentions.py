"""A mention is a run of terms that names one thing, such as "small left pleural effusion", with the words around it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import ADVERB, AUXILIARY, JOINT, PREPOSITION, VERB, Frame, Sentence, Word

# What a mention is, by its head.
THING, QUALITY, PLACE, SIZE = "thing_mention", "quality_mention", "place_mention", "size_mention"
_JOINS_ADJECTIVES = frozenset({"after.and", "after.or", "after.comma", "after.place", "after.than", "after.versus"})


@dataclass(eq=False, repr=False)
class Mention:
    sentence: Sentence
    frames: list[Frame]
    features: set[str]  # after.X, for each word and cue that leads up to it
    kind: str = ""
    heads: list[Frame] = field(default_factory=list)  # what a link to the mention points at
    sites: list[Frame] = field(default_factory=list)  # the heads of its anatomy
    # The linker fills these in.
    owners: "list[Mention]" = field(default_factory=list)
    link: str = ""  # what it does for its owners
    rule: str = ""
    previous_in_list: "Mention | None" = None
    dependents: "list[Mention]" = field(default_factory=list)

    @property
    def first(self) -> int:
        return self.frames[0].first

    @property
    def stop(self) -> int:
        return self.frames[-1].stop

    @property
    def head(self) -> Frame:
        return self.heads[-1]

    def has(self, *features: str) -> bool:
        return not self.features.isdisjoint(features)

    def with_trait(self, trait: str) -> list[Frame]:
        return [frame for frame in self.frames if has_trait(frame, trait)]


def word_of(frame: Frame) -> Word:
    assert frame.word is not None
    return frame.word


def has_trait(frame: Frame, trait: str) -> bool:
    return trait in word_of(frame).traits


class MentionFinder:
    def __init__(self, lexicon: Lexicon) -> None:
        self._links, self._joints = lexicon.tables["findings_link"], lexicon.tables["joint"]
        self._endings = tuple(lexicon.lists["findings_adjective_ending"])
        self._auxiliaries = lexicon.tables["auxiliary"]

    def mentions(self, sentence: Sentence) -> list[Mention]:
        found: list[Mention] = []
        for frame in sentence.frames:
            if frame.word is None or frame.word.traits.isdisjoint(("anatomy", "observation")):
                continue
            reached = found[-1].stop if found else 0
            lead = set(self._lead(sentence, reached, frame.first))
            if found and not lead and not self._starts_afresh(found[-1], frame):
                found[-1].frames.append(frame)
            else:
                found.append(Mention(sentence, [frame], lead))
        for mention in found:
            self._settle(mention)
        return self._joined(found)

    def _lead(self, sentence: Sentence, first: int, stop: int) -> Iterator[str]:
        if first <= sentence.body <= stop and sentence.body:
            yield "after.label"
        for word in sentence.words[first:stop]:
            if word.tag is JOINT:
                yield f"after.{self._joints[word.text]}"
            elif word.tag is AUXILIARY:
                yield f"after.{self._auxiliaries[word.text].split()[0]}"
            elif word.tag is VERB or word.tag is PREPOSITION or word.term:
                yield "after.term" if word.term else f"after.{word.tag}"
            if word.text in self._links:
                yield f"after.{self._links[word.text]}"
        for cue in sentence.cues + sentence.markers:
            is_wordless = any(word.term is None for word in sentence.words[cue.first : cue.stop])
            if first <= cue.first < stop and is_wordless and cue.means in _TELLING:
                yield f"after.{cue.means}"

    def _starts_afresh(self, mention: Mention, frame: Frame) -> bool:
        """With no mark between them, as in "heart normal lungs clear" and "nodule 4 mm effusion small"."""
        last = mention.frames[-1]
        is_told = len(mention.frames) > 1 and has_trait(mention.frames[-2], "part") and self.describes(last)
        return is_told and has_trait(frame, "part")

    def describes(self, frame: Frame) -> bool:
        word = word_of(frame)
        if frame.meaning != "unlisted_finding":
            return "descriptor" in word.traits
        classes, last = word.classes, word.items[-1].word
        if len(word.items) > 1 or not classes.is_listed:
            return last.endswith(self._endings) or word.tag is ADVERB
        return classes.adjective or not classes.noun

    def _settle(self, mention: Mention) -> None:
        observed = [frame for frame in mention.with_trait("observation") if frame.meaning != "finding_size"]
        things = [frame for frame in observed if not self.describes(frame)]
        mention.sites = _site_heads(mention.frames)
        ends_in_part = has_trait(mention.frames[-1], "part") and all(f.meaning == "unlisted_finding" for f in things)
        if things and not ends_in_part:
            mention.kind, mention.heads = THING, [things[-1]]
        elif mention.sites:
            mention.kind, mention.heads = PLACE, mention.sites
        elif observed:
            mention.kind, mention.heads = QUALITY, [observed[-1]]
        else:
            mention.kind, mention.heads = SIZE, list(mention.frames)

    def _joined(self, mentions: list[Mention]) -> list[Mention]:
        """Adjectives in a list go with the noun after it: "small, irregular nodule", "hilar or axillary nodes"."""
        joined: list[Mention] = []
        for index in reversed(range(len(mentions))):
            mention, following = mentions[index], joined[-1] if joined else None
            if following and self._leads_up(mention, following, mentions[:index]):
                following.frames[:0], following.features = mention.frames, mention.features
                self._settle(following)
            else:
                joined.append(mention)
        return joined[::-1]

    def _leads_up(self, mention: Mention, following: Mention, earlier: list[Mention]) -> bool:
        gap = mention.sentence.words[mention.stop : following.first]
        is_range = len(gap) == 1 and mention.kind == QUALITY and self.describes(following.frames[0])
        if not following.has(*_JOINS_ADJECTIVES) or not (is_range or all(word.tag is JOINT for word in gap)):
            return False
        if following.features - _JOINS_ADJECTIVES - {"after.preposition"} or mention.kind == THING:
            return False
        if mention.with_trait("part") or any(frame.meaning == "body_aspect" for frame in mention.frames):
            return False
        has_noun = following.kind == THING or (following.kind == PLACE and mention.kind == PLACE)
        has_noun = has_noun or (following.kind == PLACE and len(following.frames) > 1 and mention.kind == QUALITY)
        is_said = bool(earlier) and not mention.has("after.a", "after.the", "after.there", "after.negated")
        is_said = is_said and mention.has(
            "after.be", "after.is_like", "after.label", "after.comma", "after.measures_as"
        )
        is_said = is_said and (mention.kind != PLACE or not following.has("after.or", "after.and"))
        is_said = is_said and not (mention.has("after.comma") and earlier[-1].kind == mention.kind != QUALITY)
        return (has_noun and not is_said and mention.kind != SIZE) or (is_range and following.has("after.place"))


_TELLING = frozenset(
    {"negated", "uncertain", "suggests", "places", "holds", "measures_as", "is_like", "refers_back", "size_whole"}
)


def _site_heads(frames: list[Frame]) -> list[Frame]:
    return [head for _, head in dict.fromkeys((None, head) for _, head in anatomy_links(frames, with_heads=True))]


def anatomy_links(frames: list[Frame], *, with_heads: bool = False) -> list[tuple[Frame, Frame]]:
    """Each word of anatomy with the one that it describes; with `with_heads`, each head with itself and no other."""
    links: list[tuple[Frame, Frame]] = []
    heads: list[Frame] = []
    waiting: list[Frame] = []
    anatomy = [frame for frame in frames if has_trait(frame, "anatomy")]
    for frame, after in zip(anatomy, [*anatomy[1:], None], strict=False):
        if frame.meaning == "body_aspect":
            named = [one for one in waiting if one.meaning != "body_position"]
            if named or not heads:
                head = _closed(waiting if named else [*waiting, frame], heads, links)
                links += [(frame, one) for one in head if one is not frame]
            else:
                links += [(one, heads[-1]) for one in (*waiting, frame)]
            waiting = []
        elif has_trait(frame, "part") and not (after and has_trait(after, "part") and after.first == frame.stop):
            links += [(one, frame) for one in waiting]
            heads.append(frame)
            waiting = []
        else:
            waiting.append(frame)
    if waiting and heads and all(frame.meaning == "body_position" for frame in waiting):
        links += [(one, heads[-1]) for one in waiting]
    elif waiting:
        _closed(waiting, heads, links)
    return [(head, head) for head in heads] if with_heads else links


def _closed(words: list[Frame], heads: list[Frame], links: list[tuple[Frame, Frame]]) -> list[Frame]:
    """With no noun among them, each adjective is a place of its own, and a side describes the next one."""
    own = [frame for frame in words if frame.meaning != "body_position"] or words[-1:]
    for frame in words:
        if frame not in own:
            links.append((frame, next((head for head in own if head.first > frame.first), own[-1])))
    heads += own
    return own
