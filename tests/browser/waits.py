"""How long browser tests wait, and an `expect` that notices a change sooner than Playwright's."""

import time

from playwright import sync_api

USUAL_WAIT_MS = 15_000
PYTHON_START_MS = 90_000

_SHORT_WAIT_MS = 1500
"""Playwright looks ten times a second in a wait as short as this, but only twice in a long one."""

# A false clock leaves `scheduler` alone.
_FIRST_RESULT = """async ([given, longestMs]) => {
  const pause = (delay) => scheduler.postTask(() => {}, { delay });
  let isLate = false;
  pause(longestMs).then(() => isLate = true);
  for (; !isLate; await pause(15)) {
    const result = await (SCRIPT)(given);
    if (result) return result;
  }
}"""


def first_result(page, script, given=None, longest_ms=USUAL_WAIT_MS):
    """Run a script until it gives something, even if the page is replaced on the way.

    Playwright's `wait_for_function` would first send the page one more copy of a large script.
    """
    __tracebackhide__ = True
    deadline = time.monotonic() + longest_ms / 1000
    while (seconds := deadline - time.monotonic()) > 0:
        try:
            result = page.evaluate(_FIRST_RESULT.replace("SCRIPT", script), [given, 1000 * seconds])
        except sync_api.Error as error:
            if "context was destroyed" not in error.message:
                raise
        else:
            if result is not None:
                return result
    raise AssertionError(f"In {longest_ms} ms, this gave nothing for {given!r}: {script}")


def expect(actual):
    """It has the assertions of Playwright's `expect`, and makes each in a row of short waits."""
    return _Assertions(sync_api.expect(actual))


expect.wait_ms = USUAL_WAIT_MS  # The benchmarks need a longer one.


class _Assertions:
    def __init__(self, playwright_assertions):
        self._playwright_assertions = playwright_assertions

    def __getattr__(self, name):
        assertion = getattr(self._playwright_assertions, name)

        def in_short_waits(*values, timeout=expect.wait_ms, **options):
            __tracebackhide__ = True
            attempts_left = timeout // _SHORT_WAIT_MS
            while True:
                began = time.monotonic()
                try:
                    return assertion(*values, timeout=_SHORT_WAIT_MS, **options)
                except AssertionError:
                    attempts_left -= 1
                    # An attempt that fails early has met a fault, such as two matching elements.
                    has_waited = (time.monotonic() - began) * 1000 > _SHORT_WAIT_MS / 2
                    if attempts_left <= 0 or not has_waited:
                        raise

        return in_short_waits
