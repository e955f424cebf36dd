"""Messages and progress, on standard error."""

import logging
import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

from cookgraph.records.printable import printable

T = TypeVar("T")


def say(message: str) -> None:
    """Print one line."""
    print(printable(message), file=sys.stderr, flush=True)


def counted(count: int, noun: str) -> str:
    """`1 recipe`, `2,456 recipes`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


class _Say(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say(record.getMessage())


def show_log() -> None:
    """Print what the stages log to the `cookgraph` logger."""
    log = logging.getLogger("cookgraph")
    log.handlers = [_Say()]
    log.setLevel(logging.INFO)
    log.propagate = False


def progress(items: Iterable[T], doing: str, total: int | None = None) -> Iterator[T]:
    """Pass the items on, with a progress bar when a person is watching."""
    if not sys.stderr.isatty():
        yield from items
        return
    from rich import progress as rich
    from rich.console import Console

    with rich.Progress(
        rich.TextColumn(doing, markup=False),
        rich.BarColumn(),
        rich.TextColumn("{task.completed:,.0f}"),
        rich.TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    ) as bar:
        yield from bar.track(items, total=total)
