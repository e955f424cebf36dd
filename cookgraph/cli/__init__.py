"""The command line. Each command has a module of its name, and imports its stages when it runs."""

import os
import sys
from importlib import import_module
from importlib.util import find_spec

import typer

from cookgraph.cli.messages import say, show_log
from cookgraph.errors import CookgraphError, UsageError

COMMANDS = (
    *("run", "crawl", "read", "learn", "extract", "order"),
    *("load", "export", "remove", "ask", "cypher"),
    *("show", "check", "plan", "serve"),
)

app = typer.Typer(
    help="Turn recipes into action graphs, and ask them questions.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback()(lambda: None)
for _name in COMMANDS:
    if find_spec(f"cookgraph.cli.{_name}"):
        app.command(_name)(getattr(import_module(f"cookgraph.cli.{_name}"), _name))


def main() -> None:
    """Run a command, and turn whatever a user can mend into one line and an exit status."""
    show_log()
    try:
        app(prog_name="cookgraph")
    except CookgraphError as error:
        say(f"error: {error}")
        sys.exit(2 if isinstance(error, UsageError) else 1)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        say(f"error: {place}{error.strerror or error}")
        # What standard output still holds would fail again when Python flushes it on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
