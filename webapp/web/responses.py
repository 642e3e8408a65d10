"""What every reply shares: JSON, one shape of error, compression and security headers."""

import gzip

import msgspec
from flask import Blueprint, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from webapp.errors import InputError, quote
from webapp.limits import LIMITS
from webapp.words import ENGLISH, LANGUAGES, Words

blueprint = Blueprint("responses", __name__)

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)
_STATUS_OF_CODE = {"too_large": 413, "rate_limited": 429, "busy": 503, "unfinished": 503}
_COMPRESSIBLE = ("application/json", "text/html", "text/plain")
_WORTH_COMPRESSING_BYTES = 1_400  # Anything smaller fits in one packet as it is.


def browser_language() -> str:
    wanted = (tag.partition("-")[0].lower() for tag in request.accept_languages.values())
    return next((name for name in wanted if name in LANGUAGES), ENGLISH)


def json_response(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")


def error_body(code: str, message: str | Words) -> dict[str, object]:
    return {"error": InputError(code, message).as_json()}


def body_too_large() -> dict[str, object]:
    return error_body(
        "too_large",
        Words("the request is over the limit of {limit:,} bytes", limit=LIMITS.body_bytes),
    )


@blueprint.app_errorhandler(InputError)
def refuse_input(error: InputError) -> Response:
    response = json_response({"error": error.as_json()}, _STATUS_OF_CODE.get(error.code, 400))
    if error.code == "busy":
        response.headers["Retry-After"] = "1"
    return response


@blueprint.app_errorhandler(404)
def refuse_address(_: HTTPException) -> Response:
    return json_response(
        error_body("not_found", Words("nothing is at {path}", path=quote(request.path))), 404
    )


@blueprint.app_errorhandler(405)
def refuse_method(error: MethodNotAllowed) -> Response:
    allowed = ", ".join(sorted(error.valid_methods or []))
    response = json_response(
        error_body(
            "method_not_allowed",
            Words(
                "{path} takes {allowed}, not {method}",
                path=quote(request.path),
                allowed=allowed,
                method=quote(request.method),
            ),
        ),
        405,
    )
    response.headers["Allow"] = allowed
    return response


@blueprint.app_errorhandler(413)
def refuse_size(_: HTTPException) -> Response:
    return json_response(body_too_large(), 413)


@blueprint.app_errorhandler(HTTPException)
def refuse_otherwise(error: HTTPException) -> Response:
    code = error.name.lower().replace(" ", "_")
    return json_response(error_body(code, error.description or error.name), error.code or 400)


@blueprint.after_app_request
def compress(response: Response) -> Response:
    if response.mimetype not in _COMPRESSIBLE or response.direct_passthrough:
        return response
    response.vary.add("Accept-Encoding")
    body = response.get_data()
    wanted = request.accept_encodings["gzip"] and not response.content_encoding
    if wanted and len(body) > _WORTH_COMPRESSING_BYTES:
        is_page = request.method == "GET" and response.mimetype == "text/html"
        response.set_data(gzip.compress(body, compresslevel=6 if is_page else 1))
        response.content_encoding = "gzip"
    return response


@blueprint.after_app_request
def add_security_headers(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    # On a hundred scripts and style sheets, these would only add weight.
    if response.mimetype not in ("text/javascript", "text/css"):
        response.headers.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        response.headers["Referrer-Policy"] = "no-referrer"
    return response
