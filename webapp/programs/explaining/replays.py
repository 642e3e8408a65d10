"""Record the one run that is shown, on the smallest case that fails."""

from dataclasses import replace

from webapp.core.limits import LIMITS
from webapp.core.maze import Maze
from webapp.core.messages import as_message
from webapp.programs.checking.cases import LOOP, NO_RECURSION, Case, Outcome
from webapp.programs.checking.checker import Checker
from webapp.programs.checking.exercise import Exercise
from webapp.programs.checking.mazes import COUNT, MazeCase, count_of_paths, open_or_wall
from webapp.programs.checking.shrinking import smallest_where
from webapp.programs.checking.trials import Run, believable
from webapp.programs.explaining.explained import Explained, explain_outcome
from webapp.programs.job import Job
from webapp.programs.record import Record

_STEPS_OF_A_RUNAWAY = 50_000
"""That many show what an endless loop does."""
_NOT_SHRUNK = (NO_RECURSION, LOOP, "time", "syntax", "no-solve", "crash", "memory", "output")


def replay(checker: Checker, outcome: Outcome) -> Explained:
    case = outcome.case
    assert case
    task = case.task
    if outcome.kind != "recursion":  # A run that is not recorded has some room to spare.
        task = replace(task, depth=3 * task.depth)
    job = replace(
        checker.job,
        tasks=[task],
        is_recorded=True,
        most_steps=_STEPS_OF_A_RUNAWAY
        if outcome.kind == "steps"
        else LIMITS.program_steps - 50_000,
        keeps_inner_calls=outcome.kind == "wrong-value",
    )
    return explain_outcome(checker, case, outcome, checker.run(job))


def smallest_like(checker: Checker, outcome: Outcome) -> Outcome:
    """Return the same kind of failure, at the same line, on the smallest maze that it finds."""
    case = outcome.case
    if not isinstance(case, MazeCase) or not outcome.has_replay or outcome.kind in _NOT_SHRUNK:
        return outcome
    found = {case.maze: outcome}

    def first_that_fails_alike(mazes: list[Maze]) -> Maze | None:
        is_counted = case.rules.answer == COUNT
        cases: list[Case] = [
            case.on(one) for one in mazes if not is_counted or count_of_paths(one) is not None
        ]
        for other in checker.judge(cases, are_spare=True):
            if (other.kind, other.line) == (outcome.kind, outcome.line):
                assert isinstance(other.case, MazeCase)
                found[other.case.maze] = other
                return other.case.maze
        return None

    return found[smallest_where(first_that_fails_alike, case.maze)]


def first_to_show(outcomes: list[Outcome]) -> int | None:
    """Return the failure to begin with: the first maze, or the smallest call."""
    failed = [index for index, one in enumerate(outcomes) if one.has_replay]

    def rank(index: int) -> tuple[float, ...]:
        outcome = outcomes[index]
        case = outcome.case
        is_rule = outcome.kind in (NO_RECURSION, LOOP)
        size = () if case is None or isinstance(case, MazeCase) else case.size
        return bool(case and case.is_hidden), is_rule, *size

    return min(failed, key=rank, default=None)


def watch_job(file: str, source: str, maze: Maze) -> tuple[Job, MazeCase]:
    """Return the recorded run of a solver on one maze, and the case that judges it."""
    exercise = Exercise()
    assert exercise.rules
    plain = Maze(open_or_wall(maze), maze.start, maze.goals[:1])
    case = MazeCase(name=as_message(""), maze=plain, rules=exercise.rules)
    return replace(exercise.job_for(file, source), tasks=[case.task], is_recorded=True), case


def judge_watched(
    job: Job, case: MazeCase, record: Record, run: Run, is_in_page: bool = False
) -> Explained:
    """The run that is shown also gives the results to judge, so the solver runs only once."""
    checker = Checker(Exercise(), replace(job, is_recorded=False), run)
    checker.trials.files, checker.trials.language = record.files, record.language
    [outcome] = checker.judge_endings([case], [believable(record.ending)])
    return explain_outcome(checker, case, outcome, record, is_in_page)
