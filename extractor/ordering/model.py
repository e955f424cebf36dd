"""The ordering part of a model."""

from dataclasses import dataclass

from cookgraph.extractor.arrays import Arrays
from cookgraph.extractor.ordering.edges.model import EdgeModel
from cookgraph.extractor.ordering.network.model import Network


@dataclass(frozen=True)
class OrderingModel:
    """A network for sentences and steps, another for events, and the slides' models."""

    sentences: Network
    events: Network
    edges: EdgeModel

    def to_arrays(self) -> Arrays:
        """Each part's arrays, under its name and a dot."""
        parts = {
            "sentences": self.sentences.to_arrays(),
            "events": self.events.to_arrays(),
            "edges": self.edges.to_arrays(),
        }
        return {f"{part}.{name}": array for part in parts for name, array in parts[part].items()}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "OrderingModel":
        """The model given to `to_arrays`."""
        parts: dict[str, Arrays] = {}
        for key, array in arrays.items():
            part, _, name = key.partition(".")
            parts[part] = {**parts.get(part, {}), name: array}
        return cls(
            Network.from_arrays(parts["sentences"]),
            Network.from_arrays(parts["events"]),
            EdgeModel.from_arrays(parts["edges"]),
        )
