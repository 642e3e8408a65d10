"""Hands the started Python of one profile to all the others, in every one of pytest's workers.

The page keeps a snapshot of Python's memory for the next visit. Making one takes several times
as long as starting from one. So the first profile that has a snapshot saves it as a file, and the
others get it as if from an earlier visit.
"""

from contextlib import suppress
from tempfile import NamedTemporaryFile

_IN_STORE = """async (given) => {
  const got = (asked) => new Promise((give, fail) =>
    Object.assign(asked, { onsuccess: () => give(asked.result), onerror: fail }));
  const opening = indexedDB.open("mazetrace-python");
  opening.onupgradeneeded = () => opening.result.createObjectStore("snapshots");
  const database = await got(opening);
  const store = () => database.transaction("snapshots", "readwrite").objectStore("snapshots");
  BODY
}"""
_CHOOSER = '<link rel="icon" href="data:,"><input type="file" multiple>'
_LIST = "return got(store().getAllKeys());"
# A file has the address of Python's folder and the length of the code, then the code and memory.
_HEAD = "const HEAD_BYTES = 1000;"
_DOWNLOAD = """
  const { release: [folder, code], memory } = await got(store().get(given));
  const head = JSON.stringify([new URL(folder).pathname, code.byteLength]).padEnd(HEAD_BYTES);
  const href = URL.createObjectURL(new Blob([head, code, memory]));
  const link = document.createElementNS("http://www.w3.org/1999/xhtml", "a");
  Object.assign(link, { href, download: given }).click();
"""
_KEEP = """
  for (const file of given.files) {
    const [path, length] = JSON.parse(await file.slice(0, HEAD_BYTES).text());
    const code = await file.slice(HEAD_BYTES, HEAD_BYTES + length).arrayBuffer();
    const kept = { release: [origin + path, code], memory: file.slice(HEAD_BYTES + length) };
    const { transaction } = store().put(kept, file.name);
    await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
  }
"""


def in_snapshots(body):
    """Return a script for the page. In `body`, `store()` holds the snapshots and `got` waits."""
    return _IN_STORE.replace("BODY", body)


class StartedPythons:
    """The snapshots of one release, such as the server's. Each is named after its module."""

    def __init__(self, folder):
        self._folder = folder
        folder.mkdir(exist_ok=True)

    def modules(self):
        return {file.name for file in self._folder.iterdir()}

    def take_from(self, tab):
        """Save those that are new. Return the modules of all that the tab's origin has."""
        kept = set(tab.evaluate(in_snapshots(_LIST)))
        for module in kept - self.modules():
            with tab.expect_download() as download:
                tab.evaluate(in_snapshots(_HEAD + _DOWNLOAD), module)
            _publish(download.value, self._folder / module)
        return kept

    def give_to(self, tab, origin, modules):
        """A chosen file reaches the origin's storage much sooner than a download would."""
        address = f"{origin}chooser"
        tab.route(address, lambda route: route.fulfill(body=_CHOOSER, content_type="text/html"))
        tab.goto(address)
        tab.unroute(address)
        chooser = tab.locator("input")
        chooser.set_input_files([self._folder / module for module in modules])
        chooser.evaluate(in_snapshots(_HEAD + _KEEP))


def _publish(download, file):
    """Another worker must never see half of a file, or see it change."""
    with NamedTemporaryFile(dir=file.parent.parent) as whole, suppress(FileExistsError):
        whole.write(download.path().read_bytes())
        whole.flush()
        file.hardlink_to(whole.name)
