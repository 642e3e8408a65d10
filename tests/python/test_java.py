"""`show` and `watch` with Java. The reference is a plain `javac` and `java`, or our own traces."""

import json
import re
import subprocess
from dataclasses import asdict
from pathlib import Path

import pytest

from tests.python.programs import JAVAC, needs_java, program_of, reply_to
from tests.support import DATA, SHARED_DATA, command, is_gone, maze_json, maze_of
from webapp import CLASSIC_MAZE
from webapp.core.limits import LIMITS
from webapp.programs.process.commands import show_file, watch_file
from webapp.programs.process.languages import JAVA

pytestmark = needs_java
MAIN = "public static void main(String[] args) throws Exception"
PROGRAMS = SHARED_DATA / "programs"


def shown(folder, source, name="Main.java", arguments=(), stdin=b""):
    file = folder / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(source if isinstance(source, bytes) else source.encode())
    return show_file(file, JAVA.source_in(file.read_bytes()), list(arguments), stdin)


def with_main(body, members=""):
    return f"import java.util.*;\nclass A {{ {members}\n{MAIN} {{\n{body}\n}}}}"


def test_tracing_changes_no_output_no_exception_and_no_line_number(tmp_path):
    file = DATA / "java" / "Tricky.java"
    subprocess.run([*JAVAC, "-encoding", "UTF-8", "-d", tmp_path, file], check=True)
    plain = subprocess.run(
        ["java", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", tmp_path, "Tricky"],
        capture_output=True,
    )
    run = shown(tmp_path, file.read_bytes(), "Tricky.java")
    assert (run.record.output, run.record.errors) == (plain.stdout, plain.stderr)
    assert b"overflow" in plain.stdout
    line = int(re.search(rb"Tricky.java:(\d+)", plain.stderr)[1])
    assert run.report()["error"] == {
        "type": "ArithmeticException",
        "line": line,
        "file": "Tricky.java",
    }
    assert not run.record.truncated


SCENES = [
    {"maze": asdict(CLASSIC_MAZE)},
    {"maze": maze_json("S..#G/.#.../...#G"), "algorithm": "all-paths", "order": "LRUD"},
    {"maze": maze_json("S.#G/.9../..3."), "algorithm": "ida-star"},
    {"maze": maze_json("S..G"), "algorithm": "corridor"},
    {"algorithm": "queens", "n": 5},
]


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.get("algorithm"))
def test_our_own_listing_makes_the_calls_of_our_trace(client, tmp_path, scene):
    reply = reply_to(client, scene)
    run = shown(tmp_path, program_of(client, scene, "java"))
    name, trace = reply["listings"]["java"]["function"], reply["trace"]
    calls = map(run.record.written, run.record.steps_of("("))
    # One has a namesake with no arguments.
    calls = [one for one in calls if re.match(rf"{name}\([^)]", one)]
    if "maze" not in scene:
        assert len(calls) == sum(op in "bg" for op in trace["ops"])
        return
    rows, cols = len(scene["maze"]["grid"]), len(scene["maze"]["grid"][0])
    places = [list(map(int, re.findall(r"-?\d+", one)[:2])) for one in calls]
    places = [[0, *place] if len(place) == 1 else place for place in places]
    cells = [r * cols + c if 0 <= r < rows and 0 <= c < cols else -1 for r, c in places]
    assert cells == [
        cell for op, cell in zip(trace["ops"], trace["cells"], strict=True) if op in "vcwepxtC"
    ]
    assert (run.report()["ended"], run.report()["grids"][0]["cols"]) == ("finished", cols)


def test_a_listing_with_no_recursion_shows_its_maze_and_its_queue(client, tmp_path):
    run = shown(
        tmp_path, program_of(client, {"maze": asdict(CLASSIC_MAZE), "algorithm": "bfs"}, "java")
    )
    base, *over = run.gallery.pictures[0].layers
    assert (run.report()["ended"], base.rows, base.cols, bool(over)) == ("finished", 10, 10, True)
    assert run.report()["pictures"][0]["walls"] == ["'#'"]
    assert {tuple(map(run.record.text, one.parts)) for one in over} == {("row", "col")}


@pytest.mark.skipif(not PROGRAMS.is_dir(), reason="needs ../shared/data")
def test_other_people_s_files_give_their_recorded_runs():
    cases = map(json.loads, (PROGRAMS / "index.jsonl").read_text().splitlines())
    for case in [case for case in cases if case["file"].endswith(".java")]:
        stdin = ["--stdin", case["input"]] if case["input"] else []
        report = json.loads(
            command(PROGRAMS, "show", case["file"], "--json", *stdin, input="").stdout
        )
        grid = report["grids"][0]
        found = (
            report["ended"],
            report["output"],
            report["calls"][case["function"]],
            [grid["rows"], grid["cols"]],
        )
        assert found == (case["ended"], case["output"], case["calls"], case["grid"])


def test_files_as_people_have_them(tmp_path):
    (tmp_path / "Broken.java").write_text("class Broken { oops")
    (tmp_path / "lesson 3.java").write_text(
        "package a.b;\npublic class Helper {\nstatic int at(int[] a) {\nreturn a[a.length]; } }"
    )
    pasted = (
        "package a.b;\r\n// 迷宫问题：用递归回溯来给小球找路\r\n"
        'public class First { static String word() { return "出口"; } }\r\n'
        "package a.b;\r\nimport java.util.Scanner;\r\npublic class Second {\r\n"
        "\u3000public static void main(String[] args) {\r\n"
        "System.out.println(First.word() + new Scanner(System.in).nextInt() + args[0]);\r\n"
        "int[] sizes = {1, 2, 3}; Helper.at(sizes); } }\r\n"
    )
    report = shown(tmp_path, pasted.encode("gbk"), "作业.java", ["two words"], b"7").report()
    assert report["output"] == "出口7two words\n"
    assert report["message"].startswith(
        "At line 4 of lesson 3.java: ArrayIndexOutOfBoundsException: sizes[3]"
    )


def test_two_threads_that_share_a_locked_container_finish(tmp_path):
    body = """Stack<Integer> s = new Stack<>();
      Thread other = new Thread(() -> {
        for (int i = 0; i < 20000; i++) synchronized (s) { s.push(i); } });
      other.start(); for (int i = 0; i < 20000; i++) s.push(i); other.join();
      System.out.println(s.size());"""
    assert shown(tmp_path, with_main(body)).report()["output"] == "40000\n"


ENDLESS = "static int[][] m = new int[3][3]; "
ENDLESS += "static void go(int r, int c) { if (m[r][c] == 0) go(1 - r, c); }"
FAULTS = {
    "compile": (
        with_main("int x = y;"),
        "error",
        4,
        "At line 4: Java cannot read this: cannot find symbol",
    ),
    "overflow": (
        with_main("go(0, 1);", ENDLESS),
        "error",
        2,
        "go(0, 1) is called while .* 30,000 deep .StackOverflowError",
    ),
    "overflow in a thread": (
        with_main('new Thread(null, () -> go(0, 1), "", 99999).start();', ENDLESS),
        "error",
        2,
        "Endless recursion",
    ),
    "input": (with_main("new Scanner(System.in).nextInt();"), "error", 4, "--stdin"),
    "arguments": (with_main("args[0].length();"), "error", 4, "It needs arguments"),
    "exit": (with_main("System.exit(3);"), "error", 4, "System.exit.3"),
    "no main": ("class A {}", "error", None, "no main method"),
    "flood": (
        with_main(
            'String s = "x".repeat(999); '
            "while (true) try { System.out.println(s); } catch (Throwable t) {}"
        ),
        "limit",
        None,
        "printed more",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_explained_at_its_line(tmp_path, fault):
    source, ended, line, words = FAULTS[fault]
    report = shown(tmp_path, source).report()
    assert (report["ended"], (report["error"] or {}).get("line")) == (ended, line)
    assert re.search(words.replace("go(0, 1)", r"go\(0, 1\)"), report["message"])


def test_a_runaway_ends_at_the_limit_and_leaves_no_process(tmp_path, monkeypatch):
    monkeypatch.setitem(vars(LIMITS), "program_seconds", 6)
    body = """System.out.println(ProcessHandle.current().pid());
      System.out.println(new ProcessBuilder("sleep", "600").start().pid());
      long n = 0;
      while (n >= 0) {
        n++;
      }"""
    report = shown(tmp_path, with_main(body)).report()
    assert (report["ended"], report["truncated"]) == ("limit", True)
    assert [is_gone(int(pid)) for pid in report["output"].split()] == [True, True]


BODY = """if (row < 0 || col < 0 || row >= grid.length || col >= grid[0].length) return false;
        if (grid[row][col] != 0) return false;
        grid[row][col] = 2;
        if (row == goal[0] && col == goal[1]) return true;
        for (int[] way : new int[][] {{1, 0}, {0, 1}, {0, -1}, {-1, 0}})
            if (findWay(grid, row + way[0], col + way[1], goal)) return true;
        grid[row][col] = 3;"""


RIGHT_TURN = ["#" * 2000 + ".", "." * 2001]
LEFT_TURN = [row[::-1] for row in RIGHT_TURN]


def solver(client, picture, body=BODY):
    starter = client.post(
        "/api/export/java-starter", json={"maze": maze_json(picture), "language": "zh"}
    )
    return starter.text.replace("grid[row][col] = 2;", body)


def test_the_starter_carries_its_maze_and_becomes_the_classic_search(client, tmp_path):
    (tmp_path / "Solver.java").write_text(solver(client, "S.#/..#/#.G"), encoding="utf-8")
    ended = command(tmp_path, "watch", "Solver.java", "--json", "--out", "replay.html")
    verdict = json.loads(ended.stdout)
    assert (ended.returncode, verdict["order"]) == (0, "DRLU")
    assert "legal, with 4 moves" in verdict["message"]
    assert "findWay" in (tmp_path / "replay.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("old", "new", "picture", "kind"),
    [
        ("", "", "/".join(["S" + "." * 2000, *(RIGHT_TURN + LEFT_TURN) * 2])[:-1] + "G", "right"),
        ("row >= grid.length ||", "", "S./.G", "index"),
        ("grid[row][col] = 2;", "", "S../###/..G", "recursion"),
        ("!= 0", "> 1", "S#G", "wall"),
        ("goal)) return true;", "goal)) {}", "S.G", "no-return"),
        ("if (row < 0", "if (row == 0) return true; if (row < 0", "S.#G", "no-evidence"),
    ],
    ids=["10,000 deep", "index", "recursion", "wall", "no-return", "no-evidence"],
)
def test_a_solver_gets_the_verdicts_that_python_gets(client, old, new, picture, kind):
    source = solver(client, "SG", BODY.replace(old, new))
    assert watch_file(Path("Solver.java"), source, maze_of(picture)).report()["kind"] == kind


def test_with_no_jdk_it_says_how_to_get_one(tmp_path):
    (tmp_path / "A.java").write_text("class A {}")
    ended = command(
        tmp_path,
        "show",
        "A.java",
        "--json",
        env={"PATH": str(tmp_path), "PYTHONPATH": str(DATA.parent.parent)},
    )
    assert (ended.returncode, "adoptium.net" in ended.stderr) == (2, True)


def test_garbage_does_not_count_against_the_limit_on_memory(tmp_path, monkeypatch):
    monkeypatch.setitem(vars(LIMITS), "watch_memory_bytes", 64 * 2**20)
    (file := tmp_path / "Churn.java").write_text(
        """class Churn { public static void main(String[] a) {
          byte[][] kept = new byte[24][];
          long began = System.nanoTime();
          for (int i = 0; System.nanoTime() - began < 6e8; i++) kept[i % 24] = new byte[1 << 20];
          System.out.print("done");
        } }"""
    )
    assert show_file(file, file.read_text(), [], b"").report()["output"] == "done"


def test_equal_records_are_found_as_keys(tmp_path):
    body = "Map<Key, Integer> known = new HashMap<>(); known.put(new Key(1), 5);"
    record = shown(
        tmp_path, with_main(f"{body} known.put(new Key(1), 6);", "record Key(int n) {}"), "A.java"
    ).record
    touches = zip(record.touches.holders, record.touches.keys, strict=True)
    first, second = (key for holder, key in touches if record.kind_of(holder) == "dict")
    assert (first, record.type_of(first).is_value) == (second, True)
