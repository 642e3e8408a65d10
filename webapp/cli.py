"""The `mazetrace` command."""

import argparse
import os
import sys
from dataclasses import replace
from pathlib import Path

import msgspec

from webapp.digits import digit_map
from webapp.errors import InputError
from webapp.limits import LIMITS
from webapp.maze import CLASSIC_MAZE, Maze
from webapp.options import MAZE_OPTIONS, options_in
from webapp.readers import read_file
from webapp.readers.reading import Hints, position_in
from webapp.scene import Fields, Scene
from webapp.solvers import ALGORITHMS, Result
from webapp.trace import VISIT


def main(argv: list[str] | None = None) -> None:
    parser = build_parser()
    arguments = parser.parse_args(argv)
    try:
        arguments.run(arguments)
        sys.stdout.flush()
    except InputError as error:
        parser.exit(2, f"mazetrace: {error}\n")
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Keep Python from flushing again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        parser.exit(130)


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="mazetrace",
        description="With no command: serve Mazetrace and open its page.",
        allow_abbrev=False,
    )
    parser.add_argument("--port", type=_port, metavar="N", help="listen on this port")
    parser.add_argument("--lan", action="store_true", help="serve the local network too")
    parser.add_argument("--no-browser", action="store_true", help="do not open the page")
    parser.add_argument("--data", type=Path, metavar="DIR", help="keep short links in this folder")
    parser.set_defaults(run=_serve)

    solve = parser.add_subparsers(title="commands", metavar="[COMMAND]").add_parser(
        "solve", help="print a maze's digit map before and after a search", allow_abbrev=False
    )
    solve.add_argument(
        "file", nargs="?", metavar="FILE", help="a maze file, or - (default: the classic maze)"
    )
    solve.add_argument("--algorithm", metavar="A", help=f"one of: {', '.join(ALGORITHMS)}")
    solve.add_argument("--order", type=str.upper, metavar="DRLU", help="the directions to try")
    solve.add_argument("--diagonal", action="store_const", const=True, help="allow diagonal moves")
    solve.add_argument("--heuristic", metavar="H", help=str(MAZE_OPTIONS["heuristic"].expects))
    solve.add_argument("--weight", type=float, metavar="W", help="how much A* trusts its heuristic")
    solve.add_argument("--hand", metavar="SIDE", help="the hand on the wall: left or right")
    solve.add_argument("--wall", default="", metavar="CHARS", help="which characters are walls")
    solve.add_argument("--swap", action="store_true", help="swap the file's walls and open cells")
    solve.add_argument("--start", metavar="ROW,COL", help="put the start here")
    solve.add_argument(
        "--goal", action="append", default=[], metavar="ROW,COL", help="put a goal here"
    )
    solve.add_argument("--json", action="store_true", help="print the result and trace as JSON")
    solve.set_defaults(run=_solve)
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _serve(arguments: argparse.Namespace) -> None:
    from webapp.web.server import serve  # Here, so that `solve` starts without loading Flask.

    serve(arguments.port, arguments.lan, not arguments.no_browser, arguments.data)


def _solve(arguments: argparse.Namespace) -> None:
    scene = Scene.from_json(
        {"maze": vars(CLASSIC_MAZE)} if arguments.file is None else _import(arguments)
    )
    if arguments.algorithm is not None:
        scene = replace(scene, algorithm=arguments.algorithm)
    flags = {name: value for name, value in vars(arguments).items() if value is not None}
    result = replace(scene, options={**scene.options, **options_in(flags, MAZE_OPTIONS)}).solve()
    print(msgspec.json.encode(result).decode() if arguments.json else _report(scene.maze, result))


def _import(arguments: argparse.Namespace) -> Fields:
    hints = Hints(
        wall=arguments.wall,
        swap=arguments.swap,
        start=position_in(arguments.start) if arguments.start else None,
        goals=tuple(map(position_in, arguments.goal)),
    )
    imported = read_file(_read(arguments.file), hints)
    if imported.maze is None:
        raise InputError("no_maze", f"{arguments.file} is a scene of queens, not a maze")
    for note in imported.notes:
        print(f"Note: {note}", file=sys.stderr)
    return imported.scene


def _read(name: str) -> bytes:
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            return file.read(LIMITS.body_bytes + 1)
    except OSError as error:
        raise InputError("unreadable", f"cannot read {name}: {error.strerror}") from None


def _report(maze: Maze, result: Result) -> str:
    after = digit_map(maze, result.trace)
    if "solutions" in result.stats:  # That search wipes its marks, so show its shortest path.
        cells = [row * maze.cols + col for row, col in result.path]
        after = digit_map(maze, {"ops": VISIT * len(cells), "cells": cells})
    return "\n".join(
        [
            "Before (0 open, 1 wall):",
            *digit_map(maze),
            "",
            "After (2 on the path, 3 dead end):",
            *after,
            "",
            result.summary,
            *([f"Ignored: {', '.join(result.ignored)}."] if result.ignored else []),
        ]
    )
