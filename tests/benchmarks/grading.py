"""`grade`, in its sandbox, beside the last release that had no sandbox."""

import os
import subprocess
import sys
import tempfile
from itertools import cycle
from pathlib import Path
from zipfile import ZipFile

from tests.benchmarks.measure import milliseconds, row
from tests.class_of_solvers import RIGHT, WRONG
from tests.support import ROOT

CLASS = 60
WITHOUT_SANDBOX = "836005b"


def write_class(folder, size):
    """Two in three are right. Both kinds come in the same order for any size."""
    folder.mkdir()
    right, wrong = cycle(RIGHT.values()), cycle(WRONG.values())
    for student in range(size):
        source = next(right if student % 3 else wrong)
        (folder / f"{student}.py").write_text(f"{source}\n# Student {student}\n")


def seconds_to_grade(folder, checkout=ROOT):
    def grade():
        done = subprocess.run(
            [sys.executable, "-m", "webapp", "grade", folder],
            cwd=checkout,
            env={**os.environ, "PYTHONPATH": str(checkout)},
            capture_output=True,
            text=True,
            check=True,
        )
        assert (
            done.stdout.count("17/17") == len(list(folder.iterdir())) * 2 // 3 or checkout != ROOT
        )

    return milliseconds(grade, 1) / 1000


def run():
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        archive = ["git", "archive", "--output", home / "old.zip", WITHOUT_SANDBOX]
        subprocess.run(archive, cwd=ROOT, check=True)
        with ZipFile(home / "old.zip") as old:
            old.extractall(home / "old")
        write_class(home / "small", CLASS)
        write_class(home / "large", 10 * CLASS)
        ours, before = (seconds_to_grade(home / "small", one) for one in (ROOT, home / "old"))
        row(f"{CLASS} submissions", f"{ours:.1f} s", f"{before:.1f} s", ours / before, most=2)
        large = seconds_to_grade(home / "large")
        row(f"{10 * CLASS} submissions", f"{large:.1f} s", f"{ours:.1f} s", large / ours, most=12)
