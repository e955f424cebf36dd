"""The default connection model: it follows the state of the kitchen from action to action."""

from cookgraph.extractor.connections.kitchen.search import best_walk
from cookgraph.extractor.connections.kitchen.weights import Weights
from cookgraph.extractor.connections.links import Connected
from cookgraph.extractor.segmentation.clause import Segmented


class KitchenModel(Weights):
    """The weights, put to use."""

    def connect(self, segmented: Segmented) -> list[Connected]:
        """Each clause's links."""
        return best_walk(segmented, self).connected
