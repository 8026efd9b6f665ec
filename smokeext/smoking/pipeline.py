"""The smoking reader's steps, compiled from one set of rules. Importing this module loads spaCy."""

import gc
from collections.abc import Sequence
from datetime import date

from smokeext.engine.analysis import analysis_of, detach
from smokeext.engine.context.attributes import AttributeReader
from smokeext.engine.context.component import Context
from smokeext.engine.context.second_opinion import SecondOpinion
from smokeext.engine.nlp import Doc
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import TableRow
from smokeext.engine.steps import Engine, GivenSection
from smokeext.engine.table import FactTable
from smokeext.engine.terms import bare_language
from smokeext.result.history import SmokingHistory
from smokeext.smoking import quantities
from smokeext.smoking.decision.decide import Decision, decide
from smokeext.smoking.decision.remarks import Remark, quietly_flagged
from smokeext.smoking.decision.result import ResultWriter
from smokeext.smoking.facts.collect import collect
from smokeext.smoking.facts.products import read_products
from smokeext.smoking.facts.said import ABSTINENCE, Statement
from smokeext.smoking.policy import Policy
from smokeext.smoking.timeline.anchors import AnchorFinder, Anchors
from smokeext.smoking.timeline.events import EventFinder
from smokeext.smoking.timeline.resolver import Resolver

READER = "smoking"


class Pipeline:
    def __init__(self, rulebook: Rulebook, policy: Policy, ruleset: str, *, day_first: bool) -> None:
        self._policy = policy
        self.engine = engine = Engine(rulebook, READER, quantities.BUILDERS, quantities.read_field, day_first=day_first)
        self.context = Context(bare_language(), "context", engine.rulebook, engine.lexicon)
        self._attributes = AttributeReader(engine.lexicon)
        self._table = FactTable(engine.rulebook.of(TableRow))
        self._anchors = AnchorFinder(engine.lexicon, engine.values)
        self._second_opinion = SecondOpinion(bare_language())
        self._writer = ResultWriter(rulebook, policy, ruleset)

    def read(
        self, note: str, note_date: date | None, age: int | None, sections: Sequence[GivenSection] = ()
    ) -> SmokingHistory:
        """The steps of `smokeext.load()`, on a Doc of the passages worth reading."""
        # Garbage collection is paused for speed: in mid-note it frees nothing, and promotes objects, which causes slow
        # full collections. This is safe with threads, since only one that found it enabled disables it, and then
        # re-enables it.
        if is_collecting := gc.isenabled():
            gc.disable()
        try:
            doc = self.read_doc(self.engine.passages_doc(note, sections))
            history = self.history(doc, note_date, age)
            detach(doc)
            return history
        finally:
            if is_collecting:
                gc.enable()

    def read_doc(self, doc: Doc) -> Doc:
        engine = self.engine
        for step in (engine.read_values, engine.find_terms, engine.parse_clauses, self.context, self.find_facts):
            doc = step(doc)
        return doc

    def find_facts(self, doc: Doc) -> Doc:
        analysis, lexicon = analysis_of(doc), self.engine.lexicon
        self._attributes.read(doc, analysis)
        statements = read_products(analysis.sentences, lexicon)
        analysis.results["statements"] = statements
        analysis.results["facts"] = collect(statements, self._table, lexicon)
        return doc

    def history(self, doc: Doc, note_date: date | None, age: int | None) -> SmokingHistory:
        analysis = analysis_of(doc)
        text, statements, facts = analysis.view.text, analysis.result("statements"), analysis.result("facts")
        anchors = self._anchors.find(text, note_date, age) if statements else Anchors(note_date, age)
        resolver = Resolver(anchors, EventFinder(text, self.engine.lexicon, self.engine.values))
        decision = decide(statements, facts, self._policy, resolver)
        taken = (("note.date", anchors.date_span, anchors.note_date), ("note.age", anchors.age_span, anchors.age))
        decision.remarks.extend(Remark("note", "supported", rule, at, str(value)) for rule, at, value in taken if at)
        decision.remarks.extend(self._disputes(decision, statements))
        return self._writer.history(decision, statements, facts.grounds, analysis.view, resolver)

    def _disputes(self, decision: Decision, statements: list[Statement]) -> list[Remark]:
        """Records a doubt if NegEx finds the deciding words negated and we did not.

        The reverse is not checked, since NegEx misses denials such as "Tobacco: no".
        """
        claim = decision.status.claim
        if claim is None or decision.status.status not in {"current", "former"}:
            return []
        if claim.rule in {"status.not_yet_quit", "status.failed_quit"}:
            return []
        for statement in statements:
            for said in statement.said if statement.position == claim.origin.position else ():
                is_denial = said.denied or said.has("former") or said.meaning in {"nonsmoker", *ABSTINENCE}
                is_deciding = said.frame.first == claim.origin.item and not is_denial
                if is_deciding and self._second_opinion.is_negated(statement.sentence, said.frame):
                    return [quietly_flagged("smoking_status", "disputed_negation", claim.origin.span)]
        return []
