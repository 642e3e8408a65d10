"""Grade programs in a test, as the command does."""

import csv
import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

from tests.forking import forked
from tests.support import ROOT
from webapp.programs.checking.exercise import Exercise
from webapp.programs.grading.folder import Grading
from webapp.programs.grading.submissions import Submission

SHIPPED = {
    one["id"]: {"version": 2, **one}
    for file in sorted(ROOT.glob("static/js/activities/exercise/shipped/*.json"))
    for one in json.loads(file.read_bytes())
}


def graded(sources, fields, is_sandboxed=False, with_replays=False):
    """A source is in Java if its name ends in .java."""
    exercise = Exercise.from_json(fields)
    submissions = [
        Submission(name, source, "Solver.java" if name.endswith(".java") else "solver.py")
        for name, source in sources.items()
    ]
    grading = Grading(exercise, exercise.cases(), is_sandboxed, with_replays)
    with forked():
        return dict(zip(sources, grading.grade_all(submissions), strict=True))


def grades(sources, fields, **options):
    return {name: one.grade for name, one in graded(sources, fields, **options).items()}


def first_kind(grade):
    """Return the kind of the first failure, or None."""
    return next((one.cause or one.kind for one in grade.outcomes if not one.is_right), None)


def first_failures(sources, fields, **options):
    return {name: first_kind(one) for name, one in grades(sources, fields, **options).items()}


def zipped(files):
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def rows_of(file):
    return {row["file"]: row for row in csv.DictReader(io.StringIO(file.read_text("utf-8-sig")))}
