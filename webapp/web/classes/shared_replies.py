"""Replies that a whole class asks for at once. Each is built and compressed only once."""

import gzip
import io
import threading
from collections.abc import Callable, Hashable

from flask import Response, request

from webapp.core.limits import LIMITS

_MOST_BYTES = 8 * LIMITS.class_scene_bytes
_MOST_REPLIES = 200


class SharedReplies:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._bodies: dict[tuple[Hashable, bool], bytes] = {}

    def reply(self, key: Hashable, json_for_key: Callable[[], bytes]) -> Response:
        is_packed = bool(request.accept_encodings["gzip"])
        with self._lock:  # Those who ask at the same moment wait for the first.
            if (body := self._bodies.pop((key, is_packed), None)) is None:
                body = gzip.compress(json_for_key(), 1) if is_packed else json_for_key()
            self._bodies[key, is_packed] = body
            while self._is_too_full():
                del self._bodies[next(iter(self._bodies))]
        # waitress copies any other kind of large reply to a file, once for each phone.
        wrap = request.environ.get("wsgi.file_wrapper")
        content = wrap(io.BytesIO(body)) if wrap else [body]
        response = Response(content, mimetype="application/json", direct_passthrough=True)
        response.content_length = len(body)
        response.vary.add("Accept-Encoding")
        if is_packed:
            response.content_encoding = "gzip"
        return response

    def _is_too_full(self) -> bool:
        bodies = self._bodies.values()
        return len(bodies) > _MOST_REPLIES or sum(map(len, bodies)) > _MOST_BYTES
