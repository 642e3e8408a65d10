"""Compile a program with its hooks, and make those hooks available to it."""

import ast
import builtins
import operator
import sys
import warnings
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import decode_source
from pathlib import Path
from types import CodeType

from webapp.programs.journal import Journal
from webapp.programs.python.accesses import Accesses
from webapp.programs.python.calls import Call, Function, Stack
from webapp.programs.python.expressions import Expressions
from webapp.programs.python.grids import Grids
from webapp.programs.python.statements import Definition, Statements
from webapp.programs.python.syntax import CALL, IS_ON
from webapp.programs.python.values import Value
from webapp.programs.record import HEADING_LINES, MAIN
from webapp.programs.scenery import speaks_of_board


class Recorder:
    def __init__(self, journal: Journal, folder: Path) -> None:
        """Modules in `folder` are recorded too."""
        self.journal, self._folder = journal, folder
        self.grids = Grids(journal)
        self.stack, self.accesses = Stack(journal, self.grids), Accesses(journal, self.grids)
        self.offsets: dict[str, int] = {}
        """For each file of the program, how many lines come before its own."""
        self._next_offset = 0
        self._add_function("", Function(MAIN, 1, [], is_generator=True))
        hooks = {
            **{one: getattr(self.accesses, one) for one in ("row", "read", "hold", "key", "wrote")},
            "called": self.accesses.called,
            "enter": self.stack.enter,
            "share": self.stack.share,
        }
        self.hooks = {f"@{name}": hook for name, hook in hooks.items()}
        """The built-in names that write to the journal."""
        vars(builtins).update(self.hooks | {"@getitem": operator.getitem, "@tidy": _without_hooks})
        vars(builtins)[CALL] = self.stack.unrecorded
        journal.on_full = lambda: self.switch(False)
        self.switch(False)

    def switch(self, is_on: bool) -> None:
        self.stack.is_recording = vars(builtins)[IS_ON] = is_on

    def enter_main(self) -> Call:
        vars(builtins)[CALL] = main = Call(self.stack, self.stack.functions[MAIN], ())
        return main

    def compile(self, source: str, file: str) -> CodeType:
        is_main, offset = not self.offsets, self.offsets.setdefault(file, self._next_offset)
        if offset == self._next_offset:
            self._next_offset += source.count("\n") + 1 + HEADING_LINES
            self.journal.declare("file", {"path": file, "source": source, "offset": offset})
        self.accesses.may_have_board |= speaks_of_board(source)
        compile(source, file, "exec", dont_inherit=True)  # For Python's own errors and warnings.

        def declare(node: Definition, parameters: list[str], is_generator: bool) -> int:
            number, is_async = len(self.stack.functions), isinstance(node, ast.AsyncFunctionDef)
            function = Function(number, offset + node.lineno, parameters, is_generator, is_async)
            self._add_function(node.name, function)
            return number

        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(limit + 20_000)  # A long `elif` chain makes a deep tree.
        try:
            with warnings.catch_warnings(action="ignore"):
                statements = Statements(Expressions(self.accesses.sites, offset), offset, declare)
                tree = statements.module(_tidied(ast.parse(source, file)), is_main)
                return compile(tree, file, "exec", dont_inherit=True)
        finally:
            sys.setrecursionlimit(limit)

    def find_spec(
        self, name: str, path: Sequence[str] | None, _target: object = None
    ) -> ModuleSpec | None:
        """For `sys.meta_path`."""
        spec = PathFinder.find_spec(name, path)
        if not (spec and spec.origin and type(spec.loader) is SourceFileLoader):
            return None
        file = Path(spec.origin)
        is_library = "site-packages" in file.parts or file.is_relative_to(Path(ast.__file__).parent)
        if is_library or not file.is_relative_to(self._folder):
            return None
        spec.loader = _Loader(name, spec.origin, self)
        return spec

    def _add_function(self, name: str, function: Function) -> None:
        self.stack.functions.append(function)
        fields = {"name": name, "line": function.line, "parameters": function.parameters}
        self.journal.declare("function", fields)


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, recorder: Recorder) -> None:
        super().__init__(name, path)
        self._recorder = recorder

    def get_code(self, fullname: str) -> CodeType:
        return self._recorder.compile(decode_source(self.get_data(self.path)), self.path)


def _tidied(tree: ast.Module) -> ast.Module:
    """A program that lists its own variables must not see ours."""
    for node in list(ast.walk(tree)):
        match node:
            case ast.Call(ast.Name("locals" | "vars" | "dir") as function, [], []):
                node.func, node.args = ast.Name("@tidy", ast.Load()), [ast.Call(function, [], [])]
    return tree


def _without_hooks(names: Value) -> Value:
    if type(names) is dict:
        names.pop(CALL, None)
    elif type(names) is list and CALL in names:
        names.remove(CALL)
    return names
