"""The parameters of the connection model (Figure 2): how they are counted, and stored."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from cookgraph.extractor.arrays import Arrays
from cookgraph.extractor.stages.connections.ibm_model1 import ModelOne
from cookgraph.extractor.stages.connections.paper import location, origin, raw_food, verb_signature
from cookgraph.extractor.stages.connections.paper.multinomial import (
    Multinomials,
    pack_pairs,
    unpack_pairs,
)
from cookgraph.extractor.stages.connections.paper.part_composite import (
    pack_translations,
    unpack_translations,
)

Table = Mapping[tuple[str, str], float]


@dataclass(frozen=True)
class Parameters:
    """One field for each learned distribution."""

    signatures: Multinomials  # by verb
    lengths: Multinomials  # of an implicit food's connection, by its kind
    raw_words: Multinomials
    places: Multinomials  # by verb
    composites: ModelOne

    @classmethod
    def of(
        cls,
        signatures: Table,
        lengths: Table,
        raw_words: Table,
        places: Table,
        composites: ModelOne,
    ) -> Self:
        """The distributions that these counts give."""
        return cls(
            Multinomials(signatures, verb_signature.PRIOR),
            Multinomials(lengths, origin.PRIOR),
            Multinomials(raw_words, raw_food.PRIOR),
            Multinomials(places, location.PRIOR),
            composites,
        )

    def to_arrays(self) -> Arrays:
        """The stored form."""
        arrays = dict(pack_translations(self.composites))
        for name in _COUNTED:
            arrays |= pack_pairs(name, getattr(self, name).counts)
        return arrays

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        """The inverse of `to_arrays`."""
        tables = {name: unpack_pairs(name, arrays) for name in _COUNTED}
        return cls.of(**tables, composites=unpack_translations(arrays))


_COUNTED = ("signatures", "lengths", "raw_words", "places")
