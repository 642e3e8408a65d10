"""The files of a journal's tables, which a child process maps into its memory."""

import mmap
import sys
from pathlib import Path

from webapp.programs.journal import TABLE_BYTES, TABLES

_FSCTL_SET_SPARSE = 0x900C4


def make_tables(folder: Path) -> None:
    """Each file is as long as its table can become, but takes room only where it is written."""
    for name in TABLES:
        with (folder / name).open("wb") as file:
            _allow_holes(file.fileno())
            # On Windows, `truncate` would write every one of the zeros.
            file.seek(TABLE_BYTES - 1)
            file.write(b"\0")


def mapped(path: Path) -> mmap.mmap:
    """All that is written to a mapped file is there, however suddenly the process ends."""
    with path.open("r+b") as file:
        return mmap.mmap(file.fileno(), 0)


def _allow_holes(descriptor: int) -> None:
    """Other systems allow them in any file."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt
        from ctypes import wintypes

        handle = wintypes.HANDLE(msvcrt.get_osfhandle(descriptor))
        unused = ctypes.byref(wintypes.DWORD())
        control = ctypes.windll.kernel32.DeviceIoControl
        control(handle, _FSCTL_SET_SPARSE, None, 0, None, 0, unused, None)
