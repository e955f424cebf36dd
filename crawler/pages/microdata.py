"""Recipes marked up in the HTML itself, as microdata, RDFa or hRecipe, turned into Recipe nodes."""

from collections import defaultdict
from collections.abc import Iterator

from lxml import etree

from cookgraph.crawler.cues import part_headed_by
from cookgraph.crawler.pages.roles import is_label
from cookgraph.crawler.pages.outline import Element, Line, outline
from cookgraph.crawler.schema_org import Node, short_name

_SCOPES = etree.XPath(
    "//@itemtype[contains(., 'ecipe')]/.. | //@typeof[contains(., 'ecipe')]/.."
    " | //@class[contains(., 'hrecipe') or contains(., 'h-recipe')]/.."
)
_MICROFORMAT_SCOPES = frozenset(("hrecipe", "h-recipe"))
# The older vocabularies' names for schema.org's properties.
_MICROFORMAT_CLASSES = {
    **dict.fromkeys(("fn", "p-name"), "name"),
    **dict.fromkeys(("ingredient", "p-ingredient"), "ingredients"),
    **dict.fromkeys(("instructions", "e-instructions"), "instructions"),
    **dict.fromkeys(("yield", "p-yield"), "yield"),
    **dict.fromkeys(("duration", "dt-duration"), "totaltime"),
}
_LISTS = {
    **dict.fromkeys(("recipeingredient", "ingredients", "ingredient"), "recipeingredient"),
    **dict.fromkeys(("recipeinstructions", "instructions", "step"), "recipeinstructions"),
}
_VALUES = frozenset(
    (
        *("name", "headline", "recipeyield", "yield", "totaltime", "preptime", "cooktime"),
        *("recipecategory", "recipecuisine", "keywords", "suitablefordiet"),
    )
)


def microdata_recipes(page: Element) -> list[Node]:
    """One node for each element that declares itself a recipe."""
    scopes = _SCOPES(page)
    assert isinstance(scopes, list)
    return [_node(scope) for scope in scopes if isinstance(scope, Element) and _is_recipe(scope)]


def _is_recipe(element: Element) -> bool:
    types = (element.get("itemtype") or element.get("typeof") or "").split()
    return "recipe" in map(short_name, types) or _is_microformat(element)


def _is_microformat(element: Element) -> bool:
    return not _MICROFORMAT_SCOPES.isdisjoint(element.get("class", "").split())


def _node(scope: Element) -> Node:
    node: dict[str, list[str]] = defaultdict(list)
    for name, element in _properties(scope):
        stated = element.get("content") or element.get("datetime")
        if name in _LISTS:
            node[_LISTS[name]] += [stated] if stated else _texts(outline(element))
        else:
            node[name].append(stated or " ".join(line.text for line in outline(element)))
    return node


def _properties(scope: Element) -> Iterator[tuple[str, Element]]:
    """The recipe's own properties: not those of its author, its reviews or another recipe."""
    by_class = _is_microformat(scope)
    waiting = list(reversed(scope))
    while waiting:
        element = waiting.pop()
        terms = (element.get("itemprop") or element.get("property") or "").split()
        names = [short_name(term) for term in terms]
        if by_class and not names:
            names = [
                _MICROFORMAT_CLASSES.get(name, "") for name in element.get("class", "").split()
            ]
        known = [name for name in names if name in _LISTS or name in _VALUES]
        yield from ((name, element) for name in known[:1])
        is_scope = element.get("itemscope") is not None or element.get("typeof")
        if not known and not is_scope and not _is_microformat(element):
            waiting += reversed(element)


def _texts(lines: list[Line]) -> list[str]:
    """The lines of a list, with a colon to mark those that the page sets as headings."""
    if len(lines) > 1 and is_label(lines[0]) and part_headed_by(lines[0].text):
        lines = lines[1:]
    return [
        f"{line.text.removesuffix(':')}:" if is_label(line) and len(lines) > 1 else line.text
        for line in lines
    ]
