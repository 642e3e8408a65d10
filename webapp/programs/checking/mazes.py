"""A case that is a maze. Many answers are right, so each is checked against the maze itself."""

import math
from dataclasses import dataclass, replace
from functools import cache, cached_property

from webapp.core import digits
from webapp.core.json_text import Json
from webapp.core.limits import LIMITS
from webapp.core.maze import OPEN, WALL, Maze, Position
from webapp.core.messages import Message
from webapp.programs.checking.cases import RIGHT, WARNING, Case, Doubt, Outcome
from webapp.programs.checking.paths import (
    around,
    fault_in_marks,
    fault_in_path,
    is_inside,
    is_wall,
    reached_from,
)
from webapp.programs.findings import Finding
from webapp.programs.job import Ending, Task
from webapp.programs.plain import Value, from_plain, written
from webapp.puzzles.maze.solvers import solve

ANSWERS = ANY_PATH, SHORTEST, COUNT = "path", "shortest", "count"
MISSED, NO_EVIDENCE, BAD_PATH, UNCLEAR = "missed", "no-evidence", "bad-path", "unclear"
_LEAST_STEPS, _STEPS_A_CELL, _STEPS_TO_COUNT = 200_000, 3_000, 1_000_000
_MOST_CALLS_TO_COUNT = 30_000
_SHORT_CORRIDOR = Maze([OPEN * 3], (0, 0), [(0, 2)])


@dataclass(frozen=True)
class MazeRules:
    answer: str = ANY_PATH
    needs_return: bool = False
    needs_marks: bool = False


@dataclass(frozen=True)
class Answer:
    """What a solver has said, in whichever form."""

    says: bool | None
    """Whether there is a path. None if it has not said."""
    path: list[Position] | None = None
    moves: float | None = None
    is_clear: bool = True


@dataclass(frozen=True, eq=False, kw_only=True)
class MazeCase(Case):
    maze: Maze
    rules: MazeRules

    @cached_property
    def task(self) -> Task:
        maze, cells = self.maze, sum(len(row) - row.count(WALL) for row in self.maze.grid)
        ends = [{"$tuple": list(cell)} for cell in (maze.start, maze.goals[0])]
        more = _STEPS_TO_COUNT * (self.rules.answer == COUNT)
        return Task(
            [digits_of(maze), *ends],
            depth=LIMITS.runaway_depth + 3 * cells,  # A right solver may need a few for each cell.
            steps=min(_LEAST_STEPS + _STEPS_A_CELL * cells + more, LIMITS.case_steps),
        )

    @property
    def size(self) -> tuple[float, ...]:
        return self.maze.rows * self.maze.cols, "".join(self.maze.grid).count(WALL)

    @cached_property
    def fewest(self) -> int | None:
        """The moves of a shortest path. None if there is no path."""
        path = solve(self.maze, "bfs").path
        return len(path) - 1 if path else None

    def on(self, maze: Maze) -> "MazeCase":
        return replace(self, maze=maze, behind=[])

    def as_json(self) -> Json:
        return {"maze": self.maze, **self.name.as_json()}

    def judge(self, ending: Ending) -> Outcome | Doubt:
        if self.rules.answer == COUNT:
            return self._judge_count(ending)
        answer, marked = self.read(ending)
        if not answer.is_clear:
            words = Message(
                "solve returns {answer}. It should be True, False, None or a list of (row, col).",
                answer=written(ending.returned),
            )
            return Outcome(UNCLEAR, words)
        if answer.path and (fault := fault_in_path(self.maze, answer.path)):
            words = Message("The path it returns is not legal: {fault}.", fault=fault)
            return self._illegal(answer.path, words)
        if self.fewest is None:
            if answer.says or (self.rules.answer == SHORTEST and answer.moves == 0):
                words = Message("It returns {answer}, as if there were a path.", answer=_it(ending))
                return Outcome(NO_EVIDENCE, words)
            return _no_path()
        if answer.says is False:
            return Outcome(MISSED, Message("It finds no path."))
        if answer.says is None:
            return self._judge_silence(ending, marked)
        return self._judge_yes(ending, answer, marked)

    def judge_marks(self, marked: list[Position]) -> Outcome:
        """Judge a printed map, in which any 2 says that there is a path."""
        if not marked:
            return (
                _no_path() if self.fewest is None else Outcome(MISSED, Message("It finds no path."))
            )
        if fault := fault_in_marks(self.maze, marked):
            return replace(self._illegal_marks(marked, fault), kind=BAD_PATH)
        return self._judge_marked_length(marked)

    def read(self, ending: Ending) -> tuple[Answer, list[Position]]:
        """Return the answer, and the cells left at 2. A grid that is returned holds the marks."""
        returned = from_plain(ending.returned)
        answer = answer_in(returned, self.maze.start == self.maze.goals[0])
        if self._is_the_maze(returned) and (
            not answer.path or fault_in_path(self.maze, answer.path)
        ):
            return Answer(None), _marked_in(returned)
        return answer, _marked_in(from_plain(ending.after[0]))

    def _is_the_maze(self, value: Value) -> bool:
        try:
            walls = [[cell == digits.WALL for cell in row] for row in value]
        except TypeError:
            return False
        return walls == [[cell == WALL for cell in row] for row in self.maze.grid]

    def _judge_yes(self, ending: Ending, answer: Answer, marked: list[Position]) -> Outcome | Doubt:
        if self.rules.needs_marks and (fault := fault_in_marks(self.maze, marked)):
            return self._illegal_marks(marked, fault)
        if answer.path:
            return self._judge_length(Message("returns"), len(answer.path) - 1)
        if answer.moves is not None and answer.moves == self.fewest:
            words = Message(
                "Right: the shortest path has {fewest:,} {fewest:move|moves}.", fewest=self.fewest
            )
            return Outcome(RIGHT, words)
        if self.rules.answer == SHORTEST and answer.moves is not None:
            words = Message(
                "It returns {answer}, but the shortest path has {fewest:,} {fewest:move|moves}.",
                answer=_it(ending),
                fewest=self.fewest,
            )
            return Outcome("not-shortest", words)
        if (marked or self.rules.answer == SHORTEST) and not fault_in_marks(self.maze, marked):
            return self._judge_marked_length(marked)
        if self.rules.answer == SHORTEST:
            words = Message(
                "It says that there is a path, but not which. Return the path, or mark it."
            )
            return Outcome("not-shortest", words)
        return self._doubt_bare_yes()

    def _doubt_bare_yes(self) -> Outcome | Doubt:
        """Would it also say so if there were no path?"""
        words = Message("Right: it says that there is a path, though it does not say which.")
        maze, right = self.maze, Outcome(RIGHT, words)
        if (self.fewest or 0) < 2:
            return right
        grid = [list(row) for row in maze.grid]
        for row, col in (cell for cell in around(maze.goals[0]) if is_inside(maze, cell)):
            grid[row][col] = WALL
        shut = self.on(Maze(["".join(row) for row in grid], maze.start, maze.goals))

        def settle(ending: Ending) -> Outcome:
            if ending.kind != "returned" or not shut.read(ending)[0].says:
                return right
            words = Message(
                "It returns {answer} even when walls shut the goal off.", answer=_it(ending)
            )
            return Outcome(NO_EVIDENCE, words, case=shut)

        return Doubt(shut, settle, is_about_luck=True)

    def _judge_silence(self, ending: Ending, marked: list[Position]) -> Outcome | Doubt:
        """It has returned no answer, so its marks are the answer."""
        missed = Outcome(
            MISSED, Message("It finds no path. solve returns None, and marks no path in grid.")
        )
        if fault := fault_in_marks(self.maze, marked):
            goal = self.maze.goals[0]
            reaches_goal = marked and goal in reached_from(self.maze.start, [*marked, goal])
            return self._illegal_marks(marked, fault) if reaches_goal else missed
        outcome = self._judge_marked_length(marked)
        if outcome.is_right and ending.returned is None:
            lost = Message("solve itself returns None, so its answer is lost. Is a return missing?")
            outcome = replace(outcome, warning=Finding(WARNING, lost))
        if outcome.is_right and self.rules.needs_return:
            outcome = Outcome("no-return", Message("It marks a path, but solve returns no answer."))
        if marked:
            return outcome
        # No cell lies between the start and the goal. Does it mark one where there is one?
        corridor = self.on(_SHORT_CORRIDOR)

        def settle(other: Ending) -> Outcome:
            if other.kind != "returned":
                return missed
            answer, marks = corridor.read(other)
            return outcome if answer.says is None and (0, 1) in marks else missed

        return Doubt(corridor, settle)

    def _illegal_marks(self, marked: list[Position], fault: Message) -> Outcome:
        words = Message(
            "The path it marks is not legal: {fault}. Only cells of the path may be left at 2.",
            fault=fault,
        )
        return self._illegal(marked, words)

    def _illegal(self, cells: list[Position], words: Message) -> Outcome:
        return Outcome("wall" if any(is_wall(self.maze, one) for one in cells) else BAD_PATH, words)

    def _judge_marked_length(self, marked: list[Position]) -> Outcome:
        moves = len({*marked, self.maze.start, self.maze.goals[0]}) - 1
        return self._judge_length(Message("marks"), moves)

    def _judge_length(self, verb: Message, moves: int) -> Outcome:
        values = {"moves": moves, "fewest": self.fewest}
        if self.rules.answer == SHORTEST and moves != self.fewest:
            words = Message(
                "Its path has {moves:,} {moves:move|moves}, but the shortest has {fewest:,}.",
                **values,
            )
            return Outcome("not-shortest", words)
        words = Message(
            "Right: the path it {verb} is legal, with {moves:,} {moves:move|moves}. The shortest "
            "has {fewest:,}.",
            verb=verb,
            **values,
        )
        return Outcome(RIGHT, words)

    def _judge_count(self, ending: Ending) -> Outcome:
        paths, given = count_of_paths(self.maze), from_plain(ending.returned)
        if type(given) in (int, float) and given == paths:
            words = Message("Right: it counts {paths:,} {paths:path|paths}.", paths=paths)
            return Outcome(RIGHT, words)
        words = Message(
            "It returns {answer}, but this maze has {paths:,} {paths:path|paths}.",
            answer=_it(ending),
            paths=paths,
        )
        return Outcome("wrong-count", words)


def answer_in(value: Value, is_on_goal: bool) -> Answer:
    if value is None or type(value) is bool:
        return Answer(value)
    if type(value) in (int, float):
        return Answer(0 < value < math.inf or (value == 0 and is_on_goal), moves=value)
    if not isinstance(value, list | tuple | set | dict):
        return Answer(None, is_clear=False)
    if not value:
        return Answer(False)
    if isinstance(value, list | tuple) and all(map(_is_cell, value)):
        return Answer(True, [(row, col) for row, col in value])
    if type(value) is not tuple or len(value) != 2 or _is_cell(value):
        return Answer(None, is_clear=False)
    # A pair such as (True, path) or (path, moves). Both halves must say yes.
    halves = [answer_in(half, is_on_goal) for half in value]
    clear = [half for half in halves if half.is_clear and half.says is not None]
    with_path = next((half for half in clear if half.path), None)
    if value[0] is False or not clear:
        return Answer(False, is_clear=halves[0].is_clear)
    return with_path or replace(clear[0], moves=clear[-1].moves)


def _is_cell(value: Value) -> bool:
    return isinstance(value, list | tuple) and [*map(type, value)] == [int, int]


def _marked_in(grid: Value) -> list[Position]:
    rows = enumerate(grid if isinstance(grid, list | tuple) else [])
    return [
        (r, c)
        for r, row in rows
        if isinstance(row, list | tuple)
        for c, cell in enumerate(row)
        if cell == digits.PATH
    ]


def _no_path() -> Outcome:
    return Outcome(RIGHT, Message("Right: there is no path, and it finds none."))


def _it(ending: Ending) -> str:
    return written(ending.returned)


def digits_of(maze: Maze) -> list[list[int]]:
    return [list(map(int, row)) for row in digits.digit_map(maze)]


def open_or_wall(maze: Maze) -> list[str]:
    """Return its rows with the costs left out."""
    costs = str.maketrans("23456789", OPEN * 8)
    return [row.translate(costs) for row in maze.grid]


@cache
def count_of_paths(maze: Maze) -> int | None:
    """Return None if the usual way to count them takes more steps than a case allows."""
    stats = solve(maze, "all-paths").stats
    return stats["solutions"] if stats["calls"] <= _MOST_CALLS_TO_COUNT else None
