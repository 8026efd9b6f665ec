"""Line breaks as exports spell them. benchmarks/line_breaks.py measures the same on every batch."""

import csv
from pathlib import Path

import pytest

from tests.reading import gist, read, ten_fields

BATCHES = Path(__file__).parents[3] / "benchmarks" / "batches"
BREAKS = ["  ", r"\n", r"\r\n", r"\\r\\n", "_x000D_", "_x000D_\n", "_x000A_", "\\.br\\"]
NOTES = {
    "No alcohol\nSmokes 1 ppd\nNo drugs": "current",
    "no etoh\nsmokes 1 ppd\nno drugs": "current",
    "Tobacco\nNever\nAlcohol\nCurrent\nDrugs\nNever": "never",
    "FAMILY HISTORY\nFather smoked 2 ppd\n\nSOCIAL HISTORY\nNever smoker": "never",
    "Smoking status: Former\n  Packs/day: 1.5\n  Years: 20\n  Quit date: 2015": "former 30 quit 2015",
    "He has a 30 pack\nyear history and quit in\n2012.": "former 30 quit 2012",
    "Former smoker with thirty-\ntwo pack-years.": "former 32",
    "HABITS:  She is a pleasant lady with no\nsmoking history.  She walks.\n\nPLAN:  Rest.": "never",
    "Smoker:  [ ] Current  [x] Former  [ ] Never\nPack-years: 12": "former 12",
    "Habits\n| Product    | Status |\n| Cigarettes | Never  |\n| Chew       | Former |": "never",
}


@pytest.mark.parametrize("sign", BREAKS)
@pytest.mark.parametrize("note", NOTES)
def test_a_note_keeps_its_answer(note, sign):
    assert gist(note.replace("\n", sign)) == gist(note) == NOTES[note]


@pytest.mark.parametrize(
    "note",
    [
        "Never  smoked",
        "HE HAS NEVER  SMOKED.",
        "Seen with  Mary. He has never  smoked.",
        "Family history:  Father died of cancer.  Smoked 2 ppd.",
        "Cigarettes:  former Year quit:  2004 Pack-years:  18",
        "Current smoker    No",
        "She  is  68  years  old  and  has  never  smoked",
    ],
)
def test_a_typists_gaps_are_no_breaks(note):
    assert gist(note) == gist(" ".join(note.split()).replace("smoker No", "smoker: No"))


def test_two_spaces_are_no_break_in_a_note_with_real_ones():
    assert gist("Cough\nNo  Tobacco  Use\nWalks") == gist("Cough\nNo Tobacco Use\nWalks")


def test_evidence_points_into_the_note_as_given():
    assert read("Cough    Habits  She quit smoking in  2015.").quit_date_evidence == "quit smoking in  2015"


@pytest.mark.parametrize("sign", ["  ", r"\n"])
def test_nearly_all_notes_of_some_batches_keep_their_fields(sign):
    notes = []
    for batch in ("ehr_exports", "nursing_forms", "ward_shorthand", "transcriptions"):
        with (BATCHES / batch / "notes.csv").open(encoding="utf-8") as file:
            notes += [row["progress_note"] for row in csv.DictReader(file) if "\n" in row["progress_note"]]
    kept = sum(ten_fields(read(note.replace("\n", sign))) == ten_fields(read(note)) for note in notes)
    assert kept >= 0.98 * len(notes) > 100
