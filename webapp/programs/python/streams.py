"""The input and output of tasks that run one after another in one process."""

import builtins
import io
import os
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from webapp.core.limits import LIMITS
from webapp.programs.plain import Value
from webapp.programs.python import results, surroundings


class Streams:
    """Real files behind the standard descriptors, because programs reach those in many ways."""

    def __init__(self, undo: ExitStack) -> None:
        self._files = [
            undo.enter_context(tempfile.NamedTemporaryFile(buffering=0))  # noqa: SIM115
            for _ in range(3)
        ]
        self._prompts: list[tuple[int, int]] = []
        self.has_flooded = False
        if sys.platform == "emscripten":  # There these do not follow the descriptors.
            for name, file in zip(["stdin", "stdout"], self._files, strict=False):
                device = Path("/dev", name)
                undo.callback(device.rename(f"{device}-aside").rename, device)
                undo.callback(device.unlink)
                device.symlink_to(file.name)

    def begin(self, undo: ExitStack, typed: str) -> None:
        for descriptor, file in enumerate(self._files):
            if file.seek(0, os.SEEK_END):  # To empty a file is slow, even if it is empty.
                file.seek(0)
                file.truncate()
            os.dup2(file.fileno(), descriptor)
        self._files[0].write(typed.encode(errors="replace"))
        self._files[0].seek(0)
        self._prompts, self.has_flooded = [], False
        surroundings.use_streams(undo, lambda descriptor: _Limited(descriptor, self))
        surroundings.replace(undo, builtins, input=self._input)
        undo.callback(surroundings.flush_streams)

    def forget_output(self) -> None:
        surroundings.flush_streams()
        self._files[1].seek(0)
        self._files[1].truncate()
        self._prompts = []

    def printed(self) -> list[str]:
        surroundings.flush_streams()
        self._files[1].seek(0)
        whole = self._files[1].read(LIMITS.case_output_bytes + 1)
        bare = bytearray(whole)
        for start, end in reversed(self._prompts):
            del bare[start:end]
        return [one.decode(errors="replace") for one in dict.fromkeys([bytes(bare), whole])]

    def _input(self, prompt: object = "") -> str:
        surroundings.flush_streams()
        start = self._files[1].tell()
        print(prompt, end="", flush=True)
        self._prompts.append((start, self._files[1].tell()))
        if not (line := sys.stdin.readline()):
            raise EOFError("EOF when reading a line")
        return str(line).removesuffix("\n")


class _Limited(io.BufferedWriter):
    def __init__(self, descriptor: int, streams: Streams) -> None:
        super().__init__(io.FileIO(descriptor, "w", closefd=False))
        self._streams, self._size = streams, 0

    def write(self, data: Value, /) -> int:
        self._size += len(data)
        if self._size > LIMITS.program_output_bytes:
            self._streams.has_flooded = True
            raise results.OutOfRoom
        return super().write(data)
