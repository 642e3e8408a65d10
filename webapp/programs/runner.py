"""Runs a student's file in a child process, for a limited time, and leaves no process behind."""

import os
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import msgspec

from webapp.core import trace as events
from webapp.core.digits import digit_map
from webapp.core.limits import LIMITS
from webapp.core.maze import Maze
from webapp.programs.child import Job
from webapp.programs.journal import Ending, Event, read_journal
from webapp.subprocesses import python_running


def run_solver(file: Path, source: str, maze: Maze) -> tuple[list[Event], Ending]:
    digits = [list(map(int, row)) for row in digit_map(maze)]
    job = Job(str(file.resolve()), source, digits, maze.start, maze.goals[0])
    with tempfile.TemporaryDirectory(prefix="mazetrace-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / "job").write_bytes(msgspec.json.encode(job))
        (folder / "journal").touch()
        in_time = _run_child(folder)
        happened, ending = read_journal(folder / "journal")
    last_line = happened[-1].line if happened else 0
    ending = ending or Ending("crash" if in_time else "time", last_line)
    return _tidied(happened, ending), ending


def _run_child(folder: Path) -> bool:
    """False if it had to be stopped."""
    # With a fixed hash seed, a solver that loops over a set does the same every time.
    settings = {"PYTHONHASHSEED": "0", "PYTHONDONTWRITEBYTECODE": "1"}
    child = subprocess.Popen(
        **python_running("webapp.programs.child", str(folder), **settings),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        child.wait(LIMITS.watch_seconds)
    except subprocess.TimeoutExpired:
        return False
    finally:
        _end_with_descendants(child)
    return True


def _end_with_descendants(child: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(child.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
    child.wait()


def _tidied(happened: list[Event], ending: Ending) -> list[Event]:
    """Only the call of `solve`, up to any fault, with one event for each `print`."""
    begin = next((at for at, event in enumerate(happened) if event.op == events.BEGIN), None)
    if begin is None:
        return []
    tidy: list[Event] = []
    for event in happened[begin + 1 :]:
        if event.op == events.PRINT and tidy and tidy[-1].op == events.PRINT:
            tidy[-1].printed += event.printed
        else:
            tidy.append(event)
    if ending.kind != "returned":
        while tidy and tidy[-1].op == events.RAISE:
            tidy.pop()
        if tidy and ending.kind != "wall":
            tidy.append(Event(events.STOP, ending.line or tidy[-1].line))
    if tidy:
        tidy[0].printed = "".join(event.printed for event in happened[:begin]) + tidy[0].printed
    return tidy
