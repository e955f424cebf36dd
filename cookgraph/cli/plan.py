"""`cookgraph plan`."""

from enum import StrEnum
from typing import Annotated

import typer

from cookgraph.cli.messages import counted, say
from cookgraph.cli.options import Encoding, ModelFolder, Output, Sources, Strict, format_by_suffix


class PlanFormat(StrEnum):
    """The values of `--format`."""

    TABLE = "table"
    JSON = "json"
    SVG = "svg"
    HTML = "html"


_BY_SUFFIX = {
    ".json": PlanFormat.JSON,
    ".svg": PlanFormat.SVG,
    **dict.fromkeys((".html", ".htm"), PlanFormat.HTML),
}


def plan(
    sources: Sources,
    cooks: Annotated[int, typer.Option(metavar="N", min=1, help="People who cook.")] = 1,
    ovens: Annotated[int, typer.Option(metavar="N", min=0, help="Ovens in the kitchen.")] = 1,
    burners: Annotated[int, typer.Option(metavar="N", min=0, help="Burners on the stove.")] = 4,
    serve_at: Annotated[
        str | None, typer.Option(metavar="HH:MM", help="Give clock times that end here.")
    ] = None,
    format: Annotated[
        PlanFormat | None,
        typer.Option(
            help="A timeline, its data, a Gantt chart, or a screen to cook from. By default as "
            "the name after -o says, or table."
        ),
    ] = None,
    output: Output = None,
    budget: Annotated[
        float | None,
        typer.Option(metavar="S", help="Search for this many seconds, not a fixed amount."),
    ] = None,
    model: ModelFolder = None,
    strict: Strict = False,
    encoding: Encoding = "utf-8",
) -> None:
    """Schedule one dish, or a meal whose dishes are ready together."""
    from cookgraph.api.graphs import graph_record
    from cookgraph.api.planning import plan_found
    from cookgraph.crawler.sources import read_sources
    from cookgraph.planning.jobs import Kitchen
    from cookgraph.planning.schedule import Plan
    from cookgraph.records.jsonl import replacing
    from cookgraph.records.skips import Skips

    format = format or format_by_suffix(output, _BY_SUFFIX, PlanFormat.TABLE)
    skips = Skips(strict=strict)
    found = read_sources(sources, skips, encoding, first_try=graph_record)
    planned = plan_found(found, model, skips, Kitchen(cooks, ovens, burners), serve_at, budget)
    render = {
        PlanFormat.TABLE: Plan.__str__,
        PlanFormat.JSON: Plan.to_json,
        PlanFormat.SVG: Plan.to_svg,
        PlanFormat.HTML: Plan.to_html,
    }[format]
    with replacing(output) as file:
        file.write(f"{render(planned)}\n".encode())
    if skips.reasons:
        say(f"planned {counted(len(planned.titles), 'recipe')}, {skips}")
