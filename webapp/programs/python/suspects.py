"""Lines of a solver that are mistakes by their very form. A verdict names one only if it ran."""

import ast
from collections.abc import Iterator

from webapp.core.messages import Message
from webapp.programs.findings import OWN_TEST, Finding
from webapp.programs.python.source import tree_of
from webapp.programs.python.syntax import own_nodes


def suspects_in(source: str) -> list[Finding]:
    tree = tree_of(source)
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    tests = [node.test for node in ast.walk(tree) if isinstance(node, ast.If | ast.While)]
    return [
        *(found for test in tests for found in _always_true(test)),
        *_silent_helpers(functions, tests),
        *(found for function in functions for found in _early_returns(function)),
        *_own_test(tree),
    ]


def _own_test(tree: ast.Module) -> Iterator[Finding]:
    """The first line after `solve` that calls a function of the file while the file loads."""
    defined: set[str | None] = set()
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            defined.add(statement.name)
        elif isinstance(statement, ast.If) and "__name__" in ast.dump(statement.test):
            continue
        elif "solve" in defined and defined & set(map(_called, ast.walk(statement))):
            words = Message(
                "It finds the path only without the lines from here on. They run first, and "
                "may leave old values in a variable outside solve. Make that variable anew "
                "inside solve."
            )
            yield Finding(OWN_TEST, words, statement.lineno)
            return


def _always_true(test: ast.expr) -> Iterator[Finding]:
    match test:
        case ast.BoolOp(ast.Or(), [_, *others]):
            for other in others:
                if isinstance(other, ast.Constant) and other.value:
                    words = Message(
                        "This test is always true, because {value} alone counts as true. "
                        "Compare on both sides of the or.",
                        value=ast.unparse(other),
                    )
                    yield Finding("missed", words, test.lineno)
    match test:
        case ast.BoolOp(
            ast.Or(),
            [
                ast.Compare(left, [ast.NotEq()], [ast.Constant(one)]),
                ast.Compare(same, [ast.NotEq()], [ast.Constant(another)]),
            ],
        ) if ast.dump(left) == ast.dump(same) and one != another:
            words = Message("This test is always true: no value equals both. Use and, not or.")
            yield Finding("missed", words, test.lineno)


def _called(node: ast.AST) -> str | None:
    if not isinstance(node, ast.Call):
        return None
    return getattr(node.func, "id", None) or getattr(node.func, "attr", None)


def _silent_helpers(functions: list[ast.FunctionDef], tests: list[ast.expr]) -> Iterator[Finding]:
    asked = {_called(node) for test in tests for node in ast.walk(test)}
    for function in functions:
        inside = list(own_nodes(function))
        answers = any(isinstance(one, ast.Return | ast.Yield) and one.value for one in inside)
        if function.name in asked and not answers and function.name not in map(_called, inside):
            words = Message(
                "{name} is used in a test, but it always returns None. Is a return missing?",
                name=function.name,
            )
            yield Finding("no-return", words, function.body[-1].lineno)


def _early_returns(function: ast.FunctionDef) -> Iterator[Finding]:
    for loop in own_nodes(function):
        inside = list(own_nodes(loop)) if isinstance(loop, ast.For) else []
        if not isinstance(loop, ast.For) or function.name not in map(_called, inside):
            continue
        last = loop.body[-1]
        ends = [last, *last.orelse[-1:]] if isinstance(last, ast.If) else [last]
        for node in inside:
            if not isinstance(node, ast.Return) or node.value is None or node in loop.orelse:
                continue
            says_no = isinstance(node.value, ast.Constant) and node.value.value is False
            if _called(node.value) == function.name or (says_no and node in ends):
                words = Message(
                    "This return leaves the loop even when the direction fails, so the other "
                    "directions are never tried. Return here only if the call succeeds."
                )
                yield Finding("missed", words, node.lineno)
