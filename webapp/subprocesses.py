"""How to start one of this package's modules as a process of its own, and when to end it."""

import os
import signal
import sys
from pathlib import Path
from typing import Any


def python_running(module: str, *arguments: str, **environment: str) -> dict[str, Any]:
    """Arguments for `Popen`. The child imports this very copy of the package."""
    folders = [str(Path(__file__).parent.parent), os.environ.get("PYTHONPATH", "")]
    search_path = os.pathsep.join(filter(None, folders))
    return {
        # -P keeps a file such as queue.py in the current folder from hiding a library module.
        "args": [sys.executable, "-P", "-m", module, *arguments],
        "env": os.environ | {"PYTHONPATH": search_path, **environment},
    }


def end_children_when_ended() -> None:
    """Take a kill, or the closing of the terminal, as Ctrl-C. Under `nohup`, only a kill."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, signal.default_int_handler)
