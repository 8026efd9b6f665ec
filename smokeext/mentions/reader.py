"""Reads passages into statements: their mentions, each with its product, experiencer, modifiers and links."""

from collections.abc import Sequence

from smokeext.base.errors import NoteError
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.rulebook.rules import Rulebook
from smokeext.engine.values.passages import Passage
from smokeext.mentions.answers import read_field, read_orphans
from smokeext.mentions.context import Context
from smokeext.mentions.cues import Cue, CueMatcher
from smokeext.mentions.links import link_values
from smokeext.mentions.people import People
from smokeext.mentions.products import settle_products
from smokeext.mentions.sentence import Draft, Sentence
from smokeext.mentions.sex import PatientSex, SexPatterns
from smokeext.mentions.topic import Topic
from smokeext.mentions.types import Found, Marker, Statement

MAX_MENTIONS = 5_000
_PASSAGES_A_DOC = 200  # so that a note past a limit fails before all of it is matched


class MentionReader:
    def __init__(self, rulebook: Rulebook, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.cues = CueMatcher(rulebook, lexicon)
        self._context = Context(rulebook)
        self._sex_patterns = SexPatterns(lexicon)

    def statements(self, text: str, passages: Sequence[Passage]) -> list[Statement]:
        people, topic = People(PatientSex(text, self._sex_patterns), self._lexicon), Topic()
        statements: list[Statement] = []
        count = 0
        for start in range(0, len(passages), _PASSAGES_A_DOC):
            for cued in self.cues.find(passages[start : start + _PASSAGES_A_DOC]):
                if cued.passage.items:
                    statements.append(self._read(Sentence(cued, self._lexicon), people, topic))
                    count += len(statements[-1].mentions)
            if count > MAX_MENTIONS:
                raise NoteError("too_many_mentions", f"the note has more than {MAX_MENTIONS:,} mentions")
        return statements

    def _read(self, sentence: Sentence, people: People, topic: Topic) -> Statement:
        read_field(sentence)
        scopes = people.scopes(sentence)
        read_orphans(sentence, self._context.apply(sentence, scopes))
        people.settle(sentence, scopes)
        settle_products(sentence, topic)
        unread = link_values(sentence, continues=topic.goes_on(sentence) and not people.other_has_floor)
        topic.follow(sentence)
        items, segment = sentence.items, sentence.segment
        markers = [
            Marker(rule.means, first, (items[first].start, items[end - 1].end), segment[first])
            for first, end, rule in (*sentence.markers, *sentence.modifiers)
        ]
        mentions = [_frozen(sentence, draft) for draft in sentence.drafts]
        return Statement(sentence.passage, tuple(mentions), tuple(markers), tuple(unread), True not in sentence.foreign)


def _frozen(sentence: Sentence, draft: Draft) -> Found:
    items = sentence.items
    # A table cell's label is in two places, the column's before the row's, so offsets need not rise.
    own = items[draft.first].start, items[draft.end - 1].end
    span = own if own[0] < own[1] else (own[0], items[draft.first].end)
    start, end = span
    modifiers: dict[str, str] = {}
    parts: list[Cue | Draft] = [other for other in sentence.drafts if other.governor is draft]
    for means, cue in draft.modifiers.items():
        modifiers[means] = cue.rule.id
        parts.append(cue)
    for part in parts:
        start, end = min(start, items[part.first].start), max(end, items[part.end - 1].end)
    return Found(
        draft.kind,
        draft.rule,
        tuple(sentence.words[draft.first : draft.end]),
        draft.first,
        draft.end,
        span,
        (start, end),
        sentence.segment[draft.first],
        sentence.clause_of(draft.first),
        draft.product,
        draft.names_product,
        draft.person,
        modifiers,
        tuple(draft.links),
        draft.governor is not None,
        draft.first < sentence.body,
        draft.answered,
    )
