"""Our own exercises: their answers against references, their starters, and their mutants."""

import ast
import copy
import io
import sys
from contextlib import redirect_stdout
from unittest.mock import patch

import pytest

from tests.class_of_solvers import ASTAR, COUNTER
from tests.exercise_answers import ANSWERS
from tests.forking import run_forked
from tests.grading_support import SHIPPED, first_failures
from tests.python.programs import needs_java
from tests.solvers import CLASSIC
from webapp.programs.checking.checker import Checker
from webapp.programs.checking.exercise import Exercise
from webapp.programs.plain import from_plain

MODELS = {name: answer.model for name, answer in ANSWERS.items()}
MODELS |= dict.fromkeys(["base-case", "mend", "backtracker"], CLASSIC)
MODELS |= {"every-path": COUNTER, "shortest": ASTAR}
MISTAKES = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.Eq],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.FloorDiv: [ast.Div, ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}


def in_language(lines, language):
    return "\n".join(line if isinstance(line, str) else line[language] for line in lines)


def plain_run(function, given, fields):
    """Return what the exercise compares, in a form in which == is all that is needed."""
    args = [] if isinstance(given, str) else copy.deepcopy(given)
    typed = io.StringIO(given if isinstance(given, str) else "")
    with redirect_stdout(io.StringIO()) as printed, patch.object(sys, "stdin", typed):
        returned = function(*args)
    if "order" in fields:
        returned = sorted(map(sorted if fields["order"] == "any-deep" else str, returned))
    if type(returned) is float:
        returned = round(returned, 7)
    results = {"returns": returned, "after": args, "prints": printed.getvalue()}
    return {name: results[name] for name in results if name in fields["cases"][0]}


def test_there_are_thirty_each_with_its_words_in_both_languages():
    assert (len(SHIPPED), SHIPPED.keys()) == (30, MODELS.keys())
    for one in SHIPPED.values():
        for words in (one["title"], one["task"], one["hint"]):
            assert (words["en"].strip() != "", words["zh"].isascii()) == (True, False)


@pytest.mark.parametrize("name", ANSWERS)
def test_the_expected_results_are_those_of_a_reference(name):
    fields = {key: value for key, value in SHIPPED[name].items() if key != "order"}
    for case in fields["cases"]:
        given = case["input"] if "input" in case else from_plain(case["args"])
        for kind, value in plain_run(ANSWERS[name].reference, given, fields).items():
            expected = from_plain(case[kind])
            assert value == (pytest.approx(expected, abs=1e-7) if name == "power" else expected)


@needs_java
@pytest.mark.parametrize("name", SHIPPED)
def test_it_can_be_passed_but_not_by_a_starter(name):
    fields = SHIPPED[name]
    starters = {language: in_language(fields["starter"], language) for language in ("en", "zh")}
    starters["it.java"] = f"import java.util.*;\nclass A {{{in_language(fields['java'], 'zh')}}}"
    failures = first_failures({"model": MODELS[name], **starters}, fields)
    assert failures.pop("model") is None
    assert not set(failures.values()) & {None, "syntax", "no-solve", "no-main", "unreadable"}


def replacements_for(node):
    if type(node) in MISTAKES:
        return [kind() for kind in MISTAKES[type(node)]]
    if isinstance(node, ast.Constant) and type(node.value) in (int, float):
        return [ast.Constant(node.value + 1), ast.Constant(node.value - 1)]
    if isinstance(node, ast.Constant) and type(node.value) is bool:
        return [ast.Constant(not node.value)]
    if isinstance(node, ast.Return) and node.value:
        return [ast.Expr(node.value)]
    return [ast.Pass()] if isinstance(node, ast.If | ast.Expr | ast.Assign) else []


def mutants_of(source):
    """Yield the source with one mistake: an operator, a number, a return or a missing line."""
    tree = ast.parse(source)
    for parent in list(ast.walk(tree)):
        for field, value in ast.iter_fields(parent):
            children = value if isinstance(value, list) else [value]
            for index, child in enumerate(children):
                for other in replacements_for(child):
                    changed = [*children[:index], other, *children[index + 1 :]]
                    setattr(parent, field, changed if isinstance(value, list) else other)
                    yield ast.unparse(tree)
                    setattr(parent, field, value)


def is_right_in_plain_runs(source, name):
    fields, answer, code = SHIPPED[name], ANSWERS[name], compile(source, "mutant", "exec")

    def mutant(*args):
        exec(code, names := {})
        return names[fields["function"]](*args) if "function" in fields else None

    return all(
        plain_run(mutant, given, fields) == plain_run(answer.reference, given, fields)
        for given in answer.inputs
    )


@pytest.mark.parametrize("name", ANSWERS)
def test_a_mutant_passes_only_if_it_is_right_on_many_other_inputs_too(name):
    exercise, mutants = Exercise.from_json(SHIPPED[name]), set(mutants_of(MODELS[name]))

    def passes(source):
        job = exercise.job_for("/nowhere/mutant.py", source)
        outcomes = Checker(exercise, job, lambda job: run_forked(job, b"")).outcomes(
            exercise.cases()
        )
        return all(outcome.is_right for outcome in outcomes)

    survivors = list(filter(passes, mutants))
    assert len(mutants) - len(survivors) >= 5
    assert [one for one in survivors if not is_right_in_plain_runs(one, name)] == []
