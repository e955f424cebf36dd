"""Connection origins (section 3.1.2): each result is taken once, and an unwritten food is recent.

    P(origin | earlier connections) = 0.99 for a result's first use, and 0.01 for a reuse

The paper gives no numbers; these are the ones in its authors' program. That program also demands
that every result but the last is used, which is what takes the preheated oven to the baking. Here
that has a price instead, so that a recipe can end in two dishes.

An implicit food has no words for Model 1 to explain. It is scored by the length of its connection
(footnote 3), and those probabilities are learned.
"""

import math

from cookgraph.extractor.connections.paper.multinomial import Multinomials
from cookgraph.records.graph import Role

FIRST_USE = math.log(0.99)
REUSE = math.log(0.01)
UNUSED = -12.0
NO_OBJECT = -12.0  # an implicit direct object that connects to nothing

PRIOR = 1.0
_FIRST_LENGTHS = (0.97, 0.02, 0.008, 0.002)  # the last is for any longer connection
LONGEST = len(_FIRST_LENGTHS)
_FIRST_SHARE = 0.5  # what remains of those after EM, which would leave no long connection at all


def length_name(length: int) -> str:
    """The outcome that a connection of this length is counted as."""
    return str(min(length, LONGEST))


def log_lengths(lengths: Multinomials, role: Role) -> list[float]:
    """log P(length | role), for the lengths from 1."""
    share = _FIRST_SHARE if lengths.counts else 1.0
    return [
        math.log(share * first + (1 - share) * lengths.probability(length_name(length), role))
        for length, first in enumerate(_FIRST_LENGTHS, 1)
    ]
