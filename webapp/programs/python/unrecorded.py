"""Run many tasks one after another, at nearly full speed, and write how each one ended."""

import builtins
import io
import os
import sys
import tempfile
import threading
from contextlib import ExitStack

from webapp.core.limits import LIMITS
from webapp.programs.job import Ending, Job, Task
from webapp.programs.journal import Journal
from webapp.programs.plain import Value
from webapp.programs.python import results, surroundings
from webapp.programs.python.files import OwnFiles
from webapp.programs.python.meter import Meter, compile_metered

FRAMES_A_CALL = 3
"""A call may take more than one frame, such as those of a decorator and of a generator."""
_OUR_FRAMES = 60
_RUNAWAYS_IN_FULL = 2
"""After these, each task gets a tenth of its steps, so that a class is not kept waiting."""


def run_tasks(job: Job, journal: Journal, undo: ExitStack) -> None:
    files, meter = OwnFiles(job, journal, compile_metered), Meter(job)
    streams = _Streams(undo)
    surroundings.skip_pauses(undo, files, journal)
    surroundings.let_import(undo, files, job)
    spent = runaways = 0
    for task in job.tasks:
        if 0 < job.most_steps < spent:
            break
        steps = meter.steps_left = task.steps // (1 if runaways < _RUNAWAYS_IN_FULL else 10)
        with ExitStack() as after_task:
            streams.begin(after_task, task.input)
            _allow_depth(after_task, task)
            surroundings.seed_random(after_task, job.seed or 0)
            ending = _attempt(job, task, files, meter, streams, journal)
            ending.printed = streams.printed() if job.keeps_output else []
        ending.self_calls = meter.self_calls or int(meter.recursed_in_own_test)
        ending.loop = meter.loop
        spent += steps - meter.steps_left
        runaways += ending.kind in ("steps", "output")
        journal.declare("result", ending)
        journal.save()
    journal.declare("ending", Ending("finished"))
    journal.save()


def _attempt(
    job: Job, task: Task, files: OwnFiles, meter: Meter, streams: "_Streams", journal: Journal
) -> Ending:
    def begin(_arguments: list[Value]) -> None:
        """What the file did while it was loaded, such as its own tests, does not count."""
        meter.begin_call()
        streams.forget_output()

    meter.begin_loading()
    module, ours = files.new_main_module(), threading.enumerate()
    try:
        exec(files.compile(job.source, job.file), vars(module))
        ending = Ending("finished")
        if job.function:
            ending = results.call_function(module, job, task, journal, begin)
        results.wait_for_threads(ours)
    except BaseException as error:
        lines = results.own_lines(results.places_of(error), files.offsets)
        ending = results.failure(error, [0, *lines][-1], files.offsets, job)
    # The program may have caught what was raised to stop it.
    if streams.has_flooded:
        return Ending("output")
    return Ending("steps") if meter.steps_left < 0 else ending


def _allow_depth(undo: ExitStack, task: Task) -> None:
    """The program may raise the limit. Our own frames must not count against a lower one."""
    set_limit, least = sys.setrecursionlimit, FRAMES_A_CALL * task.depth + _OUR_FRAMES
    undo.callback(set_limit, sys.getrecursionlimit())
    surroundings.replace(undo, sys, setrecursionlimit=lambda wanted: set_limit(max(wanted, least)))
    set_limit(least)


class _Streams:
    """Real files behind the standard descriptors, because programs reach those in many ways."""

    def __init__(self, undo: ExitStack) -> None:
        self._files = [
            undo.enter_context(tempfile.TemporaryFile(buffering=0))  # noqa: SIM115
            for _ in range(3)
        ]
        self._prompts: list[tuple[int, int]] = []
        self.has_flooded = False

    def begin(self, undo: ExitStack, typed: str) -> None:
        for descriptor, file in enumerate(self._files):
            file.seek(0)
            file.truncate()
            os.dup2(file.fileno(), descriptor)
        self._files[0].write(typed.encode(errors="replace"))
        self._files[0].seek(0)
        self._prompts, self.has_flooded = [], False
        surroundings.use_streams(undo, lambda descriptor: _Limited(descriptor, self))
        surroundings.replace(undo, builtins, input=self._input)
        undo.callback(surroundings.flush_streams)

    def forget_output(self) -> None:
        surroundings.flush_streams()
        self._files[1].seek(0)
        self._files[1].truncate()
        self._prompts = []

    def printed(self) -> list[str]:
        surroundings.flush_streams()
        self._files[1].seek(0)
        whole = self._files[1].read(LIMITS.case_output_bytes + 1)
        bare = bytearray(whole)
        for start, end in reversed(self._prompts):
            del bare[start:end]
        return [one.decode(errors="replace") for one in dict.fromkeys([bytes(bare), whole])]

    def _input(self, prompt: object = "") -> str:
        surroundings.flush_streams()
        start = self._files[1].tell()
        print(prompt, end="", flush=True)
        self._prompts.append((start, self._files[1].tell()))
        if not (line := sys.stdin.readline()):
            raise EOFError("EOF when reading a line")
        return str(line).removesuffix("\n")


class _Limited(io.BufferedWriter):
    def __init__(self, descriptor: int, streams: _Streams) -> None:
        super().__init__(io.FileIO(descriptor, "w", closefd=False))
        self._streams, self._size = streams, 0

    def write(self, data: Value, /) -> int:
        self._size += len(data)
        if self._size > LIMITS.program_output_bytes:
            self._streams.has_flooded = True
            raise results.OutOfRoom
        return super().write(data)
