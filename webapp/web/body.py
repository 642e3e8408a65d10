"""A request's JSON, decoded once however many ask for it."""

from flask import request

from webapp.scene import Fields, decode_object


def request_fields() -> Fields:
    if "mazetrace.fields" not in request.environ:
        request.environ["mazetrace.fields"] = decode_object(request.get_data())
    fields: Fields = request.environ["mazetrace.fields"]
    return fields
