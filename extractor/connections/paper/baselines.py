"""The sequential baselines of section 7: each action's result goes to the next action.

It goes to the first span there that can take it, or else to an implicit one. The two baselines
differ in whether a span that names an ingredient can.
"""

from cookgraph.extractor.connections.paper.events import Event, Origins, Sort


def sequential(events: list[Event], *, ingredients: bool) -> Origins:
    """The baseline's connections. With `ingredients` they are also where the search starts."""
    origins: Origins = []
    cooking = False  # until the first food, a result can only be a place
    for i, event in enumerate(events):
        able = {Sort.IMPLICIT, Sort.FOOD} if cooking else {Sort.IMPLICIT}
        if not ingredients:
            able.add(Sort.INGREDIENT)
        first = next(k for k, slot in enumerate(event.slots) if slot.sort in able)
        origins.append([i - 1 if i and k == first else None for k in range(len(event.slots))])
        cooking = cooking or bool(event.foods)
    return origins
