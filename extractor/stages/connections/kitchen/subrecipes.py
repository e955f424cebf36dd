"""Parts whose steps follow their use: "Pour over the sauce. ... For the sauce: melt the butter"."""

from collections.abc import Sequence
from itertools import groupby

from cookgraph.extractor.stages.segmentation.clause import Clause, Opening
from cookgraph.lexicon import cached
from cookgraph.lexicon.stems import fold, singular


@cached(1 << 10)
def title_noun(section: str) -> str:
    """The "sauce" of "For the Tomato Sauce:"."""
    return singular(fold(section).rstrip(" :.").rpartition(" ")[2])


def late_sections(clauses: Sequence[Clause]) -> list[int]:
    """The actions in the order of the text, but with such a part moved before all that use it."""
    route: list[int] = []
    for title, group in groupby(range(len(clauses)), lambda action: clauses[action].section):
        actions = _in_time_order(list(group), clauses)
        use = _first_use(title_noun(title), clauses, route, actions) if title else None
        if use is None:
            route += actions
        else:
            # It goes in where a part starts, so as not to cut another one in two.
            while use and clauses[route[use]].opening < Opening.SECTION:
                use -= 1
            route[use:use] = actions
    return route


def _in_time_order(actions: list[int], clauses: Sequence[Clause]) -> list[int]:
    """The actions, with that of "Before adding the eggs, ..." at the end of its sentence."""
    for i in reversed([i for i, action in enumerate(actions) if clauses[action].postponed]):
        while i + 1 < len(actions) and clauses[actions[i + 1]].opening < Opening.SENTENCE:
            actions[i : i + 2] = actions[i + 1], actions[i]
            i += 1
    return actions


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
