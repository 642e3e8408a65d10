"""Run a job in a child process, for a limited time, and leave no process behind."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from webapp.programs.job import Job
from webapp.programs.process.limiting import Child, family_of, wait_for
from webapp.programs.process.tables import make_tables
from webapp.programs.record import Record, read_record

PYTHON_SETTINGS = {"PYTHONHASHSEED": "0", "PYTHONDONTWRITEBYTECODE": "1", "MPLBACKEND": "agg"}
"""With a fixed hash seed, a program that loops over a set does the same every time."""

Runner = Callable[[Job, bytes | None], Record]
"""Runs a job with an input. With none, the program reads this process's own."""


Start = Callable[[Path, bool], Child]
"""Starts a child, from the folder of the journal and whether that holds its input."""


def run_python(
    job: Job, stdin: bytes | None, home: Path | None = None, python: str = sys.executable
) -> Record:
    """`home` is the folder to run in, if that is not the current one."""

    def command(folder: Path) -> dict[str, Any]:
        # -P keeps our own folder off the search path.
        arguments = [python, "-P", Path(__file__).with_name("start.py"), folder]
        return {"args": arguments, "env": PYTHON_SETTINGS | os.environ, "cwd": home}

    return run_child(job, stdin, started_by(command))


def run_child(job: Job, stdin: bytes | None, start: Start, spare_bytes: int = 0) -> Record:
    with tempfile.TemporaryDirectory(prefix="mazetrace-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        stdin = job.tasks[0].input.encode(errors="replace") if job.tasks else stdin
        (folder / "job").write_text(json.dumps(job, default=vars))
        for stream, content in (("input", stdin), ("output", None), ("errors", None)):
            (folder / stream).write_bytes(content or b"")
        make_tables(folder)
        child = start(folder, stdin is not None)
        try:
            sudden_ending = wait_for(child, folder, job, spare_bytes)
        finally:
            end_with_descendants(child)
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


def end_with_descendants(child: Child) -> None:
    if sys.platform == "win32":
        for process in family_of(child.pid):
            with suppress(psutil.Error):
                process.kill()
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
    child.wait()
