"""Records, for each fact, the patterns that it rests on."""

from collections.abc import Iterator

from smokeext.engine.basis import Basis, of_item
from smokeext.engine.syntax import Frame, Sentence
from smokeext.smoking.facts.said import CIGARETTE
from smokeext.smoking.facts.types import Ground

_MOODS = (
    *(("counterfactual", "counterfactual"), ("condition", "a condition"), ("people", "a general statement")),
    *(("intent", "a plan"), ("advice", "advice"), ("infinitive", "no fact"), ("uncertain", "in doubt")),
)
_WHO = {"patient": "the patient", "other": "someone else", "people": "people in general"}

_REACH_FAR = frozenset({"wrong", "correction", "supersedes", "old"})  # markers that bear on the whole sentence


def basis_of(ground: Ground) -> Basis:
    _, rule, said, sentence = ground
    frame = said.frame
    who = "other" if said.has("relative") else "people" if said.has("people") else "patient"
    product = "cigarettes" if said.product == CIGARETTE else said.product
    mood = next((name for feature, name in _MOODS if feature in frame.features), "a fact")
    slots = [
        said.meaning.replace("_", " "),
        f"by {_WHO[who]} ({frame.subject.slot})",
        f"{product} ({said.slot})",
        *["denied"] * said.denied,
        mood,
    ]
    parts = [*_of_frame(frame), *(of_item(figure.item) for figure in said.figures), *_of_setting(frame, sentence)]
    return Basis(rule, None, ", ".join(slots), tuple(dict.fromkeys(parts)))


def _of_frame(frame: Frame) -> Iterator[Basis]:
    items = frame.word.items if frame.word else ()
    yield Basis(frame.rule, frame.span, "", tuple([of_item(item) for item in items if item.rule]))
    for other in frame.objects:
        yield from _of_frame(other)
    for found in frame.modifiers.values():
        yield Basis(found.rule, found.span)


def _of_setting(frame: Frame, sentence: Sentence) -> Iterator[Basis]:
    """The rules of the frame's surroundings: label, heading, source, markers, and respelled or site-listed words."""
    block, field = sentence.block, sentence.passage.field
    if field and block.label and field.id != frame.rule:
        yield Basis(field.id, sentence.span_of(0, sentence.body))
    if block.heading:
        yield Basis(*block.heading)
    if block.source:
        yield Basis(block.source.rule, block.source.marker)
    for cue in sentence.markers:
        if cue.first in frame.clause.indexes or cue.rule.site or cue.means in _REACH_FAR:
            yield Basis(cue.rule.id, cue.span)
    for word in sentence.words[frame.clause.first : frame.clause.stop]:
        if word.term is None and word.value is None and word.items[0].rule:
            yield of_item(word.items[0])
