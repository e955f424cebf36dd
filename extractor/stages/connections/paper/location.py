"""The location model (section 3.2.2): whether an earlier action's place suits a later one.

    P(written span | origin) = 1 if it names the origin's place, and 0 otherwise
    P(implicit span | origin) = P(the origin's place | verb)

P(place | verb) is how often the verb is written with that place, as in Table 2. It also scores a
written place that has no origin. Before EM it is one hand-set number.

What differs from the paper: "the tin" matches "pan", since recipes swap such names freely, and "a
bowl" matches nothing. A result stays in its place until an action names another.
"""

import math
from functools import lru_cache

from cookgraph.extractor.stages.connections.paper.multinomial import Multinomials
from cookgraph.extractor.stages.segmentation.clause import Mention
from cookgraph.lexicon import cached, same_class

PRIOR = 5.0
_BEFORE_EM = 0.02
_LEAST = 0.01  # most verbs are seldom written with their place, which must not rule it out


@lru_cache(maxsize=1 << 14)
def log_probability(places: Multinomials, place: str, verb: str) -> float:
    """log P(place | verb). The place is empty where the origin has none."""
    if not place:
        return math.log(_LEAST)
    return math.log(places.probability(place, verb) + _LEAST if places.counts else _BEFORE_EM)


def names(mention: Mention, place: str) -> bool:
    """Whether a span can mean a place that an earlier action used."""
    return mention.article != "a" and _same(mention.head, place)


_same = cached(1 << 14)(same_class)
