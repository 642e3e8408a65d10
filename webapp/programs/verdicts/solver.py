"""From the record of a `solve` function to its verdict."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from webapp.core import trace as events
from webapp.core.json_text import Json
from webapp.core.maze import Maze
from webapp.core.messages import Message
from webapp.programs import findings
from webapp.programs.findings import FINISHED, Finding
from webapp.programs.job import Task
from webapp.programs.meanings import PATH
from webapp.programs.record import Record
from webapp.programs.scenery import Layer, Scenery, choose_scenery, demote_minor_steps
from webapp.programs.shown import Shown
from webapp.programs.verdicts.events import calls_in, marked_cells, marks_in, mazes_in
from webapp.programs.verdicts.faults import Evidence, mark_on_wall
from webapp.programs.verdicts.paths import is_inside
from webapp.programs.verdicts.verdict import WARNING, Verdict, judge

_KINDS = {"memory": "error", "output": "steps"}
"""`watch --json` has fewer kinds than a run has endings."""


@dataclass(frozen=True)
class Judged:
    shown: Shown
    maze: Maze
    verdict: Verdict

    @classmethod
    def of(cls, seen: Evidence, verdict: Verdict) -> "Judged":
        return cls(
            Shown(seen.record, seen.scenery, verdict.findings, verdict.name), seen.maze, verdict
        )

    def report(self) -> Json:
        """What `watch --json` prints."""
        verdict, first = self.verdict, self.verdict.findings[0]
        by_kind = {finding.kind: finding for finding in verdict.findings}
        placed, parting = by_kind.get(WARNING, first), by_kind.get("parting")
        file, line = self.shown.record.place_of(placed.line) if placed.line else (None, None)
        return {
            "ok": verdict.ok,
            "message": self.shown.message(),
            "kind": _KINDS.get(first.kind, first.kind),
            "line": None if file and file.offset else line,
            "step": self.shown.step_as_first_shown(placed),
            "path_exists": verdict.path_exists,
            "order": verdict.order,
            "parts_at": parting and self.shown.step_as_first_shown(parting),
            "warning": WARNING in by_kind,
        }


def judge_solver(
    record: Record,
    maze: Maze,
    suspects: list[Finding],
    says_yes_to: Callable[[Task], bool],
    why_it_stopped: Callable[[Record, Scenery], Finding],
) -> Judged:
    maze, ending = Maze(maze.grid, maze.start, maze.goals[:1]), record.ending
    findings.end_at_fault(record)
    if ending.kind == "returned" and record.ops and not record.truncated:
        ending.line = record.lines[-1]
        if ending.note == "None" and re.search(r"\breturn None\b", record.text_of(ending.line)):
            ending.answer = False  # Said in so many words, that is an answer.
    scenery = choose_scenery(record, maze=0) if record.grids else Scenery()
    marks = marks_in(record, scenery)
    faults = filter(None, [findings.wrap_in(record, mazes_in(scenery)), mark_on_wall(maze, marks)])
    if fault := min(faults, key=lambda found: found.step or 0, default=None):
        record.keep_steps(fault.step or 0)
        record.truncated, ending.path = False, None
        marks = [mark for mark in marks if mark.step <= len(record.ops)]
    elif ending.kind not in FINISHED:
        fault = _about_solve(record) or why_it_stopped(record, scenery)

    seen = Evidence(maze, record, scenery, marks, calls_in(record, scenery), suspects, says_yes_to)
    verdict = judge(seen, fault, in_order=not record.truncated or fault is not None)
    if cut := findings.cut_short(record):
        verdict = replace(verdict, findings=[*verdict.findings, cut])
    demote_minor_steps(record, scenery)
    if ending.path and ending.path != marked_cells(marks) and not record.truncated:
        _add_returned_path(seen)
    return Judged.of(seen, verdict)


def _about_solve(record: Record) -> Finding | None:
    ending = record.ending
    words = {
        "no-solve": Message(
            "The file must define {solve}, with those three parameters.",
            solve=ending.note or "solve(grid, start, goal)",
        ),
        "input": Message("It waits for input, but there is none. Remove that line."),
        "exit": Message("It exits. Let solve return its answer instead."),
    }.get(ending.kind)
    return Finding(ending.kind, words, ending.line, len(record.ops) or None) if words else None


def _add_returned_path(seen: Evidence) -> None:
    record, maze, number = seen.record, seen.maze, len(seen.record.grids)
    record.texts.append("True")
    for cell in record.ending.path or []:
        if is_inside(maze, cell):
            code = 2 * (len(record.texts) - 1)
            record.add_touch(events.RETURNED_CELL, record.ending.line, number, *cell, code)
    layer = Layer(number, "return", "positions", maze.rows, maze.cols, [], False, otherwise=PATH)
    seen.scenery.layers.append(layer)
    seen.scenery.layers[0].over.append(number)
