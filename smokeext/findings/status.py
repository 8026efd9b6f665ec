"""Looks up whether a mention is present, absent or uncertain."""

from collections.abc import Iterator

from smokeext.engine.rulebook.kinds import TableRow
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import AND, Frame
from smokeext.engine.table import FactTable
from smokeext.engine.values.types import Amount
from smokeext.findings.links import INFERRED
from smokeext.findings.mentions import Mention


class Judge:
    def __init__(self, lexicon: Lexicon, table: FactTable) -> None:
        self._table, self._natures = table, lexicon.lists["findings_nature"]

    def row(self, mention: Mention, frame: Frame, kind: str = "observation") -> TableRow:
        """`kind` is observation or anatomy."""
        features = {*mention.features, *self._features(mention, frame)}
        first = mention
        while first.previous_in_list:
            first = first.previous_in_list
        if first is not mention:
            features.add(f"listed.{self.row(first, first.head).gives}")
        row = self._table.row_for(kind, features)
        assert row is not None  # the last row of each kind has no condition
        return row

    def _features(self, mention: Mention, frame: Frame) -> Iterator[str]:
        sentence = mention.sentence
        yield from frame.modifiers
        yield f"link.{mention.link}"
        answer = [word.value for word in sentence.words[sentence.body :]]
        yield from ["answer_zero"] * (frame.clause.in_label and answer == [Amount.point(0)])
        denial, doubt = (frame.modifiers.get(name) for name in ("negated", "uncertain"))
        if denial and denial.span:
            yield "denied_after" if denial.span[0] > frame.span[0] else "denied_before"
            if doubt and doubt.span and denial.span[0] < sentence.words[frame.clause.first].start <= doubt.span[0]:
                yield "doubted_afresh"
        if doubt and mention.link != INFERRED and len(mention.frames) > 1 and mention.words[0].text in self._natures:
            yield "doubt_of_nature"
        for cue in sentence.markers if mention.has("leads") else ():
            if cue.means == "gone" and cue.first >= mention.stop:
                subject = sentence.clause_at(cue.first).subject_phrase
                later = sentence.words[subject.head] if subject and subject.first >= mention.stop else None
                is_joint = sentence.clause_at(cue.first).joint is AND and not mention.head.clause.verbs
                is_other = later is not None and not is_joint and "observation" in later.traits
                yield from ["said_gone"] * (not is_other)
