"""`mazetrace solve`: print a maze's digit map before and after a search."""

import argparse
from dataclasses import replace

import msgspec

from webapp.cli.files import classic_file, maze_scene_in, read_bytes
from webapp.digits import digit_map
from webapp.maze import Maze
from webapp.options import MAZE_OPTIONS, options_in
from webapp.scene import Scene
from webapp.solvers import Result
from webapp.trace import VISIT


def run(arguments: argparse.Namespace) -> None:
    data = classic_file() if arguments.file is None else read_bytes(arguments.file)
    scene = Scene.from_json(maze_scene_in(data, arguments, quietly=arguments.file is None))
    if arguments.algorithm is not None:
        scene = replace(scene, algorithm=arguments.algorithm)
    flags = {name: value for name, value in vars(arguments).items() if value is not None}
    result = replace(scene, options={**scene.options, **options_in(flags, MAZE_OPTIONS)}).solve()
    print(msgspec.json.encode(result).decode() if arguments.json else _report(scene.maze, result))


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
