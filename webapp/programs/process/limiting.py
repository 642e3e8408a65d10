"""Wait for a child process, until it ends or passes a limit on time, memory or output."""

import subprocess
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import psutil

from webapp.core.limits import LIMITS
from webapp.programs.job import Job

INTERRUPTED = threading.Event()
"""Ctrl-C reaches only the main thread. That sets this, so that the others end their children."""

_LOOK_EVERY_SECONDS = 0.25
_WINDOW_SECONDS = 1.0
_IDLE_SHARE = 0.015


class Child(Protocol):
    @property
    def pid(self) -> int: ...

    def wait(self, timeout: float | None = None) -> object:
        """It raises `TimeoutExpired`, as that of `Popen` does."""


def wait_for(child: Child, folder: Path, job: Job, spare_bytes: int = 0) -> str:
    """Return what to call the ending if the journal does not say.

    The process may use `spare_bytes` of memory besides what its program is allowed.
    """
    began, usage = time.monotonic(), Usage(child.pid)
    while not INTERRUPTED.is_set():
        with suppress(subprocess.TimeoutExpired):
            child.wait(_LOOK_EVERY_SECONDS)
            return "crash"
        printed = max((folder / name).stat().st_size for name in ("output", "errors"))
        if printed > 2 * LIMITS.program_output_bytes:  # It writes past `sys.stdout`.
            return "output"
        usage.look()
        if usage.memory > LIMITS.watch_memory_bytes + spare_bytes:
            return "memory"
        if job.tasks and usage.seconds >= LIMITS.watch_seconds:
            return "time"
        if not job.tasks and time.monotonic() - began >= (job.seconds or LIMITS.program_seconds):
            return "time"
    raise KeyboardInterrupt


def family_of(pid: int) -> list[psutil.Process]:
    """Return a process and its descendants, or nothing if it has ended."""
    try:
        parent = psutil.Process(pid)
        return [parent, *parent.children(recursive=True)]
    except psutil.Error:
        return []


def _seconds_worked(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:4])


class Usage:
    """What a process and its descendants have used.

    `seconds` counts the time in which they ran or slept, and not the time in which they waited for
    a processor. So a busy computer does not shorten anyone's time limit.
    """

    def __init__(self, pid: int) -> None:
        self._pid = pid
        self.seconds, self.memory = 0.0, 0
        self._window_began, self._worked_before = time.monotonic(), 0.0
        # A sandbox may have run other jobs. It has no descendants, which are slow to look for.
        with suppress(psutil.Error):
            self._worked_before = _seconds_worked(psutil.Process(pid))

    def look(self) -> None:
        worked, self.memory, is_suspended = self._measure()
        now = time.monotonic()
        if is_suspended or now - self._window_began >= _WINDOW_SECONDS:
            passed = min(now - self._window_began, 2 * _WINDOW_SECONDS)
            used = max(worked - self._worked_before, 0)
            is_asleep = used < _IDLE_SHARE * passed and not is_suspended
            self.seconds += passed if is_asleep else min(used, passed)
            self._window_began, self._worked_before = now, worked

    def _measure(self) -> tuple[float, int, bool]:
        worked, memory, is_suspended = 0.0, 0, False
        with suppress(psutil.Error):
            is_suspended = psutil.Process(self._pid).status() == psutil.STATUS_STOPPED
            for process in family_of(self._pid):
                worked += _seconds_worked(process)
                memory += process.memory_info().rss
        return worked, memory, is_suspended
