"""Keep Python's collector of cycles out of work that makes millions of objects and no cycles."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def gc_paused() -> Iterator[None]:
    """Left on, it walks the growing trace again and again, for up to a third of the time."""
    was_on = gc.isenabled()
    if was_on:  # If not, another thread paused it and will turn it on again.
        gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def age_new_objects() -> None:
    """Lists that grow old while still empty are skipped by the first collection after a pause."""
    gc.collect(1)
