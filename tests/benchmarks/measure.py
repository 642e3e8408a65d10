"""What the sections share: mazes, a clock, a server and a row of the report."""

import http.client
import statistics
import tempfile
import time
from contextlib import closing, contextmanager
from functools import cache
from urllib.parse import urlsplit

from tests.support import serving
from webapp.puzzles.maze.generators import generate

SEED = 1


@cache
def maze_of_side(side, generator="backtracker"):
    return generate(generator, {"rows": side, "cols": side, "seed": SEED}, traced=False).maze


def milliseconds(work, runs=3):
    """The median. Freeing a result is left out, as it is for every peer."""
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        result = work()
        times.append(1000 * (time.perf_counter() - began))
        del result
    return statistics.median(times)


@contextmanager
def real_server():
    with (
        tempfile.TemporaryDirectory() as data,
        serving("--no-browser", "--port", "0", "--data", data) as server,
    ):
        yield server


def post(url, body, route="/api/solve"):
    """The status and the reply's bytes, compressed as a browser would have them."""
    with closing(http.client.HTTPConnection(urlsplit(url).netloc, timeout=120)) as connection:
        connection.request("POST", route, body, {"Accept-Encoding": "gzip"})
        response = connection.getresponse()
        return response.status, response.read()


def row(what, ours, beside, ratio, least=None, most=None):
    target = f"≥ {least}" if least else f"≤ {most}" if most else ""
    met = "yes" if ratio >= (least or 0) and ratio <= (most or ratio) else "NO"
    print(f"| {what} | {ours} | {beside} | {ratio:.2f} | {target} | {target and met} |", flush=True)
