"""Every limit, in one table. The page gets these values from the server."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    cells: int = 1_100_000
    side: int = 2_048
    goals: int = 10_000
    body_bytes: int = 8_000_000
    unpacked_link_bytes: int = 2_000_000
    trace_steps: int = 2_500_000  # Room for every move of a backtracker on the largest maze.
    exhaustive_steps: int = 500_000  # For searches whose work can explode: all paths, queens.
    runaway_depth: int = 1_000  # Python's own default.
    queens: int = 12


LIMITS = Limits()
