"""Asks NegEx, with its own trigger words, whether the mention that decided the status is negated."""

from negspacy.negation import Negex
from negspacy.termsets import termset
from spacy.language import Language
from spacy.tokens import Doc, Span

from smokeext.mentions.types import Found, Statement

_EXTENSION = "smokeext_negex"


class NegationCheck:
    def __init__(self, nlp: Language) -> None:
        triggers = termset("en_clinical").get_patterns()
        self._nlp = nlp
        self._known = {word for phrases in triggers.values() for phrase in phrases for word in phrase.split()}
        self._denials = {phrase.split()[-1] for phrase in triggers["preceding_negations"]}
        self._negex = Negex(nlp, "negex", triggers, [], _EXTENSION, [])

    def is_negated(self, statement: Statement, mention: Found) -> bool:
        """NegEx is given the mention's clause up to its end: its triggers after a mention are no denials of smoking."""
        start = mention.clause.start
        words = [
            item.word if item.word in self._known else "_" for item in statement.passage.items[start : mention.end]
        ]
        if self._denials.isdisjoint(words):
            return False
        doc = Doc(self._nlp.vocab, words=words, sent_starts=[index == 0 for index in range(len(words))])
        span = Span(doc, mention.first - start, mention.end - start, "MENTION")
        doc.set_ents([span])
        return bool(self._negex(doc).ents[0]._.get(_EXTENSION))
