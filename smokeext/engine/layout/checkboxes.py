"""Blanks every checkbox and every unticked option, so that only the ticked words are read."""

import re

from smokeext.engine.layout.signs import BLANK, MASK

_BOX = re.compile(r"(\[ ?[x✓✔√*] ?\]|\( ?[x✓✔•*] ?\)|[☒☑✅■◉]|(?<!_)_{1,3}x_{1,3})|\[[ _]{0,3}\]|\([ _]{1,3}\)|[☐□○◯❑]")
# A quick first test: every box has one of these. Each starts with a fixed character, which is fast to search for.
_ASCII_SIGNS = tuple(map(re.compile, (r"\[[] _x*]", r"\((?:[ _*]|x[ )])", "_x")))
_OTHER_SIGNS = "✓✔√•☒☑✅■◉☐□○◯❑"
# A blank that nobody filled in, with its prompt, such as "quit date ____".
_EMPTY_BLANK = re.compile(r"(?<![a-z/])(?:[a-z/]{1,12} ){0,2}[a-z/]{1,12} ?_{3,20}(?![\w.])")
_REPLIES_FIRST = re.compile(r"\b(?:yes|no) ?\[[ x]?\] (?:yes|no) ?$")  # "no [x] yes []", with more words after it
_UNFILLED = f" {BLANK}"
_LABEL_END = re.compile(r"[:?|]")
_GAPPED_LABEL = re.compile(r" {0,8}([a-z][^\t]{0,40}?)(?: {2,}|\t)(?=[a-z])")
# Where an option's text ends before the next box: at a cell border, or at a gap before the next question.
_OPTION_END = re.compile(r"\||(?<=\S)(?: {2,}|\t|[.;] )(?=[^:?\t]{1,60}[:?])")


def blank_unticked(text: str) -> str:
    if "_" in text and "___" in text:
        text = _EMPTY_BLANK.sub(lambda match: " " * len(match[0]), text)
    has_other = not text.isascii() and any(sign in text for sign in _OTHER_SIGNS)
    if not (has_other or any(sign.search(text) for sign in _ASCII_SIGNS)):
        return text
    written = text.split("\n")
    lines = [
        (line, _left_open(line, _blank_line(line), below))
        for line, below in zip(written, [*written[1:], ""], strict=True)
    ]
    # An option that had a line to itself must not leave an empty one, which would end the paragraph.
    return "".join(new + (" " if new.isspace() and not old.isspace() else "\n") for old, new in lines)[:-1]


def _left_open(line: str, blanked: str, below: str) -> str:
    """Marks a row with nothing ticked as unfilled, so that the next line is not taken for its answer."""
    label = blanked.rstrip()
    has_more_options = _BOX.search(below) and not _LABEL_END.search(below)
    if has_more_options or not label.endswith((":", "?")) or len(line.rstrip()) < len(label) + len(_UNFILLED):
        return blanked
    return (label + _UNFILLED).ljust(len(line))


def _blank_line(line: str) -> str:
    if "_x_" in line:
        line = line.replace(MASK.ljust(3), "[ ]")  # beside "_x_", "___" is an empty box and no removed value
    boxes = list(_BOX.finditer(line))
    if not boxes:
        return line
    first_option = max((mark.end() for mark in _LABEL_END.finditer(line, 0, boxes[0].start())), default=0)
    boxes_trail = not line[boxes[-1].end() :].strip(" \t|.") and bool(
        line[first_option : boxes[0].start()].strip(" -•\t")
    )
    if len(boxes) > 1 and _REPLIES_FIRST.search(line, first_option, boxes[1].start()):
        boxes_trail = True
    characters = list(line)
    if boxes_trail and not first_option and (label := _GAPPED_LABEL.match(line, 0, boxes[0].start())):
        characters[label.end(1)], first_option = ":", label.end()
    ticked_before = False
    for index, box in enumerate(boxes):
        if boxes_trail:
            start = boxes[index - 1].end() if index else first_option
            start, end = max((m.end() for m in _LABEL_END.finditer(line, start, box.start())), default=start), box.end()
        else:
            end = boxes[index + 1].start() if index + 1 < len(boxes) else len(line)
            stop = _OPTION_END.search(line, box.end() + 1, end)
            start, end = box.start(), stop.start() if stop else end
        start, end = box.span() if box[1] else (start, end)
        characters[start:end] = " " * (end - start)
        if box[1] and not boxes_trail:
            before = line[first_option : box.start()].strip()
            characters[start] = "," if ticked_before else "•" if not first_option and not before else " "
            ticked_before = True
    return "".join(characters)
