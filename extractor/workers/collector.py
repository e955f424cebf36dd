"""Python's garbage collector, tuned for work that makes many small objects and few cycles."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_ALLOCATIONS = 1_000_000  # between collections; at Python's 700, a shard is scanned over and over


@contextmanager
def collecting_rarely() -> Iterator[None]:
    """Within the block, look for cycles only now and then."""
    usual = gc.get_threshold()
    gc.set_threshold(_ALLOCATIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
