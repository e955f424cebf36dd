"""What the kitchen model learns."""

from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Self

from cookgraph.extractor.arrays import Arrays, pack_tables, unpack_tables

# Where learning starts, and what a corpus too small to overrule it falls back on.
_SEED = {
    "bias": 1.5,
    "fresh vessel": -3.0,
    "known vessel": -3.0,
    "unknown vessel": -1.0,
    "made object": -0.5,
    "place object": -1.0,
    "meanwhile": -4.0,
    "gerund": 3.0,
    "hinted": 1.5,
    "opens 0": 1.5,
    "opens 3": -1.0,
    "opens 4": -4.0,
    "after place": -2.5,
    "after title": 6.0,
    "after putting by": -2.5,
    "after fat or water": 0.5,
    # By how rarely the wording opens a recipe, from mostly (0) to hardly ever (8).
    **{f"opener {rarity}": 0.9 * rarity - 4 for rarity in range(9)},
}


@dataclass(frozen=True)
class Weights:
    """Five tables, each keyed by strings.

    `continues`: log-odds weights for "the food at hand flows into this action".
    `openers`: for a wording, the share of its uses that open a recipe.
    `chooses`: log-linear weights for which open result a phrase means.
    `names`: for "noun trait", how much likelier the noun is for a result with that trait.
    `appliances`: for "verb appliance", the share of the verb's places that are that appliance.
    """

    continues: dict[str, float] = field(default_factory=_SEED.copy)
    openers: dict[str, float] = field(default_factory=dict)
    chooses: dict[str, float] = field(default_factory=dict)
    names: dict[str, float] = field(default_factory=dict)
    appliances: dict[str, float] = field(default_factory=dict)

    @cached_property
    def appliances_by_verb(self) -> dict[str, list[tuple[str, float]]]:
        """Each verb's appliances with their shares."""
        table: dict[str, list[tuple[str, float]]] = {}
        for key, share in sorted(self.appliances.items()):
            verb, _, appliance = key.rpartition(" ")
            table.setdefault(verb, []).append((appliance, share))
        return table

    @cached_property
    def traits_by_noun(self) -> dict[str, dict[str, float]]:
        """`names`, by noun and then by trait."""
        table: dict[str, dict[str, float]] = {}
        for key, weight in self.names.items():
            noun, _, trait = key.partition(" ")
            table.setdefault(noun, {})[trait] = weight
        return table

    def to_arrays(self) -> Arrays:
        """The stored form."""
        return pack_tables({table.name: getattr(self, table.name) for table in fields(self)})

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        """The inverse of `to_arrays`."""
        return cls(**unpack_tables(arrays))


def weigh(weights: dict[str, float], features: tuple[str, ...]) -> float:
    """The sum of the features' weights."""
    return sum(filter(None, map(weights.get, features)))
