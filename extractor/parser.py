"""Text to a graph: segmentation, connections, then the circumstances of each action."""

from dataclasses import dataclass
from typing import Protocol

from cookgraph.extractor.assembly import assemble
from cookgraph.extractor.connections.links import Connected
from cookgraph.extractor.details import add_details
from cookgraph.extractor.segmentation import Segmenter, Verbs, segment
from cookgraph.extractor.segmentation.clause import Segmented
from cookgraph.records.graph import ActionGraph
from cookgraph.records.recipe import Recipe


class Connector(Protocol):
    """A connection model."""

    def connect(self, segmented: Segmented) -> list[Connected]:
        """Each clause's links."""


@dataclass(frozen=True)
class Parser:
    """The parts of a model that read one recipe. Its knowledge is counted from what they give."""

    segmenter: Segmenter
    connector: Connector

    def parse(self, recipe: Recipe, verbs: Verbs | None = None) -> ActionGraph:
        """The graph, all but its order and estimates."""
        return add_details(self.connect(segment(recipe, self.segmenter, verbs)))

    def connect(self, segmented: Segmented, model: str = "") -> ActionGraph:
        """The graph of a segmented recipe, without its details."""
        return assemble(segmented, self.connector.connect(segmented), model)
