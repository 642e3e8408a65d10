"""`mazetrace` with no command: serve the page."""

import argparse

from webapp.web.server import serve


def run(arguments: argparse.Namespace) -> None:
    settings = {"DATA_DIR": arguments.data, "PUBLIC_URL": arguments.public_url}
    serve(arguments.port, arguments.lan, not arguments.no_browser, settings)
