"""The hooks at the start and end of each function, and at each of its lines."""

from dataclasses import dataclass

from webapp.core import trace as events
from webapp.programs.journal import ABSENT, SMALL, Journal
from webapp.programs.python.grids import TABLE, Grids
from webapp.programs.python.values import DEFINITIONS, SCALARS, Value, brief, is_falsy
from webapp.programs.record import MAIN

_ENTER, _RESUME, _YIELD, _LINE = map(ord, (events.ENTER, events.RESUME, events.YIELD, events.LINE))
_TRUE, _FALSE, _NONE = map(ord, (events.GIVE_TRUE, events.GIVE_FALSE, events.GIVE_NONE))
_RAISE = ord(events.RAISE)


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
        "_result",
        "_shown",
        "_stack",
        "at",
        "began",
        "caller",
        "delegates",
        "is_open",
    )

    def __init__(self, stack: Stack, function: Function, arguments: tuple[Value, ...]) -> None:
        self._stack, self._function = stack, function
        self._shown: dict[str, int] = {}
        self._changeable: dict[str, Value] = {}
        self._result = _RAISE, ABSENT
        self.delegates = False
        self.at = function.line
        function.latest = self
        self._open(_ENTER)
        for name, value in zip(function.parameters, arguments, strict=True):
            self.note(name, value, True)
        self._arguments = self._shown.copy() if function.is_generator else self._shown

    def line(self, number: int) -> None:
        if self._stack.running is not self:
            self._take_over()
        self.at = number
        self._stack.journal.step(_LINE, number)

    def note(self, name: str, value: Value, is_argument: bool = False) -> Value:
        """A variable has been given a value."""
        kind, journal = type(value), self._stack.journal
        if kind is int and -SMALL < value < SMALL:
            code = 2 * value + 1
        elif kind in SCALARS:
            code = self._stack.grids.code_of(value)
        elif issubclass(kind, DEFINITIONS) and not is_argument:
            code = ABSENT
        else:
            grid = self._stack.grids.notice(name, value)
            is_named = grid and grid.kind == TABLE
            code = journal.code_of(grid.name if grid and is_named else brief(value))
            if kind is not tuple and not is_named:
                self._changeable[name] = value
                kind = list
        if kind is not list and self._changeable:
            self._changeable.pop(name, None)
        if self._shown.get(name, ABSENT) != code:
            self._shown[name] = code
            journal.variable(self.began, journal.code_of(name), code)
        return value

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
                owner.note(name, owner._changeable[name])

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
        while call and call.is_open and (call is self or call.delegates):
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
        return self._stack.journal.code_of(
            grid.name if grid and grid.kind == TABLE else brief(value)
        )

    def _open(self, op: int) -> None:
        stack = self._stack
        self.caller, stack.running, self.is_open = stack.running, self, True
        stack.journal.step(op, self.caller.at if self.caller else 0, self._function.number)
        self.began = stack.journal.steps

    def _close(self, op: int, code: int) -> None:
        stack = self._stack
        while stack.running is not self and stack.running is not None:
            stack.running._close(_YIELD, ABSENT)  # It is paused, in another thread.
        stack.journal.step(op, self.at, code)
        stack.running, self.is_open = self.caller, False
        if self.caller and self.caller._changeable and stack.is_recording:
            self.caller.refresh(tuple(self.caller._changeable))

    def _take_over(self) -> None:
        """This call runs, though it is not the top of the stack."""
        stack = self._stack
        while self.is_open and stack.running is not self and stack.running is not None:
            stack.running._close(_YIELD, ABSENT)
        paused: list[Call] = []
        call: Call | None = self
        while call and not call.is_open and (call is self or call.delegates):
            paused.append(call)
            call = call.caller
        for call in reversed(paused):
            call._resume()

    def _resume(self) -> None:
        journal = self._stack.journal
        self._open(_RESUME)
        for name in self._function.parameters:
            journal.variable(self.began, journal.code_of(name), self._arguments[name])
        journal.step(_LINE, self.at)
        for name, code in self._shown.items():
            if self._arguments.get(name) != code:
                journal.variable(self.began, journal.code_of(name), code)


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

    note = update = forget = refresh = yields = delegate = gives
