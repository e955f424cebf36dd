"""A strict partial order that grows pair by pair and refuses any pair that would close a cycle."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import starmap
from operator import lt

from cookgraph.records.graph import Pair


def members(bits: int) -> Iterator[int]:
    """The indexes in a bitset, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class PartialOrder:
    """`earlier[a]` and `later[a]` are bitsets of everything that precedes and follows a."""

    def __init__(self, size: int, pairs: Iterable[Pair] = ()) -> None:
        self.earlier = earlier = [0] * size
        self.later = later = [0] * size
        self._given: list[Pair] = []
        pairs = list(pairs)
        if all(starmap(lt, pairs)):  # no cycle is possible, so two sweeps do
            self._given = sorted(pairs)
            for first, second in self._given:
                earlier[second] |= earlier[first] | 1 << first
            for first, second in reversed(self._given):
                later[first] |= later[second] | 1 << second
        else:
            for first, second in pairs:
                self.add(first, second)

    def precedes(self, first: int, second: int) -> bool:
        """Whether `first` must end before `second` starts."""
        return bool(self.later[first] >> second & 1)

    def unrelated(self, one: int, other: int) -> bool:
        """Whether two different things may happen in either order."""
        return one != other and not (self.later[one] | self.earlier[one]) >> other & 1

    def add(self, first: int, second: int) -> None:
        """Put `first` before `second`, unless their order is settled already."""
        if not self.unrelated(first, second):
            return
        self._given.append((first, second))
        heads = self.earlier[first] | 1 << first
        tails = self.later[second] | 1 << second
        new_heads, new_tails = heads & ~self.earlier[second], tails & ~self.later[first]
        for head in members(new_heads):
            self.later[head] |= tails
        for tail in members(new_tails):
            self.earlier[tail] |= heads

    def pairs(self) -> list[Pair]:
        """The pairs that no others imply."""
        earlier, later = self.earlier, self.later
        return sorted({(a, b) for a, b in self._given if not later[a] & earlier[b]})


def sequence(size: int, pairs: Sequence[Pair]) -> list[int]:
    """Everything in an order that respects the pairs, and otherwise by index."""
    if all(starmap(lt, pairs)):
        return list(range(size))
    waits = [0] * size
    followers: list[list[int]] = [[] for _ in range(size)]
    for first, second in pairs:
        waits[second] += 1
        followers[first].append(second)
    ready = [index for index in range(size) if not waits[index]]
    order = []
    while ready:
        order.append(heappop(ready))
        for follower in followers[order[-1]]:
            waits[follower] -= 1
            if not waits[follower]:
                heappush(ready, follower)
    return order
