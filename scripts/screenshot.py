"""Take the README's picture of the real page: `.venv-dev/bin/python -m scripts.screenshot`."""

import threading
from pathlib import Path

from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from scripts.chromium import launch
from webapp import create_app

PICTURE = Path(__file__).parent.parent / "docs" / "page.png"
STEP = 14


def main() -> None:
    server = make_server("127.0.0.1", 0, create_app(), threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = launch(playwright)
        page = browser.new_page(viewport={"width": 1366, "height": 768}, reduced_motion="reduce")
        page.goto(f"http://127.0.0.1:{server.port}/")
        expect(page.get_by_text("Step 0 of")).to_be_visible()
        for _ in range(STEP):
            page.keyboard.press("ArrowRight")
        page.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
