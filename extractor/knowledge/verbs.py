"""What is counted for each verb: its signatures, its places, and the verbs that follow it."""

from collections import Counter
from typing import NamedTuple

from cookgraph.extractor.ordering.precedence import count_precedence
from cookgraph.records.graph import Action, ActionGraph
from cookgraph.records.knowledge import Fact

_LEAST_SHARE = 0.002  # of a verb's sightings; anything rarer is mostly a wrong link


class VerbCounts(NamedTuple):
    """Sightings of a verb with a signature, with a place, and before another verb."""

    recipes: int
    signatures: Counter[tuple[str, str]]
    locations: Counter[tuple[str, str]]
    precedence: Counter[tuple[str, str]]


def count_verbs(graphs: list[ActionGraph], _: None) -> VerbCounts:
    """The counts of one shard."""
    counts = VerbCounts(len(graphs), Counter(), Counter(), Counter())
    for graph in graphs:
        counts.precedence.update(count_precedence(action.verb for action in graph.actions))
        for action in graph.actions:
            counts.signatures[action.verb, action.signature] += 1
            counts.locations.update((action.verb, place) for place in _places(action))
    return counts


def _places(action: Action) -> list[str]:
    """Where an action happens, whether the text says so or a link does."""
    named = (
        span.name
        for argument in action.arguments
        if argument.type == "location"
        for span in argument.spans
    )
    return [place for place in dict.fromkeys(action.locations or named) if place]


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
