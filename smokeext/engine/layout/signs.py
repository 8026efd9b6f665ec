"""Normalises de-identification masks, template blanks, dot leaders and dictated punctuation, keeping all offsets."""

import re

# One character stands for each value that de-identification removed, and one for each blank of a template.
MASK, BLANK = "⍰", "⁇"
_REMOVED = r"(?:redacted|removed|deleted|masked|phi|date|year|age|number|num)(?:[ _-][a-z\d]{1,10})?"
_MASKED = (
    rf"\[\*\*[^\n\]]{{0,80}}\]|(?<![\w_])___(?![\w_])(?! ?\n)|\[{_REMOVED}\]|<{_REMOVED}>|█+"
    r"|(?<= )(?:\?\?+|xx+(?:/xx+){0,2})(?= [a-z]|[.,;]|$)"
)
_PLACEHOLDER = re.compile(
    rf"({_MASKED})|(?<=[a-z:,] )\*\*\*(?![*\w])(?! ?\n)|\{{[^{{}}\n]{{0,200}}[/:][^{{}}\n]{{0,200}}\}}"
    r"|<<[a-z][^<>\n]{0,200}>>"
)
_PLACEHOLDER_SIGN = re.compile(rf"[\[<]{_REMOVED}")
_SHIFTED_DATE = re.compile(r"\[\*\*(\d{4}-\d\d?-\d\d?|(?:19|2[012])\d\d)\*\*\]")
# A typist's blank for a word that was not heard. It stands in a sentence about someone, unlike a form's.
_UNHEARD = re.compile(r"(\bs?he [a-z ,\n]{1,60} )(_{4,20})(?= [a-z])")
_DOT_LEADER = re.compile(r"(?<=[a-z)]) ?\.{4,80} ?(?=\S)")
_ANSWER_ARROW = re.compile(
    r"[-=.](?:(?<==)>?|(?<=-)(?:>|-+)|(?<=\.)\.\.+)(?= ?(?:yes|no|true|false|y|n) ?(?:[;,.|\n]|$))"
)
_SPOKEN_SIGN = re.compile(r"\b(?:new|next) paragraph\b|\bcomma\b")
_SPOKEN_STOP = re.compile(r" period(?= (?:no|there|the|mild|impression)\b|$|\n)")
_SPOKEN = re.compile(r" (?:(?:new|next) (?:paragraph|line)|full stop|period(?! of)|(comma))\b")
_FEWEST_LEADERS = 3  # fewer runs of dots than this are taken for ellipses in prose


def with_plain_signs(text: str) -> str:
    """The text must already be in lower case."""
    has_brackets = ("[" in text or "<" in text) and _PLACEHOLDER_SIGN.search(text)
    if has_brackets or any(sign[0] in text and sign in text for sign in ("**", "___", "{", "<<", "█", "??", " xx")):
        text = _UNHEARD.sub(lambda match: match[1] + MASK.ljust(len(match[2])), text) if "____" in text else text
        text = _SHIFTED_DATE.sub(r"   \1   ", text)
        text = _PLACEHOLDER.sub(lambda match: (MASK if match[1] else BLANK).ljust(len(match[0])), text)
        text = text.replace("**", "  ")
    text = text.replace(" use:.", " use .")  # one record system puts this label after its value
    has_dots = "..." in text
    if has_dots and len(_DOT_LEADER.findall(text)) >= _FEWEST_LEADERS:
        text = _DOT_LEADER.sub(_colon, text)
    if "=" in text or ">" in text or "--" in text or has_dots:
        text = _ANSWER_ARROW.sub(_colon, text)
    has_spoken_stops = " period" in text and len(_SPOKEN_STOP.findall(text)) > 1
    if has_spoken_stops or (("paragraph" in text or "comma" in text) and _SPOKEN_SIGN.search(text)):
        text = _SPOKEN.sub(lambda match: ("," if match[1] else ".").ljust(len(match[0])), text)
    return text


def _colon(match: re.Match[str]) -> str:
    return ":".ljust(len(match[0]))
