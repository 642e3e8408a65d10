"""The program of the child process: load the student's file, call its `solve`, note the ending."""

import ast
import faulthandler
import inspect
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import CodeType, ModuleType

import msgspec

from webapp.core import trace as events
from webapp.core.limits import LIMITS
from webapp.core.maze import Position
from webapp.programs.journal import Ending, Event, Journal
from webapp.programs.spy import Grid
from webapp.programs.tracer import Printer, Tracer
from webapp.programs.values import as_answer, as_path, brief, encodable

_STACK_BYTES = 240 * 2**20  # Windows allows little more, and macOS only whole pages.


class Job(msgspec.Struct):
    file: str
    source: str
    digits: list[list[int]]
    start: Position
    goal: Position


def main(folder: Path) -> None:
    _set_limits()
    job = msgspec.json.decode((folder / "job").read_bytes(), type=Job)
    journal = Journal(folder / "journal")
    try:
        tree = ast.parse(job.source, job.file)
        code = compile(tree, job.file, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line = getattr(error, "lineno", 0) or 0
        journal.add(Ending("syntax", line, getattr(error, "msg", str(error))))
        return
    tracer = Tracer(journal, job.digits, job.file, tree)
    sys.stdout = sys.stderr = Printer(tracer)
    sys.argv = [job.file]
    sys.path.insert(0, str(Path(job.file).parent))
    sys.setrecursionlimit(3 * tracer.deepest)
    with suppress(ValueError, RuntimeError):
        threading.stack_size(_STACK_BYTES)
    threading.settrace(tracer.on_call)
    thread = threading.Thread(target=lambda: tracer.end(_run(code, job, tracer)))
    thread.start()
    thread.join()


def _set_limits() -> None:
    """The parent ends a runaway. These hold even if the parent has itself been killed."""
    faulthandler.dump_traceback_later(LIMITS.watch_seconds + 5, exit=True)
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (LIMITS.watch_memory_bytes,) * 2)


def _run(code: CodeType, job: Job, tracer: Tracer) -> Ending:
    module = sys.modules["solver"] = ModuleType("solver")
    module.__file__ = job.file
    try:
        exec(code, vars(module))
        solve = vars(module).get("solve")
        if not callable(solve):
            return Ending("no-solve")
        arguments = Grid(job.digits, tracer), job.start, job.goal
        try:
            inspect.signature(solve).bind(*arguments)
        except (TypeError, ValueError):
            return Ending(
                "no-solve", getattr(getattr(solve, "__code__", None), "co_firstlineno", 0)
            )
        tracer.record(Event(events.BEGIN, 0))
        answer = solve(*arguments)
        answer = list(answer) if isinstance(answer, Iterator) else answer
        return Ending(
            "returned", tracer.line, brief(answer), None, as_answer(answer), as_path(answer)
        )
    except BaseException as error:
        return _failure(error, job.file, tracer)


def _failure(error: BaseException, file: str, tracer: Tracer) -> Ending:
    places = traceback.walk_tb(error.__traceback__)
    line = [0, *(line for frame, line in places if frame.f_code.co_filename == file)][-1]
    if isinstance(error, IndexError) and tracer.stray and tracer.stray.line == line:
        return tracer.stray
    kinds = {RecursionError: "recursion", EOFError: "input", SystemExit: "exit"}
    words = f"{type(error).__name__}: {error}".removesuffix(": ")
    return Ending(kinds.get(type(error), "error"), line, encodable(words[:300]))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
