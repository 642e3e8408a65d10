import http.client
import json
import os
import re
import signal
import socket
import subprocess
from contextlib import ExitStack, closing, suppress
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from tests.support import MAZETRACE, fetch, require, serving
from webapp.web import network
from webapp.web.server import DEFAULT_PORT, listen


def share_url_of(server):
    with fetch(server.url) as page:
        return json.loads(re.search(rb'id="settings">(.*?)</script>', page.read())[1])["shareUrl"]


def test_serves_this_computer_and_stops_cleanly_on_ctrl_c():
    with serving("--no-browser", "--port", "0") as server:
        assert server.url.startswith("http://127.0.0.1:")
        assert "--lan" in server.greeting
        assert share_url_of(server) is None
        server.send_signal(signal.SIGINT)
        assert server.wait(30) == 0
        assert server.stdout.read() == "Mazetrace has stopped.\n"


def test_takes_another_port_when_the_default_is_busy():
    with ExitStack() as held:
        with suppress(OSError):  # Something else holding it does just as well.
            held.enter_context(socket.create_server(("127.0.0.1", DEFAULT_PORT)))
        with listen("127.0.0.1", None) as listener:
            assert listener.getsockname()[1] != DEFAULT_PORT


def test_a_busy_port_that_was_asked_for_is_an_error():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        finished = subprocess.run([*MAZETRACE, "--port", port], capture_output=True, text=True)
    assert finished.returncode == 2
    assert f"port {port}: it is in use" in finished.stderr


def test_opens_the_browser_at_its_address():
    with serving("--port", "0", env={**os.environ, "BROWSER": "echo opened %s"}) as server:
        assert server.stdout.readline() == f"opened {server.url}\n"


def test_lan_prints_the_address_that_links_will_use():
    with serving("--no-browser", "--port", "0", "--lan") as server:
        given = re.search(r"Give the class this address: (\S+)", server.greeting)
        require("on no network" not in server.greeting, "a network interface")
        assert share_url_of(server) == given[1]


def test_a_real_network_comes_before_virtual_and_unanswered_ones(monkeypatch):
    addresses = {
        "lo": "127.0.0.1",
        "eth0": "169.254.3.4",
        "docker0": "172.17.0.1",
        "Wi-Fi": "192.168.1.20",
        "eth1": ("fe80::1", 0, 0),
    }
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in addresses.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    assert network.lan_addresses() == ["192.168.1.20", "172.17.0.1", "169.254.3.4"]


@pytest.mark.parametrize(
    ("length", "status", "code"), [("999999999", 413, "too_large"), ("many", 400, "bad_request")]
)
def test_a_request_refused_by_its_headers_gets_json_too(length, status, code):
    with (
        serving("--no-browser", "--port", "0") as server,
        closing(http.client.HTTPConnection(urlsplit(server.url).netloc, timeout=30)) as connection,
    ):
        connection.request("POST", "/api/solve", headers={"Content-Length": length})
        response = connection.getresponse()
        assert (response.status, json.load(response)["error"]["code"]) == (status, code)


def test_a_reply_larger_than_the_server_s_buffers_arrives_whole():
    maze = {"grid": ["." * 700] * 700, "start": [0, 0], "goals": [[699, 699]]}
    request = json.dumps({"maze": maze, "algorithm": "dijkstra", "diagonal": True}).encode()
    with (
        serving("--no-browser", "--port", "0") as server,
        fetch(f"{server.url}api/solve", request) as reply,
    ):
        body = reply.read()
    assert len(body) > 2**24
    assert len(json.loads(body)["path"]) == 700
