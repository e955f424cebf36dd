"""The part that a food plays in a dish, and the name by which a cook would speak of it."""

from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.foods.reading import labels, rows, sets
from cookgraph.lexicon.foods.taxonomy import kinds, nearest

ROLES = tuple(role for role, _ in rows("roles"))
"""The most substantial first."""

_ROLE_OF = labels("roles")
_FAMILIES = sets("families")
BROAD, MADE, INTERIM = _FAMILIES["broad"], _FAMILIES["made"], _FAMILIES["interim"]
HEADINGS, BLENDS = _FAMILIES["heading"], _FAMILIES["blend"]
SELDOM_BOUGHT, BOUGHT_WHOLE = _FAMILIES["seldom-bought"], _FAMILIES["bought-whole"]


@by_word
def role(name: str) -> str:
    """One of `ROLES`. An unknown food is taken for a seasoning."""
    return nearest(name, _ROLE_OF) or "seasoning"


@by_word
def family(name: str) -> str:
    """A food's broadest name that still says what it is.

    >>> family("arborio rice"), family("chicken broth"), family("smoked bacon")
    ('rice', 'stock', 'bacon')
    """
    found = name
    for kind in kinds(name):
        if kind in BROAD or found in _FAMILIES["own"]:
            break
        found = kind
    return found
