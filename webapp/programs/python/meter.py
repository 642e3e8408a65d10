"""Count what a program does, without recording it.

A limit on these counts ends a runaway at the same point on every computer, however busy it is.
"""

import ast
import builtins
import sys
import traceback
from types import CodeType, FrameType

from webapp.programs.job import Job
from webapp.programs.journal import OutOfSteps
from webapp.programs.python.syntax import FUNCTIONS, hook

_FRAMES_TO_SEARCH = 30
"""Functions that call each other in a ring come round again within this many frames."""
_MOST_SELF_CALLS = 200


class Meter:
    def __init__(self, job: Job) -> None:
        self._steps_given = self.steps_left = self.self_calls = self.loop = 0
        self._function, self._is_loading, self.recursed_in_own_test = job.function, False, False
        entered = self._entered_and_counted if job.counts_self_calls else self._entered
        vars(builtins).update({"@entered": entered, "@turned": self._turned})

    @property
    def steps_spent(self) -> int:
        return self._steps_given - self.steps_left

    def allow(self, steps: int) -> None:
        self._steps_given, self.steps_left = self.steps_spent + steps, steps

    def begin_loading(self, steps: int) -> None:
        self.allow(steps)
        self.self_calls = self.loop = 0
        self._is_loading, self.recursed_in_own_test = bool(self._function), False

    def begin_call(self, steps: int) -> None:
        self.allow(steps)
        self.loop, self._is_loading = 0, False

    def _entered(self) -> None:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise OutOfSteps

    def _entered_and_counted(self) -> None:
        self._entered()
        if self._is_loading:
            # The file's own test can fill a cache, and then the graded call needs no recursion.
            if not self.recursed_in_own_test and _is_open_twice(frame := sys._getframe(1)):
                names = (caller.f_code.co_name for caller, _ in traceback.walk_stack(frame))
                self.recursed_in_own_test = self._function in names
        elif self.self_calls < _MOST_SELF_CALLS:
            self.self_calls += _is_open_twice(sys._getframe(1))

    def _turned(self, line: int) -> bool:
        self.loop = self.loop or line
        self.steps_left -= 1
        if self.steps_left < 0:
            raise OutOfSteps
        return True


def _is_open_twice(frame: FrameType) -> bool:
    code, caller = frame.f_code, frame.f_back
    for _ in range(_FRAMES_TO_SEARCH):
        if caller is None or caller.f_code is code:
            return caller is not None
        caller = caller.f_back
    return False


def compile_metered(source: str, file: str, offset: int) -> CodeType:
    tree = ast.parse(source, file)
    for node in list(ast.walk(tree)):
        if isinstance(node, FUNCTIONS):
            first = ast.get_docstring(node, clean=False) is not None
            node.body.insert(first, ast.Expr(hook("entered")))
        elif isinstance(node, ast.Lambda):
            node.body = ast.BoolOp(ast.Or(), [hook("entered"), node.body])
        elif isinstance(node, ast.For | ast.AsyncFor | ast.While):
            node.body.insert(0, ast.Expr(hook("turned", offset + node.lineno)))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, hook("turned", offset + node.iter.lineno))
    return compile(ast.fix_missing_locations(tree), file, "exec", dont_inherit=True)
