"""Browser profiles that tests take turns to use.

A profile keeps its tab, its downloads and its started Python, as a real browser does between
visits. Everything that the user stored is wiped between tests.
"""

from collections import defaultdict
from urllib.parse import urljoin


class Profiles:
    def __init__(self, browser):
        self._browser = browser
        self._free = defaultdict(list)
        self._lent, self._own = [], []
        self.lasting_origins = set()
        """A profile that has been anywhere else cannot be wiped, so it is closed."""

    def shared_tab(self, options):
        free = self._free[repr(sorted(options.items()))]
        profile = free.pop() if free else _Profile(self._browser, options)
        self._lent.append((profile, free))
        return profile.tab

    def own_tab(self, options):
        """Its profile is new, and is closed after the test."""
        self._own.append(self._browser.new_context(**options))
        return self._own[-1].new_page()

    def take_back(self):
        while self._own:
            self._own.pop().close()
        while self._lent:
            profile, free = self._lent.pop()
            if profile.origins <= self.lasting_origins and not profile.tab.is_closed():
                profile.wipe()
                free.append(profile)
            else:
                profile.tab.context.close()


def origin_of(url):
    return urljoin(url, "/")


class _Profile:
    def __init__(self, browser, options):
        self.origins, self._viewport = set(), options["viewport"]
        context = browser.new_context(**options)
        context.on("page", lambda tab: tab.on("framenavigated", self._note_origin))
        self.tab = context.new_page()

    def _note_origin(self, frame):
        if frame.url.startswith("http"):
            self.origins.add(origin_of(frame.url))

    def wipe(self):
        tab = self.tab
        tab.mouse.up()
        tab.keyboard.up("Shift")
        tab.unroute_all(behavior="ignoreErrors")
        tab.set_viewport_size(self._viewport)
        tab.context.set_offline(False)
        # A page stores things as it leaves, so it must have gone before they are cleared.
        for other in set(tab.context.pages) - {tab}:
            other.goto("about:blank")
            other.close()
        for origin in sorted(self.origins):
            has_icon = tab.goto(f"{origin}static/favicon.svg").ok
            tab.evaluate("() => { localStorage.clear(); sessionStorage.clear(); }")
            if not has_icon:  # The next test must not hear the errors of a "not found" page.
                tab.goto("about:blank")
        self.origins.clear()
