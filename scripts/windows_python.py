"""Install a Windows Python with Mazetrace's libraries in a folder, for the tests under Wine."""

import subprocess
import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

VERSION = "3.12"
# pip reads the conditions on libraries as if for Linux, so they are read here.
WINDOWS = {"sys_platform": "win32", "platform_system": "Windows", "platform_machine": "AMD64"}
ASKED_FOR_BY_CLICK = "colorama"


def main(folder: Path) -> None:
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    libraries = [
        f"{one.name}{one.specifier}"
        for one in map(Requirement, project["project"]["dependencies"])
        if not one.marker or one.marker.evaluate(WINDOWS)
    ]
    record = folder / "installed"
    if record.is_file() and record.read_text() == str(libraries):
        return
    conda = ["micromamba", "create", "--quiet", "--yes", "--channel", "conda-forge"]
    subprocess.run([*conda, "--platform=win-64", "-p", folder, f"python={VERSION}"], check=True)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pip += ["--platform=win_amd64", f"--python-version={VERSION}", "--only-binary=:all:"]
    pip += ["--no-compile", "--upgrade", f"--target={folder / 'Lib' / 'site-packages'}"]
    subprocess.run([*pip, *libraries, ASKED_FOR_BY_CLICK, "pip"], check=True)
    record.write_text(str(libraries))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
