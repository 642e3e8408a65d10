"""Find a Chrome or Chromium to drive. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from playwright.sync_api import Browser, Error, Playwright, sync_playwright

USUAL_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)

SHELL_NAMES = ("chromium-headless-shell", "chrome-headless-shell")
"""These have the same engine with no window around it, so a test takes less time."""


def candidates(playwright: Playwright, names: Iterable[str]) -> Iterator[str]:
    for name in (os.environ.get("MAZETRACE_CHROMIUM"), *names):
        if name and (path := shutil.which(name)):
            yield path
    if Path(playwright.chromium.executable_path).exists():
        yield playwright.chromium.executable_path


def launch(playwright: Playwright, *flags: str, prefers_shell: bool = False) -> Browser:
    """Start the first browser that works: one can be present but lack its libraries."""
    failure = "none is installed"
    for path in candidates(playwright, SHELL_NAMES + USUAL_NAMES if prefers_shell else USUAL_NAMES):
        try:
            return playwright.chromium.launch(executable_path=path, args=flags)
        except Error as error:
            failure = error.message
    raise LookupError(f"No working Chrome or Chromium: {failure}")


def have_browser() -> bool:
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except LookupError:
            return False
    return True


def install_with_playwright() -> None:
    subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])


def install_with_apt() -> None:
    if not shutil.which("apt-get"):
        return
    as_root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    apt = ["env", *as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.run([*apt, "update"])
    for package in ("chromium", "chromium-headless-shell"):  # Not every system has the second.
        subprocess.run([*apt, "install", "--yes", package], stdout=subprocess.DEVNULL)


def main() -> None:
    if have_browser():
        return
    for install in (install_with_playwright, install_with_apt):
        install()
        if have_browser():
            return
    sys.exit("Browser tests need Chrome or Chromium. Install one, or set MAZETRACE_CHROMIUM.")


if __name__ == "__main__":
    main()
