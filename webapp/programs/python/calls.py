"""The hooks at the start and end of each function, and at each of its lines."""

from collections import deque
from dataclasses import dataclass
from threading import get_ident, main_thread

from webapp.core import trace as events
from webapp.programs.journal import ABSENT, SMALL, Journal
from webapp.programs.plain import Value
from webapp.programs.python.grids import TABLE, Grids
from webapp.programs.python.values import DEFINITIONS, MOST_ITEMS, SCALARS, brief, is_falsy
from webapp.programs.record import MAIN

_ENTER, _RESUME, _YIELD, _LINE = map(ord, (events.ENTER, events.RESUME, events.YIELD, events.LINE))
_TRUE, _FALSE, _NONE = map(ord, (events.GIVE_TRUE, events.GIVE_FALSE, events.GIVE_NONE))
_RAISE = ord(events.RAISE)
_CROWD = 20
_CROWDS: dict[type, str] = {set: "{…}", deque: "[…]"}
"""The first items of a large set or queue say little, and cost much to write at each change."""
_ONLY_NUMBERS = frozenset({int, type})


@dataclass(slots=True)
class Function:
    number: int
    line: int
    parameters: list[str]
    is_generator: bool = False
    is_async: bool = False
    count: int = 0
    latest: "Call | None" = None


class Stack:
    def __init__(self, journal: Journal, grids: Grids) -> None:
        self.journal, self.grids = journal, grids
        self.functions: list[Function] = []
        self.running: Call | None = None
        self.is_recording = False
        self.depth = 1
        self.deepest = 1000
        """Python's limit, as the program sees it. The real one leaves room for the hooks."""
        self._brief_codes: dict[tuple[object, ...], int] = {}
        self.unrecorded, self._counted = Unrecorded(self, 0), Unrecorded(self, 1)

    def enter(self, number: int, *arguments: Value) -> "Call | Unrecorded":
        function = self.functions[number]
        if function.is_generator or function.is_async:
            function.count += 1
            is_shown = self.is_recording and not function.is_async
            return Call(self, function, arguments) if is_shown else self.unrecorded
        if self.depth >= self.deepest:
            raise RecursionError("maximum recursion depth exceeded")
        self.depth += 1
        function.count += 1
        return Call(self, function, arguments) if self.is_recording else self._counted

    def code_of_brief(self, value: Value) -> int:
        """The same few lists of numbers come again and again, so their codes are remembered."""
        kind = type(value)
        if (
            kind is tuple
            and len(value) == 2
            and type(value[0]) is type(value[1]) is int
            and abs(value[0]) + abs(value[1]) < SMALL
        ):
            return self.journal.code_of(repr(value))
        if kind is not list and kind is not tuple:
            is_crowd = kind in (set, deque) and len(value) > _CROWD
            return self.journal.code_of(_CROWDS[kind] if is_crowd else brief(value))
        key = (*value[: MOST_ITEMS + 1], kind)
        if not _ONLY_NUMBERS.issuperset(map(type, key)):
            return self.journal.code_of(brief(value))
        if (code := self._brief_codes.get(key)) is None:
            code = self._brief_codes[key] = self.journal.code_of(brief(value))
        return code

    def share(self, owner: int, name: str, value: Value) -> None:
        """A global or nonlocal variable is shown in the call that owns it."""
        call = self.functions[owner].latest
        if call and call.is_open:
            call.note(name, value)


class Call:
    __slots__ = (
        "_arguments",
        "_changeable",
        "_function",
        "_journal",
        "_refreshed_at",
        "_result",
        "_shown",
        "_stack",
        "_thread",
        "at",
        "began",
        "caller",
        "delegates",
        "is_open",
    )

    def __init__(self, stack: Stack, function: Function, arguments: tuple[Value, ...]) -> None:
        self._stack, self._journal, self._function = stack, stack.journal, function
        self._shown: dict[str, int] = {}
        self._changeable: dict[str, Value] = {}
        self._result = _RAISE, ABSENT
        self.delegates, self._refreshed_at = False, 0
        self.at = function.line
        function.latest = self
        self._open(_ENTER)
        for name, value in zip(function.parameters, arguments, strict=True):
            self.note(name, value, True)
        self._arguments = self._shown.copy() if function.is_generator else self._shown

    def line(self, number: int) -> None:
        self.at = number
        if self._stack.running is self or self._take_over():
            self._journal.step(_LINE, number)

    def note(self, name: str, value: Value, is_argument: bool = False) -> Value:
        """A variable has been given a value."""
        if type(value) is int and -SMALL < value < SMALL and name not in self._changeable:
            code = 2 * value + 1
        else:
            code = self._code_of_variable(name, value, is_argument)
        if self._shown.get(name, ABSENT) != code:
            self._shown[name] = code
            self._journal.variable(self.began, name, code)
        return value

    def _code_of_variable(self, name: str, value: Value, is_argument: bool) -> int:
        kind, grids = type(value), self._stack.grids
        self._changeable.pop(name, None)
        if kind in SCALARS:
            return grids.code_of(value)
        if (kind is list or kind is tuple) and (not value or type(value[0]) is int):
            grid = None
        elif issubclass(kind, DEFINITIONS) and not is_argument:
            return ABSENT
        else:
            grid = grids.notice(name, value)
        if grid and grid.kind == TABLE:
            return self._journal.code_of(grid.name)
        if kind is not tuple:
            self._changeable[name] = value
        return self._stack.code_of_brief(value)

    def update(self, name: str, value: Value) -> None:
        """After `+=` and the like, which may have changed a grid in place."""
        if type(value) not in SCALARS and (grid := self._stack.grids.by_id.get(id(value))):
            self._stack.grids.compare(grid, self.at)
        self.note(name, value)

    def forget(self, name: str) -> None:
        self.note(name, type)

    def refresh(self, names: tuple[str, ...]) -> None:
        """These variables hold the same objects, which may have changed inside."""
        for name in names:
            owner = self if name in self._shown else self._stack.functions[MAIN].latest
            if owner and name in owner._changeable:
                code = self._stack.code_of_brief(owner._changeable[name])
                if owner._shown[name] != code:
                    owner._shown[name] = code
                    self._journal.variable(owner.began, name, code)

    def refresh_unless_returned(self, names: tuple[str, ...]) -> None:
        """After a line with one call. If that was recorded, its return has refreshed them all."""
        if self._refreshed_at != self._journal.steps:
            self.refresh(names)

    def gives(self, value: Value) -> Value:
        if self._stack.running is not self:
            self._take_over()
        op = _NONE if value is None else _FALSE if is_falsy(value) else _TRUE
        self._result = op, self._code_of(value)
        return value

    def leave(self) -> None:
        if not self._function.is_generator:
            self._stack.depth -= 1
        if self.is_open:
            self._close(*self._result)
        self._changeable.clear()

    def yields(self, value: Value) -> Value:
        """The generators that only pass the value on are paused too."""
        self._take_over()
        call: Call | None = self
        while call and call is self._stack.running and (call is self or call.delegates):
            call._close(_YIELD, self._code_of(value))
            call = call.caller
        return value

    def delegate(self, is_on: bool, value: Value) -> Value:
        """Before and after `yield from`."""
        self.delegates = is_on
        return value

    def _code_of(self, value: Value) -> int:
        grids = self._stack.grids
        if type(value) in SCALARS:
            return grids.code_of(value)
        grid = grids.by_id.get(id(value))
        return self._journal.code_of(grid.name if grid and grid.kind == TABLE else brief(value))

    def _open(self, op: int) -> None:
        stack = self._stack
        self.caller, stack.running, self.is_open = stack.running, self, True
        self._thread = get_ident()
        if self.caller and self.caller._thread != self._thread and self.caller._is_busy():
            stack.journal.close()  # One stack cannot show two threads that run at the same time.
        stack.journal.step(op, self.caller.at if self.caller else 0, self._function.number)
        self.began = stack.journal.steps

    def _close(self, op: int, code: int) -> None:
        stack = self._stack
        if stack.running is not self:
            return stack.journal.close()
        stack.journal.step(op, self.at, code)
        stack.running, self.is_open = self.caller, False
        if self.caller and self.caller._changeable and stack.is_recording:
            self.caller.refresh(tuple(self.caller._changeable))
            self.caller._refreshed_at = stack.journal.steps
        return None

    def _is_busy(self) -> bool:
        """A script often hands its work to one thread and waits. So does `watch`, when deep."""
        has_main = self._stack.functions[MAIN].latest is not None
        return has_main and self._thread != main_thread().ident

    def _take_over(self) -> bool:
        """Resume a generator. False for a call that is open below another thread's."""
        if self.is_open or not self._stack.is_recording:
            return self._stack.running is self
        paused: list[Call] = []
        call: Call | None = self
        while call and not call.is_open and (call is self or call.delegates):
            paused.append(call)
            call = call.caller
        for call in reversed(paused):
            call._resume()
        return True

    def _resume(self) -> None:
        journal = self._journal
        self._open(_RESUME)
        for name in self._function.parameters:
            journal.variable(self.began, name, self._arguments[name])
        journal.step(_LINE, self.at)
        for name, code in self._shown.items():
            if self._arguments.get(name) != code:
                journal.variable(self.began, name, code)


class Unrecorded:
    """Stands in for a call that is only counted."""

    def __init__(self, stack: Stack, depth: int) -> None:
        self._stack, self._depth = stack, depth

    def leave(self) -> None:
        self._stack.depth -= self._depth

    def line(self, _number: int) -> None:
        pass

    def gives(self, *arguments: Value) -> Value:
        return arguments[-1]

    note = update = forget = refresh = refresh_unless_returned = yields = delegate = gives
