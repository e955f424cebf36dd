"""Where each ingredient first meets heat: the COOKED_BY relationship.

Following FEEDS would give the same answer, but too slowly over every recipe that has an egg in it.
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


def first_cooking(
    graph: ActionGraph, ranks: Sequence[int], uses: Iterable[Pair], food_flows: Iterable[Pair]
) -> dict[int, int]:
    """For each food that is cooked, the earliest action that cooks it."""
    cooks = {index for index, action in enumerate(graph.actions) if action.verb in COOKING_VERBS}
    reaches = {action: action for action in cooks}
    # From the last action backwards, so that each takes over what its successors have found.
    for source, target in sorted(food_flows, key=lambda flow: -ranks[flow[0]]):
        if source not in cooks and target in reaches:
            _keep_earliest(reaches, source, reaches[target], ranks)
    cooked: dict[int, int] = {}
    for food, action in uses:
        if action in reaches:
            _keep_earliest(cooked, food, reaches[action], ranks)
    return cooked


def _keep_earliest(found: dict[int, int], key: int, action: int, ranks: Sequence[int]) -> None:
    if key not in found or ranks[action] < ranks[found[key]]:
        found[key] = action
