"""Shares notes among worker processes, and survives their death.

multiprocessing's pools hang or break when a worker is killed, and outlive a killed parent. Here each worker has a
pipe and a thread of its own, so its death touches only its own chunk, and it ends when its pipe closes.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue

from smokeext.base.errors import SmokeextError
from smokeext.batch.results import KNOWN_GOOD_NOTE, Job, Row
from smokeext.tables.notes import Note

_CHUNK_NOTES = 64
_CHUNK_CHARACTERS = 500_000
_CHUNKS_AHEAD_FOR_EACH_WORKER = 4
_BOOTSTRAP = (
    "import pickle, signal, sys; signal.signal(signal.SIGINT, signal.SIG_IGN); "
    "sys.path[:] = pickle.load(sys.stdin.buffer); from smokeext.batch.worker import serve; serve()"
)
# NumPy would start a thread for each core in each worker, and we give it no work.
_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


def rows_from_workers(job: Job, notes: Iterable[Note], count: int) -> Generator[Row, None, None]:
    greeting = pickle.dumps(sys.path) + pickle.dumps(job)
    workers = [_Worker(job, greeting) for _ in range(count)]
    idle: SimpleQueue[_Worker] = SimpleQueue()
    for worker in workers:
        idle.put(worker)

    def rows_of(chunk: list[Note]) -> list[Row]:
        worker = idle.get()
        try:
            return worker.rows(chunk)
        finally:
            idle.put(worker)

    threads = ThreadPoolExecutor(count)
    pending: deque[Future[list[Row]]] = deque()
    try:
        for chunk in _chunks(notes):
            pending.append(threads.submit(rows_of, chunk))
            while pending and (pending[0].done() or len(pending) >= count * _CHUNKS_AHEAD_FOR_EACH_WORKER):
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    finally:
        for worker in workers:
            worker.retire()
        threads.shutdown(cancel_futures=True)
        for worker in workers:
            worker.clean_up()


def _chunks(notes: Iterable[Note]) -> Iterator[list[Note]]:
    chunk: list[Note] = []
    characters = 0
    for note in notes:
        chunk.append(note)
        characters += len(note.text or "")
        if len(chunk) == _CHUNK_NOTES or characters >= _CHUNK_CHARACTERS:
            yield chunk
            chunk, characters = [], 0
    if chunk:
        yield chunk


class _Worker:
    """One process, started when first needed and again after each death."""

    def __init__(self, job: Job, greeting: bytes) -> None:
        self._job, self._greeting = job, greeting
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._retired = False

    def rows(self, chunk: list[Note]) -> list[Row]:
        """The chunk's rows. If the process dies, each note is retried alone, so that only the culprit fails."""
        return self._attempt(chunk) or [self._row_alone(note) for note in chunk]

    def _row_alone(self, note: Note) -> Row:
        if rows := self._attempt([note]) or self._attempt([note]):
            return rows[0]
        if self._attempt([Note(row=0, text=KNOWN_GOOD_NOTE)]):
            return self._job.crashed(note)
        raise SmokeextError("worker processes keep dying; if memory is short, use fewer --workers, with --resume")

    def retire(self) -> None:
        with self._lock:
            self._retired = True
            if self._process:
                self._process.kill()

    def clean_up(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process:
            process.kill()
            # Leaving the block closes the pipes and waits; closing fails if unsent notes remain.
            with suppress(OSError), process:
                pass

    def _attempt(self, chunk: list[Note]) -> list[Row] | None:
        """None if the process died."""
        process, greeting = self._started()
        assert process.stdin and process.stdout
        try:
            process.stdin.write(greeting + pickle.dumps(chunk))
            process.stdin.flush()
            answer: list[Row] | SmokeextError = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.clean_up()
            return None
        if isinstance(answer, SmokeextError):
            raise answer
        return answer

    def _started(self) -> tuple[subprocess.Popen[bytes], bytes]:
        """The process, and what it must be sent before any notes."""
        with self._lock:
            if self._retired:
                raise SmokeextError("the run has ended")
            if self._process:
                return self._process, b""
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", _BOOTSTRAP],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # Whatever a library prints as it crashes may quote a note.
                stderr=subprocess.DEVNULL,
                env=_ONE_THREAD | dict(os.environ),
            )
            return self._process, self._greeting
