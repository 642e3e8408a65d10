"""One JVM that compiles every program. Starting it takes much longer than compiling does."""

import atexit
import subprocess
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import IO, cast

from webapp.core.limits import LIMITS
from webapp.programs.java.jdk import QUICK_START, Jdk, class_path


class _Compiler:
    """`Compile.java` is at the other end, and describes what the two send."""

    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    def compile(self, jdk: Jdk, folder: Path, tries: list[str]) -> list[str]:
        """Return the outcome of each try, or raise `TimeoutError`."""
        options = [*QUICK_START, "-XX:TieredStopAtLevel=1", "-Xss16m"]
        command = [jdk.java, *options, "-cp", class_path(jdk.helper), "mazetrace.Compile"]
        with self._turn:
            process = self._running(command)
            deadline = time.monotonic() + LIMITS.program_seconds
            clock = threading.Timer(LIMITS.program_seconds, process.kill)
            clock.start()
            try:
                answer = _ask(process, "\t".join([str(folder), *tries]))
            except BaseException:  # Otherwise the next program would get this one's answer.
                self.end()
                raise
            finally:
                clock.cancel()
            if answer:
                return answer.split("\t")
            trouble = self.end()
        if time.monotonic() >= deadline:
            raise TimeoutError
        return ["0 " + trouble.partition("\n")[0]]

    def end(self) -> str:
        """Return what it wrote about its own failure."""
        process, self._process = self._process, None
        if not process:
            return ""
        process.kill()
        return process.communicate()[1].decode(errors="replace").strip()

    def _running(self, command: list[str]) -> "subprocess.Popen[bytes]":
        if not self._process or self._process.args != command or self._process.poll() is not None:
            self.end()
            pipe = subprocess.PIPE
            self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe)
        return self._process


def _ask(process: "subprocess.Popen[bytes]", request: str) -> str:
    requests, answers = cast("IO[bytes]", process.stdin), cast("IO[bytes]", process.stdout)
    with suppress(OSError):  # It has ended, and so it gives no answer.
        requests.write(f"{request}\n".encode())
        requests.flush()
    return answers.readline().decode(errors="replace").strip()


COMPILER = _Compiler()
atexit.register(COMPILER.end)
