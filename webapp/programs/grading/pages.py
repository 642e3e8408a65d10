"""The grades of a class as web pages."""

from collections.abc import Iterable
from pathlib import Path

from webapp.exports.single_file import TEMPLATES
from webapp.programs.grading.exercise import Case
from webapp.programs.grading.folder import Graded
from webapp.programs.grading.report import Grade, commonest_mistakes
from webapp.programs.page import page_of


def write_grades(folder: Path, cases: list[Case], graded: Iterable[Graded]) -> list[Grade]:
    """A table of the class, in which each failure leads to a page with its replay."""
    folder.mkdir(parents=True, exist_ok=True)
    rows = []
    for student, one in enumerate(graded, 1):
        pages = {key: f"replay-{student}-{n}.html" for n, key in enumerate(one.replays, 1)}
        for key, (shown, maze) in one.replays.items():
            (folder / pages[key]).write_text(page_of(shown, maze), "utf-8", "replace")
        rows.append((one.grade, pages))
    grades = [grade for grade, _ in rows]
    values = {"cases": cases, "rows": rows, "mistakes": commonest_mistakes(grades)}
    (folder / "index.html").write_text(
        TEMPLATES.get_template("grades.html").render(values), "utf-8", "replace"
    )
    return grades
