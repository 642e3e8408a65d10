"""The grades of a class as web pages."""

import re
from collections.abc import Iterable
from pathlib import Path

from webapp.core.errors import refusal
from webapp.exports.single_file import TEMPLATES
from webapp.programs.checking.cases import Case
from webapp.programs.grading.folder import Graded
from webapp.programs.grading.grades import Grade
from webapp.programs.grading.report import commonest_mistakes
from webapp.programs.page import page_of

_TITLE = "<title>Grades · Mazetrace</title>"
_REPLAY = r"replay-\d+-\d+\.html"


def earlier_pages(folder: Path) -> list[Path]:
    """Return the replays of an earlier grading. Refuse a folder in which we would replace more."""
    index = folder / "index.html"
    table = index.read_text("utf-8", "replace") if index.is_file() else ""
    ours = {index, *map(folder.joinpath, re.findall(_REPLAY, table))} if _TITLE in table else set()
    for file in sorted(folder.glob("*")):
        if re.fullmatch(rf"index\.html|{_REPLAY}", file.name.lower()) and (
            file not in ours or file.is_symlink()
        ):
            raise refusal(
                "bad_option",
                "--out would replace {file}, which grade did not write; name another folder",
                file=file,
            )
    return sorted(ours - {index})


def write_grades(folder: Path, cases: list[Case], graded: Iterable[Graded]) -> list[Grade]:
    """Write a table of the class, in which each failure leads to a page with its replay."""
    folder.mkdir(parents=True, exist_ok=True)
    for old in earlier_pages(folder):
        old.unlink(missing_ok=True)
    rows: list[tuple[Grade, dict[tuple[str, int], str]]] = []
    try:
        for student, one in enumerate(graded, 1):
            pages = {key: f"replay-{student}-{n}.html" for n, key in enumerate(one.replays, 1)}
            rows.append((one.grade, pages))
            for key, explained in one.replays.items():
                page = page_of(explained.shown, explained.maze)
                (folder / pages[key]).write_text(page, "utf-8", "replace")
    finally:  # Even after Ctrl-C, because the table is also the list of the files that are ours.
        grades = [grade for grade, _ in rows]
        values = {"cases": cases, "rows": rows, "mistakes": commonest_mistakes(grades)}
        table = TEMPLATES.get_template("grades.html").render(values)
        (folder / "index.html").write_text(table, "utf-8", "replace")
    return grades
