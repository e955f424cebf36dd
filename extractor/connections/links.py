"""What a connection model decides for each clause."""

import msgspec

from cookgraph.extractor.segmentation.clause import Mention
from cookgraph.records.graph import ArgumentType, Role


class Link(msgspec.Struct, kw_only=True, gc=False):
    """Where one span comes from. An implicit span has no `mention`."""

    mention: Mention | None
    role: Role
    type: ArgumentType
    name: str
    origin: int | None = None
    output: int | None = None
    foods: tuple[int, ...] = ()


class Connected(msgspec.Struct, kw_only=True, gc=False):
    """One clause's links, in text order with the implicit ones last, and what follows from them."""

    links: list[Link] = []
    outputs: tuple[str, ...] = ()
    locations: tuple[str, ...] = ()
