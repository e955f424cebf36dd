"""The decorator for hot loops: compiled by numba on first use, and cached on disk.

numba keeps its cache beside the source or, when that folder is read-only, in the user's cache
folder. It notices a change to a kernel's own file only, so kernels that call each other share one.
"""

import logging
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

import numba
from numba.core import event

log = logging.getLogger("cookgraph")

F = TypeVar("F", bound=Callable[..., Any])


def kernel(function: F) -> F:
    """Compile a function over numbers and arrays. Its `py_func` is the function as written."""
    try:
        return cast(F, numba.njit(cache=True)(function))
    except RuntimeError:  # no folder at all can be written, so each run compiles anew
        return cast(F, numba.njit(function))


@cache
def _announce() -> None:
    log.info("compiling the inner loops, which can take a minute; later runs start at once")


class _Announcer(event.Listener):
    """numba calls this when it compiles, and not when it loads from its cache."""

    def on_start(self, event: Any) -> None:
        if event.data["dispatcher"].py_func.__module__.startswith("cookgraph."):
            _announce()

    def on_end(self, event: Any) -> None:
        pass


event.register("numba:compile", _Announcer())
