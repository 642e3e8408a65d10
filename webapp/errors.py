"""The one error that bad input raises, wherever it comes from."""

import reprlib


class InputError(ValueError):
    """`code` is for programs; `message` names the cause and the place for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


_brief = reprlib.Repr()
_brief.maxlevel = 2


def quote(value: object) -> str:
    """Show a piece of input in a message, cut short however large it is."""
    return _brief.repr(value)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
