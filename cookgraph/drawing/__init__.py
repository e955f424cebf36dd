"""Graphs as pictures: the recipe's own sentences, with lanes beside them as in a git history.

`flows`, `lanes` and `rows` work out what to show. Each format has a module that only paints it.
"""

from collections.abc import Callable

from cookgraph.drawing.dot import to_dot
from cookgraph.drawing.mermaid import to_mermaid
from cookgraph.drawing.page import to_html
from cookgraph.drawing.svg import to_svg
from cookgraph.drawing.terminal import to_text
from cookgraph.errors import UsageError
from cookgraph.records.graph import ActionGraph

FORMATS: dict[str, Callable[[ActionGraph], str]] = {
    "text": to_text,
    "svg": to_svg,
    "html": to_html,
    "dot": to_dot,
    "mermaid": to_mermaid,
}


def draw(graph: ActionGraph, format: str = "text") -> str:
    """A graph as `text`, `svg`, `html`, `dot` or `mermaid`."""
    if not isinstance(graph, ActionGraph):
        raise UsageError(f"cannot draw a {type(graph).__name__}; `interpret` makes graphs")
    if format not in FORMATS:
        raise UsageError(f"{format!r} is no format; use one of {', '.join(FORMATS)}")
    return FORMATS[format](graph)
