from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from cookgraph.extractor.stages.connections.network.nodes import Facts
from cookgraph.extractor.stages.connections.network.pairs import Floats

def prepare(weights: Mapping[str, Floats], dilations: Sequence[int], /) -> object: ...
def encode(
    prepared: object,
    numbers: NDArray[np.int32],
    flags: NDArray[np.uint8],
    out_vectors: Floats,
    out_tags: Floats,
    /,
) -> None: ...
def link(
    prepared: object,
    vectors: Floats,
    facts: Facts,
    known: Floats,
    content_slots: int,
    passes: int,
    settled: float,
    out_odds: Floats,
    out_places: Floats,
    /,
) -> None: ...
