"""If npm cannot be reached at install, everything but the Code tab still works."""

import os
import shutil
import subprocess

from playwright.sync_api import expect

from tests.support import MAZETRACE, ROOT, free_port, serving


def test_the_page_and_show_work_and_the_code_tab_says_what_to_do(open_app, tmp_path):
    checkout = tmp_path / "checkout"
    for folder in ("webapp", "static", "templates", "scripts"):
        shutil.copytree(
            ROOT / folder, checkout / folder, ignore=shutil.ignore_patterns("node_modules")
        )
    nowhere = {"NPM_CONFIG_REGISTRY": f"http://127.0.0.1:{free_port()}/", "DENO_DIR": str(tmp_path)}
    options = {"cwd": checkout, "env": {**os.environ, **nowhere}}
    with serving("--no-browser", "--port", "0", "--data", tmp_path, **options) as server:
        app = open_app(url=server.url)
        app.click("Step")
        app.shows("111/120")
        app.open_lesson("Dead ends")
        app.tab("Code")
        expect(app.notices).to_contain_text("could not be fetched")
        app.page.goto("about:blank")

    (checkout / "one.py").write_text("print(6 * 7)")
    subprocess.run([*MAZETRACE, "show", "one.py", "--out", "one.html"], check=True, **options)
    app = open_app(url=(checkout / "one.html").as_uri(), offline=True)
    expect(app.page.get_by_role("region", name="Output")).to_have_text("42")
