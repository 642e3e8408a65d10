"""Put the hooks of `calls.py` into a module.

Each statement is there twice: with hooks, and as it was written. The second runs once the
recording has ended, at nearly full speed.
"""

import ast
from collections.abc import Callable
from dataclasses import dataclass, field

from webapp.programs.python.expressions import Expressions
from webapp.programs.python.syntax import (
    CALL,
    FUNCTIONS,
    IS_ON,
    at,
    changed,
    hook,
    name,
    names_bound_by,
    own_nodes,
)
from webapp.programs.record import MAIN

Definition = ast.FunctionDef | ast.AsyncFunctionDef
Declare = Callable[[Definition, list[str], bool], int]
"""Gives a number to a function, from its node, its parameters, and whether it is a generator."""

_SIMPLE = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.Return, ast.Delete)
_JUMPS = (ast.Raise, ast.Assert, ast.Break, ast.Continue, ast.Pass)
_BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")


@dataclass
class Scope:
    number: int
    is_traced: bool
    outer: "Scope | None" = None
    bound: set[str] = field(default_factory=set)
    owners: dict[str, int] = field(default_factory=dict)
    """For each global or nonlocal name, the function that owns it."""

    def owner_of(self, variable: str) -> int:
        is_here = variable in self.bound and variable not in self.owners
        return self.number if is_here or not self.outer else self.outer.owner_of(variable)


class Statements:
    def __init__(self, expressions: Expressions, offset: int, declare: Declare) -> None:
        self._expressions, self._offset, self._declare = expressions, offset, declare

    def module(self, tree: ast.Module, is_main: bool) -> ast.Module:
        body = self._block(tree.body, Scope(MAIN, is_main))
        return ast.fix_missing_locations(changed(tree, body=body))

    def _block(self, statements: list[ast.stmt], scope: Scope) -> list[ast.stmt]:
        return [at(old, new) for old in statements for new in self._statement(old, scope)]

    def _statement(self, node: ast.stmt, scope: Scope) -> list[ast.stmt]:
        if isinstance(node, FUNCTIONS):
            return [self._function(node, scope)]
        if isinstance(node, ast.ClassDef):
            return [self._with_blocks(node, Scope(scope.number, False, scope))]
        if not scope.is_traced or _is_text(node):
            return [self._with_blocks(node, scope)]
        if isinstance(node, _SIMPLE):
            return [ast.If(name(IS_ON), self._simple(node, scope), [node])]
        if isinstance(node, _JUMPS):
            return [_if_on([self._line(node)]), node]
        return [self._compound(self._with_blocks(node, scope), scope)]

    def _with_blocks(self, node: ast.stmt, scope: Scope) -> ast.stmt:
        blocks = {field: getattr(node, field) for field in _BLOCKS if hasattr(node, field)}
        return changed(node, **{field: self._block(one, scope) for field, one in blocks.items()})

    def _compound(self, node: ast.stmt, scope: Scope) -> ast.stmt:
        """Its blocks have their hooks already. Its first line gets them here."""
        match node:
            case ast.If(test) | ast.While(test):
                node.test = self._head(node, test)
            case ast.For(target, items) | ast.AsyncFor(target, items):
                node.iter = self._head(node, items, _does_work(items))
                notes = self._notes(names_bound_by(target), scope)
                node.body.insert(0, _if_on([self._line(node), *notes]))
            case ast.With(parts):
                first = changed(parts[0], context_expr=self._head(node, parts[0].context_expr))
                node.items = [first, *parts[1:]]
            case ast.Match(subject):
                node.subject = self._head(node, subject)
        return node

    def _head(self, node: ast.stmt, value: ast.expr, is_a_step: bool = True) -> ast.expr:
        watched = self._expressions.of(value)
        if is_a_step:
            watched = ast.BoolOp(ast.Or(), [self._line(node), watched])
        return at(value, ast.IfExp(name(IS_ON), watched, value))

    def _simple(self, node: ast.stmt, scope: Scope) -> list[ast.stmt]:
        line = ast.Expr(self._line(node))
        if isinstance(node, ast.Return):
            result = hook(".gives", node.value and self._expressions.of(node.value))
            return [line, changed(node, value=result)]
        self._expressions.written = []
        watched = self._expressions.watched(node)
        assert isinstance(watched, ast.stmt)
        after = [hook("wrote", site) for site in self._expressions.written]
        match node:
            case ast.AnnAssign(target, annotation, value):
                watched = changed(watched, annotation=annotation)
                after += self._notes(names_bound_by(target) if value else [], scope)
            case ast.Assign(targets):
                after += self._notes(names_bound_by(ast.Tuple(targets)), scope)
            case ast.AugAssign(target):
                after += self._notes(names_bound_by(target), scope, ".update")
            case ast.Delete(targets):
                after += [hook(".forget", one) for one in names_bound_by(ast.Tuple(targets))]
        if names := _names_that_may_change(node):
            calls = sum(isinstance(inner, ast.Call) for inner in own_nodes(node))
            is_one_call = calls == 1 and isinstance(node, ast.Expr)
            after.append(hook(".refresh_unless_returned" if is_one_call else ".refresh", names))
        return [line, watched, *map(ast.Expr, after)]

    def _notes(self, variables: list[str], scope: Scope, method: str = ".note") -> list[ast.Call]:
        return [
            hook("share", scope.owners[one], one, name(one))
            if one in scope.owners
            else hook(method, one, name(one))
            for one in variables
            if one != "_"
        ]

    def _line(self, node: ast.stmt) -> ast.Call:
        return hook(".line", self._offset + node.lineno)

    def _function(self, node: Definition, outer: Scope) -> ast.stmt:
        given, inside = node.args, list(own_nodes(node))
        every = [*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg]
        parameters = [one.arg for one in every if one and one.arg not in ("self", "cls")]
        is_generator = any(isinstance(one, ast.Yield | ast.YieldFrom) for one in inside)
        number = self._declare(node, parameters, is_generator)
        scope = Scope(number, isinstance(node, ast.FunctionDef), outer, set(parameters))
        for one in inside:
            if isinstance(one, ast.Name) and isinstance(one.ctx, ast.Store):
                scope.bound.add(one.id)
            elif isinstance(one, ast.Global):
                scope.owners |= dict.fromkeys(one.names, MAIN)
            elif isinstance(one, ast.Nonlocal):
                scope.owners |= {shared: outer.owner_of(shared) for shared in one.names}

        docstring = node.body[:1] if _is_text(node.body[0]) else []
        entry = hook("enter", number, *map(name, parameters))
        body = [*self._block(node.body[len(docstring) :], scope), _if_on([hook(".gives", None)])]
        whole = ast.Try(body, [], [], [ast.Expr(hook(".leave"))])
        return changed(
            node, body=[*docstring, ast.Assign([ast.Name(CALL, ast.Store())], entry), whole]
        )


def _if_on(hooks: list[ast.Call]) -> ast.stmt:
    return ast.If(name(IS_ON), [ast.Expr(one) for one in hooks], [])


def _is_text(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _does_work(items: ast.expr) -> bool:
    """Whether a loop needs a step of its own before its first round."""
    is_range = isinstance(items, ast.Call) and ast.unparse(items.func) == "range"
    parts = own_nodes(items) if is_range else ast.walk(items)
    return any(isinstance(part, ast.Call | ast.Subscript) for part in parts)


def _names_that_may_change(node: ast.stmt) -> tuple[str, ...]:
    """Those that are passed to a call, or that begin a method's name or a target."""
    parts: list[ast.expr] = []
    for inner in own_nodes(node):
        if isinstance(inner, ast.Call):
            parts += [*inner.args, *([inner.func] if isinstance(inner.func, ast.Attribute) else [])]
        elif isinstance(inner, ast.Subscript | ast.Attribute) and type(inner.ctx) is not ast.Load:
            parts.append(inner)
    names = set()
    for part in parts:
        while isinstance(part, ast.Subscript | ast.Attribute):
            part = part.value
        if isinstance(part, ast.Name):
            names.add(part.id)
    return tuple(sorted(names))
