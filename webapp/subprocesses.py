"""How to start one of this package's modules as a process of its own."""

import os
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
