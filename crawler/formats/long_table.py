"""Spreadsheets that give each ingredient or step a row, with the title repeated or left blank."""

import re
from collections.abc import Iterable, Iterator, Sequence

from cookgraph.crawler.formats.cells import split_ingredients
from cookgraph.crawler.formats.columns import part_named
from cookgraph.errors import RecipeError
from cookgraph.records.limits import MAX_ACTIONS, MAX_INGREDIENTS

Row = list[str]
Columns = list[tuple[str, object]]

_LISTED = ("ingredients", "amount", "unit", "steps")
_COUNTS_STEPS = re.compile(r"(?i)\W*step[ _]?(?:no|num(?:ber)?|order|index)?\W*")
_MAX_ROWS = MAX_INGREDIENTS + MAX_ACTIONS
_MAX_INGREDIENT = 150  # characters


def gathered(
    rows: Iterable[tuple[int, Row | RecipeError]], names: Sequence[str]
) -> Iterator[tuple[int, Columns | RecipeError]]:
    """Each recipe's first line and named cells. In most tables, that is one row's."""
    parts = [part_named(name) for name in names]
    can_be_long = "title" in parts and parts.count("ingredients") == 1
    counter = next((at for at, name in enumerate(names) if _COUNTS_STEPS.fullmatch(name)), None)
    start, held = 0, list[Row]()
    for line, row in rows:
        step = _step_number(row, counter) if "title" in parts else None
        if held and isinstance(row, list) and _continues(row, held[0], parts, step):
            held += [row] if len(held) <= _MAX_ROWS else []
            continue
        if held:
            yield start, _merged(held, names, parts)
        start, held = line, []
        if isinstance(row, RecipeError):
            yield line, row
        elif step is not None or (can_be_long and _opens(row, parts)):
            held = [row]
        else:
            yield line, list(zip(names, row, strict=False))
    if held:
        yield start, _merged(held, names, parts)


def _step_number(row: Row | RecipeError, counter: int | None) -> int | None:
    if counter is None or not isinstance(row, list):
        return None
    cell = "".join(row[counter : counter + 1]).strip()
    return int(cell) if cell.isdecimal() and len(cell) < 4 else None


def _cell(row: Row, parts: Sequence[str | None], part: str) -> str:
    index = parts.index(part) if part in parts else len(row)
    return row[index].strip() if index < len(row) else ""


def _is_one_ingredient(cell: str) -> bool:
    is_short = len(cell) < _MAX_INGREDIENT and "\n" not in cell and not cell.startswith("[")
    return is_short and len(split_ingredients(cell)) <= 1


def _opens(row: Row, parts: Sequence[str | None]) -> bool:
    ingredient = _cell(row, parts, "ingredients")
    return bool(ingredient and _cell(row, parts, "title")) and _is_one_ingredient(ingredient)


def _continues(row: Row, first: Row, parts: Sequence[str | None], step: int | None) -> bool:
    """Whether a row has a step or at most one ingredient, and is of the first row's recipe."""
    if step is not None:
        return _cell(row, parts, "title") in ("", _cell(first, parts, "title"))
    return _is_one_ingredient(_cell(row, parts, "ingredients")) and all(
        cell.strip() in ("", above.strip())
        for cell, above, part in zip(row, first, parts, strict=False)
        if part and part not in _LISTED
    )


def _merged(
    rows: list[Row], names: Sequence[str], parts: Sequence[str | None]
) -> Columns | RecipeError:
    """The rows as numbered columns. A step or list that only repeats the one above is that one."""
    if len(rows) == 1:
        return list(zip(names, rows[0], strict=False))
    if len(rows) > _MAX_ROWS:
        return RecipeError(f"past the limit of {MAX_INGREDIENTS} ingredient lines")
    cells = zip(names, rows[0], parts, strict=False)
    columns: Columns = [(name, cell) for name, cell, part in cells if part not in _LISTED]
    for number, row in enumerate(rows):
        for index, (cell, part) in enumerate(zip(row, parts, strict=False)):
            repeats = number and [cell] == rows[number - 1][index : index + 1]
            if part == "ingredients" and not _is_one_ingredient(cell):
                lines = cell.splitlines() if "\n" in cell else split_ingredients(cell)
                columns += [] if repeats else [(f"{part} {number}", lines)]
            elif part in _LISTED and not (repeats and part == "steps"):
                columns.append((f"{part} {number}", cell))
    return columns
