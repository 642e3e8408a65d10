"""Browser profiles that tests take turns to use.

A profile keeps its started Python and its downloads, as a real browser does on a second visit.
Everything that the user stored is wiped between tests.
"""

from collections import defaultdict
from urllib.parse import urljoin


class Profiles:
    def __init__(self, browser):
        self._browser = browser
        self._free = defaultdict(list)
        self._lent = []
        self.lasting_origins = set()
        """A profile that has been anywhere else cannot be wiped, so it is closed."""

    def new_tab(self, options, is_shared):
        kind = repr(sorted(options.items())) if is_shared else None
        free = self._free[kind]
        profile = free.pop() if free else _Profile(self._browser.new_context(**options))
        self._lent.append((kind, profile))
        return profile.context.new_page()

    def take_back(self):
        while self._lent:
            kind, profile = self._lent.pop()
            if kind and profile.origins <= self.lasting_origins:
                profile.wipe()
                self._free[kind].append(profile)
            else:
                profile.context.close()


def origin_of(url):
    return urljoin(url, "/")


class _Profile:
    def __init__(self, context):
        self.context, self.origins = context, set()
        context.on("page", lambda tab: tab.on("framenavigated", self._note_origin))

    def _note_origin(self, frame):
        if frame.url.startswith("http"):
            self.origins.add(origin_of(frame.url))

    def wipe(self):
        first, *others = self.context.pages or [self.context.new_page()]
        # A page stores things as it leaves, so it must have gone before they are cleared.
        for tab in others:
            tab.goto("about:blank")
            tab.close()
        first.unroute_all(behavior="ignoreErrors")
        self.context.set_offline(False)
        for origin in sorted(self.origins):
            first.goto(f"{origin}static/favicon.svg")
            first.evaluate("() => localStorage.clear()")
        first.close()
        self.origins.clear()
