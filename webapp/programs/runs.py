"""From a student's file, or from what a program printed, to a watched run."""

import re
from dataclasses import replace
from pathlib import Path

from webapp.core import trace as events
from webapp.core.limits import LIMITS
from webapp.core.maze import WALL, Maze
from webapp.core.messages import Message
from webapp.programs.calls import calls_in
from webapp.programs.faults import Finding
from webapp.programs.journal import Ending, Event
from webapp.programs.maps import frames_in, maze_in, order_that_leaves, writes_between
from webapp.programs.paths import around, is_inside
from webapp.programs.recording import Watched
from webapp.programs.runner import run_solver
from webapp.programs.verdict import agreement, judge, marked_cells

_CRASH = re.compile(r"\b[A-Z]\w*(?:Error|Exception)\b.*|Segmentation fault")


def watch_file(file: Path, source: str, maze: Maze) -> Watched:
    maze = Maze(maze.grid, maze.start, maze.goals[:1])
    happened, ending = run_solver(file, source, maze)
    last_line = "".join(source.split("\n")[ending.line - 1 : ending.line])
    if ending.note == "None" and re.search(r"\breturn None\b", last_line):
        ending.answer = False  # Said in so many words, that is an answer.

    def bluffs() -> bool:
        shut = _with_goal_shut_off(maze)
        return shut is not None and bool(run_solver(file, source, shut)[1].answer)

    verdict = judge(maze, happened, calls_in(happened, maze.start), ending, bluffs)
    path = ending.path or []
    if path != marked_cells(happened):
        happened += [
            Event(events.RETURNED_CELL, ending.line, cell) for cell in path if is_inside(maze, cell)
        ]
    return Watched(file.name, source, maze, happened, verdict)


def _with_goal_shut_off(maze: Maze) -> Maze | None:
    walls = [cell for cell in around(maze.goals[0]) if is_inside(maze, cell)]
    if maze.start in (*walls, maze.goals[0]):
        return None
    grid = [list(row) for row in maze.grid]
    for row, col in walls:
        grid[row][col] = WALL
    return Maze(["".join(row) for row in grid], maze.start, maze.goals)


def watch_maps(text: str, maze: Maze | None, was_cut: bool) -> Watched:
    frames = frames_in(text.splitlines(), maze)
    maze, guessed = (maze, False) if maze else maze_in(frames)
    maze = Maze(maze.grid, maze.start, maze.goals[:1])
    happened, in_order = writes_between(frames, maze)
    was_cut |= len(happened) > LIMITS.trace_steps
    del happened[LIMITS.trace_steps :]
    ending = Ending("steps", note=f"{len(happened):,}") if was_cut else Ending("printed")
    if crash := _CRASH.search(text):
        ending = Ending("error", note=crash[0][:200])
    verdict = judge(maze, happened, [], ending, in_order=in_order)
    findings, order = verdict.findings, verdict.order
    if not in_order:  # Maps that skip steps show where a search ended, and not how it went.
        order = order_that_leaves(frames[-1].rows, maze)
        findings += [agreement(order)] if order else []
    if guessed:
        words = Message(
            "The start is taken to be {start} and the goal {goal}. --start and --goal name others.",
            start=maze.start,
            goal=maze.goals[0],
        )
        findings = [*findings, Finding("remark", words)]
    return Watched("", None, maze, happened, replace(verdict, findings=findings, order=order))
