"""The raw food model (section 3.2.2): a food span that comes from no action.

    P(span | raw) = ∏ over its words  P(word | raw)

"Flour" is likely and "mixture" is not. The first counts are the words of the spans that name an
ingredient; later ones are those of all food spans without an origin.

What differs from the paper: as in its authors' program, the first mention uses an ingredient up, so
a later one is unlikely to be raw however common its words are.
"""

import math

from cookgraph.extractor.stages.connections.paper.multinomial import Multinomials
from cookgraph.extractor.stages.segmentation.clause import Mention

PRIOR = 1.0
RAW = "raw"
_USED_UP = math.log(0.001)


def log_probability(raw_words: Multinomials, mention: Mention) -> float:
    """log P(span | raw), for a span that brings in no line of the ingredient list."""
    words = sum(math.log(raw_words.probability(word, RAW)) for word in mention.words)
    return words + (_USED_UP if mention.again else 0.0)
