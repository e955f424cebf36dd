"""One recipe on its way to a graph. Every stage of the pipeline annotates it."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from cookgraph.extractor.stages.connections.links import Decided, Links
from cookgraph.extractor.stages.segmentation.clause import Segmented
from cookgraph.extractor.stages.segmentation.pantry import Pantry
from cookgraph.extractor.stages.text.analysis import Marks, Text
from cookgraph.records.graph import ActionGraph
from cookgraph.records.labels import Fixes
from cookgraph.records.recipe import Recipe

if TYPE_CHECKING:
    from cookgraph.extractor.stages.connections.network.model import Encoded
    from cookgraph.extractor.stages.connections.network.nodes import Facts
    from cookgraph.extractor.stages.connections.network.tokens import TokenRow


class Document:
    """The attributes are in the order in which the stages set them."""

    text: Text
    row: "TokenRow"  # this, `encoded` and `facts` are set only for a model with a network
    encoded: "Encoded"
    marks: Marks | None = None  # the verbs; None leaves them to the segmenter's own tagger
    segmented: Segmented
    pantry: Pantry
    decided: Decided | None = None
    order: list[int]
    facts: "Facts"
    links: Links | None = None  # None where the connector gives no probabilities
    graph: ActionGraph

    def __init__(self, recipe: Recipe, fixes: Fixes | None = None) -> None:
        self.recipe = recipe
        self.fixes = fixes


Stage = Callable[[Document], None]


def run(stages: Iterable[Stage], document: Document) -> ActionGraph:
    """The graph that these stages leave."""
    for stage in stages:
        stage(document)
    return document.graph
