"""Many small solves at once, on an idle server and on one that is kept busy."""

import asyncio
import json
import sys
import threading
import time
from collections import Counter
from statistics import median
from urllib.parse import urlsplit

import psutil

from tests.benchmarks.measure import maze_of_side, post, real_server, row
from tests.support import serving

SMALL = json.dumps({"maze": vars(maze_of_side(31)), "algorithm": "bfs"}).encode()
ROUNDS = 9
OPEN_FIELD = {"grid": ["." * 1100] * 1000, "start": [0, 0], "goals": [[999, 1099]]}

BARE_SERVER = """
from collections import deque
import logging, flask, waitress
logging.disable()
app = flask.Flask("bare")

@app.post("/api/solve")
def solve():
    maze = flask.request.get_json(force=True)["maze"]
    grid, start, goal = maze["grid"], tuple(maze["start"]), tuple(maze["goals"][0])
    queue, came_from = deque([start]), {start: None}
    while queue and (cell := queue.popleft()) != goal:
        row, col = cell
        for near in (row + 1, col), (row, col + 1), (row, col - 1), (row - 1, col):
            if grid[near[0]][near[1]] != "#" and near not in came_from:
                came_from[near] = cell
                queue.append(near)
    path = []
    while cell:
        path.append(cell)
        cell = came_from[cell]
    return {"path": path[::-1]}

server = waitress.create_server(app, host="127.0.0.1", port=0, connection_limit=500)
print(f"running at http://127.0.0.1:{server.effective_port}/ until Ctrl-C", flush=True)
server.run()
"""


async def burst(url, clients):
    address = urlsplit(url)
    head = "POST /api/solve HTTP/1.1\r\nHost: localhost\r\n"
    head += "Accept-Encoding: gzip\r\nConnection: close\r\n"

    async def one():
        began = time.perf_counter()
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        writer.write(f"{head}Content-Length: {len(SMALL)}\r\n\r\n".encode() + SMALL)
        assert (await reader.read()).startswith(b"HTTP/1.1 200"), "a small solve failed"
        writer.close()
        return 1000 * (time.perf_counter() - began)

    return sorted(await asyncio.gather(*(one() for _ in range(clients))))


def p95(url, clients, pause=0.0):
    """The median of several bursts."""
    figures = []
    for _ in range(ROUNDS):
        figures.append(asyncio.run(burst(url, clients))[int(0.95 * clients) - 1])
        time.sleep(pause)
    return median(figures)


def keep_sending(url, scene, stop, statuses):
    body = json.dumps(scene)
    while not stop.is_set():
        statuses[post(url, body)[0]] += 1


def watch_memory(pid, stop, samples):
    server = psutil.Process(pid)
    while not stop.wait(0.05):
        family = [server, *server.children(recursive=True)]
        samples.append(sum(process.memory_info().rss for process in family) / 1e6)


def run():
    with serving("-c", BARE_SERVER, command=[sys.executable]) as bare:
        baseline = p95(bare.url, 300)
    with real_server() as server:
        ours = p95(server.url, 300)
        row(
            "300 at once, p95",
            f"{ours:.0f} ms",
            f"bare Flask {baseline:.0f} ms",
            ours / baseline,
            most=2,
        )
        idle = p95(server.url, 40)
        largest = [
            {"maze": vars(maze_of_side(1047, "kruskal")), "algorithm": "astar"},
            {"maze": OPEN_FIELD, "algorithm": "bfs"},
            {"maze": OPEN_FIELD, "algorithm": "dijkstra", "diagonal": True},
            {"maze": OPEN_FIELD, "algorithm": "astar", "diagonal": True, "weight": 0.5},
        ]
        stop, statuses, samples = threading.Event(), Counter(), []
        threads = [
            *(
                threading.Thread(target=keep_sending, args=[server.url, scene, stop, statuses])
                for scene in largest
            ),
            threading.Thread(target=watch_memory, args=[server.pid, stop, samples]),
        ]
        for thread in threads:
            thread.start()
        try:
            busy = p95(server.url, 40, pause=3)
        finally:
            stop.set()
            for thread in threads:
                thread.join()
        row(
            "40 beside four of the largest, p95",
            f"{busy:.0f} ms",
            f"idle {idle:.0f} ms",
            busy / idle,
            most=5,
        )
        peak = max(samples)
        row("Peak memory then, with the workers", f"{peak:.0f} MB", "1,500 MB", peak / 1500, most=1)
        print(f"\nThe largest were answered, by status: {dict(statuses)}")
