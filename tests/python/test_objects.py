"""Every value that the page holds is the value that the program had then, and sharing is seen.

The page's own reader is run on each record. The reference is a plain run with no recorder.
"""

import ast
import json
import os
import random
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from tests.forking import run_forked
from tests.pictures import PROGRAMS
from tests.support import ROOT, SHARED_DATA
from webapp.programs.job import Job
from webapp.programs.process.runner import PYTHON_SETTINGS
from webapp.programs.shown import explain

MOST_CALLS = 150


def in_the_page(runs):
    deno = Path(sys.executable).with_name("deno")
    command = [deno, "run", "--config", "scripts/deno.json", "tests/js/snapshots.js"]
    given = json.dumps(
        [{"sent": sent, "hidden": hidden, "most": MOST_CALLS} for sent, hidden in runs],
        default=vars,
    )
    return json.loads(subprocess.check_output(command, cwd=ROOT, input=given.encode()))


def names_in_comprehensions(source):
    """Some versions of Python list these among the variables of the function around them."""
    loops = (one for one in ast.walk(ast.parse(source)) if isinstance(one, ast.comprehension))
    return ["_", *(one.id for loop in loops for one in ast.walk(loop.target) if hasattr(one, "id"))]


def check_against_plain_runs(jobs):
    """Each job is a file, its arguments and its input. Return how many moments were compared."""
    sources = [file.read_text(encoding="utf-8") for file, _, _ in jobs]
    hidden = list(map(names_in_comprehensions, sources))
    asked = [
        [str(file), *rest, names, MOST_CALLS]
        for (file, *rest), names in zip(jobs, hidden, strict=True)
    ]
    plain = subprocess.check_output(
        [sys.executable, "-P", ROOT / "tests/python/plain_snapshots.py"],
        input=json.dumps(asked).encode(),
        env=os.environ | PYTHON_SETTINGS,
    )
    records = (
        run_forked(Job(str(file), source, arguments, most_steps=20_000), typed.encode())
        for (file, arguments, typed), source in zip(jobs, sources, strict=True)
    )
    ours = in_the_page(zip((explain(one).for_page() for one in records), hidden, strict=True))
    for (file, _, _), found, expected in zip(jobs, ours, json.loads(plain), strict=True):
        assert len(found) == len(expected), file
        for number, moments in enumerate(zip(found, expected, strict=True)):
            calls, real_calls = (list(map(dict, one)) for one in moments)
            assert len(calls) == len(real_calls), (file, number)
            for variables, real in zip(calls, real_calls, strict=True):
                assert variables == real, (file, number)
    return sum(map(len, ours))


def written(folder, sources):
    for number, source in enumerate(sources):
        (file := folder / f"program{number}.py").write_text(source, encoding="utf-8")
        yield file, [], ""


@pytest.mark.skipif(not SHARED_DATA.is_dir(), reason="other people's files are not here")
def test_the_shared_programs():
    folder = SHARED_DATA / "programs"
    given = {"class_and_file.py": [str(folder / "level.txt")]}
    files = [*folder.glob("*.py"), *(SHARED_DATA / "pictures").glob("*.py")]
    typed = (folder / "judge.in").read_text()
    jobs = [
        (one, given.get(one.name, []), typed) for one in files if "turtle" not in one.read_text()
    ]
    assert check_against_plain_runs(jobs) > 700


def test_our_program_for_each_picture(tmp_path):
    sources = [one.source for one in PROGRAMS.values()]
    assert check_against_plain_runs(list(written(tmp_path, sources))) > 400


START = """\
import bisect, copy, functools, heapq, operator, random
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from dataclasses import dataclass
Pair = namedtuple("Pair", "x y")
@dataclass(frozen=True)
class Key:
    n: int
class Node:
    def __init__(self, value):
        self.value, self.next, self.items, self.__hidden = value, None, [], 0
    def bump(self):
        self.__hidden += 1
class Slotted:
    __slots__ = ("second", "first")
class Listed(list):
    pass
def look(*given):
    pass
random.seed(1)
total, shared = 0, [1]
def work(a, b):
    global total, shared
    table, queue, ring, heap = [[0, 1], [2, 3], [4, 5]], deque([1, 2]), deque([1], 3), []
    seen, named, groups = {1}, {"k": 0}, defaultdict(list)
    ordered, counts = OrderedDict(), Counter()
    node, slotted, own, text, n = Node(1), Slotted(), Listed([3, 1]), bytearray(b"ab"), 0
    def inner(value):
        nonlocal n
        n += value
        a.append(n)
"""
CHANGES = """\
a.append({n})
a.insert({i}, {n})
a.insert(0, {n})
a.pop()
a.pop(0)
a.pop({i})
a.remove({n})
a.extend(range({i}))
a.sort(key=lambda one: -one)
a.reverse()
a[{i}] = {n}
a[-1] += {n}
a[0], a[{i}] = a[{i}], a[0]
a[1:{i}] = [{n}] * 2
a += [{n}]
a *= 2 if len(a) < 5 else 1
del a[{i}]
del a[:1]
b = a
b = a[:]
a, b = b, a
b.clear()
push = b.append; push({n})
list(map(b.append, [{n}, {i}]))
functools.partial(bisect.insort, b)({n})
[b.append(one) for one in range({i})]
b.extend(10 // one for one in (2, 1, 0))
operator.setitem(a, 0, {n})
random.shuffle(a)
bisect.insort(a, {n})
table[{i}][0] = {n}
table[{i}] = a
table[0] = table[{i}]
table[{i}].append({n})
table[{i}] += [{n}]
table = copy.deepcopy(table)
table.reverse()
queue.append({n})
queue.appendleft({n})
queue.pop()
queue.popleft()
queue.rotate({i})
queue[0] = ({i}, {n})
ring.append({n})
ring.appendleft({n})
[heapq.heappush(heap, one % 7) for one in range({n}, 30, 3)]
heapq.heappop(heap)
heapq.heappop(heap); heapq.heappop(heap)
heapq.heapreplace(heap, {n})
seen.add({n})
seen.add(({i}, {n}))
seen.add(True)
seen.add(1.0)
seen.discard({n})
seen.remove(1.0)
seen |= {{{n}, {i}}}
seen.clear()
named[{n}] = a
named[{i}, {n}] = Pair({i}, [{n}])
named[Key({i})] = {n}
named[1.0] = {n}; named[True] = {i}
named.setdefault({i}, []).append({n})
named.pop({n}, None)
named.popitem()
named.update(k={n}, other=b)
named["k"] = named.pop("k")
del named["k"]
groups[{i}].append({n})
groups[{i}][0] = {n}
look(groups[{n}])
ordered[{i}] = {n}
ordered.move_to_end({i})
ordered.move_to_end({i}, False)
counts[{i}] += 1
counts.update([{i}, {n}])
node.value = {n}
node.value += 1
node.next = Node({n})
node.next = node
node = node.next or node
node.items += [{n}]
node.items.append(node)
node.bump()
setattr(node, "more", b)
vars(node)["value"] = {n}
node.__dict__.update(value={n})
del node.more
slotted.first = a
slotted.second = {n}
own.append({n})
own[0] = {n}
own.sort()
text[0] = 65 + {n}
text.append({n})
total += {n}
shared = b
shared.append({n})
look(total := {n})
look([last := one for one in range({i})])
inner({n})
for n in range({i}): look()
for a[0] in range({i}): pass
with memoryview(b"x") as view: look()
import math as n2
gone = a; look(); del gone
n = 2**{n}0 if {i} else 0
""".splitlines()


def generated(seed):
    rng = random.Random(seed)
    lines = [
        rng.choice(CHANGES).format(i=rng.randrange(3), n=rng.randrange(1, 6)) for _ in range(60)
    ]
    guarded = (f"try:\n    {one}\nexcept Exception as error:\n    pass\nlook()\n" for one in lines)
    return f"{START}{textwrap.indent(''.join(guarded), '    ')}work([3, 1, 2], shared)\nlook()\n"


def test_generated_programs(tmp_path):
    assert check_against_plain_runs(list(written(tmp_path, map(generated, range(24))))) > 1400


ARRAYS = """\
import numpy
def look(): pass
table = numpy.zeros((3, 3), int)
for change in range(1):
    table[1, 2] = 5; look()
    table[0][1] = 6; look()
    table[2] = 7; look()
    table[:, 0] += 1; look()
    table += 1; look()
    table[0].fill(3); look()
    numpy.fill_diagonal(table, 9); look()
    row = table[1]; row[0] = 4; look()
    table[1, 1] = 2; look()
"""


def test_numpy_arrays_and_their_views(tmp_path):
    assert check_against_plain_runs(list(written(tmp_path, [ARRAYS]))) == 9
