"""Some pictures lie on a grid and are still no maze: icons, bar charts and outlines."""

import re
from itertools import islice

from webapp.readers.border import solid_sides
from webapp.readers.pictures.masks import no_grid
from webapp.readers.reading import Reading

_Runs = list[list[tuple[int, int]]]
"""For each row or column, where each run of ink begins and ends."""
_MOST_RUNS_OF_A_FIGURE = 4


def refuse_figures(reading: Reading) -> None:
    """In a border, a figure may be the walls, or the open cells on a dark page."""
    if reading.has_rooms and _share_of_lone_posts(reading.rows) > 0.3:
        raise no_grid("its walls may each be drawn as two lines")
    grid = [row[1::2] for row in reading.rows[1::2]] if reading.has_rooms else reading.rows
    is_framed = solid_sides(grid) == 4
    rows = [row[1:-1] for row in grid[1:-1]] if is_framed else grid
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    walls, spaces = (
        [[_first_runs(ink, line) for line in side] for side in (rows, columns)]
        for ink in ("#+", r"\.+")
    )
    if any(map(_are_bars, walls + spaces * is_framed)):
        raise no_grid("it looks like a bar chart")
    if min(len(rows), len(columns)) >= 5 and _is_icon(spaces if is_framed else walls, is_framed):
        raise no_grid("it looks like an icon, with no corridors")


def _share_of_lone_posts(rows: list[str]) -> float:
    """Where four rooms meet with no wall, the rooms that were found are too small."""
    doors = [
        rows[row][col - 1 : col + 2 : 2] + rows[row - 1][col] + rows[row + 1][col]
        for row in range(2, len(rows) - 1, 2)
        for col in range(2, len(rows[0]) - 1, 2)
    ]
    return doors.count("....") / max(len(doors), 20)


def _first_runs(ink: str, line: str) -> list[tuple[int, int]]:
    """One more than a figure can have is enough to rule a figure out."""
    return [run.span() for run in islice(re.finditer(ink, line), _MOST_RUNS_OF_A_FIGURE + 1)]


def _are_bars(lines: _Runs) -> bool:
    """Each line has one run. They have several lengths, and begin or end together."""
    runs = {run for line in lines for run in line}
    starts, ends = ({run[side] for run in runs} for side in (0, 1))
    return max(map(len, lines), default=0) == 1 and len(runs) >= 4 and 1 in (len(starts), len(ends))


def _is_icon(runs: list[_Runs], must_be_solid: bool) -> bool:
    """A solid blob with a slanting or round outline, or a mirrored figure such as a ring."""
    across, down = runs
    outline = [(line[0][0], line[-1][1]) for line in across if line]
    if len(set(outline)) < 3:
        return False
    inked = sum(end - start for line in across for start, end in line)
    area = len(outline) * (max(end for _, end in outline) - min(start for start, _ in outline))
    most_runs = max(map(len, across + down))
    middles = [start + end for start, end in outline]
    is_mirrored = max(middles) - min(middles) <= 1 and len(outline) >= 8 and not must_be_solid
    is_blob = most_runs == 1 and inked > 0.45 * area
    return is_blob or (most_runs <= _MOST_RUNS_OF_A_FIGURE and is_mirrored)
