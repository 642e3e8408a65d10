"""Is the answer right, and if not, what is the cause? Where that is unknown, no line is named."""

from dataclasses import dataclass, replace

from webapp.core.maze import WALL, Maze, Position
from webapp.core.messages import Message
from webapp.programs.findings import Finding
from webapp.programs.job import Ending, Task
from webapp.programs.verdicts.classic import ORDERS, Comparison, compare_with_classic
from webapp.programs.verdicts.events import WRITE_DEAD_END, WRITE_PATH, Mark, marked_cells
from webapp.programs.verdicts.faults import (
    Evidence,
    stops_short_of_goal,
    walk_through_wall,
    why_it_missed,
)
from webapp.programs.verdicts.paths import around, fault_in_marks, fault_in_path, is_inside
from webapp.puzzles.maze.solvers import solve

RIGHT, ONLY_YES, WARNING, UNCLEAR = "right", "no-evidence", "warning", "unclear"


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

    @property
    def name(self) -> str:
        kinds = [finding.kind for finding in self.findings]
        if self.ok:
            return WARNING if WARNING in kinds else RIGHT
        return UNCLEAR if kinds[0] == UNCLEAR else "wrong"


def judge(seen: Evidence, stopped_by: Finding | None, in_order: bool) -> Verdict:
    """Only marks that are complete and `in_order` can be compared with the classic algorithm's."""
    maze, record, marks = seen.maze, seen.record, seen.marks
    shortest = solve(maze, "bfs").path
    first = stopped_by or _judge_answer(seen, shortest)
    findings = [first]
    if first.kind == RIGHT and shortest and record.ending.note == "None":
        words = Message("solve itself returns None, so its answer is lost. Is a return missing?")
        last = None if record.truncated else len(record.ops)
        findings.append(Finding(WARNING, words, record.ending.line, last))
    if first.kind not in (RIGHT, UNCLEAR) and record.ops:
        fact = Message("This maze has a path.") if shortest else Message("This maze has no path.")
        findings.append(Finding("remark", fact))
    ops = {mark.op for mark in marks}
    if WRITE_PATH not in ops or not in_order:
        return Verdict(findings, bool(shortest))

    comparison = compare_with_classic(maze, marks)
    if comparison.parts_at is None:
        return Verdict([*findings, agreement(comparison.order)], bool(shortest), comparison.order)
    was_cut_short = comparison.parts_at == len(marks) and stopped_by is not None
    means_to_be_classic = WRITE_DEAD_END in ops or first.kind != RIGHT
    if means_to_be_classic and not was_cut_short:
        findings.append(_parting(comparison, marks, len(record.ops)))
    return Verdict(findings, bool(shortest))


def _judge_answer(seen: Evidence, shortest: list[Position]) -> Finding:
    """Where the answer is wrong, its cause says more than its symptom."""
    record, ending = seen.record, seen.record.ending
    marked = marked_cells(seen.marks) if ending.marked is None else ending.marked
    kind, words = _judge_path(seen.maze, marked, ending, shortest)
    if kind == "no-return" and stops_short_of_goal(seen):
        kind, words = "missed", Message("It finds no path.")
    through_wall = walk_through_wall(seen)
    if kind == ONLY_YES:
        if shortest and not through_wall and not _bluffs(seen):
            return Finding(RIGHT, words)
        words = Message(
            "It returns {answer} even when walls shut the goal off.", answer=ending.note
        )
    if kind == RIGHT and (ending.path or not through_wall):
        return Finding(RIGHT, words)
    cause = why_it_missed(seen) if shortest and not ending.answer else None
    # The last return is to blame only if no search came before it.
    is_plain = kind == UNCLEAR or (len(seen.calls) == 1 and not record.touches.steps)
    last = len(record.ops) if record.ops and not record.truncated else None
    return through_wall or cause or Finding(kind, words, ending.line * is_plain, last)


def _bluffs(seen: Evidence) -> bool:
    """Would a solver that gives a bare yes also say so if there were no path?"""
    maze, task = seen.maze, Task.of(seen.maze)
    walls = [cell for cell in around(task.goal) if is_inside(maze, cell)]
    if maze.start in (*walls, task.goal):
        return False
    grid = [list(row) for row in maze.grid]
    for row, col in walls:
        grid[row][col] = WALL
    shut = Maze(["".join(row) for row in grid], maze.start, maze.goals)
    return seen.says_yes_to(replace(task, digits=Task.of(shut).digits))


def _judge_path(
    maze: Maze, marked: list[Position], ending: Ending, shortest: list[Position]
) -> tuple[str, Message]:
    if ending.path:
        if fault := fault_in_path(maze, ending.path):
            return "bad-path", Message("The path it returns is not legal: {fault}.", fault=fault)
        return RIGHT, _praise(Message("returns"), len(ending.path) - 1, shortest)
    claims_a_path = bool(marked) if ending.kind == "printed" else ending.answer
    fault = fault_in_marks(maze, marked)
    if (fault or not marked) and ending.answer is None and ending.note not in ("", "None", "grid"):
        return UNCLEAR, Message(
            "solve returns {answer}. It should be True, False, None or a list of (row, col).",
            answer=ending.note,
        )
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
        return "no-return", Message("solve returns None, and marks no legal path.")
    return "missed", Message("It finds no path.")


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


def _parting(comparison: Comparison, marks: list[Mark], last_step: int) -> Finding:
    if comparison.parts_at == len(marks):
        words = Message(
            "It makes no more marks after {cell}. The classic algorithm goes on, and {expected}.",
            cell=marks[-1].cell,
            expected=comparison.expected,
        )
        return Finding("parting", words, 0, last_step)
    mark = marks[comparison.parts_at or 0]
    words = Message(
        "This is where it parts from the classic algorithm. It {did}; the classic {expected}.",
        did=Message("sets {cell} to {digit}", cell=mark.cell, digit=mark.note),
        expected=comparison.expected,
    )
    return Finding("parting", words, mark.line, mark.step)
