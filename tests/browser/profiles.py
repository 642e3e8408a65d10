"""Browser profiles that tests take turns to use.

A profile keeps its tab, its downloads and its started Python, as a real browser does between
visits. Everything that the user stored is wiped between tests.
"""

from collections import defaultdict
from dataclasses import dataclass
from urllib.parse import urljoin

from tests.browser.started_pythons import StartedPythons

_CLEAR_AND_COUNT_NAVIGATIONS = """() => {
  localStorage.clear();
  sessionStorage.clear();
  return performance.getEntriesByType("navigation").length;
}"""


@dataclass(frozen=True)
class Host:
    """A server, a site or the disk: something that lasts for the whole run."""

    icon: str
    """The path of its icon, which is the quickest page to open there."""
    pythons: StartedPythons


class Profiles:
    def __init__(self, browser):
        self._browser = browser
        self._free = defaultdict(list)
        self._lent, self._own = [], []
        self.hosts = {}
        """By origin. A profile that has been anywhere else cannot be wiped, so it is closed."""

    def shared(self, options):
        free = self._free[repr(sorted(options.items()))]
        profile = free.pop() if free else Profile(self._browser, options, self.hosts)
        self._lent.append((profile, free))
        return profile

    def own(self, options):
        """This profile is new, and is closed after the test."""
        self._own.append(Profile(self._browser, options, self.hosts))
        return self._own[-1]

    def take_back(self):
        while self._own:
            self._own.pop().tab.context.close()
        while self._lent:
            profile, free = self._lent.pop()
            if profile.can_be_wiped():
                profile.wipe()
                free.append(profile)
            else:
                profile.tab.context.close()


def origin_of(url):
    return urljoin(url, "/")


class Profile:
    def __init__(self, browser, options, hosts):
        self._hosts, self._options = hosts, options
        self._visited = set()
        self._modules = defaultdict(set)
        """The snapshots of Python that it has at each origin."""
        context = browser.new_context(**options)
        context.on("page", lambda tab: tab.on("framenavigated", self._note_origin))
        self.tab = context.new_page()

    def _note_origin(self, frame):
        if frame.url.startswith(("http", "file")):
            self._visited.add(origin_of(frame.url))

    def get_started_pythons(self, url):
        origin = origin_of(url)
        host = self._hosts.get(origin)
        if host and (missing := host.pythons.modules() - self._modules[origin]):
            host.pythons.give_to(self.tab, origin, missing)
            self._modules[origin] |= missing

    def can_be_wiped(self):
        return self._visited <= self._hosts.keys() and not self.tab.is_closed()

    def wipe(self):
        tab = self.tab
        tab.mouse.up()
        tab.keyboard.up("Shift")
        tab.unroute_all(behavior="ignoreErrors")
        tab.set_viewport_size(self._options["viewport"])
        tab.context.set_offline(self._options.get("offline", False))
        # A page stores things as it leaves, so it must have gone before they are cleared.
        for other in set(tab.context.pages) - {tab}:
            other.goto("about:blank")
            other.close()
        for origin in sorted(self._visited):
            tab.goto(origin + self._hosts[origin].icon)
            # A false clock stays for good, and also hides from the page that it was reloaded.
            has_real_clock = tab.evaluate(_CLEAR_AND_COUNT_NAVIGATIONS)
            assert has_real_clock, "A test that installs a clock must use open_app(is_new=True)."
            self._modules[origin] = self._hosts[origin].pythons.take_from(tab)
        self._visited.clear()
