"""Follows, through one note, which product is being spoken of."""

from smokeext.mentions.kinds import CIGARETTE, EVENTS
from smokeext.mentions.sentence import Draft, Sentence

_LASTS = 3  # blocks


class Topic:
    def __init__(self) -> None:
        self._product = ""
        self._paragraph = -1
        self._position = -99  # of the last block that spoke of it
        self._is_in_use = False
        self.use_is_told = self._is_denied = False

    def just_before(self, sentence: Sentence) -> str:
        """The product of the block before this one, or empty."""
        return self._product if sentence.block.position - self._position <= 1 else ""

    def goes_on(self, sentence: Sentence) -> bool:
        """Whether a sentence with no product of its own would be about cigarettes."""
        return self.just_before(sentence) == CIGARETTE

    def lately(self, sentence: Sentence) -> str:
        return self._product if sentence.block.position - self._position <= _LASTS else ""

    def of_quit(self, sentence: Sentence, *, stands_alone: bool) -> str:
        """What a bare "quit" or "abstinent" is about: cigarettes, unless another product has the floor.

        Until the note has said that the patient smoked, only a sentence about nothing else can mean them.
        """
        is_live = self.lately(sentence) and sentence.block.paragraph == self._paragraph
        if is_live and self._product != CIGARETTE and not (self._is_in_use and self.use_is_told):
            return self._product
        if self.use_is_told:
            return CIGARETTE if is_live or stands_alone or sentence.body else ""
        return CIGARETTE if stands_alone and (is_live or not self._is_denied) else ""

    def follow(self, sentence: Sentence) -> None:
        block = sentence.block
        is_blank = bool(block.label) and (
            sentence.marked("blank", range(sentence.body, sentence.body + 1))
            or (block.is_question and block.start == block.end)
        )
        # "Smokeless tobacco: never" and "Years: not on file" interrupt the cigarette rows without ending them.
        interrupts = (
            bool(sentence.drafts)
            or sentence.marked("wrong", range(len(sentence.words)))
            or not sentence.has_foreign(0, sentence.body or len(sentence.words))
        )
        if interrupts and block.position - self._position == 1:
            self._position = block.position
        for draft in sentence.drafts:
            is_cigarettes = draft.product == CIGARETTE
            if is_cigarettes or not (draft.denied or is_blank or draft.product == "passive" or draft.person):
                self._product, self._paragraph, self._position = draft.product, block.paragraph, block.position
                self._is_in_use = is_in_use(sentence, draft) and not sentence.body
            if is_cigarettes and not draft.person:
                is_denial = (draft.head.denied and draft.head.kind not in EVENTS) or draft.kind == "nonsmoker"
                self._is_denied, self.use_is_told = self._is_denied or is_denial, self.use_is_told or not is_denial


def is_in_use(sentence: Sentence, draft: Draft) -> bool:
    """Whether another product is told as still in use, so that a quit after it is not its own."""
    segment = sentence.segment_of(draft.first)
    is_past = not draft.modifiers.keys().isdisjoint({"former", "prior", "past", "history"})
    return not is_past and sentence.any_in(segment.start, segment.stop, "present_use")
