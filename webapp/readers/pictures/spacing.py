"""Find where the rows or the columns of a grid are, along one side of a picture of walls.

Walls begin and end only on the lines of their grid. So the grid is the coarsest spacing that has
nearly every edge in the picture on one of its lines.
"""

from bisect import bisect
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median

from PIL import Image, ImageChops

from webapp.readers.pictures.masks import column_shares

_STRAY_EDGES = 0.04  # The share that may be off the grid: arrows, letters, specks.
_FEWEST_CELLS = 3
_UNEVEN = 0.3  # How much wider or narrower than usual a cell may be.


@dataclass(frozen=True)
class Spacing:
    """Where each cell begins, and where the last ends. With a `wall` thickness, they are rooms."""

    lines: list[float]
    wall: int = 0

    @property
    def count(self) -> int:
        return len(self.lines) - 1

    @property
    def pitch(self) -> float:
        return self.lines[-1] / self.count

    def across(self, index: int) -> list[int]:
        """Three pixels through the inside of a cell or room."""
        start, end = self.lines[index] + self.wall, self.lines[index + 1]
        return [int(start + share * (end - start)) for share in (0.3, 0.5, 0.7)]

    def around(self, line: int) -> slice:
        """The pixels in which a thin wall would be."""
        start, slack = self.lines[line], _slack(self.pitch)
        return slice(max(0, round(start - slack)), round(start + self.wall + slack))

    def cell_at(self, pixel: float) -> int:
        """It counts on beyond the grid. A thin wall is a cell, as it is in the maze."""
        line = min(max(bisect(self.lines, pixel) - 1, 0), self.count - 1)
        place = line + (pixel - self.lines[line] - self.wall / 2) / (
            self.lines[line + 1] - self.lines[line]
        )
        return round(2 * place) if self.wall else int(place // 1)


def edges_of(walls: Image.Image) -> list[float]:
    """For each column of pixels, in how many rows it differs from the one before."""
    changes = ImageChops.difference(walls, ImageChops.offset(walls, 1, 0))
    return [0.0, *(share * walls.height for share in column_shares(changes)[1:])]


def spacing_of(edges: list[float], thin: bool) -> Spacing | None:
    even, uneven = _even(edges, thin), _uneven(edges, thin)
    # Any edges lie near the lines of a grid that is fine enough.
    return uneven if uneven and (not even or even.count > 1.3 * uneven.count) else even


def _slack(pitch: float) -> float:
    return max(min(1.6, pitch / 6), pitch / 12)


def _even(edges: list[float], thin: bool) -> Spacing | None:
    weighted = sorted(((weight, at) for at, weight in enumerate(edges) if weight), reverse=True)
    if not weighted:
        return None
    # The first strong edge is the inner side of the border.
    border = min(at for weight, at in weighted if weight > weighted[0][0] / 4)
    wall = border if thin else 0
    length, allowed = len(edges) - wall, _STRAY_EDGES * sum(edges)
    narrowest = max(4, 2.2 * wall) if thin else 2
    # Whole cells cannot be wider than the border, or thin lines would be read as their edges.
    fewest = 2 if thin else max(2, int(length / (1.5 * border)))
    for count in range(fewest, int(length / narrowest) + 1):
        pitch, stray = length / count, 0.0
        slack = _slack(pitch)
        for weight, at in weighted:
            into = at % pitch
            stray += 0 if min(into, pitch - into, abs(into - wall)) <= slack else weight
            if stray > allowed:
                break
        else:
            return Spacing([index * pitch for index in range(count + 1)], wall)
    return None


def _uneven(edges: list[float], thin: bool) -> Spacing | None:
    """Cut at every edge. Each piece must be close to a whole number of cells."""
    faint = max(edges) / 25
    groups = groupby(range(len(edges)), lambda at: edges[at] > faint)
    runs = [list(run) for is_edge, run in groups if is_edge]
    is_blurred = any(len(run) > 2 for run in runs)
    if is_blurred or sum(weight for weight in edges if weight <= faint) > _STRAY_EDGES * sum(edges):
        return None
    cuts = [0, *(max(run, key=edges.__getitem__) for run in runs), len(edges)]
    wall = cuts[1] if thin else 0
    cuts = _starts_of_walls(cuts, wall) if thin else cuts
    widths = [after - before for before, after in pairwise(cuts)]
    if min(widths, default=0) <= 3.2 * wall:
        return None
    usual = median(width for width in widths if width <= 1.5 * min(widths))
    lines: list[float] = [0]
    for start, width in zip(cuts, widths, strict=False):
        count = max(1, round(width / usual))
        if abs(width - count * usual) > _UNEVEN * usual:
            return None
        lines += [start + width * (index + 1) / count for index in range(count)]
    return Spacing(lines, wall) if usual >= 6 and len(lines) > _FEWEST_CELLS - thin else None


def _starts_of_walls(cuts: list[int], wall: int) -> list[int]:
    """A thin wall has two edges, but a post at the end of a wall shows only one."""
    starts = [0]
    for cut in cuts:
        if cut - starts[-1] > wall + 1:
            starts.append(cut)
    return starts
