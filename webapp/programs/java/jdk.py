"""Find the user's JDK, and compile our helper with it once."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from webapp.core.errors import InputError, refusal

HELPER_SOURCES = sorted(Path(__file__).with_name("mazetrace").glob("*.java"))
QUICK_START = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto"]


@dataclass(frozen=True)
class Jdk:
    java: str
    helper: Path
    """The folder of our own classes."""


@cache
def find_jdk() -> Jdk:
    import platformdirs  # Late, so that running Python needs only the standard library.

    home = os.environ.get("JAVA_HOME")
    places = os.pathsep.join([*([str(Path(home, "bin"))] if home else []), *os.get_exec_path()])
    javac = shutil.which("javac", path=places)
    java = javac and shutil.which("java", path=Path(javac).parent)
    if not (javac and java):
        raise _no_jdk()
    # Classes from a newer JDK would not run in an older one.
    inputs = [str(Path(javac).resolve()), *(file.read_bytes() for file in HELPER_SOURCES)]
    name = hashlib.sha256(repr(inputs).encode()).hexdigest()[:12]
    helper = platformdirs.user_cache_path("mazetrace", appauthor=False) / f"java-{name}"
    if not helper.is_dir():
        _compile_helper(javac, helper)
    return Jdk(java, helper)


def class_path(*folders: Path) -> str:
    return os.pathsep.join([*map(str, folders), *filter(None, [os.environ.get("CLASSPATH")])])


def _compile_helper(javac: str, helper: Path) -> None:
    helper.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=helper.parent) as scratch:
        built = Path(scratch, "classes")
        # Joining strings in the usual way costs a new JVM a tenth of a second.
        options = ["--release", "11", "-XDstringConcat=inline", "-d", str(built)]
        command = [javac, *options, *map(str, HELPER_SOURCES)]
        if subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode != 0:
            raise _no_jdk()
        try:
            built.rename(helper)
        except OSError:
            if not helper.is_dir():  # If it is there, another process built it first.
                raise


def _no_jdk() -> InputError:
    return refusal(
        "no_jdk",
        "a Java program needs a JDK, version 11 or newer, and none was found. Install one from "
        "https://adoptium.net, or with: sudo apt install default-jdk. If you have one, set "
        "JAVA_HOME to its folder",
    )
