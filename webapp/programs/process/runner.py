"""Run a job in a child process, for a limited time, and leave no process behind."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol

from webapp.core.limits import LIMITS
from webapp.programs.job import Job
from webapp.programs.record import Record, read_record, steps_so_far
from webapp.subprocesses import python_running

_LOOK_EVERY_SECONDS = 0.1
PYTHON_SETTINGS = {"PYTHONHASHSEED": "0", "PYTHONDONTWRITEBYTECODE": "1", "MPLBACKEND": "agg"}
"""With a fixed hash seed, a program that loops over a set does the same every time."""

Runner = Callable[[Job, bytes | None], Record]
"""Runs a job with an input. With none, the program reads this process's own."""


class Child(Protocol):
    pid: int

    def wait(self, timeout: float | None = None) -> object:
        """It raises `TimeoutExpired`, as that of `Popen` does."""


Start = Callable[[Path, bool], Child]
"""Starts a child, from the folder of the journal and whether that holds its input."""


def run_python(job: Job, stdin: bytes | None) -> Record:
    def command(folder: Path) -> dict[str, Any]:
        settings = {name: os.environ.get(name, value) for name, value in PYTHON_SETTINGS.items()}
        return python_running("webapp.programs.process.child", str(folder), **settings)

    return run_child(job, stdin, started_by(command))


def run_child(job: Job, stdin: bytes | None, start: Start) -> Record:
    with tempfile.TemporaryDirectory(prefix="mazetrace-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / "job").write_text(json.dumps(job, default=vars))
        for stream, content in (("input", stdin), ("output", None), ("errors", None)):
            (folder / stream).write_bytes(content or b"")
        child = start(folder, stdin is not None)
        try:
            sudden_ending = _wait_for(child, folder, job)
        finally:
            _end_with_descendants(child)
        return read_record(folder, sudden_ending)


def started_by(command: Callable[[Path], dict[str, Any]]) -> Start:
    """`command` gives the arguments for `Popen`."""

    def start(folder: Path, has_input: bool) -> Child:
        with (
            (folder / "input").open("rb") as stdin,
            (folder / "output").open("ab") as stdout,
            (folder / "errors").open("ab") as stderr,
        ):
            return subprocess.Popen(
                **command(folder),
                stdin=stdin if has_input else None,
                stdout=stdout,
                stderr=stderr,
                start_new_session=True,
            )

    return start


def _wait_for(child: Child, folder: Path, job: Job) -> str:
    """What to call the ending if the journal does not say."""
    seconds = LIMITS.watch_seconds if job.task else LIMITS.program_seconds
    deadline, laps_done = time.monotonic() + seconds, 0
    while time.monotonic() < deadline:
        with suppress(subprocess.TimeoutExpired):
            child.wait(_LOOK_EVERY_SECONDS)
            return "crash"
        printed = max((folder / name).stat().st_size for name in ("output", "errors"))
        if printed > 2 * LIMITS.program_output_bytes:  # It writes past `sys.stdout`.
            return "output"
        if not job.most_steps:
            continue
        # A grade must depend on the number of steps, not on this computer's speed.
        laps = min(steps_so_far(folder), job.most_steps) // LIMITS.graded_lap_steps
        if laps > laps_done:
            deadline, laps_done = time.monotonic() + seconds, laps
    return "time"


def _end_with_descendants(child: Child) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(child.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
    child.wait()
