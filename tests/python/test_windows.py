"""The wheel, installed in a real Windows Python, which runs under Wine."""

import json
import os
import platform
import shutil
import subprocess

import pytest

from tests.exercise_answers import ANSWERS
from tests.grading_support import SHIPPED, rows_of
from tests.python.test_install import wheel_of
from tests.python.test_launchers import downloaded
from tests.support import CLASSIC_RUN, ROOT, fetch, require, serving

pytestmark = pytest.mark.skipif(platform.machine() != "x86_64", reason="Wine needs x86-64 here")

PYTHON = ROOT / ".tools" / "windows"
PROGRAM = """
import sys
def down(n):
    return n and down(n - 1)
down(3)
print("迷宫", sys.platform)
"""
# If it outlives its limit on memory, it says so.
HOARDER = "import time\nkept = b'x' * 150_000_000\ntime.sleep(15)\nopen('outlived', 'w')"
# Wine takes half a minute to fill the real limit.
WITH_LESS_MEMORY = """from webapp.core.limits import LIMITS; from webapp.cli import main; \
vars(LIMITS).update(watch_memory_bytes=10**8); main()"""
MAKE_TABLES = "from webapp.programs.process.tables import *; make_tables(Path())"


@pytest.fixture
def windows(tmp_path):
    """Gives the options for `Popen` that run a Windows program in a new folder."""
    require(shutil.which("wine") and PYTHON.is_dir(), "Wine and a Windows Python")
    (folder := tmp_path / "张老师 的 课").mkdir()
    settings = {
        "WINEPREFIX": str(ROOT / ".tools" / "wine"),
        "WINEDEBUG": "-all",
        # Wine would offer to download the first two. Its third crashes Python's `platform` module.
        "WINEDLLOVERRIDES": "mscoree,mshtml,wbemprox=",
        "WINEPATH": f"{PYTHON};{PYTHON}/Library/bin",
        "LC_ALL": "C.UTF-8",
    }
    inherited = {name: value for name, value in os.environ.items() if "PYTHON" not in name}
    options = {"cwd": folder, "env": inherited | settings, "stdin": subprocess.DEVNULL}
    # Wine's own processes would otherwise start with each command, and hold its pipes open.
    (ROOT / ".tools" / "wine").mkdir(exist_ok=True)
    subprocess.run(["wineserver", "--persistent"], **options)
    subprocess.run(
        ["wine", "winecfg", "-v", "win10"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        **options,
    )
    yield options
    subprocess.run(["wineserver", "--kill"], **options)


def test_it_installs_serves_shows_and_grades(windows, tmp_path):
    """These are one test, because installing takes longer than any of them."""
    folder = windows["cwd"]

    def run(*command):
        ended = subprocess.run(["wine", *command], capture_output=True, timeout=240, **windows)
        assert ended.returncode == 0, (ended.stdout + ended.stderr).decode(errors="replace")
        return ended.stdout

    python, mazetrace = ".venv/Scripts/python.exe", ".venv/Scripts/mazetrace.exe"
    launcher, digest = ["wine", "cmd", "/c", "Start Mazetrace.bat"], downloaded(folder)
    with_no_python = windows | {"env": windows["env"] | {"WINEPATH": ""}}
    told = subprocess.run(launcher, capture_output=True, timeout=240, **with_no_python).stdout
    assert b"https://www.python.org/downloads/" in told
    run(PYTHON / "python.exe", "-m", "venv", "--system-site-packages", "--without-pip", ".venv")
    wheel = wheel_of(ROOT, tmp_path)
    run(python, "-m", "pip", "install", "--no-index", "--no-compile", wheel)

    flags = ["--no-browser", "--port", "0", "--data", "数据"]
    place = "Z:" + str(folder).replace("/", "\\")
    (folder / ".venv/installed").write_text(f"{place} {digest}", "utf-8")
    with serving(*flags, command=launcher, errors="replace", **windows) as server:
        with fetch(server.url) as page:
            assert b"<canvas" in page.read()
        with fetch(f"{server.url}api/solve", json.dumps(CLASSIC_RUN).encode()) as reply:
            assert json.load(reply)["trace"]["ops"] == CLASSIC_RUN["ops"]

    (folder / "第 1 题.py").write_text(PROGRAM, encoding="utf-8")
    report = json.loads(run(mazetrace, "show", "第 1 题.py", "--json"))
    assert (report["output"].split(), report["calls"]) == (["迷宫", "win32"], {"down": 4})

    (folder / "hoarder.py").write_text(HOARDER)
    report = json.loads(run(python, "-c", WITH_LESS_MEMORY, "show", "hoarder.py", "--json"))
    assert (report["ended"], "too much memory" in report["message"]) == ("limit", True)
    assert not (folder / "outlived").exists()
    run(python, "-c", MAKE_TABLES)
    assert (folder / "steps").stat().st_blocks * 512 < 10**6 < (folder / "steps").stat().st_size

    (folder / "作业").mkdir()
    (folder / "作业" / "李 四.py").write_text(ANSWERS["digits"].model)
    (folder / "作业" / "wrong.py").write_text(ANSWERS["digits"].model.replace("< 10", "<= 10"))
    exercise = {name: SHIPPED["digits"][name] for name in ("version", "function", "cases")}
    (folder / "题.json").write_text(json.dumps(exercise))
    # deno does not start under Debian's Wine, so the sandbox is not tried.
    run(mazetrace, "grade", "作业", "--exercise", "题.json", "--csv", "成绩.csv", "--no-sandbox")
    passed = {name: row["passed"] for name, row in rows_of(folder / "成绩.csv").items()}
    assert passed == {"李 四.py": "13", "wrong.py": "10"}
