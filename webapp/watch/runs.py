"""From a student's file, or from what a program printed, to a watched run."""

from dataclasses import replace
from pathlib import Path

from webapp import trace as events
from webapp.limits import LIMITS
from webapp.maze import Maze
from webapp.watch.calls import calls_in
from webapp.watch.faults import Finding
from webapp.watch.journal import Ending, Event
from webapp.watch.maps import frames_in, maze_in, order_that_leaves, writes_between
from webapp.watch.paths import is_inside
from webapp.watch.recording import Watched
from webapp.watch.runner import run_solver
from webapp.watch.verdict import agreement, judge, marked_cells
from webapp.words import Words


def watch_file(file: Path, source: str, maze: Maze) -> Watched:
    maze = Maze(maze.grid, maze.start, maze.goals[:1])
    happened, ending = run_solver(file, source, maze)
    verdict = judge(maze, happened, calls_in(happened, maze.start), ending)
    path = ending.path or []
    if path != marked_cells(happened):
        happened += [
            Event(events.RETURNED_CELL, ending.line, cell) for cell in path if is_inside(maze, cell)
        ]
    return Watched(file.name, source, maze, happened, verdict)


def watch_maps(text: str, maze: Maze | None, was_cut: bool) -> Watched:
    frames = frames_in(text.splitlines(), maze)
    maze, guessed = (maze, False) if maze else maze_in(frames)
    maze = Maze(maze.grid, maze.start, maze.goals[:1])
    happened, in_order = writes_between(frames, maze)
    ending = Ending("steps", note=f"{len(happened):,}") if was_cut else Ending("printed")
    verdict = judge(maze, happened[: LIMITS.trace_steps], [], ending)
    findings, order = verdict.findings, verdict.order
    if not in_order:  # Maps that skip steps show where a search ended, and not how it went.
        order = order_that_leaves(frames[-1].rows, maze)
        findings = [found for found in findings if found.kind not in ("parting", "agreement")]
        findings += [agreement(order)] if order else []
    if guessed:
        words = Words(
            "The start is taken to be {start} and the goal {goal}. Use --maze to name them.",
            start=maze.start,
            goal=maze.goals[0],
        )
        findings = [*findings, Finding("remark", words)]
    return Watched("", None, maze, happened, replace(verdict, findings=findings, order=order))
