"""`grade` beside a loop that calls `watch` for each submission and maze."""

import json
import tempfile
from itertools import cycle
from pathlib import Path
from random import Random

from tests.benchmarks.measure import SEED, milliseconds, row
from tests.class_of_solvers import RIGHT, WRONG
from tests.support import command
from webapp.programs.grading.standard import standard_mazes

CLASS = 60
SAMPLED_PAIRS = 100


def write_class(folder, size):
    """Two in three are right. Both kinds come in the same order for any size."""
    folder.mkdir()
    right, wrong = cycle(RIGHT.values()), cycle(WRONG.values())
    for student in range(size):
        source = next(right if student % 3 else wrong)
        (folder / f"{student}.py").write_text(f"{source}\n# Student {student}\n")


def seconds_to_grade(home, size):
    write_class(home / str(size), size)
    return (
        milliseconds(lambda: command(home, "grade", str(size), check=True, timeout=900), 1) / 1000
    )


def seconds_to_watch_all(home):
    """From a seeded sample of the pairs, because all of them take many minutes."""
    mazes = [maze for _, maze in standard_mazes()]
    for number, maze in enumerate(mazes):
        fields = {"grid": maze.grid, "start": maze.start, "goals": maze.goals}
        (home / f"{number}.json").write_text(json.dumps(fields))
    pairs = [(student, number) for student in range(CLASS) for number in range(len(mazes))]

    def watch_sample():
        for student, number in Random(SEED).sample(pairs, SAMPLED_PAIRS):
            done = command(
                home, "watch", f"{CLASS}/{student}.py", "--maze", f"{number}.json", "--json"
            )
            assert done.returncode in (0, 1), done.stdout

    return milliseconds(watch_sample, 1) / 1000 * len(pairs) / SAMPLED_PAIRS


def run():
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        ours, loop = seconds_to_grade(home, CLASS), seconds_to_watch_all(home)
        row(f"{CLASS} submissions", f"{ours:.1f} s", f"watch {loop:.0f} s", loop / ours, least=10)
        large = seconds_to_grade(home, 10 * CLASS)
        row(f"{10 * CLASS} submissions", f"{large:.1f} s", f"{ours:.1f} s", large / ours, most=12)
