"""The recipe in the data that a JavaScript site sends with a page, to draw it from."""

from cookgraph.crawler.formats.columns import part_named, recipe_from_columns
from cookgraph.crawler.pages.json_ld import decoded, nodes_in
from cookgraph.crawler.pages.page import Page
from cookgraph.errors import RecipeError
from cookgraph.records.recipe import Recipe

_PARTS = {"title", "ingredients", "steps"}


def app_data_recipes(page: Page) -> list[Recipe]:
    """The recipe that the page is named after. An index carries others, which it only links to."""
    scripts = page.root.iterfind(".//script[@type='application/json']")
    texts = (script.text for script in scripts if script.text and "ngredient" in script.text)
    for node in (node for text in texts for node in nodes_in(decoded(text))):
        if set(map(part_named, node)) >= _PARTS:
            try:
                recipe = recipe_from_columns(node.items())
            except (RecipeError, RecursionError):
                continue
            title = (recipe.title or "").casefold()
            is_named = title and (page.title or "").casefold() in (title, f"{title} recipe")
            if is_named and recipe.steps and recipe.ingredients:
                return [recipe]
    return []
