"""Notes in, rows out, in the same order."""

from collections.abc import Generator, Iterable

from smokeext.batch.pool import rows_from_workers
from smokeext.batch.results import Job, Row
from smokeext.extractor import Extractor
from smokeext.tables.notes import Note


def extract_rows(
    notes: Iterable[Note], extractor: Extractor, *, workers: int = 1, evidence: bool = True
) -> Generator[Row, None, None]:
    """Streams one row for each note. A note that fails has its code in `error` and null answers.

    The rows do not depend on `workers`. To stop early, close the generator: that ends the worker processes.
    """
    return run_job(Job(extractor, evidence), notes, workers)


def run_job(job: Job, notes: Iterable[Note], workers: int) -> Generator[Row, None, None]:
    if workers == 1:
        return (job.row(note) for note in notes)
    return rows_from_workers(job, notes, workers)
