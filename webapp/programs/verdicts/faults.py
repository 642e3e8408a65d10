"""Causes of a wrong answer. Each function gives a `Finding` only if the run shows its cause."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from webapp.core import trace as events
from webapp.core.maze import Maze
from webapp.core.messages import Message
from webapp.programs.findings import OWN_TEST, Finding
from webapp.programs.job import Task
from webapp.programs.record import Record
from webapp.programs.scenery import Scenery
from webapp.programs.verdicts.events import WRITE_DEAD_END, WRITE_PATH, Call, Mark
from webapp.programs.verdicts.paths import is_wall


@dataclass(frozen=True)
class Evidence:
    maze: Maze
    record: Record
    scenery: Scenery
    marks: list[Mark]
    calls: list[Call]
    suspects: list[Finding]
    says_yes_to: Callable[[Task], bool]
    """Runs the solver again, on another maze."""

    def op_at(self, step: int | None) -> str:
        return chr(self.record.ops[step - 1]) if step else ""

    def answer_of(self, call: Call) -> str:
        return self.record.text(self.record.notes[(call.ended or 0) - 1])

    def site_of(self, call: Call) -> int:
        return self.record.lines[call.began - 1]

    def recursive_functions(self) -> set[str]:
        pairs = ((call, call.caller) for call in self.calls)
        return {
            call.function for call, caller in pairs if caller and caller.function == call.function
        }


def mark_on_wall(maze: Maze, marks: list[Mark]) -> Finding | None:
    for mark in marks:
        if mark.op in (WRITE_PATH, WRITE_DEAD_END) and is_wall(maze, mark.cell):
            words = Message(
                "It walks through a wall: it writes {note} on {cell}, which was 1.",
                note=mark.note,
                cell=mark.cell,
            )
            return Finding("wall", words, mark.line, mark.step)
    return None


def walk_through_wall(seen: Evidence) -> Finding | None:
    """A call on a wall that goes on from there."""
    for call in seen.calls:
        caller = call.caller
        cell = caller.cell if caller and caller.function == call.function else None
        if caller and cell and is_wall(seen.maze, cell):
            words = Message(
                "It walks through a wall: {cell} is 1, but {call} goes on from there.",
                cell=cell,
                call=seen.record.written(caller.began),
            )
            return Finding("wall", words, seen.site_of(call), call.began)
    return None


def stops_short_of_goal(seen: Evidence) -> bool:
    """It searched, but never looked at the goal. So it had no answer to lose."""
    touches, goal = seen.record.touches, seen.maze.goals[0]
    cells = {*zip(touches.rows, touches.cols, strict=True), *(call.cell for call in seen.calls)}
    return bool(touches.steps) and goal not in cells and not seen.record.truncated


def why_it_missed(seen: Evidence) -> Finding | None:
    causes = (_spoilt_by_own_test, _suspect_that_ran, swapped_axes, _dropped_answer, _silent_goal)
    return next(filter(None, (cause(seen) for cause in causes)), None)


def _spoilt_by_own_test(seen: Evidence) -> Finding | None:
    test = next((suspect for suspect in seen.suspects if suspect.kind == OWN_TEST), None)
    if test and seen.says_yes_to(replace(Task.of(seen.maze), lines_to_load=test.line - 1)):
        return replace(test, kind="missed")
    return None


def _suspect_that_ran(seen: Evidence) -> Finding | None:
    for suspect in seen.suspects:
        if suspect.kind != OWN_TEST and suspect.line in seen.record.lines:
            return replace(suspect, step=seen.record.lines.index(suspect.line) + 1)
    return None


def swapped_axes(seen: Evidence) -> Finding | None:
    """It indexes [col][row], and does find the path once the grid is turned over."""
    task, record = Task.of(seen.maze), seen.record
    turned = [list(column) for column in zip(*task.digits, strict=True)]
    is_swapped = any(down > across for down, across in seen.scenery.rules.values())
    if (
        not is_swapped
        or turned == task.digits
        or not seen.says_yes_to(replace(task, digits=turned))
    ):
        return None
    step = next(record.steps_of(events.READ + events.WRITE))
    words = Message(
        "Rows and columns are swapped. start and goal are (row, col), and a cell is grid[row][col]."
    )
    return Finding("missed", words, record.lines[step - 1], step)


def _dropped_answer(seen: Evidence) -> Finding | None:
    """Good news from the goal that a caller did not pass on."""
    recursive = seen.recursive_functions()
    finished = sorted((call for call in seen.calls if call.ended), key=lambda call: call.ended or 0)
    for call in finished:
        caller = call.caller
        if not (caller and caller.ended and call.function in recursive):
            continue
        is_good = seen.op_at(call.ended) == events.GIVE_TRUE
        if is_good and seen.op_at(caller.ended) != events.GIVE_TRUE and _reached_goal(seen, call):
            words = Message(
                "{call} returned {good}, but its caller did not pass that on, and returned {bad}. "
                "Is a return missing?",
                call=seen.record.written(call.began),
                good=seen.answer_of(call),
                bad=seen.answer_of(caller),
            )
            return Finding("no-return", words, seen.site_of(call), call.ended)
    return None


def _reached_goal(seen: Evidence, call: Call) -> bool:
    """Also true if the calls' cells are unknown."""
    goal = seen.maze.goals[0]
    inside = (one for one in seen.calls if call.began <= one.began < (call.ended or 0))
    return call.cell is None or any(one.cell == goal for one in inside)


def _silent_goal(seen: Evidence) -> Finding | None:
    recursive, record = seen.recursive_functions(), seen.record
    on_goal = (one for one in seen.calls if one.cell == seen.maze.goals[0])
    call = next((one for one in on_goal if one.function in recursive and one.ended), None)
    if call is None or call.ended is None or seen.op_at(call.ended) == events.GIVE_TRUE:
        return None
    # The base case is what runs for the goal alone.
    elsewhere = {*record.lines[: call.began], *record.lines[call.ended :]}
    next_call = next(
        (one.began for one in seen.calls if one.caller is call and one.function == call.function),
        call.ended,
    )
    own = [line for line in record.lines[call.began : next_call] if line not in elsewhere]
    words = Message(
        "{call} is on the goal, but returns {bad}. Is the base case or its return wrong?",
        call=record.written(call.began),
        bad=seen.answer_of(call),
    )
    return Finding("no-return", words, own[0] if own else 0, call.ended)
