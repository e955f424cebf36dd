"""The likeliest connections of one recipe: the sequential start, improved by local search."""

import numpy as np

from cookgraph.extractor.stages.connections.paper.baselines import sequential
from cookgraph.extractor.stages.connections.paper.events import Event, Origins
from cookgraph.extractor.stages.connections.paper.local_search import MARGIN, search
from cookgraph.extractor.stages.connections.paper.parameters import Parameters
from cookgraph.extractor.stages.connections.paper.problem import NONE, problem_of, searched


def likeliest_origins(events: list[Event], parameters: Parameters) -> Origins:
    """The origin of each slot of each event."""
    if not events:
        return []
    start = sequential(events, ingredients=True)
    slots = [(i, k) for i, event in enumerate(events) for k in searched(event)]
    first = [NONE if (found := start[i][k]) is None else found for i, k in slots]
    best, _ = search(problem_of(events, parameters), np.array(first, np.int64), MARGIN)
    origins: Origins = [[None] * len(event.slots) for event in events]
    for (i, k), found in zip(slots, best.tolist(), strict=True):
        origins[i][k] = None if found == NONE else found
    return origins
