"""Whether a span is a food, a location or something other (section 7).

Naive Bayes over the span's last word, which counts most, its other words and its preposition:

    P(type | span) ∝ P(type | last word) · P(preposition | type) · ∏ P(word | type)^w

A span that names an ingredient is counted as a food, and any other direct object as a food as far
as its verb's first signatures say so.

What differs from the paper, which does not say how locations are told from the rest: the kitchen's
word lists give the first examples of both, and so does a noun after "in a" or "on a".
"""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from cookgraph.extractor.stages.connections.paper.multinomial import Multinomials
from cookgraph.extractor.stages.segmentation.clause import Mention
from cookgraph.lexicon import nouns_with, phrase_traits
from cookgraph.records.graph import ArgumentType

TYPES: tuple[ArgumentType, ...] = ("food", "location", "other")
_OTHER = nouns_with("circumstance", "cover", "tool")
_CONTAINING = frozenset({"in", "into", "on", "onto"})
_MODIFIER_WEIGHT = 0.25
_PRIOR = 1.0


@dataclass(frozen=True)
class StringClassifier:
    """Counts by feature and type."""

    counts: Mapping[tuple[str, str], float]

    @cached_property
    def _types(self) -> Multinomials:
        return Multinomials(self.counts, _PRIOR)

    def type_of(self, mention: Mention) -> ArgumentType:
        """The likeliest type of a span that has words."""
        head, *others = features(mention)

        def score(kind: str) -> float:
            # P(feature | type) is P(type | feature) / P(type), up to a constant.
            prior = self._types.probability(kind, "")
            evidence = [math.log(self._types.probability(kind, f) / prior) for f in others]
            return math.log(self._types.probability(kind, head)) + _MODIFIER_WEIGHT * sum(evidence)

        return max(TYPES, key=score)


def features(mention: Mention) -> list[str]:
    """The last word, then the preposition and the words before."""
    modifiers = (f"{word} _" for word in mention.words[:-1])
    return [mention.head, f"<{mention.preposition or ''}>", *modifiers]


def sure_type(mention: Mention) -> ArgumentType | None:
    """The type of a span, where that needs no model."""
    if mention.foods or mention.again:
        return "food"
    if "place" in phrase_traits(mention.words):
        return "location"
    return "other" if mention.head in _OTHER else None


def first_counts(mention: Mention, object_is_food: float) -> Counter[tuple[str, str]]:
    """What one span adds to the classifier."""
    shares = dict(_shares(mention, object_is_food))
    return Counter({(f, kind): n for f in features(mention) for kind, n in shares.items()})


def _shares(mention: Mention, object_is_food: float) -> Iterator[tuple[ArgumentType, float]]:
    if sure := sure_type(mention):
        yield sure, 1
    elif mention.role == "dobj":
        yield "food", object_is_food
        yield "location", (1 - object_is_food) / 2
        yield "other", (1 - object_is_food) / 2
    elif mention.article == "a":
        yield "location" if mention.preposition in _CONTAINING else "other", 0.5
    elif mention.article != "the":
        yield "other", 0.1
