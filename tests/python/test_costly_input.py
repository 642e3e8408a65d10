"""Small files that stand for much work. scripts/bench measures their time and memory."""

import io

import pytest
from PIL import Image

from tests.support import COSTLY_FILES
from webapp import InputError, solve
from webapp.core.job_size import LongJobError, only_short_jobs
from webapp.readers import read_file


@pytest.mark.parametrize(
    ("name", "cause"),
    [("tabs.txt", "columns"), ("half-blocks.txt", "columns"), ("one-pixel-wide.png", "a side")],
)
def test_what_stands_for_too_large_a_maze_is_refused_by_its_size(name, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read_file(COSTLY_FILES[name])
    assert refusal.value.code == "too_large"


def test_a_picture_is_refused_before_its_pixels_are_decoded():
    with pytest.raises(InputError, match="a side"):
        read_file(COSTLY_FILES["one-pixel-wide.png"][:100])


@pytest.mark.parametrize("name", ["searched-map.txt", "thin-walls.txt", "tabs.txt"])
def test_a_request_thread_gives_up_on_each(name):
    with pytest.raises(LongJobError), only_short_jobs():
        read_file(COSTLY_FILES[name])


def test_thin_walls_with_short_lines_read_as_if_the_lines_were_whole():
    maze = read_file(COSTLY_FILES["thin-walls.txt"]).maze
    assert (maze.rows, maze.cols) == (521, 2001)
    assert solve(maze).cost == 2517
    ragged = ["+-+-+-+", "|S", "+ +-+", "| |G", "+"]
    whole = [line + " " * (6 - len(line)) + "." * (len(line) < 7) for line in ragged]
    mazes = [read_file("\n".join(lines).encode()).maze for lines in (ragged, whole)]
    assert mazes[0] == mazes[1]


def test_a_picture_with_mistyped_exif_is_read_by_its_pixels(client):
    data = COSTLY_FILES["mistyped-exif.png"]
    clean = io.BytesIO()
    with Image.open(io.BytesIO(data)) as picture:
        Image.frombytes(picture.mode, picture.size, picture.tobytes()).save(clean, "PNG")
    replies = [client.post("/api/import", data=file).json for file in (data, clean.getvalue())]
    assert replies[0] == replies[1]


def test_a_gif_frame_that_is_too_wide_is_refused(client):
    frame = io.BytesIO()
    Image.new("1", (70_000, 1)).save(frame, "PNG")
    reply = client.post("/api/gif", data={"frame": (io.BytesIO(frame.getvalue()), "frame.png")})
    assert (reply.status_code, "720" in reply.json["error"]["message"]) == (413, True)
