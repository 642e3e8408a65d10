"""What only the static site has. Tests that are marked `on_the_site_too` run on it as well."""

import io
import json
import re
import shutil

from openpyxl import Workbook

from tests.browser.driver import CLASSROOM_HOST, PHONE, link_to
from tests.browser.started_pythons import in_snapshots
from tests.browser.waits import expect
from tests.support import CLASSIC_RUN, ROOT, fragment_of, maze_json, scene_in, static_host
from webapp.core.limits import LIMITS
from webapp.puzzles import ROUTES
from webapp.puzzles.maze.generators import GENERATORS, generate
from webapp.puzzles.maze.solvers import ALGORITHMS

FORK = "S..#/.#../...G"


def requests_of_every_kind():
    maze = {**maze_json(FORK), "grid": ["..3#", ".#..", "...."]}
    sheet = Workbook()
    for row in ([1, 1, 1, 1], ["S", 0, 0, 1], [1, 1, "G", 1]):
        sheet.active.append(row)
    sheet.save(workbook := io.BytesIO())
    scenes = [
        *(("solve", {"maze": maze, "algorithm": name, "listings": True}) for name in ALGORITHMS),
        ("solve", {"maze": maze, "algorithm": "astar", "diagonal": True, "weight": 1.5}),
        ("solve", {"maze": maze, "algorithm": "迷宫"}),
        *(("generate", {"generator": name, "seed": 2**40, "loops": 0.2}) for name in GENERATORS),
        ("generate", {"mask": ["#####", "#???#", "#?#?#", "#???#", "#####"], "seed": 1}),
        ("queens", {"n": 6, "all": True, "listings": True}),
        ("analyse", {"maze": maze, "details": True}),
        ("generate", {"tiling": "circle", "difficulty": "easy", "seed": 1}),
        ("harder", {"maze": maze}),
        ("programs", {"maze": maze, "algorithm": "bfs"}),
        *(
            (f"export/{kind}", {"maze": maze, "title": "<题>", "language": "zh"})
            for kind in ("text", "python", "java", "c", "java-starter", "html", "challenge", "nope")
        ),
    ]
    assert set(ROUTES) <= {route for route, _ in scenes}
    return [
        *((f"api/{route}", json.dumps(fields).encode()) for route, fields in scenes),
        ("api/solve", b'{"maze": '),
        ("api/import?swap=1&start=0,1", b"010\n000\n011\n"),
        ("api/import", "迷宫\n■■■■\n起□□■\n■■终■\n".encode("gbk")),
        ("api/import", b"no maze here"),
        ("api/import", workbook.getvalue()),
        ("api/qr?url=https%3A%2F%2Fa.example%2F%23scene", b""),
    ]


# It starts the site's sandbox as the page does, and sends it each request.
ASK_PYTHON = """async ([requests, snapshot]) => {
  const folder = JSON.parse(document.getElementById("settings").text).site.folder + "/python/";
  const names = [...Object.keys(await (await fetch(folder + "sizes.json")).json()), "python.zip"];
  const files = {};
  for (const name of names) files[name] = await (await fetch(folder + name)).blob();
  const frame = document.body.appendChild(document.createElement("iframe"));
  await new Promise((onload) => Object.assign(frame, { onload, src: folder + "sandbox.html" }));
  const [{ port1, port2 }, failures] = [new MessageChannel(), new MessageChannel()];
  const next = () => new Promise((give, fail) => {
    port1.onmessage = ({ data }) => give(data.reply);
    failures.port1.onmessage = ({ data }) => fail(new Error(data));
  });
  const script = await files["worker.js"].text();
  const start = { script, files, module: "webapp.site.requests", memory: 1e9, folder: "/tmp/j" };
  start.snapshot = snapshot;
  frame.contentWindow.postMessage(start, "*", [port2, failures.port2]);
  await next();
  const replies = [];
  for (const [address, body] of requests) {
    port1.postMessage({ call: "answer", values: [address, new Uint8Array(body)] });
    replies.push(await next());
  }
  return replies;
}"""


def test_every_kind_of_request_gets_the_server_s_reply(open_app, site, client):
    def understood(text):
        return json.loads(text) if text.startswith('{"') else text

    requests = requests_of_every_kind()
    app = open_app(url=site)
    app.wait_for_python("site")
    read = in_snapshots("return (await got(store().get(given)))?.memory;")
    snapshot = app.page.evaluate_handle(read, "webapp.site.requests")
    sent = [[address, list(body)] for address, body in requests]
    replies = app.page.evaluate(ASK_PYTHON, [sent, snapshot])
    for (address, body), (status, text) in zip(requests, replies, strict=True):
        served = client.open(address, method="POST" if body else "GET", data=body)
        assert (status, understood(text)) == (served.status_code, understood(served.text)), address
    assert {status for status, _ in replies} == {200, 400}


def test_the_first_screens_and_every_lesson_need_no_python(open_app, site):
    app = open_app(link_to(FORK, walk=True), url=site)
    app.page.route("**/python/**", lambda route: None)
    app.page.goto("about:blank")
    app.visit(site)
    app.is_at(0, of=33)
    app.tab("Queens")
    app.press("End")
    app.says("0 4 7 5 2 6 1 3")
    app.open_lesson("A corridor")
    texts = ROOT.glob("static/js/activities/lessons/texts/*.json")
    pages = sum(len(json.loads(file.read_bytes())["pages"]) for file in texts)
    seen = set()
    while not app.page.get_by_role("dialog").is_visible():
        expect(app.page.locator("#step-count")).to_contain_text("Step")
        seen.add(app.page.locator("#lesson-card").inner_text()[:150])
        app.press("PageDown")
    assert len(seen) >= pages
    app.press("Escape")
    app.tab("Search")
    app.drag((1, 2))
    expect(app.page.get_by_role("progressbar", name="Fetching Python")).to_be_visible()
    assert app.violations() == []


def test_a_challenge_from_the_server_is_played_on_the_site_with_no_python(open_app, site):
    author = open_app(link_to(FORK, draw=True))
    author.click("Share")
    expect(author.page.get_by_text("Only this computer can open this link.")).to_be_visible()
    assert b'"walk":true' in author.exported("Save as one file")
    author.page.get_by_text("Make links that work anywhere").click()
    author.page.get_by_label("type its address").fill("my site")
    expect(author.page.get_by_text("That is not a web address.")).to_be_visible()
    author.page.get_by_label("type its address").fill(site.rstrip("/"))
    expect(author.page.locator("#short")).to_have_attribute("data-state", "ready")
    assert author.violations() == []
    author.reload()
    author.click("Share", "Copy")
    expect(author.page.get_by_text("Link copied.")).to_be_visible()
    link, embed = (author.page.locator(f"#share-{n}").input_value() for n in ("link", "embed"))
    assert link.startswith(f"{site}#scene=")
    assert f'src="{site}embed.html#scene=' in embed

    friend = open_app(url=link, **PHONE)
    for key in ("Down", "Up", "Down", "Down", "Right", "Right", "Right"):
        friend.press(f"Arrow{key}")
    expect(friend.page.locator("#walk-progress")).to_contain_text("The shortest route is 5 moves.")
    fetched = friend.page.evaluate("performance.getEntriesByType('resource').map((e) => e.name)")
    assert all(name.startswith(site) and "python" not in name for name in fetched)


def test_what_needs_a_server_is_hidden_or_says_why(open_app, site, tmp_path):
    app = open_app(url=site)
    app.wait_for_python("site")
    app.click("Share")
    expect(app.page.locator("#short")).to_have_attribute("data-state", "ready")
    assert app.page.locator("#short-qr").evaluate("(qr) => qr.decode().then(() => true)")
    expect(app.button("Copy the short link")).to_be_hidden()
    link = app.page.locator("#share-link").input_value()
    assert scene_in(link)["maze"] == CLASSIC_RUN["maze"]
    app.page.get_by_text("Title and note").click()
    app.page.get_by_label("Note").fill(
        "".join(chr(0x4E00 + n * 37) for n in range(LIMITS.qr_bytes))
    )
    expect(app.page.get_by_text("This link is too long for one.")).to_be_visible()
    app.click("Export…")
    expect(app.button("Animated GIF")).to_be_hidden()
    picture = app.exported("PNG")
    app.click("Close", "File", "Open or paste…")
    for content, words in [
        (picture, "Mazetrace scene"),
        (b"P1 2 2 1 0 0 1 ", "cannot read pictures"),
    ]:
        (file := tmp_path / f"{len(content)}.png").write_bytes(content)
        app.page.locator("#import-file").set_input_files(file)
        expect(app.page.locator("#import-dialog")).to_contain_text(words)
    app.page.goto(f"{site}embed{link_to(FORK)}")
    app.wait_for_answer()
    app.shows("0001/0100/0000")


def test_it_works_offline_after_one_visit_and_an_update_replaces_all_of_it(
    open_app, built_site, tmp_path
):
    def caches():
        return [name.split()[-1] for name in app.page.evaluate("() => caches.keys()")]

    shutil.copytree(built_site, tmp_path / "mazes")
    [first] = (tmp_path / "mazes/assets").iterdir()
    with static_host(tmp_path) as host:
        app = open_app(url=f"{host}mazes/", is_new=True)
        app.wait_for_python("site")
        expect(app.page.locator("html")).to_have_attribute("data-offline", "ready")
        first.rename(first.with_name("second"))
        for file in [*tmp_path.glob("mazes/*.html"), tmp_path / "mazes/assets/second/files.json"]:
            file.write_bytes(file.read_bytes().replace(first.name.encode(), b"second"))
        app.reload()
        app.wait_for_python("site")
        expect(app.page.locator("html")).to_have_attribute("data-offline", "ready")
        assert caches() == ["assets/second"]
    app.page.context.new_cdp_session(app.page).send("Network.clearBrowserCache")
    app.page.goto("about:blank")
    app.visit(f"{host}mazes/{link_to(FORK)}")
    app.press("End")
    app.shows("2001/2100/2222")
    fetched = app.page.evaluate("performance.getEntriesByType('resource').map((e) => e.name)")
    assert {re.search(r"assets/(\w+)", name)[1] for name in fetched} == {"second"}

    app.page.goto((tmp_path / "mazes/index.html").as_uri())
    expect(app.page.get_by_text("This folder works only on a web host.")).to_be_visible()
    app.errors[:] = [error for error in app.errors if not re.search("CORS|ERR_FAILED", error)]


def test_the_site_has_few_enough_files_for_github_s_upload_page(built_site):
    assert sum(file.is_file() for file in built_site.rglob("*")) < 80


def test_a_host_that_serves_scripts_from_elsewhere_gets_a_notice(browser, site):
    elsewhere = site.replace(CLASSROOM_HOST, "127.0.0.1")

    def redirect(route):
        route.fulfill(status=302, headers={"Location": route.request.url.replace(site, elsewhere)})

    with browser.new_context() as profile:
        profile.route(f"{site}assets/**", redirect)
        (page := profile.new_page()).goto(site)
        expect(page.get_by_text("could not load its scripts")).to_be_visible()
        expect(page.get_by_role("button")).to_have_count(0)


def test_a_maze_of_20_by_20_rooms_has_a_qr_code(open_app, site):
    maze = generate("backtracker", {"rows": 41, "cols": 41, "seed": 1}, traced=False).maze
    app = open_app(fragment_of({"maze": vars(maze)}), url=site)
    app.click("Share")
    expect(app.page.locator("#short")).to_have_attribute("data-state", "ready")
