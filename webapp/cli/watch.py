"""`mazetrace watch`: run a student's solver, and print, save or serve what it did."""

import argparse
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

import msgspec

from webapp.cli.files import classic_file, hints_in, maze_puzzle_in, read_bytes
from webapp.core.errors import InputError
from webapp.core.limits import LIMITS
from webapp.core.maze import Maze
from webapp.exports.starter import maze_text_in
from webapp.exports.text import as_text
from webapp.programs.faults import Finding
from webapp.programs.maps import frames_in, maze_in
from webapp.programs.page import watched_file
from webapp.programs.recording import Watched
from webapp.programs.runs import watch_file, watch_maps
from webapp.programs.verdict import Verdict
from webapp.readers.text import decoded

_LOOK_EVERY_SECONDS = 0.2


def run(arguments: argparse.Namespace) -> None:
    if arguments.lan:
        raise InputError("bad_option", "a watch is never served beyond this computer; drop --lan")
    if arguments.maze == "-":
        raise InputError("bad_option", "--maze needs a file, which can be read again at each save")
    if arguments.out and arguments.out.resolve() in _watched_files(arguments):
        raise InputError("bad_option", f"--out would overwrite {arguments.out}")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the child is ended too.
    saved = _times_saved(arguments)
    try:
        watched = _watch(arguments)
    except InputError as error:
        if arguments.json:
            _print_json({"ok": False, "message": error.message, "kind": error.code})
        raise
    report = watched.report()
    if arguments.json:
        _print_json(report)
    else:
        print(report["message"], flush=True)
    if arguments.out and watched.happened:
        _write(arguments.out, watched_file(watched))
    if arguments.json or arguments.out:
        sys.exit(not (report["ok"] if arguments.json else watched.happened))
    _serve(arguments, watched, saved)


def _print_json(value: object) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(value) + b"\n")
    sys.stdout.flush()


def _watch(arguments: argparse.Namespace) -> Watched:
    def maze_from(data: bytes, quietly: bool = True) -> Maze:
        return maze_puzzle_in(data, arguments, quietly).maze

    named = maze_from(read_bytes(arguments.maze), quietly=False) if arguments.maze else None
    if arguments.solver != "-":
        source = decoded(read_bytes(arguments.solver)).replace("\r\n", "\n").replace("\r", "\n")
        maze = named or maze_from((maze_text_in(source) or "").encode() or classic_file())
        return watch_file(Path(arguments.solver), source, maze)

    printed = sys.stdin.buffer.read(LIMITS.watch_bytes)
    was_cut = len(printed) == LIMITS.watch_bytes
    text = decoded(printed[: printed.rfind(b"\n")] if was_cut else printed)
    hints = hints_in(arguments)
    if not named and (hints.start or hints.goals):
        named = maze_from(as_text(maze_in(frames_in(text.splitlines(), None))[0]).encode())
    return watch_maps(text, named, was_cut)


def _write(path: Path, page: str) -> None:
    try:
        path.write_text(page, encoding="utf-8")
    except OSError as error:
        raise InputError("unwritable", f"cannot write {path}: {error.strerror}") from None


def _watched_files(arguments: argparse.Namespace) -> list[Path]:
    return [
        Path(name).resolve() for name in (arguments.solver, arguments.maze) if name and name != "-"
    ]


def _times_saved(arguments: argparse.Namespace) -> list[int] | None:
    """None while a file is away, as it is for a moment when some editors save."""
    try:
        return [path.stat().st_mtime_ns for path in _watched_files(arguments)]
    except OSError:
        return None


def _serve(arguments: argparse.Namespace, watched: Watched, saved: list[int] | None) -> None:
    from webapp.web.http import serving
    from webapp.web.server import LOOPBACK, listen, open_in_browser
    from webapp.web.watch import LatestRun, build_watch_app

    latest = LatestRun()

    def publish(watched: Watched) -> None:
        stamp = token_hex(8)
        latest.page, latest.stamp = watched_file(watched, stamp), stamp

    publish(watched)
    listener = listen(LOOPBACK, arguments.port or 0)
    url = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
    reruns = arguments.solver != "-"
    again = "Save the file to run it again. " if reruns else ""
    with serving(build_watch_app(latest), listener), suppress(KeyboardInterrupt):
        print(f"The replay is running at {url}\n{again}Press Ctrl-C to stop.", flush=True)
        if not arguments.no_browser:
            open_in_browser(url)
        while True:
            time.sleep(_LOOK_EVERY_SECONDS)
            if reruns and (now := _times_saved(arguments)) not in (None, saved):
                saved, latest.stamp = now, ""
                publish(watched := _watch_again(arguments, watched))
                print(watched.report()["message"], flush=True)
    print("The watch has stopped.")


def _watch_again(arguments: argparse.Namespace, earlier: Watched) -> Watched:
    try:
        return _watch(arguments)
    except InputError as error:
        verdict = Verdict([Finding(error.code, error.words)], earlier.verdict.path_exists)
        return Watched(earlier.name, earlier.source, earlier.maze, [], verdict)
