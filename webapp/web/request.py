"""What the routes read from a request."""

import io
from typing import IO

import msgspec
from flask import Request, request

from webapp.core.json_text import Json, decode_object
from webapp.core.messages import ENGLISH, LANGUAGES


class RequestInMemory(Request):
    """Uploads are small enough for memory, and a temporary file would fail on a full disk."""

    def _get_file_stream(self, *_: object, **__: object) -> IO[bytes]:
        return io.BytesIO()


def request_fields() -> Json:
    return decode_object(request.get_data(), msgspec.json.decode)


def browser_language() -> str:
    wanted = (tag.partition("-")[0].lower() for tag in request.accept_languages.values())
    return next((name for name in wanted if name in LANGUAGES), ENGLISH)
