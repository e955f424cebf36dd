"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from cookgraph.errors import UsageError

DEFAULT_DB = "cookgraph.db"

Sources = Annotated[
    list[str],
    typer.Argument(metavar="SOURCE...", help="Files, folders, URLs, or - for standard input."),
]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="Write here, not to standard output."),
]
ModelFolder = Annotated[
    Path | None,
    typer.Option("--model", metavar="MODEL", help="A learned model, in place of the starter."),
]
Db = Annotated[
    str,
    typer.Option(
        "--db",
        metavar="DB",
        envvar="COOKGRAPH_DB",
        help="A path, or a bolt:// or neo4j:// address.",
    ),
]
Strict = Annotated[bool, typer.Option("--strict", help="Fail where a recipe would be skipped.")]
Encoding = Annotated[
    str, typer.Option("--encoding", metavar="NAME", help="The encoding of text files.")
]
Scheduler = Annotated[
    str | None,
    typer.Option("--scheduler", metavar="ADDRESS", help="Work on a Dask cluster: tcp://HOST:PORT."),
]
Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs", "-j", metavar="N", min=1, help="Processes to use.  [default: all cores]"
    ),
]


def picture_suffix(output: Path | None) -> str:
    """The ending of -o, which chooses the format where --format does not."""
    suffix = output.suffix.lower() if output else ""
    if suffix in (".png", ".jpg", ".jpeg", ".pdf"):
        raise UsageError(f"cannot draw a {suffix} file; write .svg, and convert that")
    return suffix
