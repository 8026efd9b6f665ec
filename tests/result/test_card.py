import html
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smokeext.result.card.bars import bars
from smokeext.result.card.marks import pieces, reasons_for, sections
from smokeext.result.card.notebook import history_html
from smokeext.result.card.readable import Readable
from smokeext.result.history import Period, TraceEntry
from tests.result.histories import FORMER, NOTE, SILENT, step


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text("ab<>&\"' \n", min_size=1, max_size=30), st.lists(st.tuples(st.integers(0, 30), st.integers(0, 30))))
def test_any_spans_leave_the_note_as_it_was(note, ends):
    spans = [sorted(min(end, len(note)) for end in pair) for pair in ends]
    trace = [TraceEntry(topic="pack_years", role="decided", rule="r", detail="<", start=a, end=b) for a, b in spans]
    history = replace(SILENT, trace=tuple(trace))
    reasons = reasons_for(history)
    cut = list(pieces(Readable(note), reasons))
    for reason in reasons:
        covered = "".join(piece.text for piece in cut if reason in piece.reasons)
        assert covered == note[reason.entry.start : reason.entry.end]
    shown = re.search(r'aria-label="The note">(.*?)</div>', history_html(history, note), re.DOTALL)[1]
    assert html.unescape(re.sub(r"</?mark[^>]*>", "", shown)) == note


def test_a_mention_that_the_trace_passes_over_gets_a_reason():
    set_aside = [reason.entry.detail for reason in reasons_for(FORMER) if reason.section == "set_aside"]
    assert set_aside == ["an earlier, failed quit", "the husband's history", "Not cigarettes. (vape)"]


def test_spans_with_one_reason_give_it_once():
    steps = [step("pack_years", "decided", "sum", "rate times years", words) for words in ("10 years", "12 years")]
    [group] = sections(reasons_for(replace(SILENT, trace=tuple(steps))))["pack_years"]
    assert [reason.entry.text for reason in group] == ["12 years", "10 years"]


def test_a_span_inside_another_with_the_same_reason_is_left_out():
    phrases = ("husband", "husband still smokes", "smokes 2 ppd")
    history = replace(SILENT, trace=tuple(step("note", "set_aside", "other", "not hers", words) for words in phrases))
    assert [reason.entry.text for reason in reasons_for(history)] == ["husband still smokes", "smokes 2 ppd"]


def test_a_span_inside_another_keeps_its_colour():
    topics = {
        piece.text: piece.reasons[0].entry.topic
        for piece in pieces(Readable(NOTE), reasons_for(FORMER))
        if piece.reasons
    }
    assert (topics["quit for good"], topics[" in March 2016"]) == ("smoking_status", "quit_date")


def test_bars_are_to_scale_and_admit_what_is_unknown():
    unmeasured = Period(smoking=True, packs_per_day=None, years=None, start_year=2020, end_year=None)
    drawn = [(bar.what, bar.when, bar.width, bar.height, bar.complete) for bar in bars([*FORMER.periods, unmeasured])]
    assert drawn == [
        ("1.5 ppd × 12 y", "1990–2002", 12, 100, True),
        ("break, ? y", "", 11, 0, False),
        ("0.5 ppd × 10 y", "to 2016", 10, 33, True),
        ("? ppd × ? y", "from 2020", 11, 50, False),
    ]


@pytest.mark.parametrize("words", ["× 12 years + 0.5 × 10 = 23", "quit.calendar", "unused_quantity", "sx-timeline"])
def test_a_history_renders_itself_in_a_notebook(words):
    shown = replace(FORMER, _note=NOTE + "\ud800")._repr_html_().encode().decode()
    assert words in shown.partition("</style>")[2]
    assert "<script" not in shown


def test_adjoining_stretches_of_a_marked_up_note_hold_each_word_once():
    note = Readable("<b>1</b>&nbsp;ppd", [(0, 3, ""), (4, 8, ""), (8, 14, " ")])
    for cut in range(18):
        assert note.between(0, cut) + note.between(cut, 17) == "1 ppd"
