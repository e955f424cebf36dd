"""Recipes as action graphs: what is done to what, where, and in which order.

Only the names in `__all__` are public. Each is imported on first use, so that importing this
package loads no heavy library.
"""

from importlib import import_module

_HOMES = {
    "ActionGraph": "records.graph",
    "CookgraphError": "errors",
    "Recipe": "records.recipe",
    "check": "api.checking",
    "connect": "api.database",
    "interpret": "api.interpreting",
    "learn": "api.learning",
    "order": "api.ordering",
    "plan": "api.planning",
    "read": "api.reading",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'cookgraph' has no attribute {name!r}")
    return getattr(import_module(f"cookgraph.{_HOMES[name]}"), name)
