"""Finds the text that every report carries: legends of the categories, guidelines and notes to the reader."""

from collections.abc import Iterator, Sequence

from smokeext.engine.syntax import Sentence, Word

_FEWEST_IN_LEGEND = 3  # categories
_LEGEND_GAP = 4  # sentences from one category of a legend to the next
_HEADING_WORDS = 8
_PARTICULAR = ("body_position", "now_size", "overall")


def opens_notice(sentences: Sequence[Sentence], index: int) -> bool:
    """Whether a row or paragraph below the conclusion starts boilerplate. Not if it names a side or this exam."""
    sentence, before = sentences[index], sentences[index - 1]
    is_new = sentence.block.paragraph != before.block.paragraph
    if not (is_new or sentence.body):
        return False
    own = [sentence]
    while is_new and index + len(own) < len(sentences):
        if (following := sentences[index + len(own)]).block.paragraph != sentence.block.paragraph:
            break
        own.append(following)
    if any(one.marked("report_addendum") or not one.meanings().isdisjoint(_PARTICULAR) for one in own[:2]):
        return False
    is_headed = sentence.marked("report_boilerplate", within=range(sentence.body or _HEADING_WORDS))
    is_headed = is_headed and (sentence.body > 0 or not sentence.marked("advised"))
    return is_headed or (is_new and (sentence.marked("general") or sum(map(_thresholds, own)) > 1))


def _thresholds(sentence: Sentence) -> int:
    limits = [cue for cue in sentence.markers if cue.means == "size_limit"]
    return sum("finding_size" in sentence.meanings(max(0, cue.first - 1), cue.stop + 1) for cue in limits)


def legends(sentences: Sequence[Sentence], skipped: set[int]) -> Iterator[int]:
    """The indexes of the sentences in a legend: a list of the Lung-RADS categories in rising order."""
    runs: list[list[tuple[int, str]]] = []
    for index, sentence in enumerate(sentences):
        for word in sentence.words if index not in skipped and not sentence.marked("numbered") else ():
            if word.text == "<grade>" and _may_be_in_legend(sentence, word):
                name = str(word.value) + "".join([part.word for part in word.items[0].parts[1:]])
                if not runs or name <= runs[-1][-1][1] or not _are_near(sentences, runs[-1][-1][0], index):
                    runs.append([])
                runs[-1].append((index, name))
    for run in runs:
        if len(run) >= _FEWEST_IN_LEGEND:
            first, last = run[0][0], run[-1][0]
            yield from range(first, last + 1)
            yield from _rest_of_legend(sentences, last) if last > first else ()


def _rest_of_legend(sentences: Sequence[Sentence], last: int) -> Iterator[int]:
    """The rest of the last category's line, and a line on the S modifier."""
    line = sentences[last].block.line
    for index in range(last + 1, min(last + 2 * _LEGEND_GAP, len(sentences))):
        block = sentences[index].block
        is_modifier = block.line == line + 1 and sentences[index].marked("s_modifier", within=range(2))
        if block.line != line and not is_modifier:
            return
        line = block.line
        yield index


def _are_near(sentences: Sequence[Sentence], earlier: int, later: int) -> bool:
    """Whether two sentences can be in one legend: close, and in one paragraph unless the first opens its own."""
    paragraph = sentences[earlier].block.paragraph
    is_at_head = not earlier or sentences[earlier - 1].block.paragraph != paragraph
    return later - earlier <= _LEGEND_GAP and (is_at_head or sentences[later].block.paragraph == paragraph)


def _may_be_in_legend(sentence: Sentence, grade: Word) -> bool:
    """Whether the grade could be in a legend. Not a number in words, an item's "(1)", or one nodule's category."""
    index = sentence.words.index(grade)
    named = not sentence.meanings(max(0, index - 2), index).isdisjoint(("lung_rads_name", "category"))
    is_item_number = not named and [word.text for word in sentence.words[index + 1 : index + 2]] in ([")"], ["."])
    is_figure = not grade.items[0].parts[0].rule and not is_item_number and not sentence.block.is_cell
    is_measured = "finding_size" in sentence.meanings() and not sentence.marked("size_limit")
    is_of_one = is_measured or "body_position" in sentence.meanings()
    return (named or is_figure) and not is_of_one
