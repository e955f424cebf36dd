"""The command line. Each command has a module of its name, and imports its stages when it runs."""

import gc
import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Annotated, NoReturn

import typer

import cookgraph
from cookgraph.cli.messages import say, show_log
from cookgraph.cli.usage import Command
from cookgraph.errors import CookgraphError, UsageError

COMMANDS = (
    *("run", "crawl", "read", "learn", "tune", "extract", "order", "score"),
    *("load", "export", "remove", "correct", "ask", "cypher", "consensus"),
    *("show", "check", "plan", "convert", "shop", "serve"),
)
_ALLOCATIONS = 100_000  # between searches for cycles; at Python's 700, imports set off hundreds

app = typer.Typer(
    help="Turn recipes into action graphs, and ask them questions.",
    epilog="To begin: cookgraph run SOURCE, then cookgraph ask or cookgraph serve.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
for _name in COMMANDS:
    app.command(_name, cls=Command)(getattr(import_module(f"cookgraph.cli.{_name}"), _name))


def main() -> None:
    """Run the command that the arguments name."""
    gc.set_threshold(_ALLOCATIONS)
    show_log()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Files and pipes get UTF-8 in any locale, and a terminal gets what it can show.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    # Being told to end unwinds like Ctrl-C, so that drafts are removed and workers stopped.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    with _ending_in_one_line():  # for --help and --version, which print before any command runs
        app(prog_name="cookgraph")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"cookgraph {cookgraph.__version__}", flush=True)
        raise typer.Exit


@app.callback()
def _around_every_command(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    context.with_resource(_ending_in_one_line())  # here, or Typer would see Ctrl-C first


@contextmanager
def _ending_in_one_line() -> Iterator[None]:
    """Turn whatever a user can cause or mend into a message and an exit status."""
    try:
        try:
            yield
        finally:
            _flush_output()
    except BrokenPipeError:  # the reader has all it wants, as after `| head`
        sys.exit(141)
    except SystemExit as ending:  # Rich and Typer answer a closed pipe themselves, with status 1
        sys.exit(141 if isinstance(ending.__context__, BrokenPipeError) else ending.code)
    except KeyboardInterrupt as stop:  # a command may raise it again with a word on resuming
        say("; ".join(["stopped", *stop.args]))
        sys.exit(130)
    except CookgraphError as error:
        _fail(str(error), 2 if isinstance(error, UsageError) else 1)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        _fail(f"{place}{error.strerror or error}")
    except MemoryError:
        _fail("out of memory; try fewer --jobs, or less input at a time")


def _flush_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # What standard output still holds would fail again when Python flushes it on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _fail(message: str, status: int = 1) -> NoReturn:
    say(f"error: {message}")
    sys.exit(status)
