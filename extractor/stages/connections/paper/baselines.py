"""The sequential baselines of section 7: each action's result goes to the next action.

It goes to the first span there that can take it, or else to an implicit one. The two baselines
differ in whether a span that names an ingredient can, so they choose different spans of the same
actions.
"""

from dataclasses import dataclass

from cookgraph.extractor.stages.connections.links import Connected
from cookgraph.extractor.stages.connections.paper.events import Event, Origins, Sort, events_of
from cookgraph.extractor.stages.connections.paper.results import connected
from cookgraph.extractor.stages.connections.paper.string_classifier import StringClassifier
from cookgraph.extractor.stages.segmentation.clause import Segmented


@dataclass(frozen=True)
class Baseline:
    """A baseline in the place of a connection model."""

    classifier: StringClassifier
    ingredients: bool

    def connect(self, segmented: Segmented) -> list[Connected]:
        """Each clause's links."""
        events = events_of(segmented, self.classifier.type_of)
        return connected(events, sequential(events, ingredients=self.ingredients), segmented.foods)


def sequential(events: list[Event], *, ingredients: bool) -> Origins:
    """The baseline's connections. With `ingredients` they are also where the search starts."""
    origins: Origins = []
    cooking = False  # until the first food, a result can only be a place
    for i, event in enumerate(events):
        able = {Sort.IMPLICIT, Sort.FOOD} if cooking else {Sort.IMPLICIT}
        if not ingredients:
            able.add(Sort.INGREDIENT)
        first = next(k for k, slot in enumerate(event.slots) if slot.sort in able)
        origins.append([i - 1 if i and k == first else None for k in range(len(event.slots))])
        cooking = cooking or bool(event.foods)
    return origins
