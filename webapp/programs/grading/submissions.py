"""Find each student's program among files, folders and zip files. Nothing is written to disk."""

import io
import re
import zlib
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from zipfile import BadZipFile, ZipFile, ZipInfo

from webapp.core.errors import InputError
from webapp.core.limits import LIMITS
from webapp.core.messages import Message
from webapp.programs.java.source import source_in as java_source_in
from webapp.programs.python.source import source_in as python_source_in

_READERS = {".py": python_source_in, ".java": java_source_in}
_DEFINES_SOLVE = re.compile(r"(\bdef|[\w>\]])[ \t]+solve\s*\([^)]*\)[^;\n]*(:|\s*\{)")
_LITTER = re.compile(r"(^|/)(\.[^./]|__MACOSX/|__pycache__/|venv/|Thumbs\.db$|desktop\.ini$)")
_DEEPEST_ZIP = 2
_UTF8_NAME = 0x800
_DAMAGED = (
    BadZipFile,
    RuntimeError,
    NotImplementedError,
    EOFError,
    OSError,
    ValueError,
    zlib.error,
)


@dataclass(frozen=True)
class Submission:
    name: str
    source: str = ""
    helpers: dict[str, str] = field(default_factory=dict)
    """The other files in its student's own folder, by their names."""
    problem: Message | None = None
    """Why it cannot be run."""

    @property
    def is_java(self) -> bool:
        return self.name.lower().endswith(".java")

    @property
    def file_name(self) -> str:
        """A safe one, to run it under."""
        own = safe_name(self.name)
        return own if self.is_java else "solver.py" if "solver.py" not in self.helpers else own


def safe_name(path: str) -> str:
    name = PurePosixPath(path)
    return re.sub(r"\W", "_", name.stem)[-60:] + name.suffix.lower()


def is_wanted(name: str) -> bool:
    return PurePosixPath(name).suffix.lower() in (*_READERS, ".zip") and not _LITTER.search(name)


class Collector:
    def __init__(self) -> None:
        self.skipped: list[str] = []
        """The files that are no programs."""
        self._found: list[Submission] = []
        self._files = self._bytes = 0

    def add(self, name: str, data: bytes, depth: int = 0) -> None:
        """The data of a file that is not wanted may be left out."""
        self._count(1, 0 if depth else len(data))
        suffix = PurePosixPath(name).suffix.lower()
        if not is_wanted(name) or (suffix == ".zip" and depth == _DEEPEST_ZIP):
            self.skipped += [] if _LITTER.search(name) else [name]
        elif suffix == ".zip":
            self._add_zip(name, data, depth)
        else:
            self._found.append(_read(name, data))

    def submissions(self) -> list[Submission]:
        """A folder with one solver is one student's. All its other programs are helpers."""
        paths = [one.name.split("/")[:-1] for one in self._found]
        common = 0
        while paths and all(path[common:] and path[common] == paths[0][common] for path in paths):
            common += 1
        groups: dict[str, list[Submission]] = defaultdict(list)
        for one in sorted(self._found, key=lambda one: one.name):
            name = one.name.split("/", common)[-1]
            groups[name.partition("/")[0]].append(replace(one, name=name))
        found = [one for group in groups.values() for one in _students_in(group)]
        if not found:
            raise InputError("no_submissions", Message("there is no .py or .java file here"))
        if len(found) > LIMITS.submissions:
            words = Message("there are more than {limit:,} submissions", limit=LIMITS.submissions)
            raise InputError("too_large", words)
        return found

    def _add_zip(self, name: str, data: bytes, depth: int) -> None:
        try:
            archive = ZipFile(io.BytesIO(data))
        except _DAMAGED:
            return self._found.append(Submission(name, problem=_damaged_zip()))
        for entry in (entry for entry in archive.infolist() if not entry.is_dir()):
            inner = f"{name[:-4]}/{_name_of(entry)}"
            is_zip = inner.lower().endswith(".zip")
            most = LIMITS.submission_bytes if is_zip else 4 * LIMITS.program_characters
            size = min(entry.file_size, most + 1) if is_wanted(inner) else 0
            self._count(0, size)
            try:
                with archive.open(entry) as file:
                    content = file.read(size)
            except _DAMAGED:
                self._count(1, 0)
                self._found += [Submission(inner, problem=_damaged_zip())] * is_wanted(inner)
            else:
                self.add(inner, content, depth + 1)
        return None

    def _count(self, files: int, size: int) -> None:
        self._files += files
        self._bytes += size
        if self._files > LIMITS.submission_files or self._bytes > LIMITS.submission_bytes:
            words = Message(
                "there are more than {files:,} files, or more than {size:,} bytes",
                files=LIMITS.submission_files,
                size=LIMITS.submission_bytes,
            )
            raise InputError("too_large", words)


def _damaged_zip() -> Message:
    return Message("The zip file is damaged, or has a password.")


def _name_of(entry: ZipInfo) -> str:
    """Many systems write names in UTF-8 or GBK, and do not say so."""
    name = entry.filename
    for encoding in [] if entry.flag_bits & _UTF8_NAME else ["utf-8", "gbk"]:
        with suppress(UnicodeError):
            name = entry.filename.encode("cp437").decode(encoding)
            break
    return "/".join(part for part in re.split(r"[/\\]", name) if part not in ("", ".", ".."))


def _read(name: str, data: bytes) -> Submission:
    too_long = Message("It has more than {limit:,} characters.", limit=LIMITS.program_characters)
    if len(data) > 4 * LIMITS.program_characters:
        return Submission(name, problem=too_long)
    try:
        source = _READERS[PurePosixPath(name).suffix.lower()](data)
    except InputError:
        return Submission(name, problem=Message("The file is not text."))
    if len(source) > LIMITS.program_characters:
        return Submission(name, problem=too_long)
    return Submission(
        name, source, problem=None if source.strip() else Message("The file is empty.")
    )


def _students_in(group: list[Submission]) -> list[Submission]:
    solvers = [one for one in group if _DEFINES_SOLVE.search(one.source)]
    if len(solvers) != 1:
        return group
    others = [one for one in group if one is not solvers[0]]
    return [replace(solvers[0], helpers={safe_name(one.name): one.source for one in others})]
