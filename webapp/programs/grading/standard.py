"""The standard set of mazes. Each is there to catch a mistake that students really make."""

import zlib
from functools import cache

from webapp.core.maze import OPEN, WALL, Maze
from webapp.core.messages import Message
from webapp.puzzles.maze.generators import generate
from webapp.puzzles.maze.generators.dice import Dice

_SEEDED_MAZES = 3


def _drawn(picture: str) -> Maze:
    """Its rows are parted by spaces. With no G, the goal is on the start."""
    rows = picture.split()
    places = {mark: (r, c) for r, row in enumerate(rows) for c, mark in enumerate(row)}
    grid = [row.replace("S", OPEN).replace("G", OPEN) for row in rows]
    return Maze(grid, places["S"], [places.get("G", places["S"])])


# Only a corner, or a step round the far side, would lead to its goal. A search sees all the rest.
NO_PATH = _drawn("S..#.. .#.#.# ..#G.. .#.#.. ...#.#")


def _winding_corridor(turns: int, length: int) -> Maze:
    gaps = [WALL * (length - 1) + OPEN, OPEN + WALL * (length - 1)]
    rows = [row for turn in range(turns) for row in (OPEN * length, gaps[turn % 2])]
    return Maze([*rows, OPEN * length], (0, 0), [(2 * turns, (length - 1) * (turns % 2 == 0))])


@cache
def standard_mazes() -> list[tuple[Message, Maze]]:
    seeded = enumerate(random_mazes("standard", _SEEDED_MAZES), 1)
    return [
        (Message("A border all round"), _drawn("####### #S..#.# #.#...# #.#.#G# #######")),
        (Message("No border"), _drawn("..#.. .S..# #.#.. ..#.# .##.G")),
        (Message("Wider than it is tall"), _drawn("S..#...# .#...#.G")),
        (Message("Taller than it is wide"), _drawn("S. .# .. #. .. .# .. #G")),
        (Message("No path"), NO_PATH),
        (Message("A start that is shut in"), _drawn(".#.. #S#G .#..")),
        (Message("A loop"), _drawn("....... .#.###. .#S#G#. .#.#.#. .......")),
        (Message("Up and left"), _drawn("G#... .#.#. ...#. .###. ..#.S")),
        (
            Message("Dead ends on every side"),
            _drawn("###.### ###.#G# ###...# ...S### ###.### ###.###"),
        ),
        (
            Message("A way that looks short"),
            _drawn("......... .#######. S..#...#G ##.#.#.#. ##...#..."),
        ),
        (Message("An open room"), _drawn(".... .S.. ..G.")),
        (Message("The goal beside the start"), _drawn("GS.")),
        (Message("The start on the goal"), _drawn("#.# .S. #.#")),
        (Message("A long corridor"), _winding_corridor(8, 25)),
        *((Message("Random maze {number}", number=number), maze) for number, maze in seeded),
    ]


def random_mazes(seed: str, count: int) -> list[Maze]:
    """Each has a few loops, no border, and its start and goal anywhere."""
    dice, mazes = Dice(zlib.crc32(seed.encode())), []
    for _ in range(count):
        size = {"rows": 7 + 2 * dice.below(3), "cols": 9 + 2 * dice.below(3)}
        options = {**size, "seed": dice.below(2**31), "loops": 0.12}
        grid = [row[1:-1] for row in generate("prim", options, traced=False).maze.grid[1:-1]]
        cells = [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == OPEN]
        start = dice.take(cells)
        cells.sort(key=lambda cell: abs(cell[0] - start[0]) + abs(cell[1] - start[1]))
        mazes.append(Maze(grid, start, [dice.choice(cells[len(cells) // 2 :])]))
    return mazes
