"""The chance that a suspect is a fault, from its clues.

A graph alone cannot tell. The linker learned from sound recipes, so it finds an action even for a
line or a result that nothing takes. A check therefore describes each suspect by what the graph,
the lexicon and the text say of it, and a small network for that kind weighs those clues. It is
fitted to planted faults and to verdicts on real findings by `cookgraph.evaluation.faults.fitting`.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache
from heapq import nlargest
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cookgraph.checks.finding import Finding, Kind
from cookgraph.extractor.arrays import Arrays, pack, unpack
from cookgraph.records.graph import ActionGraph

FITTED = Path(__file__).with_name("scorers.npz")
# The chance from which a suspect is reported, and the same in a short recipe, where little can be
# misread. Faults are far more common in the fitting than in published recipes, so most are high.
THRESHOLDS: dict[Kind, tuple[float, float]] = {
    "unused-ingredient": (0.94, 0.65),
    "unlisted-food": (0.75, 0.75),
    "unused-result": (0.95, 0.67),
    "used-before-made": (0.15, 0.06),
}
_SHORT = 220  # characters in all the steps
_COUNTS = (1, 2, 3, 4, 6, 9, 14)
_CHANCES = (0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 0.95, 0.98, 0.995)


class Suspect(NamedTuple):
    """What may be a fault. `mark` is the text by which a planted or judged one is known."""

    finding: Finding
    mark: str
    clues: frozenset[str]


class Scorer(NamedTuple):
    """One hidden layer, whose input is the sum of the clues' rows. Unknown clues count nothing."""

    rows: dict[str, int]
    hidden: NDArray[np.float32]  # a row for each clue, and a last one that is always added
    output: NDArray[np.float32]  # a weight for each hidden unit, and then the bias

    def chance(self, clues: Iterable[str]) -> float:
        """Between 0 and 1."""
        rows = sorted(self.rows[clue] for clue in clues if clue in self.rows)
        units = np.maximum(self.hidden[[*rows, -1]].sum(axis=0), 0)
        return float(0.5 + np.tanh((units @ self.output[:-1] + self.output[-1]) / 2) / 2)

    def arrays(self, kind: Kind) -> Arrays:
        """As it is stored."""
        return {
            f"{kind} clues": pack(self.rows),
            f"{kind} hidden": (np.round(self.hidden * 128) / 128).astype(np.float16),  # to compress
            f"{kind} output": self.output,
        }


@cache
def scorer(kind: Kind) -> Scorer:
    """The fitted scorer of a kind."""
    with np.load(FITTED) as arrays:
        rows = {clue: row for row, clue in enumerate(unpack(arrays[f"{kind} clues"]))}
        return Scorer(rows, arrays[f"{kind} hidden"].astype(np.float32), arrays[f"{kind} output"])


def likely(
    graph: ActionGraph, suspects: Iterable[Suspect], most: int | None = None
) -> list[Finding]:
    """The findings of the suspects that reach their threshold, or of the `most` surest of them."""
    chances, is_short = {}, sum(map(len, graph.steps)) <= _SHORT
    for suspect in suspects:
        chance = scorer(kind := suspect.finding.kind).chance(suspect.clues)
        if chance >= THRESHOLDS[kind][is_short]:
            chances[suspect.finding] = chance
    return nlargest(most, chances, chances.__getitem__) if most else list(chances)


def each(name: str, values: Iterable[object]) -> Iterator[str]:
    """A clue for each value.

    >>> list(each("verb", ["mix", "bake"]))
    ['verb=mix', 'verb=bake']
    """
    return (f"{name}={value}" for value in values)


def count_of(name: str, count: float) -> Iterator[str]:
    """A clue for each mark that a count reaches, so that near counts share most clues.

    >>> list(count_of("lines", 2))
    ['lines>=1', 'lines>=2']
    """
    return (f"{name}>={mark}" for mark in _COUNTS[: bisect_right(_COUNTS, count)])


def chance_of(name: str, chance: float | None) -> Iterator[str]:
    """The same for a chance or a share. None is a confidence that the graph does not give."""
    if chance is None:
        return iter([f"{name} unknown"])
    return (f"{name}<{mark}" for mark in _CHANCES[bisect_right(_CHANCES, chance) :])
