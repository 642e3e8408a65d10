"""Programs that use Python's odd corners. The recorder must not change what any of them does."""

import textwrap
from pathlib import Path

from webapp.programs.process.commands import show_file


def show(source, typed=b""):
    return show_file(Path("program.py"), textwrap.dedent(source).lstrip(), [], typed)


_SCRIPTS = {
    "order of evaluation": """
        def say(value):
            print("say", value)
            return value
        grid = [[0] * 3 for _ in range(3)]
        say(grid)[say(1)][say(2)] = say(7)
        grid[say(0)][say(1)] += say(2)
        grid[0][0], grid[2][2] = grid[1][2], grid[0][1]
        i = 0
        i, grid[i][i] = 1, 5
        print(grid, say(0) and grid[9][9], grid[1][:2], grid[::-1][0][-1])
        del grid[0][1], grid[2]
        grid[0][:] = [4, 4, 4, 4]
        for grid[0][0] in range(2): pass
        print(grid, f"{grid[0][1]=}", [row[0] for row in grid if (last := row[1])], last)
    """,
    "types and identity": """
        import copy, json, pickle
        grid = [[0, 1, 0], [1, 0, 0]]
        def look(g):
            'The docstring.'
            return type(g) is list, type(g[0]) is list, g[0] is g[0], g[1][0]
        print(look(grid), look.__doc__, json.dumps(grid), pickle.loads(pickle.dumps(grid)))
        print(copy.deepcopy(grid) == grid, look.__code__.co_argcount, look.__name__)
        shared = [[0] * 3] * 3
        shared[1][1] = 5
        print(shared)
    """,
    "its own classes": """
        from dataclasses import dataclass
        from enum import Enum
        from typing import NamedTuple
        class Loud:
            def __getitem__(self, key): print("get", key); return self
            def __setitem__(self, key, value): print("set", key)
            def __repr__(self): print("repr"); return "Loud"
            def __len__(self): print("len"); return 1
            def __eq__(self, other): print("eq"); return False
            def __hash__(self): print("hash"); return 1
            def __getattr__(self, name): print("attr", name); raise AttributeError(name)
            def append(self, item): print("append")
        class Items(list):
            def __iter__(self): print("iter"); return super().__iter__()
        class Cell(str, Enum):
            EMPTY = " "
            WALL = "X"
        class At(NamedTuple):
            row: int
            col: int
        @dataclass
        class Maze:
            cells: list[list[Cell]]
            __hidden: int = 3
            def at(self, at: At) -> Cell: return self.cells[at.row][at.col], self.__hidden
        def use(one, many): one[1][2] = many[0]; one.append((1, 2)); return one
        use(Loud(), Items([Loud()]))
        mixed = [[1, Loud(), 2], [3, 4, 5]]
        mixed[0][1], mixed[1][1] = mixed[1][1], mixed[0][1]
        print(Maze([[Cell.EMPTY, Cell.WALL]] * 2).at(At(1, 1)))
    """,
    "its own variables": """
        def f(a, *rest, key=1, **more):
            b = 2
            print(sorted(locals()), dir(), "{a} {b}".format(**vars()))
        f(1, 2, z=3)
        print([name for name in globals() if not name.startswith("__")], __name__)
        def outer():
            count = 0
            def inner():
                nonlocal count
                global total
                count += 1
                total = count
            inner(); inner()
            return count
        print(outer(), total, eval("total + 1"), __builtins__.len("ab"))
    """,
    "when objects go": """
        class Thing:
            def __init__(self, name): self.name = name
            def __del__(self): print("gone", self.name)
        def f(given):
            one = Thing("one")
            many = [Thing("many")]
            print(many[0].name)
            del many
            print("deleted")
            one = None
            print("cleared")
        f(Thing("given"))
        print("end")
        last = Thing("last")
    """,
    "generators": """
        import asyncio, contextlib
        def walk(n):
            if n == 0:
                got = yield "leaf"
                return got
            print("inner gave", (yield from walk(n - 1)))
            yield n
        steps = walk(2)
        print(next(steps), steps.send("x"), list(steps))
        left = walk(3); next(left); left.close()
        @contextlib.contextmanager
        def guard():
            try: yield
            except KeyError: print("caught")
        with guard(): {}[1]
        async def twice(n):
            await asyncio.sleep(0)
            return 2 * n
        async def both(): return await asyncio.gather(twice(1), twice(2))
        print(asyncio.run(both()))
    """,
    "exceptions": """
        from traceback import extract_tb
        grid = [[1, 2, 3], [4, 5, 6]]
        def get(r, c):
            try:
                return grid[r][c]
            except (IndexError, TypeError) as error:
                print(error, [(one.name, one.lineno) for one in extract_tb(error.__traceback__)])
            finally:
                print("finally")
        for at in (0, 0), (2, 0), (0, 3), ("a", 0), (0, 1.5), (-1, -1), (True, False), (10**30, 0):
            print(get(*at))
        try: "abc"[0] = "x"
        except TypeError as error: print(error)
        match grid:
            case [[first, *_], _] if grid[0][0]: print(first)
        while grid[0]: grid[0].pop()
        else: print("empty")
        get(0, 0)[0]
    """,
    "the limit on recursion": """
        import sys
        def down(n):
            try: return down(n + 1)
            except RecursionError: return n
        print(down(0), sys.getrecursionlimit())
        sys.setrecursionlimit(30_000)
        print(down(0), sys.getrecursionlimit())
    """,
    "a thread for its stack": """
        import atexit, sys, threading
        sys.setrecursionlimit(10**6)
        threading.stack_size(2**26)
        def down(n): return n and 1 + down(n - 1)
        def main(): print(down(10_000))
        atexit.register(print, "bye")
        threading.Thread(target=main).start()
    """,
    "threads at the same time": """
        import sys
        from concurrent.futures import ThreadPoolExecutor
        sys.setswitchinterval(1e-6)
        table = [[0] * 30 for _ in range(4)]
        def fill(row, col=0):
            seen = [col]
            table[row][col] = row * col
            return col < 29 and fill(row, seen.pop() + 1)
        for _ in range(20):
            with ThreadPoolExecutor(4) as pool: list(pool.map(fill, range(4)))
        print(table)
    """,
    "streams": r"""
        import io, os, sys, time
        first = input("name? ")
        sys.stdout.write(first + "\n"); sys.stdout.flush()
        os.write(1, b"raw\n")
        print("to errors", file=sys.stderr)
        began = time.time(); time.sleep(0.05)
        print(time.time() - began >= 0.05, sys.stdin.read().split(), sys.argv[1:], end="")
        sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
        print("é 迷宫")
        sys.exit(0)
    """,
    "a long chain": "x = 99\nif x == 0: pass\n"
    + "".join(f"elif x == {n}: print({n})\n" for n in range(1, 300)),
    "future and annotations": """
        'Docstring.'
        from __future__ import annotations
        size: list[int] = [1, 2]
        def f(a: list[list[int]]) -> dict[str, int]:
            b: Missing[int]
            return a[0][0]
        print(__doc__, f([[3]]), f.__annotations__)
    """,
}
SCRIPTS = {name: textwrap.dedent(source).lstrip() for name, source in _SCRIPTS.items()}

# For the page's Python. OTHER is the address of a test server, and OURS that of Mazetrace.
ESCAPES = """
import js
from pyodide.ffi import to_js
def attempt(name, action):
    try:
        print(name, "gave", action())
    except Exception:
        print(name, "failed")
def request(address):
    asking = js.XMLHttpRequest.new()
    asking.open("GET", address, False)
    asking.send()
attempt("network", lambda: request(OTHER + "xhr"))
attempt("server", lambda: request(OURS + "api/algorithms"))
attempt("page", lambda: js.document)
attempt("storage", lambda: js.localStorage)
attempt("database", lambda: js.indexedDB.open("x"))
attempt("origin", lambda: js.origin)
js.BroadcastChannel.new("x").postMessage("heard")
blind = to_js({"mode": "no-cors"}, dict_converter=js.Object.fromEntries)
js.fetch(OTHER + "fetch", blind).catch(str)
js.eval("(address) => { import(address).catch(String) }")(OTHER + "module")
for start in (js.EventSource.new, js.Worker.new, lambda at: js.WebSocket.new("ws" + at[4:])):
    try:
        start(OTHER + "other")
    except Exception:
        pass
"""
