"""A watched run as the player takes it: a trace at each level of detail, and the verdict."""

from dataclasses import dataclass
from typing import Any

from webapp.core import trace as events
from webapp.core.maze import Maze, Position
from webapp.core.messages import Message
from webapp.core.trace import NO_CELL, Recorder, Trace
from webapp.programs.calls import RETURNS
from webapp.programs.faults import Finding
from webapp.programs.journal import Event
from webapp.programs.paths import around, is_inside, is_wall
from webapp.programs.verdict import Verdict


@dataclass(frozen=True)
class Watched:
    name: str
    source: str | None
    """None for a program that only printed maps."""
    maze: Maze
    happened: list[Event]
    verdict: Verdict

    def report(self) -> dict[str, Any]:
        """What `--json` prints."""
        verdict = self.verdict
        findings = [self._described(finding) for finding in verdict.findings]
        parting = next((found for found in findings if found["kind"] == "parting"), {})
        return {
            "ok": verdict.ok,
            "message": " ".join(str(found["message"]) for found in findings),
            **{field: findings[0][field] for field in ("kind", "line", "step")},
            "path_exists": verdict.path_exists,
            "order": verdict.order,
            "parts_at": parting.get("step"),
        }

    def for_player(self) -> dict[str, Any]:
        listings = {"python": {"lines": (self.source or "").splitlines(), "line_of": {}}}
        levels = {"moves": [event for event in self.happened if event.op != events.LINE]}
        if self.source is not None:
            levels["calls"] = self.happened
        result = {"outcome": "watched", "truncated": False, "listings": listings}
        return {
            "answers": {
                level: [{**result, "trace": _trace(kept, self.maze)}]
                for level, kept in levels.items()
            },
            "verdict": {
                "name": self.name,
                "ok": self.verdict.ok,
                "findings": [self._described(finding) for finding in self.verdict.findings],
            },
        }

    def _described(self, finding: Finding) -> dict[str, Any]:
        """A step is counted as the player first shows it, without the lines in between."""
        words, step = finding.words, None
        if finding.line:
            words = Message("At line {line}: {words}", line=finding.line, words=words)
        if finding.event is not None:
            step = sum(event.op != events.LINE for event in self.happened[: finding.event + 1])
        return {"kind": finding.kind, "line": finding.line or None, "step": step, **words.as_json()}


def _trace(happened: list[Event], maze: Maze) -> Trace:
    recorder = Recorder(len(happened))
    stack: list[Position | None] = []
    touched: Position | None = None
    marked: set[Position] = set()
    on_path: dict[Position, int] = {}

    for at, event in enumerate(happened):
        op, cell = event.op, event.cell
        if op == events.ENTER:
            stack.append(cell := cell or (stack[-1] if stack else None))
        elif cell:
            touched = cell
            if op == events.READ and cell not in marked and not is_wall(maze, cell):
                op = events.FIRST_READ
            if op != events.READ:
                marked.add(cell)
        else:
            cell = (stack[-1] if stack else None) or touched
        if op in RETURNS and stack:
            stack.pop()
        number = cell[0] * maze.cols + cell[1] if cell and is_inside(maze, cell) else NO_CELL
        recorder.record(op, number, _join(on_path, op, cell, at) if cell else NO_CELL)
    return recorder.trace(
        links=recorder.notes,
        lines=[event.line for event in happened],
        sites=[event.site for event in happened],
        notes=[event.note for event in happened],
        printed=[event.printed for event in happened],
    )


def _join(on_path: dict[Position, int], op: str, cell: Position, at: int) -> int:
    """A cell that joins the path is linked to its neighbour that joined it last."""
    if op not in (events.WRITE_PATH, events.RETURNED_CELL):
        if op in events.WRITES:
            on_path.pop(cell, None)
        return NO_CELL
    link = max((on_path.get(near, NO_CELL) for near in around(cell)), default=NO_CELL)
    on_path[cell] = at
    return link
