"""The six steps, compiled from one set of rules. Importing this module loads spaCy."""

from datetime import date

from smokeext.engine.layout.scan import Scan
from smokeext.engine.layout.view import View
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.rulebook.rules import Rulebook
from smokeext.engine.values.passages import ValueReader
from smokeext.mentions.crosscheck import NegationCheck
from smokeext.mentions.reader import MentionReader
from smokeext.mentions.types import Statement
from smokeext.result.history import SmokingHistory
from smokeext.smoking.decision.decide import Decision, decide
from smokeext.smoking.decision.notes import Note, flagged
from smokeext.smoking.decision.result import ResultWriter
from smokeext.smoking.facts.collect import collect
from smokeext.smoking.policy import Policy
from smokeext.smoking.timeline.anchors import Anchors, find_anchors
from smokeext.smoking.timeline.events import EventFinder
from smokeext.smoking.timeline.resolver import Resolver

_DENY_BY_THEMSELVES = frozenset({"nonsmoker", "smoke_free", "abstinent"})


class Pipeline:
    def __init__(self, rulebook: Rulebook, policy: Policy, ruleset: str, *, day_first: bool) -> None:
        self._policy = policy
        self.rulebook = rulebook
        self.lexicon = Lexicon(rulebook)
        self.scan = Scan(rulebook, self.lexicon)
        self.values = ValueReader(rulebook, self.lexicon, day_first=day_first)
        self.mentions = MentionReader(rulebook, self.lexicon)
        self._negation = NegationCheck(self.mentions.cues.nlp)
        self._writer = ResultWriter(rulebook, policy, ruleset)

    def read(self, note: str, note_date: date | None, age: int | None) -> SmokingHistory:
        view = View(note)
        text = view.text
        blocks = self.scan.blocks(text)
        statements = self.mentions.statements(text, self.values.passages(text, blocks)) if blocks else []
        anchors = find_anchors(text, note_date, age, self.values) if statements else Anchors(note_date, age)
        resolver = Resolver(anchors, EventFinder(text, self.lexicon, self.values))
        decision = decide(collect(statements), self._policy, resolver)
        taken = (("note.date", anchors.date_span, anchors.note_date), ("note.age", anchors.age_span, anchors.age))
        decision.notes.extend(Note("note", "supported", rule, span, str(value)) for rule, span, value in taken if span)
        decision.notes.extend(self._disputes(decision, statements))
        return self._writer.history(decision, statements, view, resolver)

    def _disputes(self, decision: Decision, statements: list[Statement]) -> list[Note]:
        """NegEx misses denials such as "Tobacco: no", so only a denial that it sees and we do not is a dispute."""
        claim = decision.status.claim
        if (
            claim is None
            or decision.status.status not in {"current", "former"}
            or claim.rule in {"status.not_yet_quit", "status.failed_quit"}
        ):
            return []
        for statement in statements:
            for mention in statement.mentions if statement.passage.block.position == claim.origin.position else ():
                is_denied = mention.has("negated", "never", "former", "ended") or mention.kind in _DENY_BY_THEMSELVES
                is_deciding = mention.first == claim.origin.item
                if is_deciding and not is_denied and self._negation.is_negated(statement, mention):
                    return [flagged("smoking_status", "disputed_negation", claim.origin.span)]
        return []
