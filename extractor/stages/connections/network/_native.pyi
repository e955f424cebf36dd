from collections.abc import Mapping, Sequence

from cookgraph.extractor.stages.connections.network.nodes import Facts
from cookgraph.extractor.stages.connections.network.pairs import Floats

def prepare(weights: Mapping[str, Floats], dilations: Sequence[int], /) -> object: ...
def encode(
    prepared: object,
    numbers: Sequence[int],
    traits: bytes,
    context: bytes,
    out_vectors: Floats,
    out_odds: Floats,
    /,
) -> None: ...
def link(
    prepared: object,
    vectors: Floats,
    verb_odds: Floats,
    facts: Facts,
    calibration: Floats,
    content_slots: int,
    passes: int,
    settled: float,
    /,
) -> list[tuple[int, int, float, bool]]: ...
