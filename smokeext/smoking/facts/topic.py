"""Follows, through one note, which product is being spoken of."""

from collections.abc import Mapping

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import Sentence
from smokeext.smoking.facts.said import CIGARETTE, GENERIC, Said, Statement

_LASTS = 3  # blocks


class Topic:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists, self.units = lexicon.lists, lexicon.tables["unit"]
        self._product = ""
        self._paragraph = -1
        self._position = -99  # of the last block about that product
        self._is_in_use = False
        self.use_is_told = self._is_denied = False

    def just_before(self, sentence: Sentence) -> str:
        """The product of the block before this one, or empty."""
        return self._product if sentence.block.position - self._position <= 1 else ""

    def lately(self, sentence: Sentence) -> str:
        return self._product if sentence.block.position - self._position <= _LASTS else ""

    def is_near(self, sentence: Sentence) -> bool:
        return self.use_is_told or bool(self.lately(sentence))

    def has_replaced_smoking(self, sentence: Sentence) -> bool:
        """Whether the product just spoken of is in use today, so that what is past is the smoking told before it."""
        return bool(self.just_before(sentence)) and self._is_in_use and self.use_is_told

    def of_quit(self, sentence: Sentence, *, stands_alone: bool) -> str:
        """What a bare "quit" or "abstinent" is about: cigarettes, unless another product is being discussed.

        Until the note has said that the patient smoked, it means cigarettes only in a sentence about nothing else.
        """
        is_live = self.lately(sentence) and sentence.block.paragraph == self._paragraph
        if is_live and self._product != CIGARETTE and not (self._is_in_use and self.use_is_told):
            return self._product
        if self.use_is_told:
            return CIGARETTE if is_live or stands_alone or sentence.body else ""
        return CIGARETTE if stands_alone and (is_live or not self._is_denied) else ""

    def follow(self, statement: Statement, following: Sentence | None) -> None:
        sentence = statement.sentence
        block = sentence.block
        is_blank = bool(block.label) and (
            sentence.body == len(sentence.words)
            or sentence.marked("blank", within=range(sentence.body, sentence.body + 1))
        )
        # An empty label that heads the rest of its line, like "Alcohol:" in "Alcohol: Use: Past."
        heads_line = block.start == block.end and following is not None and following.block.first <= block.end + 1
        # "Smokeless tobacco: never" and "Years: not on file" interrupt the cigarette rows without ending them.
        opening = [clause for clause in sentence.clauses if clause.in_label] or sentence.clauses
        interrupts = statement.said or all(clause.is_plain for clause in opening) or sentence.marked("wrong")
        if interrupts and block.position - self._position == 1:
            self._position = block.position
        for said in statement.said:
            is_cigarettes = said.product == CIGARETTE
            if is_cigarettes or not (
                said.denied or (is_blank and not heads_line) or said.product == "passive" or not said.is_patients
            ):
                self._product, self._paragraph, self._position = said.product, block.paragraph, block.position
                self._is_in_use = is_in_use(sentence, said, self._lists) and not sentence.body
            if is_cigarettes and said.is_patients and not said.is_object:
                is_denial = (said.denied and said.meaning in {*GENERIC, CIGARETTE}) or said.meaning == "nonsmoker"
                self._is_denied, self.use_is_told = self._is_denied or is_denial, self.use_is_told or not is_denial


def is_in_use(sentence: Sentence, said: Said, lists: Mapping[str, frozenset[str]]) -> bool:
    """Whether another product is said to be still in use, in which case a later "quit" is not about it."""
    if said.has("former", "prior", "past", "history"):
        return False
    words = sentence.words[said.frame.clause.first : said.frame.clause.stop]
    return said.has("present", "current", "affirmed") or any(word.text in lists["present_use"] for word in words)
