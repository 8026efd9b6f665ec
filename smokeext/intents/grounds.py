"""The derivation of an action: each row of the table that decided it, with the words that the row asked for."""

from collections.abc import Iterator
from operator import attrgetter

from smokeext.engine.basis import Basis, derivation_of, of_item
from smokeext.engine.layout.view import View
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import TableRow
from smokeext.engine.syntax import Sentence
from smokeext.intents.judging import Judgement
from smokeext.result.fields import Derivation


def derivations(sentence: Sentence, judgement: Judgement, view: View, rulebook: Rulebook) -> tuple[Derivation, ...]:
    predicate, target = judgement.predicate, judgement.target
    words = {*(sentence.words[at] for at in predicate.verbs), *(target.sentence.words[at] for at in target.words)}
    terms = [
        Basis(word.term.id, (word.start, word.end)) for word in sorted(words, key=attrgetter("start")) if word.term
    ]
    forces = [Basis(cue.rule.id, cue.span) for cue in predicate.cues if cue.means != "sign_not"]
    given = {target.row: terms, judgement.request: forces}
    trees = [
        Basis(
            row.id,
            None,
            row.description,
            tuple(dict.fromkeys([*given.get(row, ()), *_asked(sentence, judgement, row)])),
        )
        for row in judgement.rows
    ]
    return tuple([derivation_of(tree, view, rulebook.all) for tree in trees])


def _asked(sentence: Sentence, judgement: Judgement, row: TableRow) -> Iterator[Basis]:
    """The markers, values and heading behind those of the row's conditions that were met."""
    met = {name.rpartition(".")[2] for alternatives in row.when for name in alternatives & judgement.target.features}
    predicate, block = judgement.predicate, sentence.block
    for cue in sentence.markers:
        if cue.means in met and (cue in predicate.cues or cue.first < sentence.body or cue.first in judgement.scope):
            yield Basis(cue.rule.id, cue.span)
    if not met.isdisjoint(("dosed", "routed", "at_will", "timed", "repeated")):
        items = [item for at in judgement.scope for item in sentence.words[at].items]
        yield from (of_item(item)._replace(parts=()) for item in items if item.rule and item.parts)
    if block.heading and not met.isdisjoint((block.section, "planning")):
        yield Basis(*block.heading)
