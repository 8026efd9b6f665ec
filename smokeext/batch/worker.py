"""What a worker process runs: a job, then chunks of notes, come in on stdin, and rows go out on stdout."""

import os
import pickle
import sys

from smokeext.base.errors import SmokeextError
from smokeext.batch.results import Job, Row


def serve() -> None:
    with open(os.dup(sys.stdout.fileno()), "wb") as answers:
        # A stray print must not land among the answers.
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
        job: Job = pickle.load(sys.stdin.buffer)
        while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
            chunk = pickle.load(sys.stdin.buffer)
            answer: list[Row] | SmokeextError
            try:
                answer = [job.row(note) for note in chunk]
            except SmokeextError as error:
                answer = error
            except Exception as error:
                # Job.row raises only errors that the known good note causes too, so the message is safe to show.
                answer = SmokeextError(f"the extractor cannot run: {type(error).__name__}: {error}")
            pickle.dump(answer, answers)
            answers.flush()
