"""A graph record in the form in which a database keeps it for `export`."""

import base64
import hashlib
from typing import NamedTuple

import msgspec
import zstandard

from cookgraph.records.graph import ActionGraph

_LEVEL = 1  # compressing must not be what limits the speed of a load


class Stored(NamedTuple):
    """A graph, its JSON, and the hash by which an unchanged recipe is recognised."""

    graph: ActionGraph
    json: bytes
    digest: str

    @classmethod
    def of(cls, graph: ActionGraph) -> "Stored":
        json = msgspec.json.encode(graph)
        return cls(graph, json, hashlib.sha256(json).hexdigest()[:20])

    def packed(self) -> str:
        """The JSON at a third of its size, as text, which every store and import file can hold."""
        return base64.b64encode(zstandard.compress(self.json, _LEVEL)).decode()


def unpack(packed: str) -> ActionGraph:
    """The graph that `Stored.packed` was made from."""
    return msgspec.json.decode(zstandard.decompress(base64.b64decode(packed)), type=ActionGraph)
