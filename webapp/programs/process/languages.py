"""What differs between the languages that the command line runs."""

import re
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from webapp.programs.java import source as java
from webapp.programs.java.running import java_runner
from webapp.programs.process.runner import Runner, run_python
from webapp.programs.python import source as python


@dataclass(frozen=True)
class Language:
    source_in: Callable[[bytes], str]
    runner: Callable[[Path, str], AbstractContextManager[Runner]]
    reads_input: re.Pattern[str]
    only_defines_solve: Callable[[str], bool]
    starter_maze_in: Callable[[str], str | None]


PYTHON = Language(
    python.source_in,
    lambda _path, _source: nullcontext(run_python),
    re.compile(r"(?<![\w.])input\(|\bstdin\b|\bopen\(0|\bfileinput\b"),
    python.only_defines_solve,
    python.starter_maze_in,
)
JAVA = Language(
    java.source_in,
    java_runner,
    re.compile(r"\bSystem\.in\b|\bIO\.readln\b"),
    java.only_defines_solve,
    java.starter_maze_in,
)


def language_of(file: str | Path) -> Language:
    return JAVA if Path(file).suffix.lower() == ".java" else PYTHON
