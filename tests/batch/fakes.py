"""An extractor that starts at once and misbehaves on request, to test the machinery around the real one."""

import os
import signal
import sys
import time
from pathlib import Path

from smokeext import NoteError, SmokingHistory
from smokeext.result.history import FLAT_FIELDS
from smokeext.tables.notes import Note


class FakeExtractor:
    """Echoes the note as evidence. The note's first word may be an order, and the rest a file for it to use."""

    day_first = False

    def __init__(self, ruleset="fake-1"):
        self.ruleset = ruleset
        self.texts_read = []

    def extract(self, text, *, note_date=None, age=None):
        self.texts_read.append(text)
        order, _, path = text.partition(" ")
        if order == "REFUSE":
            raise NoteError("note_too_long", "too long")
        if order == "RAISE":
            print(text)
            raise RuntimeError(text)
        if order == "DIE":
            print(text, file=sys.stderr, flush=True)
            os.kill(os.getpid(), signal.SIGKILL)
        if order == "WAIT" and not os.path.exists(path):
            # Tells the test which process has come this far; any later try passes.
            Path(f"{path}.draft").write_text(str(os.getpid()))
            os.rename(f"{path}.draft", path)
            wait_until(lambda: os.path.exists(f"{path}.go"))
        if order == "COUNT":
            text = str(len(self.texts_read))
        answers = {"smoking_status": "current", "status_evidence": text, "pack_years": len(text) / 4}
        flags = ("conflict", "implausible") if order == "DOUBT" else ()
        return SmokingHistory(**dict.fromkeys(FLAT_FIELDS) | answers | {"review_flags": flags, "ruleset": self.ruleset})


class BrokenExtractor(FakeExtractor):
    def extract(self, text, **given):
        raise ImportError("No module named 'spacy'")


class DyingExtractor(FakeExtractor):
    def extract(self, text, **given):
        return super().extract("DIE")


def notes_with(texts):
    return [Note(row=number, note_id=f"N{number}", text=text) for number, text in enumerate(texts, 1)]


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)


if __name__ == "__main__":
    # The real command line around the fake extractor. Workers need the class under its importable name.
    from smokeext.cli import extract, main, progress
    from tests.batch import fakes

    extract.extractor_from = lambda args: fakes.FakeExtractor()
    progress._SECONDS_BEFORE_SHOWING = 0
    raise SystemExit(main.main())
