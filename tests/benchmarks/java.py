"""`show` with a Java program, as a whole command, beside plain `javac` and `java`."""

import subprocess
import tempfile
from pathlib import Path

from tests.benchmarks.measure import milliseconds, row
from tests.support import CLASSIC_RUN, command
from webapp.programs.process.commands import show_file
from webapp.puzzles import ROUTES

EVERY_PATH = """public class Maze {
  static int[][] grid = new int[4][6];
  static int paths;

  static void go(int row, int col) {
    if (row < 0 || col < 0 || row == 4 || col == 6 || grid[row][col] != 0) return;
    if (row == 3 && col == 5) { paths++; return; }
    grid[row][col] = 2;
    go(row + 1, col);
    go(row, col + 1);
    go(row, col - 1);
    go(row - 1, col);
    grid[row][col] = 0;
  }

  public static void main(String[] args) { go(0, 0); System.out.println(paths); }
}"""


def times(source):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "Maze.java")
        file.write_text(source)

        def plain():
            for words in (["javac", "Maze.java"], ["java", "Maze"]):
                subprocess.run(words, cwd=folder, check=True, capture_output=True)

        def ours():
            command(folder, "show", "Maze.java", "--out", "replay.html", input="", check=True)

        steps = len(show_file(file, source, [], b"").record.ops)
        return milliseconds(ours, 5) / 1000, milliseconds(plain, 5) / 1000, steps


def run():
    classic, plain, _ = times(ROUTES["programs"]({"maze": CLASSIC_RUN["maze"]})["java"])
    row(
        "The classic maze",
        f"{classic:.2f} s",
        f"javac and java {plain:.2f} s",
        classic / plain,
        most=3,
    )
    long, _, steps = times(EVERY_PATH)
    more = (long - classic) * 1e6 / steps
    row(f"{steps:,} steps", f"{long:.2f} s", f"{more:.2f} s more for a million", more / 10, most=1)
