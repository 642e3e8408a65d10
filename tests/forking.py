"""Run a program in a copy of a Python that has already started, for tests that need many runs.

Run as a module, this is that Python. Each line of its input asks for one copy.
"""

import atexit
import gc
import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import cache, partial
from multiprocessing.connection import wait
from pathlib import Path

from webapp.programs.process import child
from webapp.programs.process.runner import PYTHON_SETTINGS, run_child, run_python
from webapp.subprocesses import python_running

_turn = threading.Lock()


def run_forked(job, stdin, home=None, python=sys.executable):
    if sys.platform == "win32" or python != sys.executable:
        return run_python(job, stdin, home, python)
    return run_child(job, stdin, partial(_Copy, home=home))


@contextmanager
def forked():
    """Inside this, `show`, `watch` and `grade` run their Python programs in such copies."""
    from unittest.mock import patch  # Late, so that a copy has only what a real child has.

    with (
        patch("webapp.programs.grading.folder.run_python", run_forked),
        patch("webapp.programs.process.languages.run_python", run_forked),
    ):
        yield


@cache
def _original():
    command = python_running("tests.forking", **PYTHON_SETTINGS)
    process = subprocess.Popen(**command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    atexit.register(process.communicate)
    return process


class _Copy:
    """It is not our child, so we learn of its end from a pipe that only it holds open."""

    def __init__(self, folder, _has_input, home):
        os.mkfifo(folder / "alive")
        self._ended = os.open(folder / "alive", os.O_RDONLY | os.O_NONBLOCK)
        with _turn:
            print(json.dumps([str(folder), str(home or ".")]), file=_original().stdin, flush=True)
            self.pid = int(_original().stdout.readline())

    def wait(self, timeout=None):
        if not wait([self._ended], timeout):
            raise subprocess.TimeoutExpired("", timeout)
        if timeout is None:
            os.close(self._ended)


def _make_copies():
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # The system then clears away each ended copy.
    gc.freeze()  # Otherwise a collection of garbage in a copy would touch, and so copy, every page.
    for line in open(0, closefd=False):  # noqa: SIM115 (A copy needs `sys.stdin` unread.)
        folder, home = map(Path, json.loads(line))
        alive = os.open(folder / "alive", os.O_WRONLY)
        if os.fork() == 0:
            _become_child(folder, home)
        os.close(alive)


def _become_child(folder, home):
    try:
        os.setsid()
        os.write(1, b"%d\n" % os.getpid())
        os.chdir(home)
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        for descriptor, (name, mode) in enumerate(
            [("input", "rb"), ("output", "ab"), ("errors", "ab")]
        ):
            with (folder / name).open(mode) as file:
                os.dup2(file.fileno(), descriptor)
        child.main(folder)
    finally:
        os._exit(1)


if __name__ == "__main__":
    _make_copies()
