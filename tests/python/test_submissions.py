"""One student is one row, however a course system has laid out the download."""

import csv

import pytest

from tests.forking import forked
from tests.grading_support import rows_of, zipped
from tests.solvers import CLASSIC
from tests.support import SHARED_DATA
from webapp import InputError
from webapp.cli import main
from webapp.core.limits import LIMITS
from webapp.programs.grading.handed import Collector
from webapp.programs.grading.submissions import sort_into_students

USER, HELPER = f"from util import ways\n{CLASSIC}", "WAYS = 4\n"
NEAR = f"import ways\n{CLASSIC}"
JAVA = "class Solver { static boolean solve(int[][] g, int[] s, int[] e) { return Ways.YES; } }"
WHEN = "attempt_2026-10-01-09-30-0"


def students_in(files, **options):
    collector = Collector()
    collector.add("download.zip", files if isinstance(files, bytes) else zipped(files))
    found = sort_into_students(collector, "solve", **options)
    rows = {
        one.name: one.refusal.kind if one.refusal else [one.file, *sorted(one.helpers)]
        for one in found.submissions
    }
    return rows, " ".join(map(str, found.notes))


LAYOUTS = {
    "Canvas": (
        {
            "aa_11_901_solver-1.py": NEAR,
            "aa_11_902_ways-0f8fad5b-d9cb-469f-a165-70867728950e.py": HELPER,
            "bb_LATE_12_903_work.zip": zipped({"w/solver.py": USER, "w/util/ways.py": HELPER}),
            "ff_16_908_hw-1.py": CLASSIC,
            "ff_16_909_hw-2.py": "print('another task')",
            "cc_13_904_maze.c": "int main;",
            "dd_14_905_essay.pdf": "%PDF",
            "ee_15_906_Solver.java": JAVA,
            "ee_15_907_Ways-1.java": "class Ways { static boolean YES; }",
        },
        {
            "aa_11_901_solver-1.py": ["solver.py", "ways.py"],
            "bb_LATE_12_903_work/w/solver.py": ["work/w/solver.py", "work/w/util/ways.py"],
            "cc_13_904_maze.c": "not-graded",
            "ff_16_908_hw-1.py": ["hw.py"],
            "dd_14_905_essay.pdf": "not-graded",
            "ee_15_906_Solver.java": ["Solver.java", "Ways.java"],
        },
        [],
    ),
    "Blackboard": (
        {
            f"Week_3_aa_{WHEN}0_solver.py": "def solve(): pass",
            f"Week_3_aa_{WHEN}1_solver.py": NEAR,
            f"Week_3_aa_{WHEN}1_ways.py": HELPER,
            f"Week_3_aa_{WHEN}1.txt": "A receipt",
            f"Week_3_bb_{WHEN}0.txt": "A receipt",
        },
        {
            f"Week_3_aa_{WHEN}1_solver.py": ["solver.py", "ways.py"],
            f"Week_3_bb_{WHEN}0.txt": "not-graded",
        },
        [f"Week_3_aa_{WHEN}0_solver.py is not graded, because another upload"],
    ),
    "Moodle": (
        {
            "A A_1_assignsubmission_file_/old.py": CLASSIC,
            "A A_1_assignsubmission_file_/solver.py": CLASSIC,
            "A A_1_assignsubmission_file_/test_solver.py": "from solver import solve",
            "A A_2_assignsubmission_file_mine.py.txt": NEAR,
            "A A_2_assignsubmission_file_ways.py": '"""def solve(grid):"""',
        },
        {
            "A A_1_assignsubmission_file_/solver.py": ["solver.py", "old.py", "test_solver.py"],
            "A A_2_assignsubmission_file_mine.py.txt": ["mine.py", "ways.py"],
        },
        ["old.py defines solve too", "test_solver.py is not graded"],
    ),
    "a folder each": (
        {
            "week/a/main.py": "import maze",
            "week/a/maze.py": "solve = lambda *_: True",
            "week/a/maze.txt": "S.G",
            "week/b/random.py": "def solve(:",
            "week/c/essay.docx": "",
        },
        {
            "a/maze.py": ["a/maze.py", "a/main.py", "a/maze.txt"],
            "b/random.py": ["b/solver.py"],
            "c/essay.docx": "not-graded",
        },
        ["a/main.py is not graded"],
    ),
    "a file each, and a late folder": (
        {"a.py": NEAR, "ways.py": HELPER, "b.cpp": "", "late/c.py": CLASSIC, "late/d.py": "1"},
        {"a.py": ["a.py", "ways.py"], "b.cpp": "not-graded"}
        | {"late/c.py": ["c.py"], "late/d.py": ["d.py"]},
        [],
    ),
    "sections": (
        {"one/ab.py": CLASSIC, "one/cdefg.py": CLASSIC, "two/e/solver.py": CLASSIC}
        | {"two/f/solver.py": CLASSIC},
        {"one/ab.py": ["ab.py"], "one/cdefg.py": ["cdefg.py"]}
        | {f"two/{name}/solver.py": [f"{name}/solver.py"] for name in "ef"},
        [],
    ),
    "numbers that are not Canvas's": (
        {"lab_3_1001_a.py": CLASSIC, "lab_3_1002_b.py": CLASSIC},
        {name: [name] for name in ("lab_3_1001_a.py", "lab_3_1002_b.py")},
        [],
    ),
    "dates": (
        {f"{name}_2026_10_01.py": CLASSIC for name in "ab"},
        {f"{name}_2026_10_01.py": [f"{name}_2026_10_01.py"] for name in "ab"},
        [],
    ),
}


@pytest.mark.parametrize(("files", "rows", "notes"), LAYOUTS.values(), ids=LAYOUTS)
def test_one_student_is_one_row(files, rows, notes):
    found, said = students_in(files)
    assert found == rows
    assert [note for note in notes if note not in said] == []


def test_for_gradescope_all_is_one_student():
    files = {"old.py": CLASSIC, "solver.py": USER, "util/ways.py": HELPER}
    assert students_in(files, is_one_student=True)[0] == {
        "solver.py": [f"download/{name}" for name in ("solver.py", "old.py", "util/ways.py")]
    }


def test_the_folders_of_tools_do_not_count_against_the_limit(monkeypatch):
    monkeypatch.setitem(vars(LIMITS), "submission_files", 10)
    litter = {f"{folder}/{n}.py": CLASSIC for folder in (".venv", ".git") for n in range(20)}
    rows, said = students_in({"a/solver.py": CLASSIC, **{f"a/{one}": "" for one in litter}})
    assert (list(rows), ".venv" in said) == (["solver.py"], True)


def test_a_zip_that_unpacks_to_too_much_is_refused(monkeypatch):
    monkeypatch.setitem(vars(LIMITS), "submission_bytes", 1_000_000)
    with pytest.raises(InputError, match="1,000,000 bytes"):
        students_in({f"{n}.py": " " * 500_000 for n in range(3)})


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (["郑伟", "张三"], "gbk"),
        (["作业一"], "gbk"),
        (["学生甲", "学生乙", "学生丙"], "gbk"),
        (["学生甲", "学生乙"], "utf-8"),
        (["Übung", "Lösung", "élève"], "cp437"),
        (["Lösung"], "cp437"),
        (["Schüler", "Prüfung"], "cp437"),
        (["niño", "français"], "cp437"),
        (["élève"], "utf-8"),
    ],
)
def test_names_come_out_right_in_a_zip_that_does_not_say_its_encoding(names, encoding):
    written = [f"{name}.py".encode(encoding) for name in names]
    stand_ins = [
        chr(65 + index).encode() * (len(name) - 3) + b".py" for index, name in enumerate(written)
    ]
    data = zipped({name.decode(): CLASSIC for name in stand_ins})
    for stand_in, name in zip(stand_ins, written, strict=True):
        data = data.replace(stand_in, name)
    assert sorted(students_in(data)[0]) == sorted(f"{name}.py" for name in names)


DOWNLOADS = SHARED_DATA / "grading" / "downloads"


@pytest.mark.skipif(not DOWNLOADS.is_dir(), reason="other people's files are not here")
def test_other_people_s_downloads(tmp_path, monkeypatch):
    monkeypatch.setattr("webapp.cli.grade.end_children_when_ended", lambda: None)
    for case in csv.DictReader((DOWNLOADS / "index.tsv").read_text().splitlines(), delimiter="\t"):
        table = tmp_path / f"{case['file']}.csv"
        with forked():
            main(["grade", str(DOWNLOADS / case["file"]), "--csv", str(table), "--no-sandbox"])
        rows = rows_of(table).values()
        assert len(rows) == int(case["rows"]), case
        assert str(sum(row["passed"] == "17" for row in rows)) in case["full_marks"].split(), case
