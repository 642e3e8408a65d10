"""What speaks against a reading, in points of oddness. docs/files.md has the same table.

Three points are about as odd as a maze with no route, or a file in which 0 is the wall.
"""

from collections.abc import Sequence

from webapp.core.maze import WALL
from webapp.readers.border import sides_of, solid_sides
from webapp.readers.ends import Placing

NO_ROUTE = 3


def oddness_at_a_glance(placing: Placing) -> float:
    """All the evidence but the route, which takes much longer to find."""
    grid, stated_size = placing.grid, placing.reading.stated_size
    wrong_size = not stated_size <= {len(grid), len(grid[0])}
    return (
        placing.reading.oddness
        + _oddness_of_ends(placing)
        + 6 * wrong_size
        + 7 * (_wall_share(grid) == 1)
        + _oddness_of_outline(grid, placing.has_ends)
        + _oddness_of_walls(grid)
    )


def _oddness_of_ends(placing: Placing) -> float:
    if placing.misplaced == 1:
        # One end that the user typed is more likely mistyped than a sign of another reading.
        return 4 if placing.reading.listed else 2.5
    return 7 if placing.misplaced else 0


def _oddness_of_outline(grid: Sequence[str], has_ends: bool) -> float:
    """A maze has a border, or says where its ends are, or goes from corner to corner."""
    if has_ends or solid_sides(grid) >= 3:
        return 0
    return 2.5 * (grid[0][0] + grid[-1][-1]).count(WALL)


def _oddness_of_walls(grid: Sequence[str]) -> float:
    inner = [row[1:-1] for row in grid[1:-1]]
    share = _wall_share(inner if solid_sides(grid) == 4 else grid)
    if share > 0.7 or not share + solid_sides(grid):
        return 2
    # A maze with a border, read inside out, is a ring of open cells round a crowd of walls.
    is_ring = all(side.count(WALL) <= max(1, len(side) / 8) for side in sides_of(grid))
    if not is_ring or sum(map(len, inner)) < 9 or _wall_share(inner) < 0.45:
        return 0
    return 4 if all(side.count(WALL) > len(side) / 2 for side in sides_of(inner)) else 2


def _wall_share(rows: Sequence[str]) -> float:
    return sum(row.count(WALL) for row in rows) / max(1, sum(map(len, rows)))
