"""Put the hooks of `accesses.py` into an expression."""

import ast

from webapp.programs.python.accesses import CHANGING_METHODS, Site
from webapp.programs.python.syntax import (
    INNER_SCOPES,
    at,
    changed,
    hook,
    is_literal,
    with_children,
)

_LONGEST_NAME = 30


class Expressions:
    def __init__(self, sites: list[Site], offset: int) -> None:
        self._sites, self._offset = sites, offset
        self._inner_depth = 0
        self.written: list[int] = []
        """The sites that the statement in hand writes to."""

    def watched(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.Subscript) and (rewritten := self._subscript(node)):
            return at(node, rewritten)
        if isinstance(node, ast.Call) and (called := self._changing_call(node)):
            return at(node, called)
        self._inner_depth += (is_scope := isinstance(node, INNER_SCOPES))
        copy = with_children(node, self.watched)
        self._inner_depth -= is_scope
        return copy if self._inner_depth else at(node, _with_call_hooks(copy))

    def of(self, node: ast.expr) -> ast.expr:
        watched = self.watched(node)
        assert isinstance(watched, ast.expr)
        return watched

    def _subscript(self, node: ast.Subscript) -> ast.expr | None:
        if isinstance(node.ctx, ast.Load):
            if not _is_one_item(node):
                return None
            number, holder = self._holder(node.value, node)
            return _item(hook("read", number, holder, self.of(node.slice)))
        if self._inner_depth:
            return None
        number, holder = self._holder(node.value, node)
        self.written.append(number)
        index = self.of(node.slice)
        if isinstance(node.ctx, ast.Store) and _is_one_item(node):
            index = hook("key", number, index)
        return changed(node, value=hook("hold", number, holder), slice=index)

    def _changing_call(self, node: ast.Call) -> ast.expr | None:
        method = node.func
        if not isinstance(method, ast.Attribute) or method.attr not in CHANGING_METHODS:
            return None
        number, holder = self._holder(method.value, node)
        self._sites[number].method = method.attr
        arguments = [self.of(one) for one in node.args]
        if len(arguments) == 1 and not isinstance(arguments[0], ast.Starred):
            arguments = [hook("key", number, arguments[0])]
        held = changed(method, value=hook("hold", number, holder))
        keywords = [self.watched(one) for one in node.keywords]
        return hook("called", number, changed(node, func=held, args=arguments, keywords=keywords))

    def _holder(self, holder: ast.expr, user: ast.expr) -> tuple[int, ast.expr]:
        """A new site for `user`, and the expression that gives its container."""
        if not (isinstance(holder, ast.Subscript) and _is_one_item(holder)):
            return self._site(holder, user), self.of(holder)
        outer = self._site(holder.value, holder)
        row = _item(hook("row", outer, self.of(holder.value), self.of(holder.slice)))
        return self._site(holder, user, self._sites[outer]), at(holder, row)

    def _site(self, holder: ast.expr, user: ast.expr, outer: Site | None = None) -> int:
        is_spelt_out = isinstance(user, ast.Subscript) and is_literal(user.slice)
        name = ast.unparse(holder)
        name = name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"
        self._sites.append(Site(self._offset + user.lineno, name, outer, is_spelt_out))
        return len(self._sites) - 1


def _is_one_item(node: ast.Subscript) -> bool:
    parts = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
    return not any(isinstance(part, ast.Slice | ast.Starred) for part in parts)


def _item(pair: ast.expr) -> ast.expr:
    """`operator.getitem` is written in C, so an error in it has no frame of ours."""
    return hook("getitem", ast.Starred(pair, ast.Load()))


def _with_call_hooks(node: ast.AST) -> ast.AST:
    match node:
        case ast.NamedExpr(target, value):
            return changed(node, value=hook(".note", target.id, value))
        case ast.Yield(value):
            return changed(node, value=hook(".yields", value))
        case ast.YieldFrom(value):
            return hook(".delegate", False, changed(node, value=hook(".delegate", True, value)))
    return node
