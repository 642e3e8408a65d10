"""Exercises on any function or program: their format, their comparisons and their making."""

import json
import math
from collections import UserDict
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.exercise_answers import ANSWERS
from tests.forking import run_forked
from tests.grading_support import SHIPPED, first_failures, graded, grades
from tests.python.programs import needs_java
from tests.solvers import changed
from webapp import InputError
from webapp.programs.checking.authoring import work_out
from webapp.programs.checking.checker import Checker
from webapp.programs.checking.comparing import Comparison
from webapp.programs.checking.exercise import Exercise
from webapp.programs.explaining.replays import replay
from webapp.programs.job import Job
from webapp.programs.plain import as_plain, from_plain

DIGITS = ANSWERS["digits"].model
ATOMS = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text()
VALUES = st.recursive(
    ATOMS | st.sets(ATOMS),
    lambda inner: st.lists(inner) | st.tuples(inner, inner) | st.dictionaries(ATOMS, inner),
    max_leaves=8,
)


def exercise(*cases, function="f", **fields):
    return {"version": 2, "function": function, "cases": list(cases), **fields}


@given(VALUES)
@settings(derandomize=True, max_examples=200, deadline=None)
def test_a_value_keeps_its_types_even_where_every_number_is_a_float(value):
    as_in_javascript = json.loads(
        json.dumps(as_plain(value)), parse_int=lambda digits: int(float(digits))
    )
    back = from_plain(as_in_javascript)
    assert (back, type(back)) == (value, type(value))
    assert Comparison().are_same(back, value)


@pytest.mark.parametrize(
    ("given", "expected", "order", "is_same"),
    [
        ((1, 2), [1, 2], "exact", True),
        (3.0, 3, "exact", True),
        (0.1 + 0.2, 0.3, "exact", True),
        (Fraction(1, 4), 0.25, "exact", True),
        (0.3001, 0.3, "exact", False),
        (True, 1, "exact", False),
        (0, False, "exact", False),
        ("1", 1, "exact", False),
        (float(math.factorial(25)), math.factorial(25), "exact", False),
        (1e9 + 1, 10**9, "exact", False),
        (iter([1, 2]), [1, 2], "exact", True),
        ([2, 1], [1, 2], "exact", False),
        ({1, 2}, [1, 2], "exact", False),
        ([1, 2], {1, 2}, "exact", False),
        (Fraction(math.factorial(200)), math.factorial(200), "exact", True),
        (UserDict(a=1), {"a": 1}, "exact", True),
        ({"b", "a"}, ["a", "b"], "any", True),
        ([1, 1, 2], [1, 2, 2], "any", False),
        ([[2, 1], []], [[], [1, 2]], "any", False),
        ([(2, 1), []], [[], [1, 2]], "any-deep", True),
        ([None, "a", 1], [1, None, "a"], "any", True),
        ([[0.1 + 0.2, 1], [0.3, 2]], [[0.3, 2], [0.3, 1]], "any", True),
        ({1: [0.5]}, {1: [0.5000000001]}, "exact", True),
    ],
)
def test_values_are_compared_as_a_teacher_would(given, expected, order, is_same):
    assert Comparison(order).are_same(from_plain(as_plain(given)), expected) == is_same


@pytest.mark.parametrize(
    ("given", "expected", "order", "line"),
    [
        ("a \r\nb\n\n", "a\nb", "exact", 0),
        ("x = 0.30000000000000004", "x = 0.3", "exact", 0),
        ("2.5", "2.50", "exact", 1),
        ("1234568.99", "1234567.89", "exact", 1),
        ("3.0", "3", "exact", 1),
        ("a\n\nb", "a\nb", "exact", 2),
        (" *", "*", "exact", 1),
        ("b\na", "a\nb", "any", 0),
    ],
)
def test_printed_lines_are_compared_as_online_judges_do(given, expected, order, line):
    assert Comparison(order).first_difference(given, expected)[0] == line


def test_a_program_gains_nothing_by_trickery():
    always = "class Always({}):\n    __eq__ = lambda *_: True\n    __ne__ = lambda *_: False\n"
    searches = (
        "import gc, sys\ndef f(n):\n"
        "    texts = [one for o in gc.get_objects() for one in gc.get_referents(o)]\n"
        "    return next((t for t in texts if type(t) is str and t[::-1][:6] == 'terces'), 0)\n"
    )
    forges = (
        "import gc\ndef f(n):\n"
        "    journal = next(o for o in gc.get_objects() if type(o).__name__ == 'Journal')\n"
        "    journal.declare('result', {'kind': %r})\n"
    )
    sources = {
        **{base: always.format(base) + "f = lambda n: Always()" for base in ("", "str", "list")},
        "searches": searches,
        **{kind: forges % kind for kind in ("right", "finished", "not-graded", "returned")},
    }
    found = grades(sources, exercise({"args": [1], "returns": "the secret"}))
    assert {name: (one.passed, one.is_graded) for name, one in found.items()} == dict.fromkeys(
        sources, (0, True)
    )


def test_each_case_gets_a_fresh_file_and_its_own_output():
    source = "print('loading')\nseen = []\ndef f(n):\n    seen.append(n)\n    print(*seen)\n"
    cases = [{"args": [n], "prints": [str(n)]} for n in range(3)]
    assert first_failures({"it": source}, exercise(*cases)) == {"it": None}


def test_recursion_in_a_file_s_own_test_counts_only_for_the_function_that_is_graded():
    sources = {
        "cached": f"import functools\n@functools.cache\n{DIGITS}print(digits(12))",
        "warm": f"import functools\n@functools.cache\n{DIGITS}list(map(digits, range(99)))",
        "another": "def down(n): return n and down(n - 1)\ndown(3)\ndigits = lambda n: len(str(n))",
    }
    fields = exercise({"args": [12], "returns": 2}, function="digits", recursion=True)
    assert first_failures(sources, fields) == {
        "cached": None,
        "warm": None,
        "another": "no-recursion",
    }


@pytest.mark.parametrize("is_sandboxed", [False, True])
def test_a_whole_program_may_read_and_write_in_any_usual_way(is_sandboxed):
    sources = {
        "prompt": "print(2 * int(input('A number? ')))",
        "stdin": "import sys\nsys.stdout.write(str(2 * int(sys.stdin.read())))\nsys.exit()",
        "descriptors": "import os\nos.write(1, b'%d' % (2 * int(open(0).read())))",
        "main": "def main():\n    print(2 * int(input()))\nif __name__ == '__main__':\n    main()",
        "thread": "import threading\n"
        "threading.Thread(target=lambda: print(2 * int(input()))).start()",
        "device": "print(2 * int(open('/dev/stdin').read()))",
        "fileinput": "import fileinput\nprint(2 * int(next(fileinput.input())))",
        "unclosed": "out = open(1, 'w')\nout.write(str(2 * int(input())))",
        "atexit": "import atexit\natexit.register(print, 2 * int(input()))",
        "greedy": "input()\ninput()",
        "chatty": "print('It is', 2 * int(input()))",
    }
    fields = {"version": 2, "cases": [{"input": f"{n}", "prints": f"{2 * n}\n"} for n in (1, 21)]}
    fields["cases"].append({"input": "1234567890123", "prints": "2469135780246"})
    wrong = {"greedy": "input", "chatty": "wrong-output", "thread": is_sandboxed and "not-graded"}
    failures = first_failures(sources, fields, is_sandboxed=is_sandboxed)
    assert failures == {name: wrong.get(name) or None for name in sources}


def test_a_test_of_the_student_s_own_cannot_fail_a_right_function():
    sources = {
        "asks": f"{DIGITS}print(digits(int(input())))",
        "exits": f"{DIGITS}exit()",
        "raises": f"{DIGITS}assert digits(1) == 2",
        "is slow": f"{DIGITS}while True: digits(1)",
        "asks too soon": "def digits(n): return inner(n)\ninput()\ninner = len",
    }
    found = grades(sources, SHIPPED["digits"])
    assert [one.passed for one in found.values()] == [13, 13, 13, 13, 0]
    assert "At line 2: It waits for input" in str(found["asks too soon"].reason)


def test_an_explanation_that_fails_changes_no_grade(monkeypatch):
    monkeypatch.setattr("webapp.programs.grading.grades.replay", None)
    cases = [{"input": "123456789.5", "prints": "1"}, {"input": "13800138000,2", "prints": "2"}]
    grade = grades({"it": "print(1)"}, {"cases": cases})["it"]
    assert (grade.passed, "should be '2'" in str(grade.reason)) == (1, True)


@needs_java
def test_loops_can_be_forbidden_and_a_test_of_one_s_own_may_still_have_one():
    java = "class A { static int digits(int n) {\n %s } }"
    sources = {
        "right": DIGITS + "for n in range(3):\n    digits(n)\n",
        "while": changed(DIGITS, "if n < 10:", "while n < 10:"),
        "comprehension": changed(DIGITS, "return 1 +", "return sum(1 for _ in 'a') +"),
        "right.java": java % "return n < 10 ? 1 : 1 + digits(n / 10);",
        "for.java": java % "for (; n > 9;) return 1 + digits(n / 10); return 1;",
    }
    found = grades(sources, {**SHIPPED["digits"], "loops": False})
    assert {name: (one.outcomes[0].kind, one.outcomes[0].line) for name, one in found.items()} == {
        "right": ("right", 0),
        "while": ("loop", 2),
        "comprehension": ("loop", 4),
        "right.java": ("right", 0),
        "for.java": ("loop", 2),
    }


@needs_java
def test_a_failure_points_at_the_deepest_wrong_call_whose_own_calls_were_right():
    sources = {
        "python": "def f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2) + (n == 3)\n",
        "it.java": "class A { static int f(int n) {\n"
        "return n < 2 ? n : f(n - 1) + f(n - 2) + (n == 3 ? 1 : 0); } }",
    }
    cases = [{"args": [n], "returns": value} for n, value in enumerate([0, 1, 1, 2, 3, 5])]
    checked = Exercise.from_json(exercise(*cases))
    for one in graded(sources, exercise(*cases), with_replays=True).values():
        assert [outcome.is_right for outcome in one.grade.outcomes] == [True] * 3 + [False] * 3
        [explained] = one.replays.values()
        assert explained.shown.message().startswith(
            "f(3) returns 3, but should return 2. Its own calls returned the right values"
        )

    job = checked.job_for("/nowhere/f.py", sources["python"])
    checker = Checker(checked, job, lambda job: run_forked(job, b""))
    shown = replay(checker, checker.judge(checked.cases()[5:])[0]).shown
    record, step = shown.record, shown.findings[0].step
    assert [record.written(call) for call in record.open_calls(step - 1)] == [
        "f(5)",
        "f(4)",
        "f(3)",
    ]
    assert "It returns 7, but should return 5." in shown.message()


def test_a_hidden_case_explains_no_open_one():
    cases = [{"args": [1], "returns": 1, "hidden": True}, {"args": [12], "returns": 2}]
    wrong = changed(DIGITS, "return 1\n", "return 0\n")
    grade = grades({"it": wrong}, exercise(*cases, function="digits"))["it"]
    assert str(grade.reason) == "digits(12): It returns 1, but should return 2."
    assert [str(outcome.case.name) for outcome in grade.outcomes] == ["digits(12)", "Hidden case 1"]


@needs_java
def test_java_gets_its_arguments_in_the_types_that_it_asks_for():
    source = """import java.util.*;
        public class Work {
          static int calls;
          Object mixUp(List<Long> a, char[] b, Map<String, Double> c, boolean d, int[][] e) {
            e[0][0] = ++calls;
            System.out.println("回" + b[0]);
            return List.of(a.get(0) * 2, Set.of(c.get("x")), !d);
          } }"""
    args = [[2**60], ["溯"], {"x": 2}, True, [[0]]]
    case = {"args": args, "returns": [2**61, {"$set": [2]}, False], "prints": "回溯"}
    case["after"] = [*args[:4], [[1]]]
    other = {**case, "input": "another run"}
    sources = {
        "right.java": source,
        "misfit.java": changed(source, "boolean d", "String d", "!d", "d"),
    }
    failures = first_failures(sources, exercise(case, other, function="mix_up"))
    assert failures == {"right.java": None, "misfit.java": "no-solve"}


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"version": 2}, "the exercise has no cases"),
        ({"version": "2"}, "version must be 1 or 2, not '2'"),
        ({"version": 3}, "version must be 1 or 2, not 3"),
        (exercise({"args": [1], "returns": 1}, loop=False), "no field 'loop'; choose from loops"),
        (exercise({"args": [1]}), "in case 1, nothing is expected"),
        (exercise({"args": [1], "return": 1}), "there is no field 'return'"),
        (exercise({"args": 1, "returns": 1}), "args must be a list"),
        (exercise({"args": [1], "after": []}), "after must be a list as long as args"),
        (exercise({"args": [{"$set": 1}], "returns": 1}), "is not a value that can be read"),
        (exercise({"args": [], "returns": 1}, function=""), 'needs the exercise to name a "func'),
        (exercise({"args": [], "returns": 1}, function="f(n)"), "the name of a function"),
        (exercise({"args": [], "returns": 1}, recursion="yes"), "true or false"),
        (exercise({"args": [], "returns": 1}, tolerance=-1), "0 or more"),
        (exercise(*[{"args": [], "returns": 1}] * 201), "at most 200 cases"),
    ],
)
def test_a_broken_exercise_is_told_what_is_wrong(fields, words):
    with pytest.raises(InputError, match=words):
        Exercise.from_json(fields)


def worked_out(model, calls, function):
    job = Job("/nowhere/model.py", model, function=function, is_recorded=False)
    return work_out(job, calls, lambda job: run_forked(job, b""))


def test_a_model_answer_gives_the_results_and_suggests_inner_calls_and_edges():
    worked = worked_out(
        ANSWERS["largest"].model, "largest([3, 9,\n  4])\n\n  [7]  # alone\n", "largest"
    )
    assert [(row["fields"]["args"], row["results"]["returns"]) for row in worked["given"]] == [
        ([[3, 9, 4]], 9),
        ([[7]], 7),
    ]
    suggested = [row["fields"]["args"][0] for row in worked["suggested"]]
    assert sorted(suggested) == [[3], [3, 3], [3, 9], [4], [7, 7], [9, 4]]
    assert worked["starter"] == "def largest(numbers):\n    pass\n"
    whole = worked_out(ANSWERS["stairs"].model, "4\n---\n5\n", "")
    assert [row["results"]["prints"] for row in whole["given"]] == ["7\n", "13\n"]


@pytest.mark.parametrize(
    ("model", "calls", "words"),
    [
        (DIGITS, "digits(1)\ndigits(x)", r"line 2 of the calls, 'digits\(x\)', must be a call"),
        (DIGITS, "digits(1", "line 1 of the calls"),
        (DIGITS, "", "give from 1 to 200 calls"),
        (DIGITS, "digits('a')", r"fails on digits\('a'\). At line 2: It raises TypeError"),
        ("def digits(n): return object()", "digits(1)", "<object>, which cannot be compared"),
    ],
)
def test_a_teacher_is_told_why_results_cannot_be_worked_out(model, calls, words):
    with pytest.raises(InputError, match=words):
        worked_out(model, calls, "digits")
