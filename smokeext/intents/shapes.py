"""What a clause has of a statement of its own: a subject, a tense, a force."""

from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import AUXILIARY, PERSON, POSSESSIVE, VERB, Clause, Word
from smokeext.intents.filling import verb_at
from smokeext.intents.pieces import Kind, Piece

_TENSES = frozenset(
    {"past", "pluperfect", "future", "perfect", "present", "progressive", "passive", "copular", "counterfactual"}
)


class Shape(NamedTuple):
    opener: Word | None  # the verb, auxiliary or force that it opens with
    subject: str  # by.writer, by.patient or by.thing, or nothing
    tense: set[str]
    is_finite: bool
    is_forced: bool
    is_denied: bool
    has_auxiliary: bool

    @property
    def is_order(self) -> bool:
        """It opens with the plain form of a verb."""
        word = self.opener
        if word is None or self.is_finite:
            return False
        return not word.classes.is_listed or "base" in word.classes.forms

    @property
    def is_personal(self) -> bool:
        return self.subject in {"by.writer", "by.patient"}

    @property
    def is_gerund(self) -> bool:
        return self.opener is not None and "ing" in self.opener.classes.forms

    @property
    def is_item(self) -> bool:
        return not (self.opener or self.is_finite or self.is_denied)


def shape_of(words: list[Word], clause: Clause, pieces: Sequence[Piece], lexicon: Lexicon) -> Shape:
    lists = lexicon.lists
    denials = [piece for piece in pieces[:2] if piece.cue and piece.cue.means == "sign_not"]
    told = [piece for piece in pieces if piece.kind is not Kind.LINK and piece not in denials]
    if len(told) > 1 and words[told[0].words.start].text in lists["intents_someone"] and told[1].kind is Kind.VERB:
        del told[0]  # "and for him to rest"
    opener = words[told[0].words.start] if told and told[0].kind is not Kind.PHRASE else None
    at = verb_at(words, pieces)
    verbs = [words[index] for index in clause.verbs if index >= at] if at >= 0 else []
    main = next((word for word in verbs if word.tag is VERB), verbs[-1] if verbs else None)
    tense = set(main.grammar & _TENSES) if main else set()
    forms = words[at].classes.forms if at >= 0 else frozenset()
    is_past = "participle" in forms and "base" not in forms
    if is_past and not tense & {"passive", "perfect"}:
        has_object = any(one.words.start == at and after.kind is Kind.PHRASE for one, after in pairwise(pieces))
        is_told_of = (
            opener is None and not has_object and _subject([words[one] for one in told[0].words], lexicon) == "by.thing"
        )
        tense |= {"past", "passive"} if is_told_of else {"past"}  # "CBC ordered today"
    is_plain = opener is not None and ("base" in forms or opener.text in lists["intents_plain_auxiliary"])
    is_finite = at >= 0 and not is_plain and (clause.finite is not None or is_past or opener is None)
    subject = _subject([words[index] for index in told[0].words], lexicon) if is_finite and not opener else ""
    if is_finite and (person := next((word for word in words[clause.first : at] if word.tag is PERSON), None)):
        subject = _subject([person], lexicon)
    leading = takewhile(lambda piece: piece.kind is not Kind.VERB, pieces)
    forces = {piece.cue.means for piece in leading if piece.cue and piece.cue.means in lists["intents_force"]}
    is_forced = bool(forces - {"force_possible"})
    return Shape(
        opener,
        subject,
        tense if is_finite else set(),
        is_finite,
        is_forced,
        bool(denials),
        any(word.tag is AUXILIARY for word in verbs),
    )


def _subject(words: list[Word], lexicon: Lexicon) -> str:
    lists, head = lexicon.lists, words[-1]
    if head.text in lists["intents_writer"] or _is_service(words[0], lexicon):  # "Dr. Abc", "cardiology"
        return "by.writer"
    is_person = head.tag is PERSON or head.text in lists["person"] or words[0].text in lists["title"]
    is_carer = words[0].tag is POSSESSIVE and words[0].text not in lists["intents_writer"]
    return "by.patient" if is_person else "by.carer" if is_carer and _is_service(head, lexicon) else "by.thing"


def _is_service(word: Word, lexicon: Lexicon) -> bool:
    endings = tuple(ending for ending, kind in lexicon.tables["intents_ending"].items() if kind == "thing_service")
    return word.term.means == "thing_service" if word.term else word.text.endswith(endings)
