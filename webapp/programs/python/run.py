"""Run one job in this process, and write its journal."""

import builtins
import inspect
import os
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from importlib.machinery import PathFinder
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from webapp.core.digits import OPEN, PATH
from webapp.core.limits import LIMITS
from webapp.programs.job import Ending, Job, Task
from webapp.programs.journal import Journal, OutOfSteps
from webapp.programs.python import surroundings, threads
from webapp.programs.python.calls import Stack
from webapp.programs.python.grids import TABLE
from webapp.programs.python.recorder import Recorder
from webapp.programs.python.values import as_answer, as_path, brief

_KINDS = {
    RecursionError: "recursion",
    EOFError: "input",
    MemoryError: "memory",
    SystemExit: "exit",
    OutOfSteps: "steps",
}
_LONGEST_NOTE = 300


def run(job: Job, journal: Journal, undo: ExitStack) -> None:
    """Closing `undo` puts back what the run changed in this Python."""
    folder = Path(job.file).parent
    recorder = Recorder(journal, folder)
    journal.most_steps = job.most_steps

    def finish(ending: Ending) -> None:
        for stream in (sys.stdout, sys.__stdout__, sys.stderr, sys.__stderr__):
            with suppress(Exception):  # The program may have closed or replaced it.
                stream.flush()  # type: ignore[union-attr]
        recorder.switch(False)
        journal.declare("counts", [function.count for function in recorder.stack.functions])
        journal.declare("ending", ending)
        journal.save()

    def halt() -> NoReturn:
        """No exception would do, because the program could catch it."""
        finish(Ending("output", recorder.stack.running.at if recorder.stack.running else 0))
        os._exit(0)

    module = ModuleType("solver" if job.task else "__main__")
    vars(module).update(__file__=job.file, __builtins__=builtins, __cached__=None)
    surroundings.use_streams(undo, recorder, halt)
    surroundings.skip_pauses(undo, recorder)
    threads.guard_once_one_starts(undo, recorder)
    if job.seed is not None:
        surroundings.seed_random(undo, job.seed)
    _let_import(undo, recorder, job, module)
    try:
        ending = _execute(job, recorder, module, undo)
    except BaseException as error:
        ending = _failure(error, recorder, is_script=not job.task)
    finish(ending)


def _let_import(undo: ExitStack, recorder: Recorder, job: Job, module: ModuleType) -> None:
    folder = Path(job.file).parent
    before = sys.meta_path.index(PathFinder)
    finders = [*sys.meta_path[:before], recorder, *sys.meta_path[before:]]
    paths, argv = [str(folder), *sys.path], [job.file, *job.arguments]
    surroundings.replace(undo, sys, path=paths, argv=argv, meta_path=finders)
    # A neighbour such as queue.py wins over the library's module, even if we have loaded that.
    for name in {file.stem for file in folder.glob("*.py")} - {Path(job.file).stem}:
        if getattr(getattr(sys.modules.get(name), "__spec__", None), "has_location", False):
            del sys.modules[name]
    sys.modules[module.__name__] = module


def _execute(job: Job, recorder: Recorder, module: ModuleType, undo: ExitStack) -> Ending:
    lines = job.source.split("\n")[: job.task.lines_to_load if job.task else None]
    code = recorder.compile("\n".join(lines), job.file)
    if job.task:
        # A right solver may need a few calls for each cell.
        cells = sum(row.count(OPEN) for row in job.task.digits)
        surroundings.limit_recursion(undo, recorder, 3 * (LIMITS.runaway_depth + 3 * cells))
        recorder.stack.deepest //= 3
        exec(code, vars(module))
        return _call_solve(module, job.task, recorder, job.is_recorded)

    surroundings.limit_recursion(undo, recorder, LIMITS.runaway_depth)
    recorder.switch(job.is_recorded)
    main = recorder.enter_main()
    exec(code, vars(module))
    for thread in threading.enumerate():
        if not thread.daemon and thread is not threading.current_thread():
            thread.join()
    _catch_up(recorder)
    main.gives(None)
    main.leave()
    return Ending("finished")


def _catch_up(recorder: Recorder) -> None:
    """A library may have changed a grid unseen."""
    for grid in list(recorder.grids.by_id.values()) if recorder.stack.is_recording else []:
        recorder.grids.compare(grid)


def _call_solve(module: ModuleType, task: Task, recorder: Recorder, is_recorded: bool) -> Ending:
    solve = vars(module).get("solve")
    grid = [list(row) for row in task.digits]
    arguments = grid, tuple(task.start), tuple(task.goal)
    try:
        inspect.signature(solve).bind(*arguments)  # type: ignore[arg-type]
    except (TypeError, ValueError):
        return Ending("no-solve", getattr(getattr(solve, "__code__", None), "co_firstlineno", 0))
    recorder.grids.follow("grid", TABLE, grid)
    recorder.switch(is_recorded)
    answer = solve(*arguments)  # type: ignore[misc]
    answer = list(answer) if isinstance(answer, Iterator) else answer
    _catch_up(recorder)
    ending = Ending("returned", note="grid")
    if answer is not grid:
        ending = Ending(
            "returned", 0, brief(answer), answer=as_answer(answer), path=as_path(answer)
        )
    if recorder.journal.is_full:
        cells = ((r, c, digit) for r, row in enumerate(grid) for c, digit in enumerate(row))
        ending.marked = [(r, c) for r, c, digit in cells if type(digit) is int and digit == PATH]
    return ending


def _failure(error: BaseException, recorder: Recorder, is_script: bool) -> Ending:
    if is_script and isinstance(error, SystemExit) and error.code in (None, 0):
        return Ending("finished")
    kind, type_name = _KINDS.get(type(error), "error"), type(error).__name__
    places = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    traceback.clear_frames(error.__traceback__)  # After a flood of memory, this frees it.
    was_refused = places[-1][0] is Stack.enter.__code__
    offsets = recorder.offsets
    lines = [
        offsets[code.co_filename] + line for code, line in places if code.co_filename in offsets
    ]
    line = [0, 0, *lines][-2 if was_refused else -1]
    if isinstance(error, SyntaxError) and (error.filename in offsets or not lines):
        line = offsets.get(error.filename or "", 0) + (error.lineno or 0)
        return Ending("syntax", line, error.msg, type_name)
    if not lines and not recorder.stack.functions[1:] and isinstance(error, ValueError):
        return Ending("syntax", 0, str(error), type_name)
    stray = recorder.accesses.stray
    if isinstance(error, IndexError) and stray and stray.line == line:
        return Ending("index", line, stray.written, type_name, (stray.rows, stray.cols))
    if kind == "recursion" and not was_refused and recorder.stack.deepest > 4 * len(lines):
        kind = "depth"
    words = traceback.format_exception_only(error)[0].strip()
    return Ending(kind, line, words[:_LONGEST_NOTE], type_name)
