"""What is known of each verb: its signatures, its places, and the verbs that follow it."""

from collections import Counter
from collections.abc import Set
from typing import NamedTuple

from cookgraph.extractor.learning.knowledge.sightings import Sightings
from cookgraph.extractor.ordering.precedence import count_precedence
from cookgraph.records.knowledge import Fact

_LEAST_SHARE = 0.005  # of a verb's sightings; anything rarer is mostly a wrong link


class VerbCounts(NamedTuple):
    """Sightings of a verb with a signature, with a place, and before another verb."""

    signatures: Counter[tuple[str, str]]
    locations: Counter[tuple[str, str]]
    precedence: Counter[tuple[str, str]]


def count_verbs(seen: Sightings, verbs: Set[str]) -> VerbCounts:
    """One shard's counts for these verbs."""
    precedence: Counter[tuple[str, str]] = Counter()
    for recipe in seen.recipes:
        # Each pair counts once, and a Counter takes keys far faster than another Counter.
        precedence.update(count_precedence(verb for verb in recipe if verb in verbs).keys())
    signatures, locations = (
        Counter({pair: count for pair, count in table.items() if pair[0] in verbs})
        for table in (seen.signatures, seen.locations)
    )
    return VerbCounts(signatures, locations, precedence)


def shares(counts: Counter[tuple[str, str]], least: int) -> tuple[Fact, ...]:
    """P(object | verb), for the pairs seen at least `least` times."""
    totals: Counter[str] = Counter()
    for (verb, _), count in counts.items():
        totals[verb] += count
    return tuple(
        Fact(verb, seen, count / totals[verb], count)
        for (verb, seen), count in sorted(counts.items())
        if count >= max(least, _LEAST_SHARE * totals[verb])
    )
