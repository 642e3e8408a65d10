"""`mazetrace` with no command: serve the page."""

import argparse

from webapp.web.server import serve


def run(arguments: argparse.Namespace) -> None:
    serve(arguments.port, arguments.lan, not arguments.no_browser, arguments.data)
