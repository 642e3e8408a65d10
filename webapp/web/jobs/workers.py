"""Processes that answer heavy requests, so that the server's own threads stay free for the class.

They are plain subprocesses on pipes. `multiprocessing` would run the host program's main module
again in each, and could not stop one job without breaking the others.
"""

import atexit
import pickle
import queue
import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from webapp.core.errors import InputError, refusal
from webapp.core.limits import LIMITS
from webapp.subprocesses import python_running

_LOOK_EVERY_SECONDS = 0.5


class _Worker:
    """Its process starts when it is first needed, and again after it has been stopped."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def answer(self, job: object, is_abandoned: Callable[[], bool]) -> tuple[Any, ...]:
        if self._process is None or self._process.poll() is not None:
            self.stop()
            self._process = subprocess.Popen(
                **python_running("webapp.web.jobs.worker"),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
            )
        process, done = self._process, threading.Event()
        assert process.stdin
        assert process.stdout
        deadline = time.monotonic() + LIMITS.heavy_seconds

        def stop_if_pointless() -> None:
            while not done.wait(_LOOK_EVERY_SECONDS):
                if time.monotonic() > deadline or is_abandoned():
                    process.kill()

        threading.Thread(target=stop_if_pointless, daemon=True).start()
        try:
            pickle.dump(job, process.stdin)
            process.stdin.flush()
            return tuple(pickle.load(process.stdout))
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            self.stop()
            if time.monotonic() < deadline:
                raise refusal("unfinished", "the work was ended before it was done") from None
            raise refusal(
                "too_large",
                "the work took over the limit of {limit} seconds",
                limit=LIMITS.heavy_seconds,
            ) from None
        finally:
            done.set()

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            with suppress(OSError), process:
                pass  # Leaving the block closes its pipes and waits for it.


class Workers:
    def __init__(self) -> None:
        self._all = [_Worker() for _ in range(LIMITS.heavy_at_once)]
        # Last in, first out: on a quiet server, one process does everything.
        self._idle: queue.LifoQueue[_Worker] = queue.LifoQueue()
        for worker in self._all:
            self._idle.put(worker)
        self._has_stopped = False
        self._places = threading.Semaphore(LIMITS.heavy_at_once + LIMITS.heavy_waiting)
        atexit.register(self.stop)

    def answer(self, job: object, is_abandoned: Callable[[], bool]) -> tuple[Any, ...]:
        if not self._places.acquire(blocking=False):
            raise _busy()
        try:
            worker = self._idle.get(timeout=LIMITS.heavy_wait_seconds)
            try:
                if is_abandoned() or self._has_stopped:
                    raise _busy()
                return worker.answer(job, lambda: self._has_stopped or is_abandoned())
            finally:
                self._idle.put(worker)
        except queue.Empty:
            raise _busy() from None
        finally:
            self._places.release()

    def stop(self) -> None:
        self._has_stopped = True
        for worker in self._all:
            worker.stop()


def _busy() -> InputError:
    return refusal(
        "busy",
        "the server is at its limit of {limit} large jobs at once; try again shortly",
        limit=LIMITS.heavy_at_once,
    )


WORKERS = Workers()
"""One set for the whole process, however many applications it has."""
