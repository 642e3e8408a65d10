"""Ten times the cells: time and memory, each beside itself on the smaller maze."""

import io
import json
import tracemalloc

from openpyxl import Workbook
from PIL import Image

from tests.benchmarks.measure import SEED, maze_of_side, milliseconds, row
from webapp import Maze, digit_map, solve
from webapp.core.link import read_link, write_link
from webapp.exports.text import as_python, as_text
from webapp.puzzles import checked_scene
from webapp.puzzles.maze.generators import GENERATORS, generate
from webapp.puzzles.maze.solvers import ALGORITHMS
from webapp.readers import read_file

SIDES = (317, 1001)


def searched_throughout(side):
    """A perfect maze whose goal is walled in, so that every search covers all of it."""
    maze = maze_of_side(side, "kruskal")
    return Maze(["." + maze.grid[0][1:], *maze.grid[1:]], maze.start, [(0, 0)])


def rooms(maze):
    return [(r, c) for r in range(1, maze.rows, 2) for c in range(1, maze.cols, 2)]


def thin_walls(maze):
    def drawn(r, c):
        wall = "+" if r % 2 == c % 2 == 0 else "|" if r % 2 else "--"
        return wall if maze.grid[r][c] == "#" else " " * (1 + c % 2)

    return "\n".join("".join(drawn(r, c) for c in range(maze.cols)) for r in range(maze.rows))


def hex_walls(maze):
    def bits(r, c):
        around = [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]
        return sum(1 << bit for bit, (y, x) in enumerate(around) if maze.grid[y][x] == "#")

    return "\n".join(
        "".join(f"{bits(r, c):X}" for c in range(1, maze.cols, 2)) for r in range(1, maze.rows, 2)
    )


def pyamaze(maze):
    def doors(r, c):
        around = [(r, c + 1), (r, c - 1), (r - 1, c), (r + 1, c)]
        return ",".join(str(int(maze.grid[y][x] != "#")) for y, x in around)

    lines = (f'"({r // 2 + 1}, {c // 2 + 1})",{doors(r, c)}' for r, c in rooms(maze))
    return "\n".join(["  cell  ,E,W,N,S", *lines])


def picture(maze):
    pixels = "".join(maze.grid).encode().translate(bytes.maketrans(b"#.", b"\0\xff"))
    image = Image.frombytes("L", (maze.cols, maze.rows), pixels)
    image.resize((3 * maze.cols, 3 * maze.rows), Image.Resampling.NEAREST).save(
        file := io.BytesIO(), "PNG"
    )
    return file.getvalue()


def spreadsheet(maze):
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for line in digit_map(maze):
        sheet.append([int(digit) for digit in line.replace(" ", "")])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


FILES = {
    "characters": as_text,
    "digits": lambda maze: "\n".join(map(",".join, digit_map(maze))),
    "array": as_python,
    "thin-walls": thin_walls,
    "hex-walls": hex_walls,
    "pyamaze": pyamaze,
    "moving-ai": lambda maze: (
        f"type octile\nheight {maze.rows}\nwidth {maze.cols}\nmap\n"
        + "\n".join(maze.grid).replace("#", "@")
    ),
    "picture": picture,
    "spreadsheet": spreadsheet,
    "scene": lambda maze: json.dumps({"mazetrace": 1, "maze": vars(maze)}),
}


def solving(algorithm, side):
    # A two-way search gives up at once on a goal that is walled in, so it gets an open field.
    field = Maze(["." * side] * side, (0, 0), [(side - 1, side - 1)])
    maze = field if algorithm == "bidirectional" else searched_throughout(side)
    return lambda: solve(maze, algorithm)


def generating(generator, side):
    return lambda: generate(generator, {"rows": side, "cols": side, "seed": SEED})


def reading(kind, side):
    maze = maze_of_side(side)
    written = FILES[kind](maze)
    data = written if isinstance(written, bytes) else written.encode()
    read = read_file(data)
    assert (read.format, read.maze.grid) == (kind, maze.grid)
    return lambda: read_file(data)


def linking(_name, side):
    scene = checked_scene({"maze": vars(maze_of_side(side))})
    return lambda: read_link(write_link(scene))


def peak_megabytes(work):
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def run():
    groups = [
        (solving, ALGORITHMS),
        (generating, GENERATORS),
        (reading, FILES),
        (linking, ["both ways"]),
    ]
    for prepare, names in groups:
        for name in names:
            small, large = (prepare(name, side) for side in SIDES)
            excused = name == "wilson"
            for unit, measure, most in (("ms", milliseconds, 15), ("MB", peak_megabytes, 12)):
                before, after = measure(small), measure(large)
                figures = (f"{figure:.1f} {unit}" for figure in (after, before))
                row(
                    f"{prepare.__name__} {name}",
                    *figures,
                    after / before,
                    most=not excused and most,
                )
