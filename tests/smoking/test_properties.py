"""Generate a history, tell it in varied words, and recover it; then change the note in ways that must not matter."""

import textwrap
from datetime import date, timedelta
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import smokeext
from tests.reading import AGE, read, ten_fields

seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)

RATES = {
    0.25: ["a quarter pack a day", "5 cigarettes per day", "1/4 ppd", "five cigs daily"],
    0.5: ["half a pack a day", "0.5 ppd", "10 cigarettes/day", "one-half pack per day"],
    1: ["a pack a day", "1ppd", "20 cigarettes a day", "one pack daily"],
    1.5: ["a pack and a half a day", "1.5 packs/day", "1-1/2 ppd", "30 cigarettes each day"],
    2: ["two packs a day", "2 PPD", "40 cigs/d"],
}
STINTS = [
    "{rate} for {years} years",
    "{rate} x {years} yrs",
    "{rate} x{years}y",
    "{rate} for a period of {years} years",
]
JOINTS = [", then ", "; then ", ", followed by ", ". After that she smoked ", ", stopped for 3 years, then resumed at "]
QUITS = ["She quit in {year}.", "She stopped {ago} years ago.", "Quit at age {age}.", "No cigarettes since {year}."]
STILL = ["She still smokes.", "She continues to smoke.", "Current smoker.", "She is smoking at present."]
OPENINGS = ["Knee pain for 3 months. ", "62F, BP 132/80 on 2/1/2024.\n", "Married 30 years; retired 2019.\n\nSH: "]


class Told(NamedTuple):
    note: str
    status: str
    pack_years: float
    quit_year: str | None


@st.composite
def histories(draw):
    periods = draw(st.lists(st.tuples(st.sampled_from(sorted(RATES)), st.integers(2, 11)), min_size=1, max_size=3))
    words = ""
    for rate, years in periods:
        words += draw(st.sampled_from(JOINTS)) if words else "She smoked "
        words += draw(st.sampled_from(STINTS)).format(rate=draw(st.sampled_from(RATES[rate])), years=years)
    ago = draw(st.none() | st.integers(2, 12))
    ending = draw(st.sampled_from(QUITS if ago else STILL)).format(
        year=2024 - (ago or 0), ago=ago, age=AGE - (ago or 0)
    )
    note = f"{draw(st.sampled_from(OPENINGS))}{words}. {ending}"
    total = sum(rate * years for rate, years in periods)
    return Told(note, "former" if ago else "current", total, ago and str(2024 - ago))


@seeded
@given(histories())
def test_a_told_history_is_recovered(told):
    history = read(told.note)
    assert (history.smoking_status, history.pack_years, history.quit_date) == told[1:]


def rewrapped(note, width):
    return "\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in note.split("\n"))


CHANGES = {
    "upper case": str.upper,
    "wrapped narrow": lambda note: rewrapped(note, 45),
    "wrapped wide": lambda note: rewrapped(note, 78),
    "crlf": lambda note: rewrapped(note, 60).replace("\n", "\r\n"),
    "a relative after": lambda note: note + " Her brother smoked 3 ppd for 40 years and quit in 1999.",
    "a relative before": lambda note: "Family history: father smoked 2 ppd, quit 1980.\n" + note,
    "an alcohol quit": lambda note: note + " She quit drinking in 2021.",
    "non-breaking spaces": lambda note: note.replace(" ", "\u00a0"),
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
@settings(seeded, max_examples=40)
@given(told=histories())
def test_a_change_that_must_not_matter(change, told):
    assert ten_fields(read(change(told.note))) == ten_fields(read(told.note))


@seeded
@given(histories(), st.integers(1, 5))
def test_shifting_the_note_date_shifts_only_what_depends_on_it(told, years):
    before = ten_fields(read(told.note))
    if before["quit_date_basis"] == "derived_relative":
        before["quit_date"] = str(int(before["quit_date"]) + years)
    assert ten_fields(read(told.note, note_date=date(2024 + years, 5, 31))) == before


@seeded
@given(st.dates(date(1990, 1, 1), date(2040, 1, 1)), st.integers(1, 200))
def test_weeks_count_back_from_any_note_date(day, weeks):
    found = read(f"Quit smoking exactly {weeks} weeks ago.", note_date=day).quit_date
    assert found == (day - timedelta(weeks=weeks)).isoformat()


WORDS = """
0 1 2.5 .5 1/2 ½ 3/0 13/13 2/30/2019 0/0/00 2019 '09 1980s 0s 999999 9999-99-99 55th one twenty hundred half and a
third of to - + > ~ about over at least between x for since until after when ago last this age birthday pack packs ppd
cigarettes pack-years year years weeks day per / March Christmas Easter summer smokes smoked smoker quit relapsed then
never no not wife he she born now break including wrong correction : ; , . ? | ( ) [x] ____ " • <br> &amp; Packs/day:
Years: Q: A:
"""
PIECES = [*WORDS.split(), "\n", "\n\n", "\t", "[ ]", "Quit date:", "copied forward", "as of"]


@settings(seeded, max_examples=1500)
@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=25),
    st.sampled_from(["", " "]),
    st.none() | st.dates(date(1, 1, 1), date(9999, 12, 31)),
    st.none() | st.integers(0, 125),
)
def test_no_run_of_figures_words_and_marks_crashes_or_misplaces_evidence(pieces, joint, note_date, age):
    note = "Smoking " + joint.join(pieces)
    history = smokeext.extract(note, note_date=note_date, age=age)
    for span in (*history.trace, *history.mentions):
        assert span.text is None or (span.text and span.text == note[span.start : span.end])
    assert history.pack_years_min is None or 0 <= history.pack_years_min <= (history.pack_years_max or 1e9) + 0.01
    assert history.explain()
