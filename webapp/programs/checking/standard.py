"""The standard set of mazes. Each is there to catch a mistake that students really make."""

import zlib
from dataclasses import replace
from functools import cache

from webapp.core.maze import OPEN, WALL, Maze, Position
from webapp.core.messages import Message
from webapp.programs.checking.cases import Case
from webapp.programs.checking.mazes import MazeCase, MazeRules
from webapp.programs.checking.paths import around
from webapp.puzzles.maze.generators import generate
from webapp.puzzles.maze.generators.dice import Dice

_SEEDED_MAZES, _HIDDEN_MAZES = 3, 5
_BEHIND_A_SEEDED_MAZE, _BEHIND_A_HIDDEN_MAZE = 150, 20
_LONGEST_SMALL_SIDE = 7
_MOST_ROOMS = 3
"""A search that unmarks its cells tries every path. That is quick if few rooms are open."""


def maze_cases(own: tuple[Maze, ...], rules: MazeRules, seed: int | None) -> list[Case]:
    def case(name: Message, maze: Maze, behind: list[Maze], is_hidden: bool = False) -> Case:
        front = MazeCase(name=name, maze=maze, rules=rules, is_hidden=is_hidden)
        return replace(front, behind=[front.on(one) for one in behind])

    cases = [
        case(Message("The task's maze {number}", number=number), maze, [])
        for number, maze in enumerate(own, 1)
    ]
    cases += [case(name, maze, []) for name, maze in _named_mazes()]
    for number, maze in enumerate(random_mazes("standard", _SEEDED_MAZES), 1):
        small = small_mazes(f"standard {number}", _BEHIND_A_SEEDED_MAZE)
        cases.append(case(Message("Random maze {number}", number=number), maze, small))
    hidden = [] if seed is None else random_mazes(f"hidden {seed}", _HIDDEN_MAZES)
    for number, maze in enumerate(hidden, 1):
        small = small_mazes(f"hidden {seed} {number}", _BEHIND_A_HIDDEN_MAZE)
        cases.append(case(Message("Hidden maze {number}", number=number), maze, small, True))
    return cases


def _drawn(picture: str) -> Maze:
    """Its rows are parted by spaces. With no G, the goal is on the start."""
    rows = picture.split()
    places = {mark: (r, c) for r, row in enumerate(rows) for c, mark in enumerate(row)}
    grid = [row.replace("S", OPEN).replace("G", OPEN) for row in rows]
    return Maze(grid, places["S"], [places.get("G", places["S"])])


# Only a corner, or a step round the far side, would lead to its goal.
_NO_PATH = _drawn("S..#.. .#.#.# ..#G.. .#.#.. ...#.#")


def _winding_corridor(turns: int, length: int) -> Maze:
    gaps = [WALL * (length - 1) + OPEN, OPEN + WALL * (length - 1)]
    rows = [row for turn in range(turns) for row in (OPEN * length, gaps[turn % 2])]
    return Maze([*rows, OPEN * length], (0, 0), [(2 * turns, (length - 1) * (turns % 2 == 0))])


def _named_mazes() -> list[tuple[Message, Maze]]:
    return [
        (Message("A border all round"), _drawn("####### #S..#.# #.#...# #.#.#G# #######")),
        (Message("No border"), _drawn("..#.. .S..# #.#.. ..#.# .##.G")),
        (Message("Wider than it is tall"), _drawn("S..#...# .#...#.G")),
        (Message("Taller than it is wide"), _drawn("S. .# .. #. .. .# .. #G")),
        (Message("No path"), _NO_PATH),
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
    ]


@cache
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


@cache
def small_mazes(seed: str, count: int) -> list[Maze]:
    """Return mazes of every small shape, with walls at random. About half of them have a path."""
    dice, mazes = Dice(zlib.crc32(seed.encode())), list[Maze]()
    while len(mazes) < count:
        rows, cols = (1 + dice.below(_LONGEST_SMALL_SIDE) for _ in range(2))
        walls_in_100 = 15 + dice.below(35)
        cells = [
            (r, c) for r in range(rows) for c in range(cols) if dice.below(100) >= walls_in_100
        ]
        if len(cells) < 2 or _rooms_in(set(cells)) > _MOST_ROOMS:
            continue
        grid = [[WALL] * cols for _ in range(rows)]
        for row, col in cells:
            grid[row][col] = OPEN
        start = dice.take(cells)
        far = [cell for cell in cells if cell not in around(start)]
        mazes.append(Maze(list(map("".join, grid)), start, [dice.choice(far or cells)]))
    return mazes


def _rooms_in(cells: set[Position]) -> int:
    return sum({(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= cells for r, c in cells)
