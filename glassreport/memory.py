"""Python's collector, during a run. A run makes millions of objects that live to its end, and looking them over for
cycles would take a fifth of its time."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

SELDOM = 3_000_000  # new objects between collections: more than a PDF leaves behind


def collect_seldom() -> None:
    """For a process of our own."""
    gc.set_threshold(SELDOM)


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """For a caller's process, whose setting is put back."""
    usual = gc.get_threshold()[0]
    collect_seldom()
    try:
        yield
    finally:
        if usual != SELDOM:  # or another thread's run will put it back
            gc.set_threshold(usual)
