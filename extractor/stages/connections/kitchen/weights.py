"""What the kitchen model learns."""

from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Self

from cookgraph.extractor.arrays import Arrays, pack_tables, unpack_tables

_USUAL_APPLIANCE = 0.45  # of a verb's places

# Where learning starts, and what a corpus too small to overrule it falls back on.
_SEED = {
    "bias": 1.5,
    "fresh vessel": -3.0,
    "known vessel": -3.0,
    "unknown vessel": -1.0,
    "made object": -0.5,
    "place object": -1.0,
    "meanwhile": -4.0,
    "joins nothing": -2.0,
    "gerund": 3.0,
    "hinted": 1.5,
    "opens 0": 1.5,
    "opens 3": -1.0,
    "opens 4": -4.0,
    "after place": -2.5,
    "after putting by": -2.5,
    "after fat or water": 0.5,
    # By how rarely the wording opens a recipe, from mostly (0) to hardly ever (8).
    **{f"opener {rarity}": 0.9 * rarity - 4 for rarity in range(9)},
}


@dataclass(frozen=True)
class Weights:
    """Six tables, each keyed by strings.

    `continues`: log-odds weights for "the food at hand flows into this action".
    `openers`: for a wording after food or after only fat or water, the share of its uses that
        are sure starts: the first of a recipe or a section, or after "meanwhile".
    `targets`: for a verb, the share of its objects that it puts into or onto a named food.
    `chooses`: log-linear weights for which open result a phrase means.
    `names`: for "noun trait", how much likelier the noun is for a result with that trait.
    `appliances`: for "verb appliance", the share of the verb's places that are that appliance.
    """

    continues: dict[str, float] = field(default_factory=_SEED.copy)
    openers: dict[str, float] = field(default_factory=dict)
    targets: dict[str, float] = field(default_factory=dict)
    chooses: dict[str, float] = field(default_factory=dict)
    names: dict[str, float] = field(default_factory=dict)
    appliances: dict[str, float] = field(default_factory=dict)

    @cached_property
    def usual_appliances(self) -> dict[str, str]:
        """The appliance that goes without saying, for the verbs that have one."""
        usual = sorted(key for key, share in self.appliances.items() if share >= _USUAL_APPLIANCE)
        return {verb: appliance for verb, _, appliance in (key.rpartition(" ") for key in usual)}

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
