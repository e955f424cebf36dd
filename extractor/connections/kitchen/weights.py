"""What the kitchen model learns."""

from dataclasses import dataclass, field
from typing import Self

from cookgraph.extractor.arrays import Arrays, pack_tables, unpack_tables

# The only weights that are set by hand. They make the first round's parses better than a plain
# chain, and are replaced by what that round learns.
_SEED = {"bias": 2.0, "fresh vessel": -4.0, "meanwhile": -4.0, "after place": -3.0, "opens 4": -4.0}


@dataclass(frozen=True)
class Weights:
    """Four tables, each keyed by strings.

    `continues`: log-odds weights for "the food at hand flows into this action".
    `chooses`: log-linear weights for which open result a phrase means.
    `names`: for "noun trait", how much likelier the noun is for a result with that trait.
    `appliances`: for "verb appliance", the share of the verb's places that are that appliance.
    """

    continues: dict[str, float] = field(default_factory=_SEED.copy)
    chooses: dict[str, float] = field(default_factory=dict)
    names: dict[str, float] = field(default_factory=dict)
    appliances: dict[str, float] = field(default_factory=dict)

    def to_arrays(self) -> Arrays:
        """The stored form."""
        return pack_tables(vars(self))

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        """The inverse of `to_arrays`."""
        return cls(**unpack_tables(arrays))


def weigh(weights: dict[str, float], features: tuple[str, ...]) -> float:
    """The sum of the features' weights."""
    return sum(filter(None, map(weights.get, features)))
