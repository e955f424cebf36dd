"""What each action has in hand, and where each ingredient first meets heat.

Following FEEDS would give the same answers. But Ladybug is slow to start on a path, and Neo4j tries
every path, whose number doubles each time that a recipe splits something and joins it again.
"""

from collections.abc import Iterable, Sequence

from cookgraph.records.graph import ActionGraph, Pair

# The verbs that name a way of cooking. "Add" and "stir" do not, even over a flame.
COOKING_VERBS = frozenset(
    (
        *("bake", "barbecue", "blanch", "boil", "braise", "broil", "brown", "caramelize", "char"),
        *("cook", "deep-fry", "fry", "grill", "heat", "melt", "microwave", "pan-fry", "parboil"),
        *("poach", "roast", "saute", "sauté", "scald", "scramble", "sear", "simmer", "smoke"),
        *("steam", "stew", "stir-fry", "sweat", "toast", "warm", "wilt"),
    )
)
# What these leave on a vessel is no part of what is cooked in it.
LINING_VERBS = frozenset(("butter", "coat", "dust", "flour", "grease", "line", "oil", "spray"))


def carrying(graph: ActionGraph, foods: Sequence[Pair], places: Iterable[Pair]) -> list[Pair]:
    """The flows that move food. "Remove the bowl" does, unless its food goes another way."""
    emptied = {source for source, _ in foods}
    return [*foods] + [
        (source, target)
        for source, target in places
        if source not in emptied and graph.actions[source].verb not in LINING_VERBS
    ]


def mixtures(
    ranks: Sequence[int], uses: Iterable[Pair], food_flows: Iterable[Pair]
) -> list[set[int]]:
    """For each action, the foods that it takes directly or from earlier actions."""
    contents: list[set[int]] = [set() for _ in ranks]
    for food, action in uses:
        contents[action].add(food)
    for source, target in sorted(food_flows, key=lambda flow: ranks[flow[1]]):
        contents[target] |= contents[source]
    return contents


def first_cooking(
    graph: ActionGraph, ranks: Sequence[int], contents: Sequence[set[int]]
) -> dict[int, int]:
    """For each food that is cooked, the earliest action that cooks it."""
    cooks = [index for index, action in enumerate(graph.actions) if action.verb in COOKING_VERBS]
    cooks.sort(key=ranks.__getitem__, reverse=True)
    return {food: action for action in cooks for food in contents[action]}
