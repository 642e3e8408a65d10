"""Turns each failure into a reply: JSON for programs, and a page for people."""

from flask import Blueprint, Response, request
from werkzeug.exceptions import BadRequest, HTTPException, MethodNotAllowed

from webapp.core.errors import InputError, body_too_large, quote
from webapp.core.messages import Message
from webapp.page.bundler import BundleError
from webapp.web.page import plain_page
from webapp.web.responses import error_response

blueprint = Blueprint("refusals", __name__)


@blueprint.before_app_request
def refuse_bad_host() -> None:
    try:
        request.host.encode().decode("idna")
    except UnicodeError:
        raise BadRequest("The Host header is not a valid name.") from None


@blueprint.app_errorhandler(InputError)
def refuse_input(error: InputError) -> Response:
    return error_response(error)


@blueprint.app_errorhandler(404)
def refuse_address(_: HTTPException) -> Response:
    wants_json = request.accept_mimetypes.best == "application/json"
    if request.method in ("GET", "HEAD") and not (request.path.startswith("/api/") or wants_json):
        return plain_page("no-page.html", 404)
    words = Message("nothing is at {path}", path=quote(request.path))
    return error_response(InputError("not_found", words), 404)


@blueprint.app_errorhandler(405)
def refuse_method(error: MethodNotAllowed) -> Response:
    allowed = ", ".join(sorted(error.valid_methods or []))
    words = Message(
        "{path} takes {allowed}, not {method}",
        path=quote(request.path),
        allowed=allowed,
        method=quote(request.method),
    )
    response = error_response(InputError("method_not_allowed", words), 405)
    response.headers["Allow"] = allowed
    return response


@blueprint.app_errorhandler(413)
def refuse_size(_: HTTPException) -> Response:
    return error_response(body_too_large())


@blueprint.app_errorhandler(HTTPException)
def refuse_otherwise(error: HTTPException) -> Response:
    code = error.name.lower().replace(" ", "_")
    return error_response(InputError(code, error.description or error.name), error.code)


@blueprint.app_errorhandler(OSError)
def report_system_failure(error: OSError) -> Response:
    """Report a fault such as a full disk. Its whole message may hold a private path."""
    words = Message("the server's computer reported a problem ({reason})", reason=error.strerror)
    return error_response(InputError("unfinished", words))


@blueprint.app_errorhandler(BundleError)
def report_bundle_failure(error: BundleError) -> Response:
    print(error, flush=True)
    words = Message("the page could not be bundled; the server's terminal says why")
    return error_response(InputError("unfinished", words))
