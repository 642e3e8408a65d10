"""What an exercise may ask for beyond a right answer."""

from collections import Counter

from webapp.core.maze import Maze
from webapp.core.messages import Message
from webapp.programs.findings import FINISHED, Finding
from webapp.programs.grading.exercise import COUNT, SHORTEST, Exercise, count_of_paths
from webapp.programs.record import OPENS, RETURNS, Record
from webapp.programs.verdicts.events import marked_cells, marks_in
from webapp.programs.verdicts.solver import Judged
from webapp.programs.verdicts.verdict import RIGHT
from webapp.puzzles.maze.solvers import solve

_ON_THE_WAY = ("wraps", "wall")
"""These faults come before the answer, so they count whatever is asked."""
_LEAST_DEPTH = 3
_LEAST_SHARE = 0.25


def deciding_finding(exercise: Exercise, judged: Judged) -> Finding:
    """The usual verdict, unless the exercise asks for something else."""
    first, record = judged.verdict.findings[0], judged.shown.record
    if record.ending.kind not in FINISHED or first.kind in _ON_THE_WAY:
        return first
    if exercise.answer == COUNT:
        return _judge_count(judged.maze, record)
    path, note = solve(judged.maze, "bfs").path, record.ending.note
    if note == "0" and len(path) == 1:
        return Finding(RIGHT, Message("Right: it needs no move."))
    if first.kind != RIGHT or not path:
        return first
    if exercise.needs_return and record.ending.answer is None:
        return _at_end(
            record, "no-return", Message("It marks a path, but solve returns no answer.")
        )
    return _judge_length(judged, len(path) - 1) or first if exercise.answer == SHORTEST else first


def _at_end(record: Record, kind: str, words: Message) -> Finding:
    return Finding(kind, words, 0, None if record.truncated else len(record.ops))


def _judge_count(maze: Maze, record: Record) -> Finding:
    paths, note = count_of_paths(maze), record.ending.note
    if note == str(paths):
        return Finding(
            RIGHT, Message("Right: it counts {paths:,} {paths:path|paths}.", paths=paths)
        )
    words = Message(
        "It returns {answer}, but this maze has {paths:,} {paths:path|paths}.",
        answer=note,
        paths=paths,
    )
    return _at_end(record, "wrong-count", words)


def _judge_length(judged: Judged, fewest: int) -> Finding | None:
    record, maze = judged.shown.record, judged.maze
    ending = record.ending
    marked = ending.marked or marked_cells(marks_in(record, judged.shown.scenery))
    if ending.path or marked or (fewest <= 1 and not ending.note.isdecimal()):
        moves = len(ending.path or {*marked, maze.start, maze.goals[0]}) - 1
    elif ending.note == str(fewest):
        return Finding(
            RIGHT,
            Message("Right: the shortest path has {fewest:,} {fewest:move|moves}.", fewest=fewest),
        )
    elif ending.note.isdecimal():
        words = Message(
            "It returns {answer}, but the shortest path has {fewest:,} {fewest:move|moves}.",
            answer=ending.note,
            fewest=fewest,
        )
        return _at_end(record, "not-shortest", words)
    else:
        words = Message("It says that there is a path, but not which. Return the path, or mark it.")
        return _at_end(record, "not-shortest", words)
    words = Message(
        "Its path has {moves:,} {moves:move|moves}, but the shortest has {fewest:,}.",
        moves=moves,
        fewest=fewest,
    )
    return None if moves == fewest else _at_end(record, "not-shortest", words)


def searches_by_recursion(record: Record) -> bool:
    """Some function is open several times at once, and a fair share of the run is inside it."""
    stack: list[int] = []
    open_now, inside = Counter[int](), Counter[int]()
    deep: set[int] = set()
    began: dict[int, int] = {}
    for step in record.steps_of(OPENS + RETURNS):
        if chr(record.ops[step - 1]) in OPENS:
            stack.append(function := record.notes[step - 1])
            open_now[function] += 1
            began.setdefault(function, step)
            if open_now[function] >= _LEAST_DEPTH:
                deep.add(function)
        elif stack:
            open_now[function := stack.pop()] -= 1
            if not open_now[function]:
                inside[function] += step - began.pop(function)
    inside.update({function: len(record.ops) - step for function, step in began.items()})
    return any(inside[function] >= _LEAST_SHARE * len(record.ops) for function in deep)
