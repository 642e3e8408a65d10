"""Read whose a file is from the names that Canvas, Blackboard and Moodle give to downloads."""

import re
from collections import Counter
from dataclasses import dataclass

_MOODLE = re.compile(r"(?P<owner>.+_\d+)_assignsubmission_(?:file|onlinetext)_?(?P<own>.*)")
_BLACKBOARD = re.compile(r"(?P<owner>.+)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<own>.+)|\.txt)")
_CANVAS = re.compile(r"(?P<name>.+?)(?:_LATE|_late)?_(?P<user>\d+)_(?P<file>\d+)_(?P<own>.+)")
_RESUBMITTED = re.compile(r"-(?:\d+|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=\.[^.]+$|$)")


@dataclass(frozen=True)
class Owned:
    owner: str
    depth: int
    """How many folders come before the part of the path that names the owner."""
    path: str
    """The path that the student gave the file. It is empty for a receipt."""
    attempt: str = ""
    """Of one student's attempts, the latest sorts last."""
    number: int = 0
    """Of one student's files with one name, the latest has the highest number."""


def owners_of(paths: list[str]) -> dict[str, Owned]:
    """Return the owner of each path that a course system has named."""
    found = {path: owned for path in paths if (owned := _by_words(path))}
    return found or _by_canvas_numbers(paths)


def _first_match(path: str, *patterns: re.Pattern[str]) -> tuple[int, re.Match[str]] | None:
    for depth, part in enumerate(path.split("/")):
        if match := next(filter(None, (pattern.fullmatch(part) for pattern in patterns)), None):
            return depth, match
    return None


def _own_path(path: str, depth: int, own: str | None) -> str:
    return "/".join(filter(None, [own, *path.split("/")[depth + 1 :]]))


def _by_words(path: str) -> Owned | None:
    if not (found := _first_match(path, _MOODLE, _BLACKBOARD)):
        return None
    depth, match = found
    own = _own_path(path, depth, match["own"])
    return Owned(match["owner"], depth, own, match.groupdict().get("time", ""))


def _by_canvas_numbers(paths: list[str]) -> dict[str, Owned]:
    """Other names have two numbers in them too, such as dates. Canvas never repeats a file's."""
    found = {path: match for path in paths if (match := _first_match(path, _CANVAS))}
    uploads = {match[0]: match for _, match in found.values()}.values()
    files = Counter(match["file"] for match in uploads)
    names_of_users = Counter(user for user, _ in {(one["user"], one["name"]) for one in uploads})
    if max([*files.values(), *names_of_users.values()], default=1) > 1:
        return {}
    return {
        path: Owned(
            match["user"],
            depth,
            _own_path(path, depth, _RESUBMITTED.sub("", match["own"])),
            number=int(match["file"]),
        )
        for path, (depth, match) in found.items()
    }
