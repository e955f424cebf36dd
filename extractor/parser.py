"""The pipeline: the stages that take a recipe's text to its graph, one after another."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from cookgraph.extractor.document import Document, Stage, run
from cookgraph.extractor.stages.assembly import assemble
from cookgraph.extractor.stages.connections.kitchen.weights import Weights
from cookgraph.extractor.stages.connections.links import Connected, Links, links_in
from cookgraph.extractor.stages.connections.narration import narrate
from cookgraph.extractor.stages.details import add_details
from cookgraph.extractor.stages.details.remarks import with_remarks
from cookgraph.extractor.stages.fixing import decided_links, fixed_marks, time_order, with_decided
from cookgraph.extractor.stages.segmentation import Segmenter, Verbs, analyse, cut
from cookgraph.extractor.stages.segmentation.clause import Clause, Segmented
from cookgraph.records.graph import ActionGraph
from cookgraph.records.labels import Fixes, Verb
from cookgraph.records.recipe import Recipe

if TYPE_CHECKING:
    from cookgraph.extractor.stages.connections.network.model import Network


class Connector(Protocol):
    """A connection model that was learned without labels."""

    def connect(self, segmented: Segmented) -> list[Connected]:
        """Each clause's links."""


@dataclass(frozen=True)
class Parser:
    """The parts of a model that read one recipe. Its knowledge is counted from what they give.

    With a `network`, that finds the verbs and the links, and the connector only names things.
    """

    segmenter: Segmenter
    connector: Connector
    network: "Network | None" = None
    model: str = ""  # the hash that its graphs bear

    @property
    def stages(self) -> list[Stage]:
        """From the text to the graph, all but its order and estimates."""
        return [*self._linking, self._assemble, _detail]

    @property
    def _linking(self) -> list[Stage]:
        return [self._analyse, self._mark, self._segment, self._describe, self._link]

    def parse(self, recipe: Recipe, verbs: Verbs | None = None) -> ActionGraph:
        """The graph that the stages give. `verbs` replaces the model's own, for evaluation."""
        return run(self.stages, Document(recipe, only_these(verbs)))

    def connect(self, segmented: Segmented, model: str = "") -> ActionGraph:
        """The connector's graph of a segmented recipe, without its details."""
        return assemble(segmented, self.connector.connect(segmented), model)

    def links(self, recipe: Recipe) -> tuple[list[Clause], Links]:
        """A recipe's actions and their links, without the names and details of a graph."""
        document = Document(recipe)
        for stage in self._linking:
            stage(document)
        segmented = document.segmented
        if document.links:
            return segmented.clauses, document.links
        connected = self.connector.connect(segmented)
        return segmented.clauses, links_in(connected, time_order(segmented.clauses), segmented)

    def _analyse(self, document: Document) -> None:
        document.text = analyse(document.recipe, self.segmenter.tagger)
        if self.network:
            document.row = self.network.look_up(document.text)

    def _mark(self, document: Document) -> None:
        text = document.text
        if self.network:
            document.encoded = self.network.encode(text, document.row)
            document.marks = document.encoded.marks()
        elif document.fixes:
            clauses = cut(text, self.segmenter)[0].clauses
            own = Fixes(actions=tuple(Verb(c.step, c.start, c.end) for c in clauses))
            document.marks = fixed_marks([{} for _ in text.steps], text, own)
        if document.fixes:
            document.marks = fixed_marks(document.marks or [], text, document.fixes)

    def _segment(self, document: Document) -> None:
        fixes = document.fixes
        gerunds = not (fixes and (fixes.whole_actions or not self.network))
        refused = {(word.step, word.start) for word in fixes.no_actions} if fixes else set()
        document.segmented, document.pantry = cut(
            document.text, self.segmenter, document.marks, gerunds=gerunds, refused=refused
        )

    def _describe(self, document: Document) -> None:
        segmented, fixes = document.segmented, document.fixes
        if fixes and fixes.decide_links:
            document.decided = decided_links(fixes, document.text, segmented.clauses)
        if self.network or document.decided:
            document.order = time_order(segmented.clauses, document.decided)
        if self.network and not (document.decided and document.decided.is_whole):
            document.facts = self.network.describe(
                document.encoded, segmented, document.pantry, document.order, document.decided
            )

    def _link(self, document: Document) -> None:
        if not self.network and not document.decided:
            return
        segmented, order, decided = document.segmented, document.order, document.decided
        if decided and decided.is_whole:
            links = Links(order, {}, set(), {})
        elif self.network:
            links = self.network.link(
                document.encoded, document.facts, order, thorough=decided is not None
            )
        else:
            links = links_in(self.connector.connect(segmented), order, segmented)
        document.links = with_decided(links, decided) if decided else links

    def _assemble(self, document: Document) -> None:
        segmented, links, fixes = document.segmented, document.links, document.fixes
        if links is None:
            connected = self.connector.connect(segmented)
        else:
            weights = self.connector if isinstance(self.connector, Weights) else Weights()
            connected = narrate(segmented, links, weights)
        corrected = fixes is not None and (fixes.decide_links or not fixes.whole_actions)
        document.graph = assemble(segmented, connected, self.model, links, corrected=corrected)


def _detail(document: Document) -> None:
    document.graph = with_remarks(add_details(document.graph))


def only_these(verbs: Verbs | None) -> Fixes | None:
    """The fixes by which these verbs, and no others, are actions."""
    if verbs is None:
        return None
    actions = tuple(Verb(step, start, start + 1) for step, start in verbs)
    return Fixes(actions=actions, whole_actions=True)
