"""The one place that imports medSpaCy and spaCy. Importing medSpaCy turns off all warnings, which is undone here."""

from smokeext.engine.manners import filters_kept

with filters_kept():
    from medspacy.common.medspacy_matcher import MedspacyMatcher
    from medspacy.context import ConText, ConTextGraph, ConTextModifier, ConTextRule
    from medspacy.target_matcher import TargetMatcher, TargetRule
    from negspacy.negation import Negex
    from negspacy.termsets import termset
    from spacy.attrs import LOWER
    from spacy.language import Language
    from spacy.tokenizer import Tokenizer
    from spacy.tokens import Doc, Span
    from spacy.util import DummyTokenizer
    from spacy.vocab import Vocab

__all__ = [
    "LOWER",
    "ConText",
    "ConTextGraph",
    "ConTextModifier",
    "ConTextRule",
    "Doc",
    "DummyTokenizer",
    "Language",
    "MedspacyMatcher",
    "Negex",
    "Span",
    "TargetMatcher",
    "TargetRule",
    "Tokenizer",
    "Vocab",
    "termset",
]
