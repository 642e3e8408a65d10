"""The registry of generators, and the one way to run any of them."""

import math
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field

from webapp.core.errors import no_such
from webapp.core.gc_pause import gc_paused
from webapp.core.job_size import expect_steps
from webapp.core.maze import OPEN, WALL, Maze, check_size
from webapp.core.messages import Message
from webapp.core.options import Options, checked_options
from webapp.core.trace import Trace
from webapp.puzzles.maze.generators.backtracker import backtracker
from webapp.puzzles.maze.generators.dice import Dice
from webapp.puzzles.maze.generators.division import division
from webapp.puzzles.maze.generators.kruskal import kruskal
from webapp.puzzles.maze.generators.prim import prim
from webapp.puzzles.maze.generators.scatter import scatter
from webapp.puzzles.maze.generators.site import Site
from webapp.puzzles.maze.generators.wilson import wilson
from webapp.puzzles.maze.options import GENERATOR_OPTIONS


@dataclass(frozen=True)
class Generator:
    build: Callable[[Site, Dice], None]
    ground: str
    """What every cell is before the building begins."""
    has_rooms: bool = True
    wanders: bool = False


GENERATORS = {
    "backtracker": Generator(backtracker, WALL),
    "prim": Generator(prim, WALL),
    "kruskal": Generator(kruskal, WALL),
    "wilson": Generator(wilson, WALL, wanders=True),
    "division": Generator(division, OPEN),
    "scatter": Generator(scatter, OPEN, has_rooms=False),
}
DEFAULT_GENERATOR = "backtracker"


@dataclass(frozen=True)
class Built:
    """As JSON, it is the reply of `POST /api/generate`."""

    maze: Maze
    seed: int
    ground: str
    truncated: bool
    trace: Trace = field(repr=False)


def checked_generator(name: object) -> str:
    if not isinstance(name, str) or name not in GENERATORS:
        raise no_such(Message("generator"), name, GENERATORS, "unknown_generator")
    return name


def generate(name: object, options: Options, traced: bool = True) -> Built:
    generator = GENERATORS[checked_generator(name)]
    settings = checked_options({"seed": secrets.randbelow(100_000), **options}, GENERATOR_OPTIONS)
    check_size(settings["rows"], settings["cols"])
    if generator.wanders:  # A random walk takes the square of a corridor's length to cross it.
        expect_steps(10 * max(settings["rows"], settings["cols"]) ** 2)
    dice = Dice(settings["seed"])
    site = Site(settings["rows"], settings["cols"], generator.ground, traced)
    with gc_paused():
        generator.build(site, dice)

    # Each wall knocked through between two rooms of a perfect maze makes one loop.
    if settings["loops"]:
        candidates = site.doors() if generator.has_rooms else range(len(site.cells))
        walls = [cell for cell in candidates if site.is_wall(cell)]
        for cell in dice.shuffled(walls)[: math.ceil(settings["loops"] * len(walls))]:
            site.carve(cell)
    ends = site.rooms if generator.has_rooms else range(len(site.cells))
    cut = traced and site.recorder.overflowed
    return Built(
        site.maze(ends[0], ends[-1]), settings["seed"], generator.ground, cut, site.recorder.trace()
    )
