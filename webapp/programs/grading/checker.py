"""Runs one solver on the mazes of an exercise."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile

from webapp.core.json_text import Json
from webapp.core.limits import LIMITS
from webapp.core.maze import OPEN, Maze
from webapp.core.messages import Message
from webapp.programs.findings import FINISHED, Finding, why_it_stopped
from webapp.programs.grading.exercise import COUNT, Case, Exercise, count_of_paths
from webapp.programs.grading.requirements import deciding_finding, searches_by_recursion
from webapp.programs.grading.shrinking import smallest_where
from webapp.programs.grading.standard import NO_PATH
from webapp.programs.job import Job, Task
from webapp.programs.record import Record
from webapp.programs.shown import Shown
from webapp.programs.verdicts.solver import judge_solver
from webapp.programs.verdicts.verdict import RIGHT

NO_RECURSION, UNREADABLE = "no-recursion", "unreadable"
NOT_GRADED = "not-graded"
"""There is no Java here, which is not the student's fault."""
_LEAST_STEPS, _STEPS_A_CELL, _STEPS_TO_COUNT = 40_000, 6_000, 1_000_000
_MOST_STEPS = LIMITS.program_steps - 100_000
_STEPS_TO_SHRINK = 1_000_000
_COST_OF_A_RUN = 2_000
"""In steps."""
_MOST_HANGS = 2
_SAME_EVERYWHERE = ("syntax", "no-solve")


@dataclass(frozen=True)
class Outcome:
    kind: str
    words: Message
    line: int = 0

    @property
    def is_right(self) -> bool:
        return self.kind == RIGHT

    @property
    def has_replay(self) -> bool:
        """Whether there is a failure to look at."""
        return self.kind not in (RIGHT, "not-run", UNREADABLE, NOT_GRADED)

    def as_json(self) -> Json:
        marks = {"passed": self.is_right, "hasReplay": self.has_replay}
        return {"kind": self.kind, **marks, **self.words.as_json()}


class Checker:
    """It remembers each outcome, so a call that was interrupted can simply be made again."""

    def __init__(
        self, exercise: Exercise, job: Job, run: Callable[[Job], Record], suspects: list[Finding]
    ) -> None:
        self._exercise, self._job, self._run, self._suspects = exercise, job, run, suspects
        self._outcomes: dict[Maze, Outcome] = {}
        self._costs: dict[Maze, int] = {}
        self._recursion: dict[Maze, bool] = {}
        """Only for the runs that tell."""

    def outcomes(self, cases: list[Case]) -> list[Outcome]:
        return [self.outcome(case.maze) for case in cases]

    def outcome(self, maze: Maze) -> Outcome:
        outcome = self._plain_outcome(maze)
        if outcome.is_right and self._exercise.needs_recursion and not self._is_recursive():
            return Outcome(NO_RECURSION, _no_recursion())
        return outcome

    def smallest_like(self, maze: Maze) -> Maze:
        """The smallest maze that it finds with the same kind of failure at the same line."""
        failure, spent = self.outcome(maze), 0
        if failure.kind in (RIGHT, NO_RECURSION, "time", "not-run", *_SAME_EVERYWHERE):
            return maze

        def fails_alike(other: Maze) -> bool | None:
            nonlocal spent
            if spent > _STEPS_TO_SHRINK:
                return None
            if self._exercise.answer == COUNT and count_of_paths(other) is None:
                return False
            outcome = self._plain_outcome(other)
            spent += _COST_OF_A_RUN + self._costs.get(other, _STEPS_TO_SHRINK)
            return (outcome.kind, outcome.line) == (failure.kind, failure.line)

        return smallest_where(fails_alike, maze)

    def replay(self, maze: Maze) -> Shown:
        is_loop = self.outcome(maze).kind == NO_RECURSION
        shown = self._judge(maze)
        if is_loop:
            return replace(
                shown, findings=[Finding(NO_RECURSION, _no_recursion())], verdict="wrong"
            )
        return shown

    def _is_recursive(self) -> bool:
        """With no path to find, a solver only searches. If it crashes there, any run will do."""
        self._plain_outcome(NO_PATH)
        return self._recursion.get(NO_PATH, any(self._recursion.values()) or not self._recursion)

    def _plain_outcome(self, maze: Maze) -> Outcome:
        if maze in self._outcomes:
            return self._outcomes[maze]
        earlier = list(self._outcomes.values())
        if earlier and earlier[0].kind in _SAME_EVERYWHERE:
            return earlier[0]
        if sum(one.kind == "time" for one in earlier) >= _MOST_HANGS:
            return Outcome("not-run", Message("It was not run, because it had already hung twice."))
        shown = self._judge(maze)
        first = shown.findings[0]
        self._outcomes[maze] = Outcome(first.kind, shown.words_of(first), first.line)
        return self._outcomes[maze]

    def _judge(self, maze: Maze) -> Shown:
        job = replace(self._job, task=Task.of(maze), most_steps=self._budget(maze))
        record = self._run(job)
        self._costs[maze] = _STEPS_TO_SHRINK if record.ending.kind == "time" else len(record.ops)
        if self._exercise.needs_recursion:
            is_recursive = searches_by_recursion(record)
            if is_recursive or record.ending.kind in FINISHED:
                self._recursion[maze] = is_recursive

        def says_yes_to(task: Task) -> bool:
            is_asked = self._exercise.answer != COUNT
            return is_asked and bool(self._run(replace(job, task=task)).ending.answer)

        stopped = partial(why_it_stopped, seconds=LIMITS.watch_seconds, is_in_page=False)
        judged = judge_solver(record, maze, self._suspects, says_yes_to, stopped)
        first = deciding_finding(self._exercise, judged)
        if first is judged.verdict.findings[0]:
            return judged.shown
        return replace(
            judged.shown, findings=[first], verdict=RIGHT if first.kind == RIGHT else "wrong"
        )

    def _budget(self, maze: Maze) -> int:
        """A solver that has run away once gets less, so that it does not keep the class waiting."""
        cells = sum(row.count(OPEN) for row in maze.grid)
        before = takewhile(lambda item: item[0] != maze, self._outcomes.items())
        if any(outcome.kind == "steps" for _, outcome in before):
            return _LEAST_STEPS // 2 + _STEPS_A_CELL // 20 * cells
        more = _STEPS_TO_COUNT * (self._exercise.answer == COUNT)
        return min(_LEAST_STEPS + _STEPS_A_CELL * cells + more, _MOST_STEPS)


def _no_recursion() -> Message:
    return Message("The answer is right, but the search must be recursive, and this one is not.")
