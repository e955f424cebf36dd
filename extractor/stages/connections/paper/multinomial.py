"""Counts of outcomes by condition, which is what most parts of the paper's model are."""

from collections import Counter
from collections.abc import Mapping

from cookgraph.extractor.arrays import Arrays, pack_table, unpack_table

Counts = Counter[tuple[str, str]]  # by condition and outcome
_LEAST = 1e-6  # the probability of an outcome that was never seen


class Multinomials:
    """P(outcome | condition), smoothed towards P(outcome) as if by `prior` more sightings."""

    def __init__(self, counts: Mapping[tuple[str, str], float], prior: float) -> None:
        self.counts = counts
        self._prior = prior
        self._conditions: dict[str, float] = {}
        self._outcomes: dict[str, float] = {}
        for (condition, outcome), count in counts.items():
            self._conditions[condition] = self._conditions.get(condition, 0) + count
            self._outcomes[outcome] = self._outcomes.get(outcome, 0) + count
        self._total = sum(self._conditions.values()) + 1

    def probability(self, outcome: str, given: str) -> float:
        """Never zero."""
        overall = self._outcomes.get(outcome, 0) / self._total + _LEAST
        count = self.counts.get((given, outcome), 0) + self._prior * overall
        return count / (self._conditions.get(given, 0) + self._prior)


def pack_pairs(name: str, table: Mapping[tuple[str, str], float]) -> Arrays:
    """Numbers by pairs of strings, as arrays."""
    return pack_table(name, {"\t".join(pair): number for pair, number in table.items()})


def unpack_pairs(name: str, arrays: Arrays) -> dict[tuple[str, str], float]:
    """The table given to `pack_pairs`."""
    entries = ((key.partition("\t"), n) for key, n in unpack_table(name, arrays).items())
    return {(first, second): n for (first, _, second), n in entries}
