import itertools
import json

import pytest

from smokeext import InputError
from smokeext.batch.journal import open_journal
from smokeext.batch.results import Job
from smokeext.batch.run import run_job
from smokeext.tables.notes import Note
from tests.batch.fakes import FakeExtractor, notes_with


@pytest.fixture
def output(tmp_path):
    """The output of a run over the notes a to e that was stopped after d."""
    path = str(tmp_path / "out.csv")
    with pytest.raises(KeyboardInterrupt), open_journal(path, resume=False) as journal:
        list(itertools.islice(journal.notes_with_rows(Job(FakeExtractor()), notes_with("abcde"), 1), 4))
        raise KeyboardInterrupt
    return path


def read_again(output, texts, *, resume=True, ruleset="fake-1"):
    extractor = FakeExtractor(ruleset)
    with open_journal(output, resume=resume) as journal:
        rows = [row for _, row in journal.notes_with_rows(Job(extractor), notes_with(texts), 1)]
    assert rows == list(run_job(Job(FakeExtractor(ruleset)), notes_with(texts), 1))
    return "".join(extractor.texts_read)


@pytest.mark.parametrize(("texts", "expected"), [("abcde", "e"), ("abXde", "Xde"), ("ab", ""), ("abcdefg", "efg")])
def test_resuming_reads_on_from_the_first_note_that_differs(output, tmp_path, texts, expected):
    assert read_again(output, texts) == expected
    assert list(tmp_path.iterdir()) == []


def test_nothing_is_reused_under_other_rules(output):
    assert read_again(output, "abcde", ruleset="fake-2") == "abcde"


def test_nothing_is_reused_unless_asked(output):
    assert read_again(output, "abcde", resume=False) == "abcde"


@pytest.mark.parametrize("missing_bytes", [1, 2, 50])
def test_a_line_that_was_cut_short_is_made_again(output, tmp_path, missing_bytes):
    (journal,) = tmp_path.iterdir()
    journal.write_bytes(journal.read_bytes()[:-missing_bytes])
    assert read_again(output, "abcde") == "de"


def test_a_second_run_to_the_same_file_is_refused(output):
    with (
        open_journal(output, resume=True),
        pytest.raises(InputError, match="another run"),
        open_journal(output, resume=False),
    ):
        pass


@pytest.mark.parametrize(("before", "after", "reused"), [(False, True, 0), (True, False, 0), (True, True, 2)])
def test_rows_are_reused_only_with_the_same_choice_of_confidence(tmp_path, before, after, reused):
    path, notes = str(tmp_path / "out.csv"), notes_with("ab")
    with pytest.raises(KeyboardInterrupt), open_journal(path, resume=False) as journal:
        list(journal.notes_with_rows(Job(FakeExtractor(), confidence=before), notes, 1))
        raise KeyboardInterrupt
    with open_journal(path, resume=True) as journal:
        rows = [row for _, row in journal.notes_with_rows(Job(FakeExtractor(), confidence=after), notes, 1)]
    assert (journal.reused, ["confidence" in row for row in rows]) == (reused, [after] * 2)


@pytest.mark.parametrize("text", ["Zebulon \ud800 smokes", "COUNT Zebulon", "REFUSE Zebulon"])
def test_the_journal_holds_nothing_of_a_note_and_gives_the_same_row(tmp_path, text):
    path = str(tmp_path / "out.csv")
    notes = [Note(row=1, note_id="Zebulon", patient_id="Zebulon", sex="Zebulon", text=text, kept={"name": "Zebulon"})]
    with pytest.raises(KeyboardInterrupt), open_journal(path, resume=False) as journal:
        ((_, made),) = journal.notes_with_rows(Job(FakeExtractor()), notes, 1)
        raise KeyboardInterrupt
    assert ["Zebulon" in file.read_text() for file in tmp_path.iterdir()] == [False]
    with open_journal(path, resume=True) as journal:
        ((_, reused),) = journal.notes_with_rows(Job(FakeExtractor()), notes, 1)
    assert (journal.reused, list(reused.items())) == (1, list(made.items()))


def test_an_older_journal_and_draft_are_wiped_at_once(tmp_path):
    job, (note,) = Job(FakeExtractor()), notes_with(["Zebulon"])
    (tmp_path / ".out.csv.smokeext-journal").write_text(json.dumps([job.digest(note), job.row(note)]) + "\n")
    (tmp_path / ".out.csv.k3_x9a0q.smokeext-tmp").write_text("Zebulon")
    with open_journal(str(tmp_path / "out.csv"), resume=True) as journal:
        assert [file.read_text() for file in tmp_path.iterdir()] == [""]
        assert list(journal.notes_with_rows(job, [note], 1)) == [(note, job.row(note))]
    assert journal.reused == 0
