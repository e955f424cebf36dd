"""The verbs and nouns of the kitchen, by the names that the stages use."""

from collections.abc import Sequence

from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.tables import Table, read_table

VERBS = Table(read_table("verbs"))
NOUNS = Table((*read_table("vessels", "place"), *read_table("tools"), *read_table("nouns")))

verb_traits, usual_verb = by_word(VERBS.traits_of), by_word(VERBS.usual_name)
verbs_with = VERBS.having
noun_traits, usual_noun, nouns_with = NOUNS.traits_of, NOUNS.usual_name, NOUNS.having

# A recipe may call one place by any two names that share one of these.
VESSEL_CLASSES = frozenset(
    {"stove-pan", "bakeware", "bowl", "machine", "grill", "slow-cooker"}
    | {"glass", "worktop", "sieve", "plate", "jar", "iron"}
)
_LONGEST_NAME = 3  # words


def noun_in(words: Sequence[str]) -> str:
    """The usual name for the longest known ending of a phrase's singular words, or its last word.

    >>> noun_in(["large", "frying", "pan"]), noun_in(["dutch", "oven"]), noun_in(["hot", "oven"])
    ('skillet', 'dutch oven', 'oven')
    """
    for length in range(min(len(words), _LONGEST_NAME), 1, -1):
        if (ending := " ".join(words[-length:])) in NOUNS.traits:
            return usual_noun(ending)
    return usual_noun(words[-1] if words else "")


@by_word
def phrase_traits(words: tuple[str, ...]) -> frozenset[str]:
    """The traits of the noun that a phrase's singular words end in."""
    return noun_traits(noun_in(words))


def same_class(one: str, other: str) -> bool:
    """Whether two names may be those of one place: "wok" and "pan"."""
    shared = noun_traits(one) & noun_traits(other)
    return usual_noun(one) == usual_noun(other) or not shared.isdisjoint(VESSEL_CLASSES)
