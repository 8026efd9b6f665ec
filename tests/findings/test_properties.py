"""What holds for any word, any case and any jumble of a report's words."""

import csv
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from smokeext.findings.graph import LABELS
from smokeext.findings.record import REPORT_FIELDS
from tests.findings.reading import READER, advice, entities, nodule, record, relations
from tests.smoking.test_invented_words import invented, seeded

with (Path(__file__).parents[2] / "benchmarks" / "chest" / "mix_a" / "notes.csv").open(encoding="utf-8") as file:
    REPORTS = [row["progress_note"] for row in csv.DictReader(file)]
PIECES = sorted({piece for text in REPORTS for piece in text.split(" ")})
nouns = invented.filter(lambda word: not word.endswith("nt"))  # which ends as an adjective does


def fields(text):
    return [getattr(record(text), name) for name in REPORT_FIELDS]


@seeded
@given(nouns)
def test_an_unlisted_finding_is_known_by_its_place(word):
    assert entities(f"No {word} in the lungs. Possible {word}.") == f"{word}- [lungs]+ {word}?"
    assert relations(f"Mild {word} in the lingula.") == {f"Mild modify {word}", f"{word} located_at lingula"}


@seeded
@given(nouns)
def test_an_unlisted_finding_is_no_nodule_and_lends_it_no_size(word):
    assert nodule(f"There is a 30 mm {word} in the left lower lobe. Solid 4 mm RUL nodule.") == "present 4 RUL solid"
    assert nodule(f"Solid RUL nodule. The {word} measures 30 mm.") == "present RUL solid"


@seeded
@given(nouns)
def test_a_nodule_in_an_unknown_place_is_flagged_and_not_counted(word):
    found = record(f"CT chest. There is a 9 mm nodule in the {word}.")
    assert (found.nodule, found.review_flags) == ("not_mentioned", ("unknown_place",))


@seeded
@given(nouns)
def test_an_unknown_test_or_service_is_no_advice_for_the_lungs(word):
    assert advice(f"CT chest. No nodule.\nRecommend {word} in 3 months. Refer to {word}.") == ""


@seeded
@given(st.sampled_from(REPORTS))
def test_case_and_windows_line_ends_change_nothing(text):
    assert fields(text.upper()) == fields(text.replace("\n", "\r\n")) == fields(text)


@seeded
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=60).map(" ".join).filter(str.strip))
def test_any_jumble_gives_a_sound_graph_and_trace(text):
    graph, reached = READER.graph(text), 0
    for entity in graph.entities:
        assert (text[entity.start : entity.end], entity.label in LABELS) == (entity.text, True)
        assert entity.start >= reached
        reached = entity.end
    assert all(0 <= end < len(graph.entities) for one in graph.relations for end in (one.source, one.target))
    assert all(text[entry.start : entry.end] == entry.text for entry in record(text).trace)
