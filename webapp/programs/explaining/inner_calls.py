"""Follow a wrong result down the recursion, to the call where it began."""

import json

from webapp.core.json_text import Json
from webapp.core.messages import Message
from webapp.programs.checking.calls import WRONG_VALUE, CallCase, call_as_written
from webapp.programs.checking.exercise import Exercise
from webapp.programs.findings import Finding
from webapp.programs.plain import written
from webapp.programs.record import Record


def deepest_wrong_call(exercise: Exercise, case: CallCase, record: Record) -> Finding | None:
    """Only the calls that are themselves cases can be known to be right or wrong."""
    known = {
        json.dumps(one.task.args): one
        for one in exercise.calls
        if "returns" in one.fields and (case.is_hidden or not one.is_hidden)
    }
    wrong: list[tuple[Json, CallCase, list[bool]]] = []
    own_calls: dict[int, list[bool]] = {}
    """By depth: for each call that the open call has made, whether it is known to be right."""
    for call in record.ending.inner_calls:
        depth, like = call["depth"], known.get(json.dumps(call["args"]))
        is_right = like is not None and like.accepts(call["returned"])
        inside = own_calls.pop(depth + 1, [])
        own_calls.setdefault(depth, []).append(is_right)
        # A call that a cache has answered has no steps.
        if like and not is_right and call["began"] <= call["ended"] and not record.truncated:
            wrong.append((call, like, inside))
    if not wrong:
        return None
    call, like, inside = max(wrong, key=lambda one: (all(one[2]), one[0]["depth"]))
    values = {
        "call": call_as_written(exercise.function, call["args"]),
        "given": written(call["returned"]),
        "expected": written(like.fields["returns"]),
    }
    if not all(inside):
        words = Message("{call} returns {given}, but should return {expected}.", **values)
        return Finding(WRONG_VALUE, words, 0, call["ended"]) if call["depth"] else None
    words = Message(
        "{call} returns {given}, but should return {expected}. Its own calls returned the right "
        "values, so the mistake is in this call.",
        **values,
    )
    if not inside and not call["depth"] and sum(record.calls.values()) > 1:
        return None  # A helper has done the recursion, and no case says what that should return.
    if not inside:
        words = Message(
            "{call} returns {given}, but should return {expected}. It does not call {name} "
            "again, so the mistake is in this call.",
            name=exercise.function,
            **values,
        )
    # The run proves the call, but not which of its lines is to blame.
    return Finding(WRONG_VALUE, words, 0, call["ended"])
