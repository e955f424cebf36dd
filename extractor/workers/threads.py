"""Matrix products on one thread."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

from threadpoolctl import ThreadpoolController

_thread_pools = cache(ThreadpoolController)


class _Limit:
    """The limit is the whole process's, so its first user sets it and its last lifts it."""

    users = 0
    lock = threading.Lock()
    held = ExitStack()


@contextmanager
def one_thread() -> Iterator[None]:
    """How a product is rounded can depend on how many threads share it, and a small one is
    slower on several."""
    with _Limit.lock:
        if not _Limit.users:
            _Limit.held.enter_context(_thread_pools().limit(limits=1, user_api="blas"))
        _Limit.users += 1
    try:
        yield
    finally:
        with _Limit.lock:
            _Limit.users -= 1
            if not _Limit.users:
                _Limit.held.close()
