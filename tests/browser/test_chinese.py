import re

from tests.browser.driver import link_to
from tests.browser.waits import expect

# Names, code and key caps stay as they are.
ENGLISH_LEFT = """() => {
  const copy = document.body.cloneNode(true);
  const verbatim = "pre, code, kbd, noscript, #too-old, .language-switch";
  for (const part of copy.querySelectorAll(verbatim)) part.remove();
  const labels = [...copy.querySelectorAll("*")].flatMap((part) => [part.title, part.ariaLabel]);
  const names = /Mazetrace|Safari|Python|Java|setWay|Dijkstra|Prim|Kruskal|Wilson|findWay/g;
  const command = "mazetrace watch";
  const keys = /Ctrl|Shift|Home|Enter|End|Esc|Tab|True|False/g;
  const words = [copy.textContent, ...labels].join(" ").replace(names, "").replace(keys, "");
  return words.replace(command, "").match(/[a-z]{3,}/g) ?? [];
}"""


def test_a_switch_keeps_the_place_leaves_no_english_and_is_remembered(app):
    app.press("ArrowRight", 14)
    app.choose_code("Pseudocode")
    app.click("中文")
    app.says("(5, 1) 是死路")
    expect(app.page.locator("html")).to_have_attribute("lang", "zh-Hans")
    expect(app.page.locator("#listing .running")).to_contain_text("把格子标为 3")
    assert app.page.evaluate(ENGLISH_LEFT) == []
    app.reload()
    app.says("(5, 1) 是死路")
    app.click("English")
    app.says("(5, 1) has no way left")


def test_it_follows_the_browser_and_so_do_the_server_s_errors_and_notes(open_app, server):
    app = open_app(locale="zh-CN")
    app.expects_failed_requests = True
    app.click("文件", "打开或粘贴…")
    app.page.locator("#import-text").fill("010\n000")
    expect(app.page.locator("#import-notes")).to_contain_text("1 读作墙，0 读作空地。")
    app.page.locator("#import-text").fill("0 1 0\n0 1 0\n0 0")
    expect(app.page.locator("#import-problem")).to_contain_text("第 2 行有 2 格")
    app.press("Escape")
    app.page.goto(server.url + link_to("S.G", algorithm="nope"))
    expect(app.notices).to_contain_text(re.compile("服务器拒绝.*没有名为 'nope' 的算法"))
    app.click("English")
    expect(app.notices).to_contain_text("there is no algorithm 'nope'")
