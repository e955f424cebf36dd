"""Ingredients that a program such as Mealie or Tandoor has split into amount, unit and food."""

from collections.abc import Mapping
from fractions import Fraction

_WHOLE_LINE = ("text", "original_text", "originalText", "original", "raw", "raw_text", "line")
_AMOUNT = ("quantity", "amount", "qty")
_UNIT = ("unit", "units", "measure")
_FOOD = ("food", "name", "ingredient", "item", "referenced_recipe", "referencedRecipe")
_NOTE = ("note", "notes", "preparation", "comment")
_AMOUNT_IS_UNUSED = ("disable_amount", "disableAmount", "no_amount")
_KITCHEN_FRACTIONS = (2, 3, 4, 8)


def joined_line(ingredient: Mapping[str, object]) -> str:
    """The line as a cook would write it."""
    if whole := _first(ingredient, _WHOLE_LINE):
        return whole
    if isinstance(measure := ingredient.get("amount") or ingredient.get("quantity"), Mapping):
        ingredient = {"unit": measure.get("unit"), **ingredient, "quantity": measure.get("value")}
    amount, unit, food, note = (_first(ingredient, keys) for keys in (_AMOUNT, _UNIT, _FOOD, _NOTE))
    # Mealie stores a quantity of 1 beside a note that is the whole line.
    if any(map(ingredient.get, _AMOUNT_IS_UNUSED)) or (amount == "1" and not unit and not food):
        amount = unit = ""
    line = " ".join(filter(None, (amount, unit, ", ".join(filter(None, (food, note))))))
    return line or _spelled(ingredient.get("display") or ingredient.get("description"))


def _first(ingredient: Mapping[str, object], keys: tuple[str, ...]) -> str:
    return next(filter(None, map(_spelled, map(ingredient.get, keys))), "")


def _spelled(value: object) -> str:
    if isinstance(value, Mapping):
        value = value.get("name")
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 < value < 1e9:
        return ""
    near = Fraction(value).limit_denominator(8)
    if near.denominator not in _KITCHEN_FRACTIONS or abs(near - value) > 0.005:
        return f"{value:.3f}".rstrip("0").rstrip(".")
    whole, part = divmod(near, 1)
    return f"{whole} {part}" if whole else str(part)
