"""Rows on standard output: a table for people, JSON or CSV for programs."""

import csv
import sys
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Annotated

import typer

from cookgraph.records.printable import printable

Rows = Iterable[Sequence[object]]

_FORMULA_STARTS = ("=", "+", "-", "@")  # a spreadsheet would run a cell that begins with one
_UNLIMITED = 1_000_000  # the width of a table in a pipe, where each row keeps to one line


class Format(StrEnum):
    """The values of `--format`."""

    TABLE = "table"
    JSON = "json"
    CSV = "csv"


FormatOption = Annotated[Format, typer.Option("--format", help="How to print the rows.")]


def print_rows(columns: Sequence[str], rows: Rows, format: str) -> None:
    """Print rows whose values stand in the order of `columns`."""
    printers = {Format.TABLE: _print_table, Format.JSON: _print_json, Format.CSV: _print_csv}
    printers[Format(format)](columns, rows)
    sys.stdout.flush()


def _print_json(columns: Sequence[str], rows: Rows) -> None:
    """One array, with an object on each line."""
    objects = (_json(dict(zip(columns, row, strict=True))) for row in rows)
    print("[" + ",\n ".join(objects) + "]")


def _json(value: object) -> str:
    """JSON that reads back exactly, with an escape for whatever a terminal would obey."""
    import msgspec

    text = msgspec.json.encode(value, enc_hook=str).decode()
    shown = printable(text)
    if shown == text:
        return text
    return "".join(a if a == b else f"\\u{ord(a):04x}" for a, b in zip(text, shown, strict=True))


def _print_csv(columns: Sequence[str], rows: Rows) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(map(_csv_cell, columns))
    writer.writerows(map(_csv_cell, row) for row in rows)


def _csv_cell(value: object) -> str:
    """Numbers stay numbers, and text stays text."""
    text = _text(value)
    is_formula = not _is_number(value) and text.lstrip().startswith(_FORMULA_STARTS)
    return f"'{text}" if is_formula else text


def _print_table(columns: Sequence[str], rows: Rows) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    rows = list(rows)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for index, column in enumerate(columns):
        is_numeric = any(_is_number(row[index]) for row in rows)
        table.add_column(
            Text(printable(column)), justify="right" if is_numeric else "left", overflow="fold"
        )
    for row in rows:
        table.add_row(*(Text(_table_cell(value)) for value in row))
    Console(width=None if sys.stdout.isatty() else _UNLIMITED).print(table)


def _table_cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.3g}" if abs(value) < 1 else f"{value:.2f}".rstrip("0").removesuffix(".")
    return _text(value)


def _text(value: object) -> str:
    """Any value on one line."""
    if value is None:
        return ""
    if isinstance(value, list | tuple) and all(isinstance(item, str) for item in value):
        return printable(", ".join(value))
    if isinstance(value, bool | dict | list | tuple):
        return _json(value)
    return printable(str(value))


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)
