"""A corpus as shards on disk, so that learning is a map over shards and a sum of counts.

Shards lie in an unnamed temporary file, which the system frees however the process ends. Where
they begin and end depends on the recipes alone, and results are added in shard order, so even
floating-point sums are the same on one process and on a cluster.
"""

import hashlib
import pickle
import tempfile
import weakref
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any, Generic, TypeVar, cast

import msgspec

from cookgraph.errors import ModelError
from cookgraph.extractor.workers import InProcess, Workers
from cookgraph.records.recipe import Recipe

S = TypeVar("S")
P = TypeVar("P")
R = TypeVar("R")

SHARD_SIZE = 500  # about a second of work: long beside the cost of sending it and adding its counts


class Shards(Generic[S]):
    """Pieces of work that wait on disk, and the workers that take them."""

    def __init__(self, packed: Iterable[bytes], workers: Workers) -> None:
        self.workers = workers
        self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._extents: list[tuple[int, int]] = []
        with open(self._file.fileno(), "wb", closefd=False) as writer:
            for shard in packed:
                self._extents.append((writer.tell(), writer.write(shard)))

    def map(self, work: Callable[[S, P], R], parameters: P) -> Iterator[R]:
        """`work(shard, parameters)` for each shard, in order.

        `work` is a module-level function, and must not change the parameters.
        """
        return self.workers.map(_unpack_and_work, self._packed(), (work, parameters))

    def sum(self, work: Callable[[S, P], R], parameters: P) -> R:
        """The results of `map`, added up: numbers, arrays, Counters, or tuples of these."""
        results = self.map(work, parameters)
        try:
            total = next(results)
        except StopIteration:
            raise ModelError("there are no recipes to learn from") from None
        for result in results:
            total = _add(total, result)
        return total

    def store(self, work: Callable[[S, P], R], parameters: P) -> "Shards[R]":
        """The results of `map` as new shards, for work that many rounds would otherwise repeat."""
        packed = self.workers.map(_work_and_pack, self._packed(), (work, parameters))
        return Shards(packed, self.workers)

    def __iter__(self) -> Iterator[S]:
        return map(pickle.loads, self._packed())

    def _packed(self) -> Iterator[bytes]:
        for start, length in self._extents:
            self._file.seek(start)
            yield self._file.read(length)


class Corpus(Shards[list[Recipe]]):
    """Recipes, read once and then mapped over many times. A shard is a list of recipes."""

    def __init__(self, recipes: Iterable[Recipe], workers: Workers) -> None:
        self.size = 0
        self._digest = hashlib.sha256()
        super().__init__(self._spool(iter(recipes)), workers)

    @classmethod
    def of(cls, recipes: Iterable[Recipe]) -> "Corpus":
        """A corpus that is worked on in this process."""
        return cls(recipes, InProcess())

    @property
    def fingerprint(self) -> str:
        """A hash of the recipes and their order."""
        return self._digest.hexdigest()

    def recipes(self) -> Iterator[Recipe]:
        """Every recipe, in order."""
        return chain.from_iterable(self)

    def head(self, count: int) -> "Corpus":
        """The first `count` recipes, on the same workers."""
        return self if count >= self.size else Corpus(islice(self.recipes(), count), self.workers)

    def _spool(self, recipes: Iterator[Recipe]) -> Iterator[bytes]:
        while shard := list(islice(recipes, SHARD_SIZE)):
            self.size += len(shard)
            self._digest.update(msgspec.json.encode(shard))
            yield pickle.dumps(shard, pickle.HIGHEST_PROTOCOL)


def _unpack_and_work(shard: bytes, task: tuple[Callable[[Any, P], R], P]) -> R:
    work, parameters = task
    return work(pickle.loads(shard), parameters)


def _work_and_pack(shard: bytes, task: tuple[Callable[[Any, P], R], P]) -> bytes:
    return pickle.dumps(_unpack_and_work(shard, task), pickle.HIGHEST_PROTOCOL)


def _add(total: R, more: Any) -> R:
    if isinstance(total, Counter):
        total.update(more)  # `+=` would scan the whole total, and drop what is not positive
    elif isinstance(total, tuple):
        parts = map(_add, total, more)
        return cast(R, getattr(total, "_make", tuple)(parts))  # a NamedTuple keeps its type
    else:
        total += more
    return total
