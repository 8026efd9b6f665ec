"""Tells which part of a report each sentence stands in."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from smokeext.engine.layout.block import Block
from smokeext.engine.syntax import Sentence
from smokeext.findings.notices import legends, opens_notice

TITLE, REASON, COMPARISON, TECHNIQUE = HEADER = ("title", "reason", "comparison", "technique")
FINDINGS, IMPRESSION, ADVICE, NOTICE = "findings", "impression", "advice", "notice"
ABOVE_FINDINGS = "header"  # text above the findings that has no heading of its own
AFTERWORD = "afterword"  # a later paragraph of the impression that names no side
_MORE_FINDINGS = "more"
_PREFIX = "report_"
_OPENS_WITHIN = 3  # words


class Placed(NamedTuple):
    sentence: Sentence
    zone: str
    addendum: int  # 0 in the original report, then 1, 2, ... for its addenda

    @property
    def tells_findings(self) -> bool:
        return self.zone in {FINDINGS, IMPRESSION, ADVICE, AFTERWORD}


def placed(sentences: Sequence[Sentence], text: str) -> list[Placed]:
    zones = list(_zones(sentences, text))
    for index in legends(sentences, {index for index, zone in enumerate(zones) if zone == NOTICE}):
        zones[index] = NOTICE
    addenda = list(_addenda(sentences, zones))
    for index in list(_afterwords(sentences, zones)):
        zones[index] = AFTERWORD
    headed = (index for index, sentence in enumerate(sentences) if opened_zone(sentence.block) == FINDINGS)
    for index in range(next(headed, 0)):
        zones[index] = ABOVE_FINDINGS if zones[index] == FINDINGS and not addenda[index] else zones[index]
    return list(map(Placed, sentences, zones, addenda))


def opened_zone(block: Block) -> str | None:
    """The zone whose heading this block is, or has as its label."""
    is_heading = block.heading is not None and block.heading[1] in {*block.label, (block.start, block.end)}
    return block.section.removeprefix(_PREFIX) if is_heading and block.section.startswith(_PREFIX) else None


def _zones(sentences: Sequence[Sentence], text: str) -> Iterator[str]:
    """The zone of each sentence. A header or notice heading covers only its own text; others last until the next."""
    lasting = zone = FINDINGS
    headed = [index for index, sentence in enumerate(sentences) if opened_zone(sentence.block)]
    opener, has_findings = 0, False
    for index, sentence in enumerate(sentences):
        if opened := opened_zone(sentence.block):
            zone, opener = FINDINGS if opened == _MORE_FINDINGS else opened, index
            is_closing_notice = zone == NOTICE and lasting != FINDINGS
            lasting = lasting if zone in (*HEADER, NOTICE) and not is_closing_notice else zone
        elif _opens_with(sentence, "report_addendum"):
            lasting = zone = FINDINGS
        elif (
            lasting in {IMPRESSION, ADVICE}
            and index > opener + 1 - bool(sentences[opener].body)
            and opens_notice(sentences, index)
        ):
            lasting = zone = NOTICE
        elif zone != lasting and not _is_under(sentences[opener], zone, sentence, text, is_last=opener == headed[-1]):
            zone = lasting
        if zone == FINDINGS and has_findings and _is_verdict(sentence) and _opens_line(sentences, index):
            lasting = zone = IMPRESSION
        has_findings = has_findings or (
            zone == FINDINGS and not sentence.meanings().isdisjoint(("nodule", "known_finding"))
        )
        yield zone


def _afterwords(sentences: Sequence[Sentence], zones: Sequence[str]) -> Iterator[int]:
    has_conclusion = False
    for _, group in groupby(range(len(sentences)), key=lambda index: sentences[index].block.paragraph):
        own = [index for index in group if zones[index] == IMPRESSION]
        is_particular = any(
            opened_zone(sentences[at].block) or "body_position" in sentences[at].meanings() for at in own[:1]
        )
        yield from own * (has_conclusion and not is_particular)
        has_conclusion = has_conclusion or any(len(sentences[at].words) > sentences[at].body + 1 for at in own)


def _is_verdict(sentence: Sentence) -> bool:
    """Whether it gives a category with no nodule beside it, which marks the conclusion if that has no heading."""
    grades = [word for word in sentence.words if word.text == "<grade>"]
    meanings = sentence.meanings()
    return (
        len(grades) == 1
        and "lung_rads_name" in meanings
        and meanings.isdisjoint(("nodule", "earlier_exam", "other_day"))
    )


def _opens_line(sentences: Sequence[Sentence], index: int) -> bool:
    return sentences[index].block.line != sentences[index - 1].block.line


def _is_under(heading: Sentence, zone: str, sentence: Sentence, text: str, *, is_last: bool) -> bool:
    top, block = heading.block, sentence.block
    if any("anatomy" in word.traits for word in sentence.words[: sentence.body]):
        return False
    is_inline = bool(top.label) and top.end > top.start and "\n" not in text[top.label[0][1] : top.start]
    if not is_inline:
        is_empty = not top.label or top.start == top.end
        is_next = is_empty and block.position == top.position + 1
        return is_next or (block.paragraph == top.paragraph and zone != TITLE)
    if zone == NOTICE:
        return block.paragraph == top.paragraph
    # In a report on one line, nothing but a later heading shows where this one's text ends.
    is_unbounded = is_last and "\n" not in text[block.end :].strip()
    return block.line == top.line and zone not in {TITLE, COMPARISON} and not is_unbounded


def _addenda(sentences: Sequence[Sentence], zones: Sequence[str]) -> Iterator[int]:
    """The addendum number of each sentence.

    An addendum below the report runs to the end. One above it ends where the report's header or title starts.
    """
    count = current = 0
    has_report = False
    for index, (sentence, zone) in enumerate(zip(sentences, zones, strict=True)):
        opens_paragraph = not index or sentence.block.paragraph != sentences[index - 1].block.paragraph
        if _opens_with(sentence, "report_addendum"):
            current = count = count + 1
        elif current and _opens_with(sentence, "report_original"):
            current = 0
        elif current and not has_report:
            is_title = opens_paragraph and any("exam" in word.traits for word in sentence.words[:_OPENS_WITHIN])
            is_title = is_title and not sentence.marked("advised", "care_done")
            current = 0 if is_title or opened_zone(sentence.block) in {*HEADER, FINDINGS} else current
        has_report = has_report or (not current and zone not in HEADER and "nodule" in sentence.meanings())
        has_report = has_report or (not current and zone == IMPRESSION)
        yield current


def _opens_with(sentence: Sentence, meaning: str) -> bool:
    return sentence.marked(meaning, within=range(_OPENS_WITHIN))
