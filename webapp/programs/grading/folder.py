"""Grade submissions on the command line, on every core."""

import os
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from webapp.core.errors import InputError
from webapp.core.messages import Message
from webapp.programs.checking.cases import NOT_GRADED, Case, Outcome
from webapp.programs.checking.checker import Checker
from webapp.programs.checking.exercise import Exercise
from webapp.programs.explaining.explained import Explained
from webapp.programs.explaining.replays import replay, smallest_like
from webapp.programs.grading.grades import Grade, grade_of, refused, spoilt
from webapp.programs.grading.submissions import Submission
from webapp.programs.in_sandbox import HOME
from webapp.programs.java.running import java_runner
from webapp.programs.process.limiting import INTERRUPTED
from webapp.programs.process.runner import Runner, run_python
from webapp.programs.process.sandbox import NoSandboxError, Sandboxes, TooDeepError

_MOST_AT_ONCE = 8
"""Each sandbox needs a few hundred megabytes."""


@dataclass(frozen=True)
class Graded:
    grade: Grade
    replays: dict[tuple[str, int], Explained]
    """On the smallest case, by the kind and the line of each failure."""


@dataclass(frozen=True)
class Grading:
    exercise: Exercise
    cases: list[Case]
    is_sandboxed: bool = True
    with_replays: bool = False

    def grade_all(self, submissions: list[Submission]) -> Iterator[Graded]:
        """Yield them in their order, each as soon as it is ready."""
        has_python = any(not one.refusal and not one.is_java for one in submissions)
        sandboxes = _sandboxes() if self.is_sandboxed and has_python else None
        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_AT_ONCE)) as pool:
            try:
                yield from pool.map(partial(self._grade_one, sandboxes), submissions)
            finally:
                INTERRUPTED.set()
                pool.shutdown(cancel_futures=True)
                INTERRUPTED.clear()

    def _grade_one(self, sandboxes: Sandboxes | None, one: Submission) -> Graded:
        refusal = one.refusal
        if not refusal and self.is_sandboxed and (one.is_java or not sandboxes):
            refusal = _no_sandbox_for(one)
        try:
            if not refusal:
                with _runner_for(one, sandboxes) as (home, run):
                    return self._grade(one, home, run)
        except InputError as error:  # There is no JDK, or no process can start.
            refusal = Outcome(NOT_GRADED, error.words)
        except TooDeepError:
            words = Message(
                "Its calls go deeper than the sandbox has room for. To grade it, read it, and then "
                "add --no-sandbox."
            )
            refusal = Outcome(NOT_GRADED, words)
        except NoSandboxError:
            refusal = _no_sandbox_for(one)
        except OSError as error:  # Such as a full disk, which is not the student's fault.
            refusal = Outcome(NOT_GRADED, Message("It could not be run: {error}", error=error))
        except Exception:  # One submission must not end the grading of the others.
            refusal = spoilt()
        return Graded(refused(one.name, self.cases, refusal), {})

    def _grade(self, one: Submission, home: str, run: Runner) -> Graded:
        job = self.exercise.job_for(f"{home}/{one.file}", one.source, home)
        checker = Checker(self.exercise, job, lambda job: run(job, b""))
        grade = grade_of(one, checker, self.cases, self.is_sandboxed)
        failures = [one for one in grade.outcomes if one.has_replay and self.with_replays]
        failures.sort(key=lambda failure: failure.case.size if failure.case else (), reverse=True)
        smallest = {(failure.kind, failure.line): failure for failure in failures}
        replays = {}
        for key, failure in smallest.items():
            with suppress(Exception):  # A replay may be absent, and never changes a grade.
                replays[key] = replay(checker, smallest_like(checker, failure))
        return Graded(grade, replays)


def _sandboxes() -> Sandboxes | None:
    try:
        return Sandboxes()
    except NoSandboxError:
        return None


def _no_sandbox_for(one: Submission) -> Outcome:
    words = Message(
        "The sandbox cannot start on this computer. To run it with your own rights, add "
        "--no-sandbox."
    )
    if one.is_java:
        words = Message("Java has no sandbox. To run it with your own rights, add --no-sandbox.")
    return Outcome(NOT_GRADED, words)


@contextmanager
def _runner_for(one: Submission, sandboxes: Sandboxes | None) -> Iterator[tuple[str, Runner]]:
    """Yield the folder that holds the student's files, and the way to run them."""
    if sandboxes:
        with sandboxes.runner(one.helpers) as run:
            yield HOME, run
        return
    # In a folder of its own, so that it imports no classmate's file, and writes over none.
    with tempfile.TemporaryDirectory(prefix="mazetrace-", ignore_cleanup_errors=True) as name:
        home = Path(name).resolve()
        for path, source in {**one.helpers, one.file: one.source}.items():
            (home / path).parent.mkdir(parents=True, exist_ok=True)
            (home / path).write_text(source, encoding="utf-8", errors="replace")
        file = home / one.file
        python = nullcontext(partial(run_python, home=file.parent))
        with java_runner(file, one.source, file.parent) if one.is_java else python as run:
            yield str(home), run
