"""Speed, start-up, worker scaling and memory, on the notes of a CSV file in the usual columns.

python benchmarks/speed.py NOTES.csv [--ids MS] [rate] [steps] [command] [startup] [workers] [memory]
"""

import argparse
import csv
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from datetime import date, timedelta
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import baseline

import smokeext
from smokeext.base.inputs import checked_age, checked_date
from smokeext.smoking.extractor import pipeline_of

WARM_UP = "Former smoker, 1 ppd x 20 years, quit March 3, 2010."
CLI = [sys.executable, "-m", "smokeext", "extract", "-q"]


def rate(notes, _folder):
    """Each note is seen once by each system, in this one process, after a warm-up on another note. CPU time."""
    nlp, extractor = baseline.load(), smokeext.Extractor()
    nlp(WARM_UP), extractor.extract(WARM_UP)
    seconds = [0.0, 0.0]
    # In turns of twenty notes, so that a change in the machine's load falls on both.
    for start in range(0, len(notes), 20):
        turn = notes[start : start + 20]
        seconds[0] += timed(lambda turn=turn: [nlp(note["progress_note"]) for note in turn], time.process_time)
        seconds[1] += timed(lambda turn=turn: list(extractor.pipe(turn)), time.process_time)
    theirs, ours = (len(notes) / total for total in seconds)
    print(f"rate, {len(notes)} notes: medSpaCy {theirs:.2f}/s, smokeext {ours:.0f}/s, {ours / theirs:.0f} times")


def steps(notes, _folder):
    """Each step's share of the CPU time, taking its best of five passes over each note."""
    pipeline = pipeline_of(smokeext.Extractor())
    passes = [[step_times(pipeline, note) for note in notes] for _ in range(5)]
    seconds = {
        name: sum(min(times[name] for times in of_note) for of_note in zip(*passes, strict=True))
        for name in passes[0][0]
    }
    print("steps:", ", ".join(f"{name} {own / sum(seconds.values()):.0%}" for name, own in seconds.items()))


def step_times(pipeline, note):
    engine, given = pipeline.engine, (checked_date(note.get("note_date")), checked_age(note.get("age")))
    start = time.process_time()
    doc = engine.passages_doc(note["progress_note"])
    times = {"layout": time.process_time() - start}
    for name, step in (
        ("values", engine.read_values),
        ("terms", engine.find_terms),
        ("clauses", engine.parse_clauses),
        ("context", pipeline.context),
        ("facts", pipeline.find_facts),
        ("decision and result", lambda doc: pipeline.history(doc, *given)),
    ):
        times[name] = timed(partial(step, doc), time.process_time)
    return times


def command(notes, folder):
    """The command with one worker, start-up included, against the library on the same notes. CPU time."""
    count = 10_000
    source = write_distinct(notes, count, folder)
    extractor = smokeext.Extractor()
    extractor.extract(WARM_UP)
    with source.open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    # Side by side, so that a change in the machine's load falls on both.
    process = start_cli(source, folder / "out.csv", 1)
    library = count / timed(lambda: deque(extractor.pipe(rows), maxlen=0), time.process_time)
    usage = usage_of(process)
    ours = count / (usage.ru_utime + usage.ru_stime)
    print(f"command, {count:,} notes: library {library:.0f}/s, command {ours:.0f}/s, {ours / library:.0%}")


def startup(notes, folder):
    one = write_distinct(notes, 1, folder)
    commands = [sys.executable, "-c", "import medspacy; medspacy.load()"], [*CLI, one, "-o", folder / "out.csv"]
    runs = [[timed(partial(subprocess.run, words, check=True)) for words in commands] for _ in range(7)]
    theirs, ours = (statistics.median(column) for column in zip(*runs, strict=True))
    print(f"start-up, median of 7: medSpaCy {theirs:.2f} s, smokeext {ours:.2f} s, {ours / theirs:.2f} times")


def workers(notes, folder):
    source = write_distinct(notes, 20_000, folder)
    one, two = (run_cli(source, folder / f"{count}.csv", count)[0] for count in (1, 2))
    is_same = (folder / "1.csv").read_bytes() == (folder / "2.csv").read_bytes()
    print(f"workers, 20,000 notes: one {20_000 / one:.0f}/s, two {20_000 / two:.0f}/s; same output: {is_same}")


def memory(notes, folder):
    for count in (10_000, 100_000):
        seconds, megabytes = run_cli(write_distinct(notes, count, folder), folder / "out.csv", 1)
        print(f"memory, {count:,} notes: peak {megabytes:.0f} MB, {count / seconds:.0f} notes/s")


def timed(work, clock=time.perf_counter):
    start = clock()
    work()
    return clock() - start


def run_cli(source, output, count):
    start = time.perf_counter()
    usage = usage_of(start_cli(source, output, count))
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def start_cli(source, output, count):
    return subprocess.Popen([*CLI, source, "-o", output, "--workers", str(count)])


def usage_of(process):
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit("smokeext extract failed")
    return usage


def write_distinct(notes, count, folder):
    """Each copy has its own date, and new words and figures in a sentence that is read."""
    path = folder / f"notes-{count}.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["note_id", "age", "note_date", "progress_note"])
        for number, note in enumerate(islice(cycle(notes), count)):
            name = "".join(chr(ord("a") + int(digit)) for digit in str(number))
            day = date(2024, 1, 1) + timedelta(number % 4000)
            extra = f"\n\nTobacco screen by nurse q{name} on {day:%B %d, %Y}, form {number}."
            writer.writerow([number, note.get("age"), day, note["progress_note"] + extra])
    return path


def main():
    parts = {part.__name__: part for part in (startup, workers, memory, rate, steps, command)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notes")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(parts)}; default: all")
    parser.add_argument("--ids", default="", metavar="PREFIX", help="only notes whose patient_id starts so")
    args = parser.parse_intermixed_args()
    csv.field_size_limit(sys.maxsize)
    with open(args.notes, newline="", encoding="utf-8") as file:
        notes = [note for note in csv.DictReader(file) if note["patient_id"].startswith(args.ids)]
    with tempfile.TemporaryDirectory() as folder:
        # A child's peak memory starts from its parent's, so the parts that load spaCy here go last. Of those,
        # `rate` must be the first to see the notes.
        for name in sorted(args.parts or parts, key=list(parts).index):
            parts[name](notes, Path(folder))


if __name__ == "__main__":
    main()
