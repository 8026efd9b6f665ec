"""Where each sentence stands: its section, and the label or the list that it is under."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from smokeext.engine.layout.view import View
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import Sentence

_OWN, _LABEL = "in_", "label_"  # how the meanings of this reader's sections and labels start
_LONGEST_TITLE = 3  # words, with the full stop


def places(sentences: Sequence[Sentence], view: View, lexicon: Lexicon) -> Iterator[set[str]]:
    """The features of each sentence's place."""
    planning = lexicon.lists["intents_planning"]
    section, heading, paragraph = "", None, -1
    labels: set[str] = set()
    line, last_line, heads_list = -1, -1, False
    for sentence, following in zip_longest(sentences, sentences[1:]):
        block = sentence.block
        if block.heading != heading:
            if block.section == "in_taken":  # after the plan, these are the medicines to take
                section = "in_medicines" if section in planning else "in_history"
            else:
                section = block.section if block.section.startswith(_OWN) else "in_history" * bool(block.section)
            heading, labels = block.heading, set()
        if block.label and not block.is_question:
            start, end = block.label[0]
            labels = {means for means in sentence.meanings(0, sentence.body) if means.startswith(_LABEL)}
            line, heads_list = block.line, "\n" in view.text[end : block.start]
            opens_part = block.paragraph != paragraph and view.note[slice(*view.in_note(start, end))].isupper()
            if opens_part and not (heading and heading[1][0] == start):
                section = _of_unknown_heading(labels, is_planning=section in planning)
        elif block.paragraph != paragraph or (block.line != line and not heads_list):
            labels = set()
        features = {section or "in_unknown", *labels, *["planning"] * (section in planning)}
        features.update(["title"] * (block.line != last_line and _is_title(sentence, following)))
        paragraph, last_line = block.paragraph, block.line
        yield features | {"copied"} if block.source and block.source.kind == "copied" else features


def _of_unknown_heading(labels: set[str], *, is_planning: bool) -> str:
    """A heading that no rule knows whole is judged by its words."""
    if "label_plan" in labels:
        return "in_plan"
    if "label_history" in labels:
        return "in_history"
    return "in_orders" if is_planning and labels - {"label_reasons"} else "in_other"


def _is_title(sentence: Sentence, following: Sentence | None) -> bool:
    """Whether a sentence that opens its line only names the problem that the next ones are about."""
    if following is None or sentence.body:
        return False
    is_short = len(sentence.words) <= _LONGEST_TITLE and following.block.line == sentence.block.line
    return is_short or (following.body > 0 and following.block.paragraph == sentence.block.paragraph)
