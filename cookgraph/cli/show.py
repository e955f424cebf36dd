"""`cookgraph show`."""

import gc
import sys
from enum import StrEnum
from itertools import chain
from typing import Annotated

import typer

from cookgraph.cli.messages import say
from cookgraph.cli.options import Encoding, ModelFolder, Output, Strict, format_by_suffix
from cookgraph.errors import InputError
from cookgraph.records.recipe import Recipe


class ShowFormat(StrEnum):
    """The values of `--format`."""

    TEXT = "text"
    SVG = "svg"
    HTML = "html"
    DOT = "dot"
    MERMAID = "mermaid"


_BY_SUFFIX = {
    ".svg": ShowFormat.SVG,
    **dict.fromkeys((".html", ".htm"), ShowFormat.HTML),
    **dict.fromkeys((".dot", ".gv"), ShowFormat.DOT),
    **dict.fromkeys((".mmd", ".mermaid"), ShowFormat.MERMAID),
}


def show(
    source: Annotated[
        str,
        typer.Argument(
            metavar="SOURCE",
            help="Recipes or graphs: a file, folder, URL, or - for standard input.",
        ),
    ],
    format: Annotated[
        ShowFormat | None, typer.Option(help="By default as the name after -o says, or text.")
    ] = None,
    output: Output = None,
    recipe: Annotated[
        str | None,
        typer.Option(
            metavar="TEXT", help="Draw only the recipe with this id, or this in its title."
        ),
    ] = None,
    model: ModelFolder = None,
    strict: Strict = False,
    encoding: Encoding = "utf-8",
) -> None:
    """Draw a recipe's graph. Of several, text shows each, and the other formats the first."""
    from cookgraph.api.graphs import graph_record, graphs_of
    from cookgraph.crawler.sources import read_sources
    from cookgraph.drawing import draw
    from cookgraph.drawing.rows import title_of
    from cookgraph.drawing.terminal import for_terminal
    from cookgraph.extractor.model import load_model
    from cookgraph.records.jsonl import replacing
    from cookgraph.records.skips import Skips

    format = format or format_by_suffix(output, _BY_SUFFIX, ShowFormat.TEXT)
    skips = Skips(strict=strict)
    found = read_sources([source], skips, encoding, first_try=graph_record)
    wanted = (item for item in found if recipe is None or _is_named(item.recipe, recipe))
    graphs = graphs_of(wanted, load_model(model), skips)
    if (first := next(graphs, None)) is None:
        named = "" if recipe is None else f" with {recipe!r} as its id or in its title"
        raise InputError(f"{source}: found no recipe{named} to draw")

    with replacing(output) as file:
        if format == ShowFormat.TEXT:
            paint = for_terminal if output is None and sys.stdout.isatty() else draw
            for graph in chain([first], graphs):
                file.write(b"\n\n" * (graph is not first) + paint(graph).encode())
        else:
            file.write(draw(first, format).encode())
            if next(wanted, None):
                say(f"drew the first of several, {title_of(first)!r}; choose one with --recipe")
    gc.freeze()  # or Python would search the model for cycles on its way out
    if skips.reasons:
        say(str(skips))


def _is_named(recipe: Recipe, text: str) -> bool:
    return recipe.id == text or text.strip().casefold() in (recipe.title or "").casefold()
