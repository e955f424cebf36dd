"""One JSON object as a recipe: cookgraph's own record, schema.org, Tandoor, or any named values."""

import math

import msgspec

from cookgraph.crawler.formats.columns import part_named, recipe_from_columns
from cookgraph.crawler.formats.document import Fields
from cookgraph.errors import RecipeError
from cookgraph.records.recipe import Recipe

_OTHER_TITLES = ("name", "Name", "Title", "recipe_name", "recipeName")
_COMPONENTS = ("components", "parts", "sections")
_TYPES = {field.name: field.type for field in msgspec.structs.fields(Recipe)}


def recipe_from_object(fields: Fields) -> Recipe:
    """The recipe in an object. Only a recipe record keeps its id and its exact text."""
    try:
        if _is_record(fields):
            return _record(fields)
        if not _names_steps(fields) and not (fields := _from_components(fields)):
            raise RecipeError(
                "no steps", "looked for a key named steps, directions or instructions"
            )
        return _foreign(fields)
    except RecursionError:
        raise RecipeError("nested too deeply") from None
    except (UnicodeEncodeError, msgspec.ValidationError):  # as hashing the id raises it
        raise RecipeError("broken text", "it holds half of a surrogate pair") from None


def has_steps(fields: Fields) -> bool:
    """Whether an object is meant as one recipe, or as one record of events."""
    return "events" in fields or _names_steps(fields) or bool(_from_components(fields))


def _names_steps(fields: Fields) -> bool:
    return "steps" in fields or any(part_named(key) == "steps" for key in fields)


def _from_components(fields: Fields) -> Fields:
    """A recipe whose parts each have their own ingredients and steps, as one with groups."""
    lists = (fields[key] for key in _COMPONENTS if isinstance(fields.get(key), list))
    parts: list[object] = next(lists, [])
    groups: Fields = {"ingredients": [], "steps": []}
    for part in parts:
        values = {part_named(k): v for k, v in part.items()} if isinstance(part, dict) else {}
        for name in groups.keys() & values.keys():
            groups[name].append({"name": values.get("title"), "items": [values[name]]})
    if not groups["steps"]:
        return {}
    return {**fields, **{name: group for name, group in groups.items() if group}}


def _is_record(fields: Fields) -> bool:
    """Steps and ingredients are lists of text, and the title goes by no other name."""
    return (
        _is_texts(fields.get("steps"))
        and _is_texts(fields.get("ingredients") or ())
        and ("title" in fields or not any(key in fields for key in _OTHER_TITLES))
    )


def _is_texts(value: object) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(item, str) for item in value)


def _record(fields: Fields) -> Recipe:
    for key in ("servings", "stated_minutes"):
        if isinstance(fields.get(key), float) and not math.isfinite(fields[key]):
            fields = {**fields, key: None}  # as pandas writes an empty cell
    try:
        return msgspec.convert(fields, Recipe)
    except msgspec.ValidationError:  # such as null tags, "servings": "4-6" or a row number as id
        loose = msgspec.structs.asdict(recipe_from_columns(fields.items()))
        exact = {key: fields[key] for key in _TYPES if key in fields and _fits(key, fields[key])}
        unknown = {"id": "", "sections": (), "ingredient_groups": ()}
        return msgspec.convert({**loose, **unknown, **exact}, Recipe)


def _fits(key: str, value: object) -> bool:
    try:
        msgspec.convert(value, _TYPES[key])
    except msgspec.ValidationError:
        return False
    return True


def _foreign(fields: Fields) -> Recipe:
    steps = fields.get("steps")
    if "@type" in fields and "recipeInstructions" in fields:
        from cookgraph.crawler.schema_org import recipe_from

        return recipe_from(fields)
    if isinstance(steps, list) and any(_is_tandoor_step(step) for step in steps):
        from cookgraph.crawler.formats.tandoor import as_columns

        fields = as_columns(fields)
    return recipe_from_columns(fields.items())


def _is_tandoor_step(step: object) -> bool:
    return isinstance(step, dict) and "instruction" in step and "ingredients" in step
