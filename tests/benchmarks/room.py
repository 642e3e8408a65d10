"""A full room that loads the page, a newcomer behind stalled connections, and costly files."""

import gzip
import pickle
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from urllib.request import Request

import psutil

from tests.benchmarks.measure import post, real_server, row
from tests.classroom import FEW_FILES, SOLVE, class_visits, files_of_page, stalled_connections
from tests.support import COSTLY_FILES, fetch, serving

STUDENTS = 300
ROUNDS = 7

# It sends our own replies, ready compressed, and solves nothing.
BARE_SERVER = """
import logging, pathlib, pickle, sys, flask, waitress
logging.disable()
replies = pickle.loads(pathlib.Path(sys.argv[1]).read_bytes())
app = flask.Flask("bare")

@app.get("/")
@app.route("/<path:_>", methods=["GET", "POST"])
def send(_=""):
    return replies[flask.request.path]

server = waitress.create_server(app, host="127.0.0.1", port=0, connection_limit=500, backlog=4000)
print(f"running at http://127.0.0.1:{server.effective_port}/ until Ctrl-C", flush=True)
server.run()
"""


def p95(url, files, keep_connections):
    return class_visits(url, STUDENTS, files, keep_connections)[int(0.95 * STUDENTS) - 1]


@contextmanager
def bare_server():
    with real_server() as server:
        files, replies = files_of_page(server.url), {}
        for path in ("/", *files, "/api/solve"):
            body = SOLVE if path == "/api/solve" else None
            with fetch(Request(server.url + path[1:], body)) as reply:
                replies[path] = gzip.compress(reply.read())
    with tempfile.TemporaryDirectory() as folder:
        (saved := Path(folder, "replies")).write_bytes(pickle.dumps(replies))
        with serving("-c", BARE_SERVER, saved, command=[sys.executable]) as bare:
            yield bare


def newcomer(url, files):
    return median(class_visits(url, 1, files)[0] for _ in range(15))


def costly_file(name):
    with real_server() as server:
        began = time.perf_counter()
        status, _ = post(server.url, COSTLY_FILES[name], "/api/import")
        seconds = time.perf_counter() - began
        family = [server.pid, *(child.pid for child in psutil.Process(server.pid).children())]
        peaks = (Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2] for pid in family)
        megabytes = sum(int(peak.split()[0]) for peak in peaks) / 1000
    ours = f"{status} in {seconds:.2f} s, {megabytes:.0f} MB"
    row(name, ours, "1 s, 400 MB", max(seconds, megabytes / 400), most=1)


def full_room(url, bare_url):
    files = files_of_page(url)
    # They take turns, so that a slow moment of the computer counts against both.
    rounds = [(p95(url, files, True), p95(bare_url, files, False)) for _ in range(ROUNDS)]
    ours, bare = map(median, zip(*rounds, strict=True))
    what = f"{STUDENTS} students, p95"
    row(what, f"{ours:.0f} ms", f"bare Flask {bare:.0f} ms", ours / bare, most=3)


def behind_stalled(url):
    files, rounds = files_of_page(url), []
    for _ in range(3):
        usual = newcomer(url, files)
        with stalled_connections(url, 2000):
            rounds.append((usual, *class_visits(url, 1, files), newcomer(url, files)))
        class_visits(url, 1, files)  # It waits until the server has closed them all.
    usual, first, behind = map(median, zip(*rounds, strict=True))
    ours = f"{behind:.1f} ms; as they arrive, {first:.0f} ms"
    row("Behind 2,000 stalled", ours, f"usually {usual:.1f} ms", behind / usual, most=2)


def run():
    with bare_server() as bare, serving("--no-browser", "--port", "0", command=FEW_FILES) as server:
        full_room(server.url, bare.url)
        behind_stalled(server.url)
    for name in COSTLY_FILES:
        costly_file(name)
