"""Recipes from files, folders, pages and Python objects."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeAlias

from cookgraph.api.frames import plain_fields, row_as_dict
from cookgraph.crawler.admission import FirstTry, admitted
from cookgraph.crawler.formats.document import Entry
from cookgraph.crawler.sources import entries_at
from cookgraph.errors import RecipeError, UsageError
from cookgraph.records.recipe import Found, Recipe
from cookgraph.records.skips import Skips

_Single: TypeAlias = str | os.PathLike[str] | Recipe | Mapping[str, Any]
Source: TypeAlias = _Single | Iterable[_Single]


def read(source: Source, *, encoding: str = "utf-8", strict: bool = False) -> Iterator[Recipe]:
    """Stream the recipes in a file, a folder, a page's URL, a dict, or a list of these.

    A recipe that cannot be read is logged to the `cookgraph` logger and skipped; with `strict`
    it raises a CookgraphError.
    """
    return (found.recipe for found in found_in(source, Skips(strict=strict), encoding))


def found_in(
    source: Source, skips: Skips, encoding: str = "utf-8", *, first_try: FirstTry | None = None
) -> Iterator[Found]:
    """The recipes in whatever a user of the Python API passes, each with its place."""
    source = row_as_dict(source)
    if isinstance(source, str | os.PathLike | Recipe | Mapping):
        return admitted(_entries(source, "the recipe", encoding), skips, first_try)
    if hasattr(source, "columns") and hasattr(source, "to_dict"):  # a pandas DataFrame
        source = source.to_dict("records")
    if isinstance(source, bytes) or hasattr(source, "read") or not isinstance(source, Iterable):
        kind = type(source).__name__
        raise UsageError(f"cannot read a {kind}; pass a path, a URL, a Recipe or a dict")
    entries = (
        entry
        for index, item in enumerate(source)
        for entry in _entries(row_as_dict(item), f"item {index}", encoding)
    )
    return admitted(entries, skips, first_try)


def _entries(item: object, place: str, encoding: str) -> Iterable[Entry]:
    if isinstance(item, str | os.PathLike):
        return entries_at(item if isinstance(item, str) else Path(item), encoding)
    if isinstance(item, Recipe):
        return [Entry(f"{place} ({item.title})" if item.title else place, item)]
    if isinstance(item, Mapping):
        return [Entry(place, plain_fields(item))]
    return [Entry(place, RecipeError("not a recipe", f"it is a {type(item).__name__}"))]
