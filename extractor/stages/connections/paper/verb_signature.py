"""Verb signatures (section 3.1.1), and the verb given its signature (section 3.2).

A signature g says which of DOBJ and PP hold food, and whether the action is a leaf, which nothing
flows into. An action's share of P(C, R) is

    P(g) P(v | g) = P(v) P(g | v)

Only the last factor depends on the connections, so that is what is kept.

What differs from the paper: P(g | v) is mixed with the uniform distribution, or hard EM would
collapse each verb onto one signature.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from cookgraph.extractor.stages.connections.paper.events import Event, Sort
from cookgraph.extractor.stages.connections.paper.multinomial import Multinomials

# A signature's number is the sum of its parts.
DOBJ, PP, LEAF = 1, 2, 4
NAMES = tuple(
    roles + leaf for leaf in ("", ":leaf") for roles in ("{}", "{DOBJ}", "{PP}", "{DOBJ,PP}")
)
PRIOR = 5.0
_UNIFORM_SHARE = 0.005


@lru_cache(maxsize=1 << 10)
def log_probabilities(signatures: Multinomials, verb: str) -> tuple[float, ...]:
    """log P(g | v), by the signature's number."""
    floor = _UNIFORM_SHARE / len(NAMES)
    return tuple(
        math.log((1 - _UNIFORM_SHARE) * signatures.probability(name, verb) + floor)
        for name in NAMES
    )


def object_is_food(signatures: Multinomials, verb: str) -> float:
    """The probability that a verb's direct object is a food."""
    return sum(signatures.probability(name, verb) for g, name in enumerate(NAMES) if g & DOBJ)


def partial_counts(events: list[Event]) -> Iterator[tuple[tuple[str, str], float]]:
    """Section 7's start: an equal share for each signature that fits what is known.

    What is known is the spans that name an ingredient or a place, and that only the first verb is
    a leaf.
    """
    for i, event in enumerate(events):
        objects = {slot.sort for slot in event.slots if slot.role == "dobj"}
        phrases = {slot.sort for slot in event.slots if slot.role == "pp"}
        fitting = list(product(_choices(objects, DOBJ), _choices(phrases, PP), [0 if i else LEAF]))
        for parts in fitting:
            yield (event.verb, NAMES[sum(parts)]), 1 / len(fitting)


def _choices(sorts: set[Sort], role: int) -> tuple[int, ...]:
    if Sort.INGREDIENT in sorts or Sort.FOOD in sorts:
        return (role,)
    return (0,) if sorts == {Sort.PLACE} else (0, role)
