"""Notes in, rows out, in the same order."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing

from smokeext.batch.pool import rows_from_workers
from smokeext.batch.results import Job, Row
from smokeext.tables.notes import Note


def run_job(job: Job, notes: Iterable[Note], workers: int) -> Generator[Row, None, None]:
    """Streams one row for each note. A note that fails has its code in `error` and null answers.

    The rows do not depend on `workers`. To stop early, close the generator: that ends the worker processes.
    """
    if workers == 1:
        return (job.row(note) for note in notes)
    return rows_from_workers(job, notes, workers)


def notes_with_rows(job: Job, notes: Iterable[Note], workers: int) -> Generator[tuple[Note, Row], None, None]:
    in_hand: deque[Note] = deque()

    def handed_out() -> Iterator[Note]:
        for note in notes:
            in_hand.append(note)
            yield note

    with closing(run_job(job, handed_out(), workers)) as rows:
        for row in rows:
            yield in_hand.popleft(), row
