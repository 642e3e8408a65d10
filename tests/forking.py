"""Run Python in a copy of this process, for a test that needs hundreds of runs."""

import os
import signal
import subprocess
import sys
from multiprocessing.connection import wait
from pathlib import Path

from webapp.programs.job import Job
from webapp.programs.process import child
from webapp.programs.process.runner import run_child, run_python
from webapp.programs.record import Record


class _Fork:
    """Only a process with one thread may do this."""

    def __init__(self, folder: Path, _has_input: bool) -> None:
        self._ended, while_alive = os.pipe()
        self.pid = os.fork()
        if self.pid == 0:
            _become_child(folder)
        os.close(while_alive)

    def wait(self, timeout: float | None = None) -> None:
        if timeout is None:
            os.close(self._ended)
            os.waitpid(self.pid, 0)
        elif not wait([self._ended], timeout):
            raise subprocess.TimeoutExpired("", timeout)


def _become_child(folder: Path) -> None:
    try:
        os.setsid()
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        for descriptor, (name, mode) in enumerate(
            [("input", "rb"), ("output", "ab"), ("errors", "ab")]
        ):
            with (folder / name).open(mode) as file:
                os.dup2(file.fileno(), descriptor)
        child.main(folder)
    finally:
        os._exit(1)


def run_forked(job: Job, stdin: bytes | None) -> Record:
    return run_python(job, stdin) if sys.platform == "win32" else run_child(job, stdin, _Fork)
