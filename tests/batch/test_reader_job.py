"""The job that all readers share, around a reader that gives a row for each word."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from smokeext.base.errors import NoteError
from smokeext.batch.journal import open_journal
from smokeext.batch.reader_job import ReaderJob, ReaderSummary
from smokeext.batch.readers import Reader
from smokeext.batch.whole_job import Destination, run_whole_job
from smokeext.tables.columns import NoteColumns
from smokeext.tables.source import Source
from tests.batch.fakes import FakeExtractor, notes_with


def words(extractor, text, note_date):
    for word in text.strip(".").split():
        if word == "REFUSE":
            raise NoteError("sentence_too_long", "too long")
        if word == "RAISE":
            raise RuntimeError(text)
        yield {"word": word}


def broken(extractor, text, note_date):
    raise ImportError("No module named 'spacy'")


WORDS = Reader(name="words", read=words, columns={"word": str}, quoting=("word",), tallies={}, many=True)
JOB = ReaderJob(FakeExtractor(), reader=WORDS)


def test_a_note_that_fails_midway_gives_only_its_error():
    rows = [
        cells for note in notes_with(["a REFUSE", "b RAISE", ".", "c d"]) for cells in JOB.table_rows(JOB.row(note))
    ]
    assert [(row["note_id"], row["word"], row["error"]) for row in rows] == [
        ("N1", None, "sentence_too_long"),
        ("N2", None, "internal_error"),
        ("N4", "c", None),
        ("N4", "d", None),
    ]


def test_a_reader_that_fails_on_every_note_ends_the_run():
    with pytest.raises(ImportError):
        replace(JOB, reader=replace(WORDS, read=broken)).row(notes_with(["a"])[0])


def test_a_table_keeps_just_the_rows_that_each_note_now_gives(tmp_path):
    def run(content, workers=1):
        (tmp_path / "notes.csv").write_text("note_id,text\n" + content)
        to = Destination(f"sqlite:///{tmp_path}/out.db", "words")
        summary = run_whole_job(
            JOB, Source(tmp_path / "notes.csv"), NoteColumns(), to, workers, summary=ReaderSummary(JOB)
        )
        with closing(sqlite3.connect(tmp_path / "out.db")) as database:
            stored = sorted(map("".join, database.execute("SELECT note_id, word FROM words")))
        return " ".join(stored), [summary[name] for name in ("rows", "new", "replaced", "unchanged", "removed")]

    first = "A,x x y\nB,x y\nC,z\nD,z\n"
    assert run(first, workers=2) == ("Ax Ax Ay Bx By Cz Dz", [7, 7, 0, 0, 0])
    assert run(first) == ("Ax Ax Ay Bx By Cz Dz", [0, 0, 0, 7, 0])
    assert run("A,w\nB,.\nC,z v\n") == ("Aw Cv Cz Dz", [3, 1, 2, 0, 4])


def test_a_journal_restores_the_quotations_that_it_does_not_hold(tmp_path):
    job, notes = replace(JOB, reader=replace(WORDS, many=False)), notes_with(["secret", "private"])
    with pytest.raises(KeyboardInterrupt), open_journal(str(tmp_path / "out.csv"), resume=False) as journal:
        first = list(journal.notes_with_rows(job, notes, 1))
        raise KeyboardInterrupt
    assert b"secret" not in next(tmp_path.iterdir()).read_bytes()
    with open_journal(str(tmp_path / "out.csv"), resume=True) as journal:
        assert (list(journal.notes_with_rows(job, notes, 1)), journal.reused) == (first, 2)
