import itertools
from dataclasses import replace
from datetime import date

import pytest

from smokeext import InputError, SmokeextError
from smokeext.batch.results import Job
from smokeext.batch.run import run_job
from smokeext.result.history import EVIDENCE_FIELDS, FLAT_FIELDS, TEN_FIELDS
from smokeext.schema import COLUMNS
from smokeext.tables.notes import Note
from tests.batch.fakes import BrokenExtractor, DyingExtractor, FakeExtractor, notes_with


def extract_rows(notes, extractor, workers=1, **options):
    return run_job(Job(extractor, **options), notes, workers)


def test_the_schema_is_the_note_then_the_history_then_the_error():
    assert list(COLUMNS) == ["note_id", "patient_id", "age", "sex", "note_date", *FLAT_FIELDS, "error"]


def test_rows_are_in_order_and_the_same_for_any_number_of_workers():
    notes = notes_with(f"note {number}" + "x" * (number % 7) ** 6 for number in range(400))
    alone = list(extract_rows(notes, FakeExtractor()))
    assert [row["status_evidence"] for row in alone] == [note.text for note in notes]
    assert list(extract_rows(notes, FakeExtractor(), workers=3)) == alone


@pytest.mark.parametrize("workers", [1, 2])
def test_a_failed_note_has_a_code_and_no_answers(workers):
    notes = [*notes_with(["REFUSE", "RAISE", "DOUBT"]), Note(row=4, text="fine", error="bad_age")]
    rows = list(extract_rows(notes, FakeExtractor(), workers=workers))
    assert [row["error"] for row in rows] == ["note_too_long", "internal_error", None, "bad_age"]
    assert {row[field] for row in rows if row["error"] for field in TEN_FIELDS} == {None}
    assert rows[2]["review_flags"] == "conflict;implausible"


def test_without_evidence_the_columns_stay_but_are_empty():
    (row,) = extract_rows(notes_with(["secret"]), FakeExtractor(), evidence=False)
    assert [row[field] for field in EVIDENCE_FIELDS] == [None] * 3


@pytest.mark.parametrize("workers", [1, 2])
def test_only_a_bounded_number_of_notes_is_read_ahead(workers):
    numbers = itertools.count()
    rows = extract_rows((Note(row=number, text="x") for number in numbers), FakeExtractor(), workers=workers)
    assert len(list(itertools.islice(rows, 100))) == 100
    rows.close()
    assert next(numbers) < 1000


def test_a_note_that_kills_its_worker_costs_only_its_own_row(capfd):
    rows = list(extract_rows(notes_with(["a", "DIE secret", "DIE again", "b"]), FakeExtractor(), workers=2))
    assert [row["error"] for row in rows] == [None, "worker_died", "worker_died", None]
    assert capfd.readouterr() == ("", "")


def test_workers_that_die_on_every_note_end_the_run():
    with pytest.raises(SmokeextError, match="keep dying"):
        list(extract_rows(notes_with(["a"]), DyingExtractor(), workers=2))


@pytest.mark.parametrize("workers", [1, 2])
def test_a_broken_installation_ends_the_run(workers):
    with pytest.raises((ImportError, SmokeextError), match="No module named 'spacy'"):
        list(extract_rows(notes_with(["a"]), BrokenExtractor(), workers=workers))


def test_the_digest_changes_with_all_that_decides_a_row_but_not_with_its_position():
    note, job = Note(row=1, text="a"), Job(FakeExtractor())
    changes = {"text": "b", "note_id": "1", "patient_id": "1", "age": 1, "sex": "f", "note_date": date(2020, 1, 1)}
    changes |= {"kept": {"site": "north"}, "error": "bad_age"}
    digests = [job.digest(replace(note, **{name: value})) for name, value in changes.items()]
    digests += [other.digest(note) for other in (job, Job(FakeExtractor("fake-2")), replace(job, evidence=False))]
    assert len(set(digests)) == len(digests)
    assert job.digest(replace(note, row=2)) == job.digest(note)


def test_stored_digests_never_change():
    note, digest = Note(row=1, text="a"), "6a68face7b8ab2229d50fae41dbc6ea5fa2abd76258dadffefb428d64d8fd68c"
    assert Job(FakeExtractor()).digest(note) == digest
    assert Job(FakeExtractor(), confidence=True).digest(note) == digest + "+confidence"


def test_confidence_comes_from_workers_and_is_null_for_a_failure():
    rows = extract_rows(notes_with(["a", "DOUBT", "REFUSE", "DIE"]), FakeExtractor(), workers=2, confidence=True)
    assert [row["confidence"] for row in rows] == ["high", "low", None, None]


def test_a_kept_cell_never_replaces_the_confidence():
    with pytest.raises(InputError, match="cannot keep 'confidence'"):
        list(extract_rows([Note(row=1, text="a", kept={"confidence": "x"})], FakeExtractor(), confidence=True))
