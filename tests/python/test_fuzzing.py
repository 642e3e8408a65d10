"""Seeded damage to good files and to headers: a maze or a reason, and never any other failure."""

import io
import json
import random
import struct
import zlib
from contextlib import suppress

import pytest
from PIL import Image
from werkzeug.test import EnvironBuilder
from werkzeug.wrappers import Response

from tests.support import fragment_of, maze_json
from webapp import InputError, create_app
from webapp.readers import read_file

SCENE = {"maze": maze_json("S.#/..G")}
TEXTS = [
    "#####\n#S..#\n#.#G#\n#####",
    "3 4\n0 1 0 0\n0 1 0 1\n0 0 0 0",
    ",0,1,2\n0,0,1,0\n1,0,0,0",
    "1111\n1221\n1321\n1111",
    "+--+--+\n|S    |\n+  +--+\n|    G|\n+--+--+",
    "┌─┬─┐\n│   │\n├─╴ │\n└───┘",
    " _ _ _\n|  _  |\n|_ _|_|",
    "█▀▀▀█\n█ ▄ █\n▀▀▀▀▀",
    "##  ####\n##    ##\n####  ##",
    "93\nC6\n0,0\n1,1",
    '  cell  ,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0',
    "type octile\nheight 2\nwidth 3\nmap\n.@.\n...",
    "int m[2][3] = {0, 1, 0, 0, 0, 0};\nstart = (0, 0)\ngoal = (1, 2)",
    json.dumps({"mazetrace": 1, **SCENE}),
    fragment_of(SCENE),
]
SLIPS = [*"#.01239SG \t\n,;|+-_▀─[]{}()\"'=²٣\0\r", "9" * 12, "\n\n", ""]


def spoilt_text(text, chance):
    pieces = list(text)
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(pieces) + 1)
        pieces[at : at + chance.choice([0, 1, 1, 5])] = [chance.choice(SLIPS)]
    return "".join(pieces).encode()


@pytest.mark.parametrize("seed", range(len(TEXTS)))
def test_no_slip_in_a_text_breaks_a_reader(seed):
    chance = random.Random(seed)
    assert read_file(TEXTS[seed].encode()).maze
    for _ in range(400):
        with suppress(InputError):
            assert read_file(spoilt_text(TEXTS[seed], chance)).as_json()["scene"]


def odd_exif(chance):
    """A turned picture's tags, with values of any type."""
    tags = [(274, 3, 1, struct.pack("<I", 6))]
    for tag in chance.sample([256, 270, 271, 282, 296, 306, 700, 34665, 34853], 2):
        tags.append((tag, chance.randint(1, 12), chance.randint(1, 4), chance.randbytes(4)))
    entries = b"".join(struct.pack("<HHI4s", *tag) for tag in sorted(tags))
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(tags)) + entries + bytes(4)


def with_good_checksums(png):
    at, mended = 8, png[:8]
    while at + 12 <= len(png):
        end = at + 8 + int.from_bytes(png[at : at + 4])
        mended += png[at:end] + zlib.crc32(png[at + 4 : end]).to_bytes(4)
        at = end + 4
    return mended


def spoilt_picture(kind, chance):
    cells = bytes(255 * (mark == ".") for mark in "#.####...##.#.##...####.#")
    size = chance.choice([(20, 20), (20, 20), (5, 5), (1, 40), (40, 1), (60_000, 1)])
    mode = chance.choice(["L", "RGB"] if kind == "JPEG" else ["1", "L", "P", "RGB", "RGBA"])
    file = io.BytesIO()
    picture = Image.frombytes("L", (5, 5), cells).resize(size, Image.Resampling.NEAREST)
    picture.convert(mode).save(file, kind, exif=odd_exif(chance))
    data = bytearray(file.getvalue())
    for _ in range(chance.choice([0, 0, 1, 3])):
        data[chance.randrange(len(data))] = chance.choice([0, 1, 2, 16, 255])
    return bytes(with_good_checksums(data) if kind == "PNG" else data)


@pytest.mark.parametrize("kind", ["PNG", "GIF", "BMP", "JPEG"])
def test_no_damage_to_a_picture_breaks_a_route(kind):
    client = create_app({"TESTING": True, "USE_WORKERS": False}).test_client()
    chance, statuses = random.Random(kind), set()
    for _ in range(150):
        data = spoilt_picture(kind, chance)
        statuses.add(client.post("/api/import", data=data).status_code)
        frames = {"frame": (io.BytesIO(data), "frame")}
        statuses.add(client.post("/api/gif", data=frames).status_code)
    assert statuses == {200, 400, 413}


HEADERS = [
    "Host",
    "Origin",
    "Accept",
    "Accept-Language",
    "Accept-Encoding",
    "Content-Type",
    "Range",
]
PIECES = [
    "xn--",
    "a",
    ".",
    ":",
    "[",
    "]",
    "::1",
    "-",
    ";q=",
    "99999",
    ",",
    "*/*",
    "é",
    "http://",
    " ",
]


@pytest.mark.parametrize("header", HEADERS)
def test_no_header_breaks_a_route(client, header):
    chance = random.Random(header)
    short = client.post("/api/links", json=SCENE).json["code"]
    for value in PIECES + ["".join(chance.choices(PIECES, k=3)) for _ in range(25)]:
        environ = {"HTTP_" + header.upper().replace("-", "_"): value}
        environ["CONTENT_TYPE"] = environ.get("HTTP_CONTENT_TYPE", "")
        for path in ("/", f"/m/{short}", "/nowhere", "/api/links", "/api/solve", "/api/gif"):
            method = "POST" if "api" in path else "GET"
            # Straight to the application: the test client itself refuses some of these hosts.
            builder = EnvironBuilder(path, method=method, data=json.dumps(SCENE))
            reply = Response.from_app(client.application, builder.get_environ() | environ)
            assert reply.status_code < 500
