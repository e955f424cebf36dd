"""Parts whose steps follow their use: "Pour over the sauce. ... For the sauce: melt the butter"."""

from collections.abc import Sequence
from itertools import groupby

from cookgraph.extractor.segmentation.clause import Clause, Opening
from cookgraph.extractor.text.stems import fold, singular


def title_noun(section: str) -> str:
    """The "sauce" of "For the Tomato Sauce:"."""
    return singular(fold(section).rstrip(" :.").rpartition(" ")[2])


def late_sections(clauses: Sequence[Clause]) -> list[int]:
    """The actions in the order of the text, but with such a part moved before all that use it."""
    route: list[int] = []
    for title, group in groupby(range(len(clauses)), lambda action: clauses[action].section):
        actions = list(group)
        use = _first_use(title_noun(title), clauses, route, actions) if title else None
        if use is None:
            route += actions
        else:
            # It goes in where a part starts, so as not to cut another one in two.
            while use and clauses[route[use]].opening < Opening.SECTION:
                use -= 1
            route[use:use] = actions
    return route


def _first_use(
    noun: str, clauses: Sequence[Clause], route: list[int], part: list[int]
) -> int | None:
    foods = [m for action in part for m in clauses[action].mentions if m.type == "food"]
    if not foods or not foods[0].foods:  # "To finish the cake, spread the icing" makes nothing new
        return None
    for position, action in enumerate(route):
        section = clauses[action].section
        if section and title_noun(section) == noun:
            return None
        for mention in clauses[action].mentions:
            if (
                mention.head == noun
                and mention.type == "food"
                and not mention.again + mention.foods
            ):
                return position
    return None
