"""Judges a run: is the answer right, and if not, what is the likeliest cause?"""

from collections.abc import Callable
from dataclasses import dataclass

from webapp.core import trace as events
from webapp.core.maze import Maze, Position
from webapp.core.messages import Message
from webapp.programs.calls import Call
from webapp.programs.classic import ORDERS, Comparison, compare_with_classic
from webapp.programs.faults import Finding, forgotten_return, walk_through_wall, why_it_stopped
from webapp.programs.journal import Ending, Event
from webapp.programs.paths import fault_in_marks, fault_in_path
from webapp.puzzles.maze.solvers import solve

RIGHT = "right"
ONLY_YES = "no-evidence"
FINISHED = ("returned", "printed")


@dataclass(frozen=True)
class Verdict:
    findings: list[Finding]
    """The first decides. The others are remarks."""
    path_exists: bool
    order: str | None = None
    """The order of directions in which it does just what the classic search does."""

    @property
    def ok(self) -> bool:
        return self.findings[0].kind == RIGHT


def judge(
    maze: Maze,
    happened: list[Event],
    calls: list[Call],
    ending: Ending,
    bluffs: Callable[[], bool] = lambda: False,
    in_order: bool = True,
) -> Verdict:
    """`bluffs` is asked about a solver that gives a bare yes: would it say so with no path?

    Only events that are `in_order` can be compared with the classic algorithm's.
    """
    shortest = solve(maze, "bfs").path
    if ending.kind in FINISHED:
        first = _judge_answer(maze, happened, calls, ending, shortest, bluffs)
    else:
        first = why_it_stopped(ending, happened, calls, maze)
    findings = [first]
    ops = {event.op for event in happened}
    if first.kind == RIGHT and shortest and ending.note == "None":
        findings.append(
            Finding("remark", Message("solve itself returns None. Is a return missing?"))
        )
    if first.kind != RIGHT and happened:
        fact = Message("This maze has a path.") if shortest else Message("This maze has no path.")
        findings.append(Finding("remark", fact))
    if events.WRITE_PATH not in ops or not in_order:
        return Verdict(findings, bool(shortest))

    comparison = compare_with_classic(maze, happened)
    if comparison.parts_at is None:
        return Verdict([*findings, agreement(comparison.order)], bool(shortest), comparison.order)
    was_cut_short = comparison.parts_at == len(happened) and ending.kind not in FINISHED
    means_to_be_classic = events.WRITE_DEAD_END in ops or first.kind != RIGHT
    if means_to_be_classic and not was_cut_short:
        findings.append(_parting(comparison, happened))
    return Verdict(findings, bool(shortest))


def marked_cells(happened: list[Event]) -> list[Position]:
    """Those left at 2, oldest first."""
    marked: dict[Position, None] = {}
    for event in happened:
        if event.cell and event.op == events.WRITE_PATH:
            marked.setdefault(event.cell)
        elif event.cell and event.op in events.WRITES:
            marked.pop(event.cell, None)
    return list(marked)


def _judge_answer(
    maze: Maze,
    happened: list[Event],
    calls: list[Call],
    ending: Ending,
    shortest: list[Position],
    bluffs: Callable[[], bool],
) -> Finding:
    """Where the answer is wrong, its cause says more than its symptom."""
    kind, words = _judge_path(maze, happened, ending, shortest)
    through_wall = walk_through_wall(calls, maze)
    if kind == ONLY_YES:
        if shortest and not through_wall and not bluffs():
            return Finding(RIGHT, words)
        words = Message(
            "It returns {answer} even when walls shut the goal off.", answer=ending.note
        )
    if kind == RIGHT and (ending.path or not through_wall):
        return Finding(RIGHT, words)
    forgotten = forgotten_return(happened, calls, maze) if shortest and not ending.answer else None
    last = len(happened) - 1 if happened else None
    return through_wall or forgotten or Finding(kind, words, ending.line, last)


def _judge_path(
    maze: Maze, happened: list[Event], ending: Ending, shortest: list[Position]
) -> tuple[str, Message]:
    if ending.path:
        if fault := fault_in_path(maze, ending.path):
            return "bad-path", Message("The path it returns is not legal: {fault}.", fault=fault)
        return RIGHT, _praise(Message("returns"), len(ending.path) - 1, shortest)
    marked = marked_cells(happened)
    claims_a_path = bool(marked) if ending.kind == "printed" else ending.answer
    fault = fault_in_marks(maze, marked)
    if (fault or not marked) and (puzzle := _why_unclear(happened, ending)):
        return "unclear", puzzle
    if not shortest and not claims_a_path:
        return RIGHT, Message("Right: there is no path, and it finds none.")
    if marked and not fault and ending.answer is not False:
        moves = len({*marked, maze.start, maze.goals[0]}) - 1
        return RIGHT, _praise(Message("marks"), moves, shortest)
    if marked and claims_a_path:
        return "bad-path", Message(
            "The path it marks is not legal: {fault}. Only cells of the path may be left at 2.",
            fault=fault,
        )
    if claims_a_path:
        words = Message("Right: it says that there is a path, though it does not say which.")
        return ONLY_YES, words
    if ending.kind == "returned" and ending.answer is None:
        return "no-return", Message(
            "solve returns None, and marks no legal path. Is a return missing?"
        )
    return "missed", Message("It finds no path.")


def _why_unclear(happened: list[Event], ending: Ending) -> Message | None:
    if ending.kind == "printed" and not any(event.op in events.WRITES for event in happened):
        return Message("No map shows any mark, so no search was seen.")
    if ending.answer is None and ending.note not in ("", "None", "grid"):
        return Message(
            "solve returns {answer}. It should be True, False, None or a list of (row, col).",
            answer=ending.note,
        )
    return None


def _praise(verb: Message, moves: int, shortest: list[Position]) -> Message:
    return Message(
        "Right: the path it {verb} is legal, with {moves:,} {moves:move|moves}. The shortest has "
        "{fewest:,}.",
        verb=verb,
        moves=moves,
        fewest=len(shortest) - 1,
    )


def agreement(order: str) -> Finding:
    if order == ORDERS[0]:
        return Finding("agreement", Message("Its marks are those of the classic algorithm."))
    ways = {"D": Message("down"), "R": Message("right"), "L": Message("left"), "U": Message("up")}
    words = Message(
        "Its marks are those of the classic algorithm in another order, such as {a}, {b}, {c}, "
        "{d}. That is a valid choice.",
        **dict(zip("abcd", map(ways.get, order), strict=True)),
    )
    return Finding("agreement", words)


def _parting(comparison: Comparison, happened: list[Event]) -> Finding:
    at = min(comparison.parts_at or 0, len(happened) - 1)
    event = happened[at]
    did = Message("sets {cell} to {digit}", cell=event.cell, digit=event.note)
    words = Message(
        "This is where it parts from the classic algorithm. It {did}; the classic {expected}.",
        did=did if at == comparison.parts_at else Message("is already done"),
        expected=comparison.expected,
    )
    return Finding("parting", words, event.line, at)
