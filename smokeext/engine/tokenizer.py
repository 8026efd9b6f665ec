"""Tokenises a whole note at the same places as the rules do, in linear time."""

import re
from itertools import accumulate, pairwise

from smokeext.base.inputs import checked_length
from smokeext.engine.layout.view import SURROGATE
from smokeext.engine.nlp import Doc, DummyTokenizer, Vocab
from smokeext.engine.rulebook.lexicon import TOKEN, Lexicon

_SPACE = re.compile(r"\s+")


class NoteTokenizer(DummyTokenizer):
    def __init__(self, vocab: Vocab, lexicon: Lexicon) -> None:
        self.vocab, self._spell = vocab, lexicon.spell

    def __call__(self, text: str) -> Doc:
        """The Doc has the note's exact text, except that lone surrogates, which spaCy cannot store, become U+FFFD."""
        text = SURROGATE.sub("\ufffd", checked_length(text))
        cuts = {0, len(text)}
        for match in TOKEN.finditer(text.replace("İ", "I").lower()):
            words = self._spell(match[0])
            pieces = words if "".join(words) == match[0] else (match[0],)
            cuts.update(accumulate(map(len, pieces), initial=match.start()))
        for match in _SPACE.finditer(text):
            cuts.update((*match.span(), match.start() + (match.start() > 0 and match[0][0] == " ")))
        tokens: list[str] = []
        spaces: list[bool] = []
        for start, end in pairwise(sorted(cuts)):
            if text[start:end] == " " and spaces and not (spaces[-1] or tokens[-1].isspace()):
                spaces[-1] = True
            else:
                tokens.append(text[start:end])
                spaces.append(False)
        return Doc(self.vocab, words=tokens, spaces=spaces)
