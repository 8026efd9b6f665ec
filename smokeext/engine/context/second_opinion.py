"""Asks NegEx, with its own trigger words, whether a frame's term is negated."""

from smokeext.engine.nlp import Doc, Language, Negex, Span, termset
from smokeext.engine.syntax import LIST_JOINTS, Frame, Sentence

_EXTENSION = "smokeext_negex"


class SecondOpinion:
    def __init__(self, nlp: Language) -> None:
        triggers = termset("en_clinical").get_patterns()
        self._nlp = nlp
        self._known = {word for phrases in triggers.values() for phrase in phrases for word in phrase.split()}
        self._denials = {phrase.split()[-1] for phrase in triggers["preceding_negations"]}
        self._negex = Negex(nlp, "negex", triggers, [], _EXTENSION, [])

    def is_negated(self, sentence: Sentence, frame: Frame) -> bool:
        """Asks NegEx about the words from the start of the term's list up to the term.

        How far a denial reaches into a list is where our own scopes are most likely to be wrong.
        """
        clause = frame.clause
        while clause.number and clause.joint in LIST_JOINTS and clause.finite is None:
            clause = sentence.clauses[clause.number - 1]
        # Words that NegEx does not know are masked, so that its vocabulary cannot grow with the notes.
        words = [word.text if word.text in self._known else "_" for word in sentence.words[clause.first : frame.stop]]
        if self._denials.isdisjoint(words):
            return False
        doc = Doc(self._nlp.vocab, words=words, sent_starts=[index == 0 for index in range(len(words))])
        doc.set_ents([Span(doc, frame.first - clause.first, len(words), "TERM")])
        return bool(self._negex(doc).ents[0]._.get(_EXTENSION))
