"""Help a teacher to write cases: run the model answer on some calls, and suggest more."""

import ast
import json
import re
from collections.abc import Iterator
from dataclasses import replace

from webapp.core.errors import InputError, quote, refusal
from webapp.core.json_text import Json
from webapp.core.limits import LIMITS
from webapp.core.messages import Message
from webapp.programs.checking.calls import CallCase, results_as_written
from webapp.programs.checking.checker import Checker
from webapp.programs.checking.comparing import Comparison
from webapp.programs.checking.exercise import Exercise, function_in, name_of
from webapp.programs.checking.trials import Run
from webapp.programs.findings import FINISHED
from webapp.programs.job import Ending, Job
from webapp.programs.plain import Plain, Value, as_plain, from_plain, written
from webapp.programs.python.source import tree_of

_MOST_SUGGESTED = 12
_STEPS_FOR_A_SUGGESTION = 50_000


def work_out(model: Job, typed: str, run: Run) -> Json:
    """Return the model's results for each call that was typed, and for some suggested ones."""
    function = function_in({"function": model.function})
    job = replace(model, keeps_output=True, keeps_inner_calls=True, counts_self_calls=True)
    checker = Checker(Exercise(function, None), job, run)
    given = _cases(function, calls_in(typed, function) if function else inputs_in(typed))
    if not 0 < len(given) <= LIMITS.exercise_cases:
        raise refusal(
            "bad_option",
            "give from 1 to {limit} calls, one on each line",
            limit=LIMITS.exercise_cases,
        )
    endings = checker.trials.endings([case.task for case in given])
    for case, ending in zip(given, endings, strict=True):
        if fault := _why_unusable(checker, case, ending):
            raise refusal(
                "bad_option",
                "the model answer fails on {case}. {fault}",
                case=case.name,
                fault=fault,
            )

    known = [case.fields for case in given]
    inner = [{"args": call["args"]} for one in endings for call in one.inner_calls if call["args"]]
    edges = [fields for case in given[:3] for fields in _edges_of(case.fields)]
    new = [one for one in _cases(function, [*inner, *edges]) if one.fields not in known]
    new = sorted(new, key=lambda case: case.size)[: 3 * _MOST_SUGGESTED]
    tasks = [replace(case.task, steps=_STEPS_FOR_A_SUGGESTION) for case in new]
    tried = zip(new, checker.trials.endings(tasks, are_spare=True), strict=True)
    suggested = [pair for pair in tried if not _why_unusable(checker, *pair)][:_MOST_SUGGESTED]
    return {
        "given": [_row(*pair) for pair in zip(given, endings, strict=True)],
        "suggested": [_row(*pair) for pair in suggested],
        "starter": _starter(model),
        "isRecursive": any(ending.self_calls for ending in endings),
    }


def calls_in(typed: str, function: str) -> list[Json]:
    """Read calls such as `digits(12)`. The arguments alone are enough too."""
    try:
        statements = ast.parse(re.sub(r"(?m)^[ \t\xa0]+", "", typed)).body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise _not_a_call(typed, getattr(error, "lineno", None) or 1, function) from None
    calls = []
    for statement in statements:
        match statement:
            case ast.Expr(ast.Call(ast.Name(name), arguments, [])) if name == function:
                pass
            case ast.Expr(ast.Tuple(arguments)):
                pass
            case ast.Expr(value):
                arguments = [value]
            case _:
                raise _not_a_call(typed, statement.lineno, function)
        try:
            args = [as_plain(ast.literal_eval(one)) for one in arguments]
        except (ValueError, TypeError):
            raise _not_a_call(typed, statement.lineno, function) from None
        if _has_unknown(args):
            raise _not_a_call(typed, statement.lineno, function)
        calls.append({"args": args})
    return calls


def _not_a_call(typed: str, line: int, function: str) -> InputError:
    return refusal(
        "bad_option",
        "line {line} of the calls, {text}, must be a call of {function} with plain values, such "
        "as numbers, strings and lists",
        line=line,
        text=quote("".join(typed.splitlines()[line - 1 : line])),
        function=function,
    )


def inputs_in(typed: str) -> list[Json]:
    """A line of three dashes parts one input from the next."""
    inputs = (one.strip("\n") for one in re.split(r"(?m)^-{3,}[ \t]*$", typed))
    return [{"input": f"{one}\n"} for one in inputs if one.strip()] or [{"input": ""}]


def _cases(function: str, listed: list[Json]) -> list[CallCase]:
    unique = {json.dumps(fields): fields for fields in listed if not _has_unknown(fields)}
    return [
        CallCase(name=name_of(function, fields), fields=fields, comparison=Comparison())
        for fields in unique.values()
    ]


def _has_unknown(value: Plain) -> bool:
    return '{"$unknown": ' in json.dumps(value)


def _why_unusable(checker: Checker, case: CallCase, ending: Ending) -> Message | None:
    if ending.kind not in FINISHED:
        return checker.judge_endings([case], [ending])[0].words
    if _has_unknown(ending.returned):
        return Message(
            "It returns {value}, which cannot be compared. Return numbers, strings, lists, sets "
            "or dictionaries.",
            value=written(ending.returned),
        )
    if len(ending.printed[0].encode()) > LIMITS.case_output_bytes:
        return Message("It prints more than {limit:,} bytes.", limit=LIMITS.case_output_bytes)
    return None


def _edges_of(fields: Json) -> Iterator[Json]:
    if "input" in fields:
        if fields["input"].strip().isdecimal():
            yield from ({"input": f"{number}\n"} for number in range(3))
        return
    args = from_plain(fields["args"])
    for index, value in enumerate(args):
        for smaller in _smaller_than(value):
            yield {"args": as_plain([*args[:index], smaller, *args[index + 1 :]])}


def _smaller_than(value: Value) -> list[Value]:
    if type(value) in (int, float):
        return [type(value)(number) for number in range(3)]
    if type(value) in (str, list, tuple):
        return [value[:0], value[:1], value[:2], value[:1] * 2]
    return []


def _row(case: CallCase, ending: Ending) -> Json:
    """`results` has all that the case could expect, and `texts` has the same for people."""
    results = {"returns": ending.returned, "after": ending.after, "prints": ending.printed[0]}
    texts = results_as_written(results, case.task.args)
    has = {
        "returns": ending.returned is not None,
        "after": ending.after != case.task.args,
        "prints": bool(ending.printed[0].strip()),
    }
    name = case.name.as_json()
    return {"name": name, "fields": case.fields, "results": results, "texts": texts, "has": has}


def _starter(model: Job) -> str:
    """Return the first line of the function, with only the parameters that have no default."""
    for node in tree_of(model.source).body:
        if isinstance(node, ast.FunctionDef) and node.name == model.function:
            names = [one.arg for one in node.args.args]
            needed = names[: len(names) - len(node.args.defaults)]
            return f"def {node.name}({', '.join(needed)}):\n    pass\n"
    return ""
