"""Reads passages into statements: their mentions, each with its product, experiencer, modifiers and links."""

from collections.abc import Sequence

from smokeext.errors import NoteError
from smokeext.mentions.answers import read_field, read_orphans
from smokeext.mentions.context import Context
from smokeext.mentions.cues import CueMatcher
from smokeext.mentions.links import link
from smokeext.mentions.people import People, SexFinder
from smokeext.mentions.products import Products
from smokeext.mentions.sentence import Draft, Sentence
from smokeext.mentions.types import Found, Marker, Statement
from smokeext.rulebook.lexicon import Lexicon
from smokeext.rulebook.rules import Rulebook
from smokeext.values.passages import Passage

MAX_MENTIONS = 5_000
_PASSAGES_A_DOC = 200  # so that a note past a limit fails before all of it is matched


class MentionReader:
    def __init__(self, rulebook: Rulebook, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.cues = CueMatcher(rulebook, lexicon)
        self._context = Context(rulebook)
        self._sex_finder = SexFinder(lexicon)

    def statements(self, text: str, passages: Sequence[Passage]) -> list[Statement]:
        people, products = People(text, self._lexicon, self._sex_finder), Products()
        statements: list[Statement] = []
        count = 0
        for start in range(0, len(passages), _PASSAGES_A_DOC):
            for cued in self.cues.find(passages[start : start + _PASSAGES_A_DOC]):
                if cued.passage.items:
                    statements.append(self._read(Sentence(cued, self._lexicon), people, products))
                    count += len(statements[-1].mentions)
            if count > MAX_MENTIONS:
                raise NoteError("too_many_mentions", f"the note has more than {MAX_MENTIONS:,} mentions")
        return statements

    def _read(self, sentence: Sentence, people: People, products: Products) -> Statement:
        read_field(sentence)
        scopes = people.scopes(sentence)
        read_orphans(sentence, self._context.apply(sentence, scopes))
        people.settle(sentence, scopes)
        continues = products.goes_on(sentence) and not people.holds_floor
        products.settle(sentence)
        unread = link(sentence, continues=continues)
        items = sentence.items
        markers = tuple(
            Marker(rule.means, rule.id, first, (items[first].start, items[end - 1].end), sentence.segment[first])
            for first, end, rule in sentence.markers
        )
        mentions = tuple([_frozen(sentence, draft) for draft in sentence.drafts])
        return Statement(sentence.passage, mentions, markers, tuple(unread), True not in sentence.foreign)


def _frozen(sentence: Sentence, draft: Draft) -> Found:
    items = sentence.items
    span = items[draft.first].start, items[draft.end - 1].end
    bounds = [span, *[(items[cue.first].start, items[cue.end - 1].end) for cue in draft.modifiers.values()]]
    bounds += [(items[d.first].start, items[d.end - 1].end) for d in sentence.drafts if d.governor is draft]
    return Found(
        kind=draft.kind,
        rule=draft.rule,
        first=draft.first,
        end=draft.end,
        span=(min(span), max(span)),
        evidence=(min(map(min, bounds)), max(map(max, bounds))),
        segment=sentence.segment[draft.first],
        product=draft.product,
        names_product=draft.names_product,
        is_patient=draft.is_patient,
        modifiers={means: cue.rule.id for means, cue in draft.modifiers.items()},
        links=tuple(draft.links),
        is_object=draft.governor is not None,
        in_label=draft.first < sentence.body,
        answered=draft.answered,
    )
