"""Connection origins (section 3.1.2): each result is taken once, and an unwritten food is recent.

    P(origin | earlier connections) = 0.99 for a result's first use, and 0.01 for a reuse

The paper gives no numbers; these are the ones in its authors' program. That program also demands
that every result but the last is used, which is what takes the preheated oven to the baking. Here
that has a price instead, so that a recipe can end in two dishes.

An implicit food has no words for Model 1 to explain. It is scored by the length of its connection
(footnote 3), and those probabilities are learned. Readying a place adds nothing to a length.
"""

import math
from functools import lru_cache
from itertools import accumulate

from cookgraph.extractor.stages.connections.paper.events import Event, Slot, Sort
from cookgraph.extractor.stages.connections.paper.multinomial import Multinomials

FIRST_USE = math.log(0.99)
REUSE = math.log(0.01)
UNUSED = -4.0
NO_OBJECT = -12.0  # an implicit direct object that connects to nothing

PRIOR = 1.0
_FIRST_LENGTHS = (0.97, 0.02, 0.008, 0.002)  # the last is for any longer connection
_FIRST_SHARE = 0.5  # what remains of those after EM, which would leave no long connection at all

# The kinds of implicit food, each with its price: "melt the butter in a pan" starts something new.
KINDS = {"dobj": 0.0, "pp": 0.0, "pp beside a place": -4.0}


def kind_of(slot: Slot, event: Event) -> str:
    """Which of `KINDS` an implicit food is."""
    crowded = slot.role == "pp" and not slot.mention and event.place
    return "pp beside a place" if crowded else slot.role


def clock(events: list[Event]) -> list[int]:
    """For each event, how many earlier ones can handle food: all but "preheat the oven"."""
    return [0, *accumulate(not _readies_a_place(event) for event in events)]


def _readies_a_place(event: Event) -> bool:
    return {slot.sort for slot in event.slots if slot.role == "dobj"} == {Sort.PLACE}


def length_name(passed: int) -> str:
    """The outcome that a connection is counted as, if it passes over so many actions."""
    return str(min(passed + 1, len(_FIRST_LENGTHS)))


@lru_cache(maxsize=len(KINDS))
def log_lengths(lengths: Multinomials, kind: str) -> tuple[float, ...]:
    """log P(length | kind), for the lengths from 1, with the kind's price."""
    share = _FIRST_SHARE if lengths.counts else 1.0
    mixed = (
        share * first + (1 - share) * lengths.probability(length_name(passed), kind)
        for passed, first in enumerate(_FIRST_LENGTHS)
    )
    return tuple(KINDS[kind] + math.log(probability) for probability in mixed)
