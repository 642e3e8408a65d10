"""What to run, and how a run ended. Both are plain values, so they can cross to another process."""

from dataclasses import dataclass, field

from webapp.core.digits import digit_map
from webapp.core.json_text import Json
from webapp.core.limits import LIMITS
from webapp.core.maze import Maze, Position


@dataclass(frozen=True)
class Task:
    """The arguments for `solve`."""

    digits: list[list[int]]
    start: Position
    goal: Position
    lines_to_load: int | None = None
    """If it is set, the rest of a Python file is left out."""

    @classmethod
    def of(cls, maze: Maze) -> "Task":
        return cls([list(map(int, row)) for row in digit_map(maze)], maze.start, maze.goals[0])


@dataclass(frozen=True)
class Job:
    file: str
    source: str
    arguments: list[str] = field(default_factory=list)
    task: Task | None = None
    """With one, the file is imported and its `solve` is called. Otherwise it runs as a script."""
    seed: int | None = None
    is_recorded: bool = True
    most_steps: int = 0
    """If it is not 0, the program is ended at that step."""

    @property
    def most_seconds(self) -> int:
        """The parent ends a runaway sooner. This holds even if the parent has been killed."""
        laps = self.most_steps // LIMITS.graded_lap_steps
        return LIMITS.program_seconds + 5 + laps * LIMITS.watch_seconds


def job_from(fields: Json) -> Job:
    return Job(**{**fields, "task": fields["task"] and Task(**fields["task"])})


@dataclass
class Ending:
    kind: str
    """`finished`, `returned`, `printed`, or a fault from docs/programs.md."""
    line: int = 0
    note: str = ""
    """The value that `solve` returned, or the words of an error."""
    error: str = ""
    """The type of the exception."""
    cell: Position | None = None
    answer: bool | None = None
    """Whether `solve` said that there is a path. None if what it returned says neither."""
    path: list[Position] | None = None
    marked: list[Position] | None = None
    """The cells that `solve` left at 2, if the record does not reach that far."""
