"""`smokeext extract` as a process that is killed, interrupted or starved. The fake extractor stops where told."""

import os
import pty
import resource
import signal
import stat
import subprocess
import sys
import termios
from pathlib import Path

import psutil
import pytest

from tests.batch.fakes import wait_until

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def _notes_in_scratch_folder(tmp_path, monkeypatch):
    """600 notes, of which number 500 waits the first time that it is read."""
    monkeypatch.chdir(tmp_path)
    Path("out").mkdir()
    texts = ["WAIT reached" if number == 500 else f"DOUBT Zebulon {number}" for number in range(1, 601)]
    Path("notes.csv").write_text("\n".join(["text", *texts]))


@pytest.fixture
def start():
    started = []

    def start(output, *options, **settings):
        command = [sys.executable, "-m", "tests.batch.fakes", "extract", "notes.csv", "-o", output, *options]
        defaults = {"stderr": subprocess.PIPE, "text": True, "process_group": 0}
        started.append(subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(ROOT)}, **defaults | settings))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()


def finish(process):
    stderr = process.communicate(timeout=60)[1]
    assert "Traceback" not in stderr
    assert "Zebulon" not in stderr
    return process.returncode, stderr


def waiting_process():
    wait_until(Path("reached").exists)
    return int(Path("reached").read_text())


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def assert_same_as_an_unbroken_run(start, output):
    unbroken = Path(output).name
    assert finish(start(unbroken))[0] == 0
    assert Path(output).read_bytes() == Path(unbroken).read_bytes()
    assert os.listdir("out") == [unbroken]


@pytest.mark.parametrize(("suffix", "workers"), [("csv", "1"), ("parquet", "2"), ("jsonl.gz", "2")])
def test_a_killed_run_leaves_the_old_file_and_resumes_to_the_same_bytes(start, suffix, workers):
    output = Path(f"out/results.{suffix}")
    output.write_text("old")
    process = start(output, "--workers", workers)
    worker = waiting_process()
    wait_until(lambda: Path(f"out/.{output.name}.smokeext-journal").read_bytes().count(b"\n") > 100)
    process.kill()
    process.wait()
    Path("reached.go").touch()
    wait_until(lambda: has_ended(worker))
    assert output.read_text() == "old"
    assert {stat.S_IMODE(path.stat().st_mode) for path in Path("out").glob(".*")} == {0o600}
    code, stderr = finish(start(output, "--resume"))
    assert code == 0
    assert "from the unfinished run" in stderr
    assert "flags: conflict 599, implausible 599" in stderr
    assert_same_as_an_unbroken_run(start, output)


def test_a_dead_worker_is_replaced_and_nothing_is_lost(start):
    process = start("out/results.csv", "--workers", "2")
    os.kill(waiting_process(), signal.SIGKILL)
    assert finish(process)[0] == 0
    assert_same_as_an_unbroken_run(start, "out/results.csv")


@pytest.mark.parametrize("workers", ["1", "2"])
def test_ctrl_c_ends_cleanly(start, workers):
    process = start(
        "out/results.csv", "--workers", workers, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    )
    worker = waiting_process()
    # One worker can get that far before the other has given a row, and a journal with no rows is not kept.
    wait_until(lambda: Path("out/.results.csv.smokeext-journal").read_bytes().count(b"\n") > 100)
    os.killpg(process.pid, signal.SIGINT)
    assert finish(process) == (130, "smokeext: interrupted\n")
    assert has_ended(worker)
    assert os.listdir("out") == [".results.csv.smokeext-journal"]


@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_closed_pipe_ends_quietly(start, workers):
    Path("reached").touch()
    reader, writer = os.pipe()
    os.close(reader)
    process = start("-", "--workers", workers, stdout=writer)
    os.close(writer)
    assert finish(process) == (141, "")


@pytest.mark.parametrize("suffix", ["csv", "parquet"])
def test_a_run_that_ran_out_of_room_resumes(start, suffix):
    Path("reached").touch()
    output = f"out/results.{suffix}"
    process = start(output, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000)))
    assert finish(process) == (1, f"smokeext: {output}: File too large\n")
    assert not Path(output).exists()
    assert "from the unfinished run" in finish(start(output, "--resume"))[1]
    assert_same_as_an_unbroken_run(start, output)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="this system has no /dev/full")
@pytest.mark.parametrize("format", ["csv", "jsonl", "parquet", "xlsx"])
def test_a_full_disk_is_one_line(start, format):
    Path("reached").touch()
    process = start("/dev/full", "--output-format", format)
    assert finish(process) == (1, "smokeext: /dev/full: No space left on device\n")


def test_a_terminal_gets_a_progress_bar(start):
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    process = start("out/results.csv", stderr=terminal)
    waiting_process()
    Path("reached.go").touch()
    assert process.wait(60) == 0
    assert b" notes/s" in os.read(screen, 10_000)
    os.close(terminal)
    os.close(screen)
