"""Words that describe a food without being part of its name, from descriptors.txt."""

import re

from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.foods.reading import sets

_CLASSES = sets("descriptors")
PREPARED, MANNERS, VARIETIES = _CLASSES["prepared"], _CLASSES["manner"], _CLASSES["variety"]
SHAPES, CUTS, FORMS = _CLASSES["shape"], _CLASSES["cut"], _CLASSES["form"]
IMITATION, COMBINED = _CLASSES["imitation"], _CLASSES["combined"]
WORK, BOUGHT = _CLASSES["work"], _CLASSES["bought"]
READY_TO_EAT = _CLASSES["ready-to-eat"]
TRANSFORMING = _CLASSES["transforming"]
LOOSE_MEASURES, COMPARISONS = _CLASSES["measure"], _CLASSES["comparison"]
COMPOUNDS = _CLASSES["compound"]

_DESCRIPTORS = PREPARED.union(MANNERS, *map(_CLASSES.__getitem__, ("size", "state", "brand")))
_COMPOUND = re.compile(
    r"(?:low|lower|reduced|less|no|non|full|part|extra|well|best|high|top|all|pre|medium|very)-"
    r"|.*[0-9]|.*-(?:free|style|cut|pack|bodied|cured|flavor|ripened|diameter|cooking|fashioned"
    r"|grained|grain|kernel|grade|fleshed|based)$"
)


@by_word
def is_descriptor(word: str) -> bool:
    """Whether a `standard` word tells a size, state, brand or preparation."""
    if word in _DESCRIPTORS or _COMPOUND.match(word):
        return True
    return "-" in word and word.rpartition("-")[2] in _DESCRIPTORS
