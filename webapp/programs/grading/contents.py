"""Learn by parsing what a handed-in file defines, and which other files it uses."""

import ast
import re
from functools import lru_cache
from pathlib import Path, PurePosixPath

from webapp.programs.grading.handed import JAVA, PYTHON, Handed, without_txt
from webapp.programs.java.source import JavaFile
from webapp.programs.python.source import tree_of
from webapp.programs.python.syntax import own_nodes

_NOT_TYPES = "return|new|else|throw|assert|yield"


def stem_of(file: Handed) -> str:
    return PurePosixPath(without_txt(file.path)).stem


def defines(file: Handed, function: str) -> bool:
    """With no function, return whether the file can be run as a program."""
    if file.kind == JAVA:
        name = "_?".join(re.escape(letter) for letter in (function or "main").replace("_", ""))
        method = rf"(?:\b(?!(?:{_NOT_TYPES})\b)\w+|(?<!-)>|\])\s+{name}\s*\([^()]*\)[\w\s,.]*\{{"
        return re.search(method, _java(file).code, re.IGNORECASE) is not None
    if file.kind != PYTHON or not function:
        return file.kind == PYTHON
    tree = tree_of(file.text)
    if not tree.body:  # A file with a syntax error is still the student's answer.
        return re.search(rf"^def\s+{function}\b", file.text, re.MULTILINE) is not None
    return any(
        (isinstance(node, ast.FunctionDef) and node.name == function)
        or (isinstance(node, ast.Name) and node.id == function and type(node.ctx) is ast.Store)
        for node in own_nodes(tree)
    )


def uses(file: Handed, other: Handed, own_path: str) -> bool:
    """`own_path` is the path that its student gave to `other`."""
    if file is other or file.kind != other.kind:
        return False
    if file.kind == JAVA:
        return bool(_java(file).needs & _java(other).types)
    path = PurePosixPath(without_txt(own_path))
    return (path.parent.name if path.stem == "__init__" else path.stem) in _imported_by(file)


@lru_cache(maxsize=4096)
def _java(file: Handed) -> JavaFile:
    return JavaFile(Path(file.path), file.text)


@lru_cache(maxsize=4096)
def _imported_by(file: Handed) -> set[str]:
    names: list[str] = []
    for node in ast.walk(tree_of(file.text)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names += [getattr(node, "module", None) or "", *(one.name for one in node.names)]
    return {part for name in names for part in name.split(".")}
