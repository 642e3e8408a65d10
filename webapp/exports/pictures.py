"""The pictures that the server makes: a GIF from the page's frames, a preview, a QR code."""

import io
import math
from collections.abc import Sequence

import segno
from PIL import Image, ImageDraw

from webapp.errors import InputError
from webapp.job_size import expect_steps
from webapp.limits import LIMITS
from webapp.maze import WALL, Maze
from webapp.queens import solve_queens
from webapp.readers.pictures import on_white, open_picture
from webapp.scene import Fields
from webapp.words import Words

_PREVIEW_SIZE = (1200, 630)
_GROUND, _WALL, _SQUARE, _START, _GOAL = "#f1efe8", "#8e2f2a", "#d5d9e0", "#155bbb", "#0a7549"
_FRAME_MS, _LAST_FRAME_MS = 200, 2500


def animated_gif(frames: Sequence[bytes], link: str) -> bytes:
    """The link goes in as a comment, so that the file opens as its scene."""
    if not 1 <= len(frames) <= LIMITS.gif_frames:
        code = "too_large" if frames else "missing_field"
        raise InputError(
            code,
            Words(
                "a GIF needs from 1 to {limit} frames, not {count:,}",
                limit=LIMITS.gif_frames,
                count=len(frames),
            ),
        )
    expect_steps(len(frames) * LIMITS.gif_side**2)
    pictures = [_frame(data) for data in frames]
    if len({picture.size for picture in pictures}) > 1:
        raise InputError("wrong_type", Words("the frames are not all one size"))
    durations = [_FRAME_MS] * (len(frames) - 1) + [_LAST_FRAME_MS]
    return _saved(
        pictures[0],
        "GIF",
        save_all=True,
        append_images=pictures[1:],
        duration=durations,
        loop=0,
        comment=link.encode(),
    )


def _frame(data: bytes) -> Image.Image:
    picture = open_picture(data, LIMITS.gif_side)
    if picture is None:
        raise InputError("unreadable", Words("a frame is not a picture"))
    with picture:
        return on_white(picture).convert("RGB").quantize(128, Image.Quantize.FASTOCTREE)


def preview(scene: Fields) -> bytes:
    """What a chat shows for a link. It leaves out the search, so as not to give the answer away."""
    expect_steps(math.prod(_PREVIEW_SIZE))
    if "maze" in scene:
        maze = Maze.from_json(scene["maze"])
        rows, cols, dark = maze.rows, maze.cols, _WALL
        cells = bytes(character == WALL for row in maze.grid for character in row)
        discs = [(maze.start, _START), *((goal, _GOAL) for goal in maze.goals)]
    else:
        rows, cols, dark = scene["n"], scene["n"], _SQUARE
        cells = bytes((row + col) % 2 for row in range(rows) for col in range(cols))
        discs = [(queen, _START) for queen in enumerate(solve_queens(rows, False).first or [])]
    grid = Image.frombytes("L", (cols, rows), cells).point([0] + [255] * 255)
    side = min((_PREVIEW_SIZE[0] - 60) / cols, (_PREVIEW_SIZE[1] - 60) / rows)
    size = max(1, round(cols * side)), max(1, round(rows * side))
    left, top = ((whole - part) // 2 for whole, part in zip(_PREVIEW_SIZE, size, strict=True))

    picture = Image.new("RGB", _PREVIEW_SIZE, _GROUND)
    picture.paste("white", (left, top, left + size[0], top + size[1]))
    picture.paste(dark, (left, top), grid.resize(size, Image.Resampling.BOX))
    for (row, col), colour in discs:
        centre = left + (col + 0.5) * side, top + (row + 0.5) * side
        ImageDraw.Draw(picture).circle(centre, max(6, side * 0.33), colour)
    return _saved(picture, "PNG")


def qr_code(url: str) -> bytes:
    if not 0 < len(url.encode()) <= LIMITS.qr_bytes:
        raise InputError(
            "too_large" if url else "missing_field",
            Words("a QR code needs a url of 1 to {limit} bytes", limit=LIMITS.qr_bytes),
        )
    file = io.BytesIO()
    segno.make_qr(url, error="m").save(file, kind="svg", light="white", border=3, omitsize=True)
    return file.getvalue()


def _saved(picture: Image.Image, kind: str, **options: object) -> bytes:
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()
