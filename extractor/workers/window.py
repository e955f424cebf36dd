"""Results in the order of their shards, with only a few shards under way at a time."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Protocol, TypeVar

R_co = TypeVar("R_co", covariant=True)

_SHARDS_PER_WORKER = 4  # enough that no worker waits while one slow shard holds up the results


class Pending(Protocol[R_co]):
    """The future of a process pool, or Dask's."""

    def result(self) -> R_co:
        """Wait for the work, and return or raise what it did."""


def in_order(submitted: Iterable[Pending[R_co]], workers: Callable[[], int]) -> Iterator[R_co]:
    """Draw on `submitted`, which starts each piece of work, no further ahead than is useful."""
    window: deque[Pending[R_co]] = deque()
    for pending in submitted:
        window.append(pending)
        while len(window) >= _SHARDS_PER_WORKER * workers():
            yield window.popleft().result()
    while window:
        yield window.popleft().result()
