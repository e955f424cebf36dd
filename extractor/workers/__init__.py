"""Where work runs: in this process, in a pool of processes, or on a Dask cluster.

All three offer one operation, a map that keeps its order and holds few shards at a time, so that
learning and extraction are the same code, with the same results, on each.
"""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from importlib.util import find_spec
from typing import Protocol, TypeVar

from cookgraph.errors import UsageError
from cookgraph.extractor.workers.collector import collecting_rarely

S = TypeVar("S")
P = TypeVar("P")
R = TypeVar("R")


class Workers(Protocol):
    """Something that can run a function over many shards."""

    def map(
        self, work: Callable[[S, P], R], shards: Iterable[S], parameters: P
    ) -> Generator[R, None, None]:
        """`work(shard, parameters)` for each shard, in order.

        `work` is a module-level function that changes neither argument. The parameters reach each
        worker once.
        """


class InProcess:
    """No workers but the caller."""

    def map(
        self, work: Callable[[S, P], R], shards: Iterable[S], parameters: P
    ) -> Generator[R, None, None]:
        """See `Workers.map`."""
        return (work(shard, parameters) for shard in shards)


@contextmanager
def open_workers(jobs: int | None = None, scheduler: str | None = None) -> Iterator[Workers]:
    """The workers of a Dask scheduler, or else `jobs` processes: by default, one per core."""
    if jobs is not None and jobs < 1:
        raise UsageError(f"jobs is {jobs}; give 1 or more, or leave it out to use every core")
    if scheduler is not None:
        if jobs is not None:
            raise UsageError(
                "--jobs and --scheduler exclude each other: a cluster has its own size"
            )
        if not find_spec("distributed"):
            raise UsageError("--scheduler needs Dask; install cookgraph with its cluster extra")
        from cookgraph.extractor.workers.cluster import Cluster

        with collecting_rarely(), closing(Cluster(scheduler)) as cluster:
            yield cluster
    elif jobs == 1:
        with collecting_rarely():
            yield InProcess()
    else:
        from cookgraph.extractor.workers.pool import Pool

        with collecting_rarely(), closing(Pool(jobs)) as pool:
            yield pool
