"""Why a run went wrong, and at which line: each function gives a `Finding`, if it has one."""

from dataclasses import dataclass

from webapp.core import trace as events
from webapp.core.limits import LIMITS
from webapp.core.maze import Maze
from webapp.core.messages import Message
from webapp.programs.calls import RETURNS, Call
from webapp.programs.journal import Ending, Event
from webapp.programs.paths import is_wall


@dataclass(frozen=True)
class Finding:
    kind: str
    words: Message
    line: int = 0
    event: int | None = None
    """Where in the run it can be seen."""


def why_it_stopped(ending: Ending, happened: list[Event], calls: list[Call], maze: Maze) -> Finding:
    last = len(happened) - 1 if happened else None
    if ending.kind == "recursion":
        return _endless_recursion(ending, calls, last)
    note = ending.note
    words = {
        "syntax": Message("Python cannot read this: {note}.", note=note.rstrip(".")),
        "no-solve": Message(
            "The file must define solve(grid, start, goal), with those three parameters."
        ),
        "index": Message(
            "IndexError: {note} is outside the grid, whose rows are 0 to {row} and columns 0 to "
            "{col}. Check the bounds before you look.",
            note=note,
            row=maze.rows - 1,
            col=maze.cols - 1,
        ),
        "wraps": Message(
            "{note} has a negative index, so Python silently wraps round to the far side of the "
            "maze. Check for less than 0 before you look.",
            note=note,
        ),
        "wall": Message(
            "It walks through a wall: it writes {note} on {cell}, which was 1.",
            note=note,
            cell=ending.cell,
        ),
        "steps": Message(
            "It was stopped at its limit of {note} steps, counting each line. Is this an endless "
            "loop, or far too much work for each cell?",
            note=note,
        ),
        "time": Message(
            "It was stopped at its time limit of {limit} seconds.", limit=LIMITS.watch_seconds
        ),
        "input": Message("It waits for input, but there is none. Use the arguments of solve."),
        "exit": Message("It exits. Let solve return its answer instead."),
        "crash": Message("Python ended suddenly here, with no error."),
    }.get(ending.kind, Message("It raises {note}.", note=note.rstrip(".")))
    line = _head_of_loop(happened) if ending.kind == "steps" and happened else ending.line
    return Finding(ending.kind, words, line, last)


def _head_of_loop(happened: list[Event]) -> int:
    """Of late, the first line run by the outermost call that still ran any."""
    depth, places = 0, []
    for event in happened[-len(happened) // 4 :]:
        depth += (event.op == events.ENTER) - (event.op in RETURNS)
        if event.op == events.LINE:
            places.append((depth, event.line))
    return min(places, default=(0, happened[-1].line))[1]


def _endless_recursion(ending: Ending, calls: list[Call], last: int | None) -> Finding:
    waiting = [call for call in calls if call.ended is None]
    seen = set()
    for call in waiting:
        if (key := call.entry.cell or call.entry.note, call.function) in seen:
            words = Message(
                "Endless recursion: {call} is called while the same call is still waiting, and so "
                "on until the stack is {depth:,} deep. Is each cell marked before the next call, "
                "and is that mark checked?",
                call=call.entry.note,
                depth=len(waiting),
            )
            return Finding("recursion", words, call.entry.site, call.began)
        seen.add((key, call.function))
    words = Message("Endless recursion: the calls never stop going deeper. Is a base case missing?")
    return Finding("recursion", words, ending.line, last)


def walk_through_wall(calls: list[Call], maze: Maze) -> Finding | None:
    """A call on a wall that goes on from there."""
    for call in calls:
        caller = call.caller
        cell = caller.entry.cell if caller and caller.function == call.function else None
        if caller and cell and is_wall(maze, cell):
            words = Message(
                "It walks through a wall: {cell} is 1, but {call} goes on from there.",
                cell=cell,
                call=caller.entry.note,
            )
            return Finding("wall", words, call.entry.site, call.began)
    return None


def forgotten_return(happened: list[Event], calls: list[Call], maze: Maze) -> Finding | None:
    """Good news that a caller did not pass on, or a call on the goal that had none to give."""

    def answer(call: Call) -> Event:
        return happened[call.ended or 0]

    recursive = {
        call.function for call in calls if call.caller and call.caller.function == call.function
    }
    finished = sorted((call for call in calls if call.ended), key=lambda call: call.ended or 0)
    for call in finished:
        caller = call.caller
        if (
            not caller
            or answer(call).op != events.GIVE_TRUE
            or answer(caller).op == events.GIVE_TRUE
        ):
            continue
        last_word = call.ended == (caller.ended or 0) - 1 and answer(caller).op == events.GIVE_NONE
        if call.function in recursive or last_word:
            words = Message(
                "{call} returned {good}, but its caller did not pass that on, and returned {bad}. "
                "Is a return missing?",
                call=call.entry.note,
                good=answer(call).note,
                bad=answer(caller).note,
            )
            return Finding("no-return", words, call.entry.site, call.ended)
    for call in calls:
        if call.ended and call.function in recursive and call.entry.cell == maze.goals[0]:
            words = Message(
                "{call} is on the goal, but returns {bad}. Is the base case or its return wrong?",
                call=call.entry.note,
                bad=answer(call).note,
            )
            if answer(call).op != events.GIVE_TRUE:
                return Finding("no-return", words, answer(call).line, call.ended)
            break
    return None
