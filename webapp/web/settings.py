"""The application's own settings. docs/server.md describes them."""

import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path

from webapp.core.errors import wrong_value
from webapp.core.messages import Message

_ADDRESS = re.compile(r"https?://[^\s/?#]+(/[^\s?#]*)?", re.IGNORECASE)
_SWITCHES = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}


def settings_from(config: Mapping[str, object]) -> dict[str, object]:
    """A setting comes from `config`, or else from the environment, or else is the default."""

    def given(name: str) -> object:
        value = config.get(name)
        return os.environ.get(f"MAZETRACE_{name}") or None if value is None else value

    return {
        **config,
        "SHARE_URL": _address("SHARE_URL", given("SHARE_URL")),
        "PUBLIC_URL": _address("PUBLIC_URL", given("PUBLIC_URL")),
        "DATA_DIR": given("DATA_DIR"),
        "HOST_NAMES": str(given("HOST_NAMES") or ""),
        "USE_WORKERS": _uses_workers(given("USE_WORKERS")),
    }


def _address(name: str, value: object) -> str | None:
    if not value:
        return None
    if not _ADDRESS.fullmatch(str(value)):
        expected = Message("an address such as https://school.example/mazes/")
        raise wrong_value(name, expected, value, "bad_option")
    # Some hosts of a static site give a page only by its whole name.
    return str(value) if str(value).endswith(".html") else str(value).rstrip("/") + "/"


def _uses_workers(value: object) -> bool:
    if value is None:
        # Under some WSGI servers, the executable is the server and not Python.
        return Path(sys.executable or "").name.lower().startswith(("python", "pypy"))
    if str(value).lower() not in _SWITCHES:
        expected = Message("{others} or {last}", others="true", last="false")
        raise wrong_value("USE_WORKERS", expected, value, "bad_option")
    return _SWITCHES[str(value).lower()]
