"""Spreadsheets that give each ingredient a row, with the recipe's title repeated or left blank."""

from collections.abc import Iterable, Iterator, Sequence

from cookgraph.crawler.formats.cells import split_ingredients
from cookgraph.crawler.formats.columns import part_named
from cookgraph.errors import RecipeError
from cookgraph.records.limits import MAX_ACTIONS, MAX_INGREDIENTS

Row = list[str]
Columns = list[tuple[str, object]]

_LISTED = ("ingredients", "amount", "unit", "steps")
_MAX_ROWS = MAX_INGREDIENTS + MAX_ACTIONS
_MAX_INGREDIENT = 150  # characters


def gathered(
    rows: Iterable[tuple[int, Row | RecipeError]], names: Sequence[str]
) -> Iterator[tuple[int, Columns | RecipeError]]:
    """Each recipe's first line and named cells. In most tables, that is one row's."""
    parts = [part_named(name) for name in names]
    can_be_long = "title" in parts and parts.count("ingredients") == 1
    start, held = 0, list[Row]()
    for line, row in rows:
        if held and isinstance(row, list) and _continues(row, held[0], parts):
            held += [row] if len(held) <= _MAX_ROWS else []
            continue
        if held:
            yield start, _merged(held, names, parts)
        start, held = line, []
        if isinstance(row, RecipeError):
            yield line, row
        elif can_be_long and _opens(row, parts):
            held = [row]
        else:
            yield line, list(zip(names, row, strict=False))
    if held:
        yield start, _merged(held, names, parts)


def _cell(row: Row, parts: Sequence[str | None], part: str) -> str:
    index = parts.index(part)
    return row[index].strip() if index < len(row) else ""


def _is_one_ingredient(cell: str) -> bool:
    is_short = len(cell) < _MAX_INGREDIENT and "\n" not in cell and not cell.startswith("[")
    return is_short and len(split_ingredients(cell)) <= 1


def _opens(row: Row, parts: Sequence[str | None]) -> bool:
    ingredient = _cell(row, parts, "ingredients")
    return bool(ingredient and _cell(row, parts, "title")) and _is_one_ingredient(ingredient)


def _continues(row: Row, first: Row, parts: Sequence[str | None]) -> bool:
    """Whether a row has at most one ingredient, and tells of no other recipe than the first's."""
    return _is_one_ingredient(_cell(row, parts, "ingredients")) and all(
        cell.strip() in ("", above.strip())
        for cell, above, part in zip(row, first, parts, strict=False)
        if part and part not in _LISTED
    )


def _merged(
    rows: list[Row], names: Sequence[str], parts: Sequence[str | None]
) -> Columns | RecipeError:
    """The rows as numbered columns. A step that only repeats the one above is that step."""
    if len(rows) == 1:
        return list(zip(names, rows[0], strict=False))
    if len(rows) > _MAX_ROWS:
        return RecipeError(f"past the limit of {MAX_INGREDIENTS} ingredient lines")
    cells = zip(names, rows[0], parts, strict=False)
    columns: Columns = [(name, cell) for name, cell, part in cells if part not in _LISTED]
    for number, row in enumerate(rows):
        for index, (cell, part) in enumerate(zip(row, parts, strict=False)):
            repeats = part == "steps" and number and [cell] == rows[number - 1][index : index + 1]
            if part in _LISTED and not repeats:
                columns.append((f"{part} {number}", cell))
    return columns
