"""Cuts a line into sentences and label-value rows."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from smokeext.engine.layout.block import BULLET, Span
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import Label, Marker, Section
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.rulebook.phrases import Words

_SENTENCE_END = re.compile(r"[.!?•|](?:(?<=[•|])|[\"')\]]{0,2}(?=\s|$))")
_QUERY = re.compile(r", (?:[a-z]+ )?$")
_LABEL_END = re.compile(r":(?:(?<!\d:)|(?!\d\d))")
_LOOSE_MARK = re.compile(r"[-=\t](?:\s|(?<=\t))")
_SEVERAL_PHRASES = re.compile(r"[,;]|\s\s")
_LOOSE_LABEL = re.compile(r"([a-z][a-z /&()'-]{1,40}?)(?:\s-+\s|-\s|\t|\s?=\s)")
_BETWEEN_GAPS = re.compile(r"(?:^|(?<=  ))[a-z]{3,20}(?: [a-z]{2,20}){1,3}(?=  |$)")
_AFTER_SEMICOLON = re.compile(r"; ?([a-z_-]+(?: [a-z-]+){0,3})$")
_AFTER_FIGURE = re.compile(r"\d[^,;]{0,20}[,;] ([a-z]+)$")  # "walked for 30 years, stopped:"
_ANSWER_THEN_GAP = re.compile(r"(\S[^\n]{0,40}?)(?: {2,}|\t)\s*(?=[a-z])")
_GAP_THEN_ANSWER = re.compile(r"([a-z][a-z /'-]{2,40}?)(?: {2,}|\t)\s*([a-z]{2,3}$|(?:\d|(?<=   ))[^:\t]{0,30}$)")
_WORD_START = re.compile(r"(?<![a-z/'-])[a-z#]")
_SPEAKER = re.compile(r"([a-z]+)\d{0,2}\s?[:.)]\s*")
_OPENING_PHRASE = re.compile(r"([a-z]+) [a-z ]{1,20},")
_MARK = re.compile(r"[,;]|[.:]\s")
# More of a dosage follows, or one last word as in "p.r.n. pain."
_MORE_DOSING = re.compile(r" (?:q\.|[qx#]\d|\(|[a-z]+[.,])")
_HOURLY, _HOURLY_DOSE = re.compile(r"q\.?[\d-]{1,5}\.?h"), "q.h"  # "q.4-6h" is looked up in the word list as "q.h"
_RUNS_ON_FROM = 120  # a sentence this many characters long, with no punctuation, is taken for dictation
_MOST_LABEL_WORDS = 9
_LONGEST_LABEL = 90
_LONGEST_REPLY = 3


class Stretch(NamedTuple):
    """A sentence, or a value with its label."""

    start: int
    end: int
    label: tuple[Span, ...] = ()
    is_question: bool = False
    is_cell: bool = False


class RowCutter:
    def __init__(self, rulebook: Rulebook, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        rules: list[Label | Section] = [*rulebook.of(Section), *rulebook.of(Label)]
        self.known: dict[Words, Label | Section] = {words: rule for rule in rules for words in lexicon.expand(rule)}
        self._last_words = {words[-1] for words in self.known}
        openers = [rule for rule in rulebook.of(Marker) if rule.means == "sentence_opener"]
        wordings = sorted({" ".join(words) for rule in openers for words in lexicon.expand(rule, respell=False)})
        self._opener = re.compile(rf" (?=(?:{'|'.join(map(re.escape, wordings))}) )") if wordings else None
        lists = lexicon.lists
        self.nothing, self.figure_labels = lists["nothing"], lists["figure_label"]
        self.replies = set(lexicon.tables["short_answer"].values())
        self._may_abbreviate = lists["abbreviation"] | lists["short_month"] | lists["short_unit"] | lists["short_dose"]

    def known_label(self, text: str, start: int, end: int) -> Label | Section | None:
        if end - start >= _LONGEST_LABEL:
            return None
        written = text[start:end]
        last = written.rpartition(" ")[2]
        if last.isalpha() and self._lexicon.spell(last)[-1] not in self._last_words:
            return None
        return self.known.get(self._lexicon.words(written))

    def opens_with_label(self, text: str, start: int, end: int) -> bool:
        colon = text.find(":", start, end)
        return colon > 0 and self.known_label(text, start, colon) is not None

    def splits_label(self, text: str, wrap: int, end: int) -> bool:
        """Whether a line break fell inside a known label, as between "Sexual" and "activity: yes"."""
        colon = text.find(":", wrap, end)
        words = _WORD_START.finditer(text, max(0, wrap - 25), wrap)
        return colon > 0 and any(self.known_label(text, word.start(), colon) for word in words)

    def rows(self, text: str, start: int, end: int) -> list[Stretch]:
        if bullet := BULLET.match(text, start, end):
            start = bullet.end()
        rows: list[Stretch] = []
        sentences = self._sentences(text, start, end)
        for first, last in self._run_on_parts(text, sentences) if self._opener else sentences:
            sentence = text[first:last]
            first += len(sentence) - len(sentence.lstrip())
            sentence = sentence.strip()
            last = first + len(sentence)
            if not sentence:
                continue
            has_gap = "  " in sentence or "\t" in sentence
            if "  " in sentence and (heading := self._heading_within(text, first, last)):
                rows += [*self.rows(text, first, heading[0]), Stretch(*heading), *self.rows(text, heading[1], last)]
                continue
            speaker = _SPEAKER.match(sentence)
            if sentence[-1] == "?" or (speaker and speaker[1] in self._lexicon.lists["asker"]):
                first += speaker.end() if speaker and speaker[1] in self._lexicon.lists["speaker"] else 0
                if rows and rows[-1].is_question and (gap := _ANSWER_THEN_GAP.match(text, first, last)):
                    rows.append(Stretch(*gap.span(1)))  # the answer to the question before, on the same line
                    first = gap.end()
                rows.append(Stretch(last, last, ((first, last),), is_question=True))
            elif has_gap and (row := _GAP_THEN_ANSWER.match(text, first, last)) and self._is_answered(text, row):
                rows.append(Stretch(*row.span(2), (row.span(1),)))
            elif ":" in sentence or _LOOSE_MARK.search(sentence, 0, 46):
                rows += self._labelled(text, first, last)
            else:
                rows.append(Stretch(first, last))
        return rows

    def _is_answered(self, text: str, row: re.Match[str]) -> bool:
        """Whether the words on either side of a wide gap are a label and its value."""
        if len(row[2]) <= _LONGEST_REPLY and row[2].isalpha():
            return row[2] in self.replies
        return "  " not in row[1] + row[2] and type(self.known_label(text, *row.span(1))) is Label

    def _heading_within(self, text: str, start: int, end: int) -> Span | None:
        """A heading between wide gaps, where line breaks were turned into spaces. The middle one of several."""
        pieces = [match.span() for match in _BETWEEN_GAPS.finditer(text, start, end)]
        headings = [span for span in pieces if self._is_heading(self.known_label(text, *span))]
        return headings[len(headings) // 2] if headings else None

    @staticmethod
    def _is_heading(rule: Label | Section | None) -> bool:
        return rule is not None and (isinstance(rule, Section) or rule.means == "heading")

    def _sentences(self, text: str, start: int, end: int) -> Iterator[Span]:
        for mark in _SENTENCE_END.finditer(text, start, end):
            at, after = mark.span()
            if text[at] == "?" and _QUERY.search(text, max(start, at - 20), at):
                continue  # this "?" queries the next words and ends no sentence: "ex-drinker, ? amount"
            if text[at] == ".":
                word = text[max(start, at - 9) : at].rpartition(" ")[2].lstrip("(~0123456789/\n")
                word = _HOURLY_DOSE if word[:1] == "q" and _HOURLY.fullmatch(word) else word
                # The "a." in "4a." does not abbreviate "answer".
                is_grade = len(word) == 1 and text[at - 2 : at - 1].isdigit()
                if (
                    word in self._may_abbreviate
                    and not is_grade
                    and self._is_abbreviation(word, text[after : after + 12])
                ):
                    continue
            yield start, at if text[at] in "•|" else after
            start = after
        yield start, end

    def _run_on_parts(self, text: str, sentences: Iterator[Span]) -> Iterator[Span]:
        """Dictation with no punctuation is cut before the words that the reader knows to open a sentence."""
        for start, end in sentences:
            runs_on = end - start > _RUNS_ON_FROM and not _MARK.search(text, start, end)
            runs_on = runs_on and text[end - 1] != "."
            for gap in self._opener.finditer(text, start, end) if self._opener and runs_on else ():
                if text[start : gap.start()].rpartition(" ")[2] not in self._lexicon.lists["dangling"]:
                    yield start, gap.start()
                    start = gap.end()
            yield start, end

    def _is_abbreviation(self, word: str, after: str) -> bool:
        lists = self._lexicon.lists
        if word in lists["abbreviation"]:
            return True
        following = after.split(maxsplit=1)[0].rstrip(".,") if after.strip() else ""
        if word in lists["short_dose"]:
            goes_on = following in lists["short_dose"] or following in lists["after_dose"]
            return goes_on or bool(_MORE_DOSING.match(after))
        if word in lists["short_month"]:
            return following[:1].isdigit() or following[:1] == "'"
        if following in lists["per"]:  # "per day" goes on, and "per wife" opens a sentence
            periods = self._lexicon.words(after)[1:2]
            return word in lists["short_unit"] and not lists["period"].isdisjoint(periods)
        return word in lists["short_unit"] and self._lexicon.spell(following)[0] in lists["continuing"]

    def _labelled(self, text: str, start: int, end: int) -> Iterator[Stretch]:
        label: tuple[Span, ...] = ()
        for colon in _LABEL_END.finditer(text, start, end):
            label_start = self._label_start(text, start, colon.start(), after_label=bool(label))
            if label_start is None:
                continue
            if label or label_start > start:
                yield _row(text, start, label_start, label)
            label, start = ((label_start, colon.start()),), colon.end()
        row = _row(text, start, end, label)
        loose = _LOOSE_LABEL.match(text, row.start, row.end)
        if loose and (self._is_question(loose[1]) or self.known_label(text, *loose.span(1))):
            if label:
                yield Stretch(row.start, row.start, label)
            row = _row(text, loose.end(), end, (loose.span(1),))
        yield row

    def _is_question(self, wording: str) -> bool:
        """Whether it is a question without a question mark, such as "do you drive"."""
        first, second, *_ = *wording.split(), ""
        return first in self._lexicon.tables["auxiliary"] and second in self._lexicon.lists["addressee"]

    def _has_several_phrases(self, wording: str) -> bool:
        opening = _OPENING_PHRASE.match(wording)
        is_condition = opening and self._lexicon.tables["joint"].get(opening[1]) == "condition"  # "If yes, how many"
        return bool(_SEVERAL_PHRASES.search(wording[opening.end() if opening and is_condition else 0 :].strip()))

    def _label_start(self, text: str, start: int, colon: int, *, after_label: bool) -> int | None:
        """Where the label that ends at this colon begins: the whole stretch, or a known label at the end of it."""
        bracket = text.rfind("(", start, colon)
        if bracket > start and ")" not in text[bracket:colon] and self.known_label(text, bracket + 1, colon):
            return bracket + 1
        is_short = colon - start <= _LONGEST_LABEL and len(text[start:colon].split()) <= _MOST_LABEL_WORDS
        if is_short and not (after_label or self._has_several_phrases(text[start:colon])):
            return start
        starts = [word.start() for word in _WORD_START.finditer(text, max(start, colon - 45), colon)]
        known = [at for at in starts if self.known_label(text, at, colon)]
        lead = text[start : known[0]].split()[1:] if known else []
        if known and (after_label or not is_short or not (lead and lead[-1] in self._lexicon.lists["label_joint"])):
            # In "Status: Current Use: daily" the second label is "Use", not "Current Use", or "Status" would have no
            # value.
            robs_value = after_label and len(known) > 1 and not text[start : known[0]].strip()
            takes_answer = text[known[0] : known[1]].strip() in self._lexicon.lists["answer"] if robs_value else False
            return known[1] if takes_answer else known[0]
        stretch = text[max(start, colon - _LONGEST_LABEL) : colon].rstrip()
        if after_label and (last := _AFTER_SEMICOLON.search(stretch)):
            return max(start, colon - _LONGEST_LABEL) + last.start(1)
        if not after_label and (last := _AFTER_FIGURE.search(stretch)):
            return max(start, colon - _LONGEST_LABEL) + last.start(1)
        if (gap := stretch.rfind("  ")) >= 0 and stretch[:gap].strip():
            return max(start, colon - _LONGEST_LABEL) + gap + 2
        return start if is_short and (not after_label or len(stretch.split()) == 1) else None


def _row(text: str, start: int, end: int, label: tuple[Span, ...]) -> Stretch:
    stretch = text[start:end]
    start += len(stretch) - len(stretch.lstrip())
    return Stretch(start, start + len(stretch.strip().removesuffix(";")), label)
