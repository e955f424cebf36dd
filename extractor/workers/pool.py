"""A pool of processes on this machine.

It rests on loky, whose workers are fresh interpreters that do not run the caller's script again,
so it is safe beside threads, in a notebook and without an `if __name__ == "__main__"` guard.
"""

import logging
import os
import pickle
import shutil
import signal
import sys
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import chain, islice
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any, TypeVar
from uuid import uuid4

import loky
from loky.backend import resource_tracker

from cookgraph.errors import CookgraphError
from cookgraph.extractor.workers.collector import collecting_rarely
from cookgraph.extractor.workers.window import in_order

log = logging.getLogger("cookgraph")

S = TypeVar("S")
P = TypeVar("P")
R = TypeVar("R")

# Each core has a process already; a thread pool inside each would only contend.
_ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
# loky would take a model that is unpacked on demand for a leak, and restart the worker.
_ENVIRONMENT = _ONE_THREAD | {"LOKY_MAX_MEMORY_LEAK_SIZE": "1e15"}


class Pool:
    """`jobs` processes, or one per core. They start when a map first has two shards to share."""

    def __init__(self, jobs: int | None) -> None:
        self._jobs = jobs
        self._executor: Any = None
        self._folder: TemporaryDirectory[str] | None = None  # for the parameters of each map

    def map(
        self, work: Callable[[S, P], R], shards: Iterable[S], parameters: P
    ) -> Generator[R, None, None]:
        """See `Workers.map`."""
        rest = iter(shards)
        first = list(islice(rest, 2))
        jobs = (self._jobs or loky.cpu_count()) if len(first) > 1 else 1
        if jobs == 1:
            yield from (work(shard, parameters) for shard in chain(first, rest))
            return
        self._folder = folder = self._folder or TemporaryDirectory(prefix="cookgraph-")
        self._executor = executor = self._executor or _start(jobs, folder.name)
        file = Path(folder.name, uuid4().hex)
        file.write_bytes(pickle.dumps(parameters, pickle.HIGHEST_PROTOCOL))
        submitted = (executor.submit(_run, work, shard, file) for shard in chain(first, rest))
        try:
            yield from in_order(submitted, lambda: jobs)
        except loky.process_executor.TerminatedWorkerError as error:
            raise CookgraphError(
                "a worker process was killed, most likely for lack of memory; try fewer --jobs"
            ) from error
        finally:
            file.unlink(missing_ok=True)

    def close(self) -> None:
        """Stop the processes, whatever they are doing."""
        if self._executor:
            self._executor.shutdown(kill_workers=True)
        if self._folder:
            self._folder.cleanup()


def _start(jobs: int, folder: str) -> Any:
    _start_quiet_tracker()
    ours, theirs = Pipe()
    Thread(target=_repeat_log, args=(ours,), daemon=True).start()
    return loky.ProcessPoolExecutor(
        jobs, initializer=_settle, initargs=(theirs, folder), env=_ENVIRONMENT
    )


def _start_quiet_tracker() -> None:
    """loky's helper frees the locks of a run that was killed, and would warn that it had to."""
    sys.warnoptions.append("ignore:resource_tracker")  # it starts with this interpreter's options
    try:
        resource_tracker.ensure_running()
    finally:
        sys.warnoptions.pop()


def _repeat_log(workers: Connection) -> None:
    """Log what the workers log, but not once for each of them."""
    said = set()
    with workers, suppress(EOFError, OSError):
        while True:
            message = workers.recv()
            if message not in said:
                said.add(message)
                log.log(*message)


# The rest runs in the workers.


class _ToParent(logging.Handler):
    def __init__(self, parent: Connection) -> None:
        super().__init__()
        self._parent = parent

    def emit(self, record: logging.LogRecord) -> None:
        self._parent.send((record.levelno, record.getMessage()))


def _settle(parent: Connection, folder: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer
    log.addHandler(_ToParent(parent))
    log.setLevel(logging.INFO)
    Thread(target=_exit_with, args=(parent, folder), daemon=True).start()


def _exit_with(parent: Connection, folder: str) -> None:
    """The parent sends nothing, so the pipe stirs only when the parent is gone."""
    with suppress(OSError):
        parent.poll(None)
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(1)


@collecting_rarely()
def _run(work: Callable[[S, Any], R], shard: S, parameters: Path) -> R:
    return work(shard, _load(parameters))


@lru_cache(maxsize=1)
def _load(parameters: Path) -> Any:
    return pickle.loads(parameters.read_bytes())
