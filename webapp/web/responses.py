"""What every reply shares: JSON, one shape of error, compression and security headers."""

import gzip

import msgspec
from flask import Blueprint, Response, request

from webapp.core.errors import InputError, status_of

blueprint = Blueprint("responses", __name__)

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "frame-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)
_COMPRESSIBLE = ("application/json", "text/html", "text/plain")
_WORTH_COMPRESSING_BYTES = 1_400  # Anything smaller fits in one packet as it is.


def json_response(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")


def error_response(error: InputError, status: int | None = None) -> Response:
    response = json_response({"error": error.as_json()}, status or status_of(error))
    if error.code == "busy":
        response.headers["Retry-After"] = "1"
    return response


@blueprint.after_app_request
def compress(response: Response) -> Response:
    if response.mimetype not in _COMPRESSIBLE or response.direct_passthrough:
        return response
    response.vary.add("Accept-Encoding")
    body = response.get_data()
    wanted = request.accept_encodings["gzip"] and not response.content_encoding
    if wanted and len(body) > _WORTH_COMPRESSING_BYTES:
        response.set_data(gzip.compress(body, compresslevel=1))
        response.content_encoding = "gzip"
    return response


@blueprint.after_app_request
def add_security_headers(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
