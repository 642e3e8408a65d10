"""Run a program on many tasks, in as few processes as possible, and remember how each ended."""

import json
from collections.abc import Callable
from dataclasses import replace

from webapp.core.errors import refusal
from webapp.programs.checking.cases import NOT_RUN
from webapp.programs.job import Ending, Job, Task
from webapp.programs.record import File, Record

Run = Callable[[Job], Record]

_ENDINGS = (
    *("returned", "finished", "syntax", "no-solve", "no-main", "error", "index", "input", "exit"),
    *("recursion", "depth", "steps", "time", "memory", "output", "stopped", "crash"),
)
_MOST_HANGS = 2
_SPARE_STEPS = 3_000_000
_SPARE_JOBS = 3


class Trials:
    """A call that was interrupted can simply be made again, and goes on where it was."""

    def __init__(self, job: Job, run: Run) -> None:
        self._job, self._run = job, run
        self._endings: dict[str, Ending] = {}
        self._jobs_left: dict[tuple[str, ...], int] = {}
        """For each batch of spare tasks."""
        self._hangs = 0
        self.files: list[File] = []
        self.language = "Python"

    def endings(self, tasks: list[Task], are_spare: bool = False) -> list[Ending]:
        """Spare tasks are not worth a long wait. Those that there was no time for are `not-run`."""
        keys = tuple(map(_key_of, tasks))
        while missing := {
            key: task for key, task in zip(keys, tasks, strict=True) if key not in self._endings
        }:
            jobs_left = self._jobs_left.get(keys, _SPARE_JOBS)
            if self._hangs >= _MOST_HANGS or (are_spare and not jobs_left):
                break
            steps = _SPARE_STEPS * are_spare
            record = self._run(replace(self._job, tasks=list(missing.values()), most_steps=steps))
            self.files, self.language = max(self.files, record.files, key=len), record.language
            self._endings.update(zip(missing, map(believable, record.results), strict=False))
            has_finished = record.results and record.ending.kind == "finished"
            if are_spare:
                self._jobs_left[keys] = 0 if has_finished else jobs_left - 1
            if not has_finished:
                self._note_sudden_end(record, list(missing))
        return [self._endings.get(key) or Ending(NOT_RUN) for key in keys]

    def _note_sudden_end(self, record: Record, keys: list[str]) -> None:
        """A task is blamed only if it had a process and its time to itself. Else it runs again."""
        ending = record.ending
        if ending.kind == "syntax":
            self._endings.update(dict.fromkeys(keys, ending))
        elif ending.kind == "crash" and not record.functions:
            raise refusal("unreadable", "Its process ended before the program began.")
        elif not record.results:
            is_sudden = ending.kind in ("time", "memory", "output", "depth")
            self._endings[keys[0]] = Ending(ending.kind if is_sudden else "crash")
            self._hangs += ending.kind == "time"


def believable(ending: Ending) -> Ending:
    """A program can write its own journal. It must not be able to write its own verdict there."""
    return ending if ending.kind in _ENDINGS else Ending("crash")


def _key_of(task: Task) -> str:
    return json.dumps(vars(task))
