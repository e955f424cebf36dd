"""Everything that the paper's method learns."""

from dataclasses import dataclass
from typing import Self

from cookgraph.extractor.arrays import Arrays
from cookgraph.extractor.stages.connections.links import Connected
from cookgraph.extractor.stages.connections.paper.events import events_of
from cookgraph.extractor.stages.connections.paper.inference import likeliest_origins
from cookgraph.extractor.stages.connections.paper.multinomial import pack_pairs, unpack_pairs
from cookgraph.extractor.stages.connections.paper.parameters import Parameters
from cookgraph.extractor.stages.connections.paper.results import connected
from cookgraph.extractor.stages.connections.paper.string_classifier import StringClassifier
from cookgraph.extractor.stages.segmentation.clause import Segmented
from cookgraph.extractor.stages.segmentation.generative import GenerativeSegmenter


@dataclass(frozen=True)
class PaperModel:
    """The segmenter of section 6, the classifier of section 7 and the model of section 3."""

    finder: GenerativeSegmenter
    classifier: StringClassifier
    parameters: Parameters

    def connect(self, segmented: Segmented) -> list[Connected]:
        """The likeliest links of each clause."""
        events = events_of(segmented, self.classifier.type_of)
        return connected(events, likeliest_origins(events, self.parameters), segmented.foods)

    def to_arrays(self) -> Arrays:
        """The stored form."""
        types = pack_pairs("types", self.classifier.counts)
        return {**self.finder.to_arrays(), **types, **self.parameters.to_arrays()}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        """The inverse of `to_arrays`."""
        classifier = StringClassifier(unpack_pairs("types", arrays))
        finder = GenerativeSegmenter.from_arrays(arrays)
        return cls(finder, classifier, Parameters.from_arrays(arrays))
