"""The program of a worker process: the same application, answering requests from a pipe."""

import os
import pickle
import queue
import signal
import sys
import threading
import traceback
from typing import Any, BinaryIO

from webapp.web import build_app


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server.
    if sys.platform != "win32":
        os.nice(19)
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    jobs: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_take_jobs, args=[jobs], daemon=True).start()
    try:
        _answer(jobs, replies)
    except Exception:
        traceback.print_exc()
    os._exit(1)  # A usual exit would wait for the thread that reads.


def _answer(jobs: "queue.SimpleQueue[Any]", replies: BinaryIO) -> None:
    app = build_app({"USE_WORKERS": False})
    while True:
        settings, request = jobs.get()
        app.config.update(settings)
        response = app.test_client().open(**request)
        pickle.dump((response.get_data(), response.status_code, list(response.headers)), replies)
        replies.flush()
        del request, response  # An idle worker should hold nothing large.


def _take_jobs(jobs: "queue.SimpleQueue[Any]") -> None:
    """The pipe closes however the server ends, and then so does this process, even in mid-job."""
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
