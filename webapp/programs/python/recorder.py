"""Compile a program with its hooks, and make those hooks available to it."""

import ast
import builtins
import operator
from types import CodeType

from webapp.programs.job import Job
from webapp.programs.journal import Journal
from webapp.programs.plain import Value
from webapp.programs.python.accesses import Accesses
from webapp.programs.python.calls import Call, Function, Stack
from webapp.programs.python.expressions import Expressions
from webapp.programs.python.files import OwnFiles
from webapp.programs.python.grids import Grids
from webapp.programs.python.statements import Definition, Statements
from webapp.programs.python.syntax import CALL, IS_ON
from webapp.programs.record import MAIN
from webapp.programs.scenery import speaks_of_board


class Recorder:
    def __init__(self, journal: Journal, job: Job) -> None:
        self.journal, self.files = journal, OwnFiles(job, journal, self._compile)
        self.grids = Grids(journal)
        self.stack, self.accesses = Stack(journal, self.grids), Accesses(journal, self.grids)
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

    def _compile(self, source: str, file: str, offset: int) -> CodeType:
        self.accesses.may_have_board |= speaks_of_board(source)

        def declare(node: Definition, parameters: list[str], is_generator: bool) -> int:
            number, is_async = len(self.stack.functions), isinstance(node, ast.AsyncFunctionDef)
            function = Function(number, offset + node.lineno, parameters, is_generator, is_async)
            self._add_function(node.name, function)
            return number

        statements = Statements(Expressions(self.accesses.sites, offset), offset, declare)
        tree = statements.module(_tidied(ast.parse(source, file)), offset == 0)
        return compile(tree, file, "exec", dont_inherit=True)

    def _add_function(self, name: str, function: Function) -> None:
        self.stack.functions.append(function)
        fields = {"name": name, "line": function.line, "parameters": function.parameters}
        self.journal.declare("function", fields)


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
