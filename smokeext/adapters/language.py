"""smokeext as a spaCy pipeline."""

import os
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

from smokeext.smoking.extractor import Extractor

if TYPE_CHECKING:
    from spacy.language import Language


def load(
    policy: str = "strict",
    rules: Iterable[str | os.PathLike[str]] | str | os.PathLike[str] | None = (),
    *,
    day_first: bool = False,
) -> "Language":
    """A pipeline whose components are the steps of `extract`. The arguments are those of `Extractor`."""
    import spacy

    from smokeext.adapters import context, steps
    from smokeext.smoking.pipeline import READER

    folders = [os.fspath(place) for place in ([rules] if isinstance(rules, str | os.PathLike) else rules or ())]
    # Built now, so that a bad policy or rule raises our RuleError rather than a spaCy configuration error.
    Extractor(policy, folders)
    nlp = spacy.blank("en", config={"nlp": {"tokenizer": {"@tokenizers": steps.TOKENIZER, "rules": folders}}})
    nlp.max_length = sys.maxsize  # so that a long note gets our NoteError from the tokenizer, and not spaCy's error
    nlp.add_pipe("smokeext_targets", "medspacy_target_matcher")
    for step in steps.STEPS:
        if step == "smokeext_facts":
            nlp.add_pipe(context.NAME, config={"rules": folders, "reader": READER})
        nlp.add_pipe(
            "smokeext_step", step, config={"step": step, "policy": policy, "rules": folders, "day_first": day_first}
        )
    return nlp
