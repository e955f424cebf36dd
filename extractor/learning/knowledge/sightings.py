"""The little of a graph that knowledge is counted from, so that each graph is read only once."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from cookgraph.extractor.stages.text.tokens import tokenize
from cookgraph.extractor.stages.text.words import kind_of
from cookgraph.lexicon import cached, nouns_with
from cookgraph.lexicon.foods.roles import INTERIM, MADE
from cookgraph.lexicon.stems import singular
from cookgraph.records.graph import Action, ActionGraph

_CIRCUMSTANCES = nouns_with("circumstance")
_APPLIANCES = nouns_with("appliance")
_NOUNS = ("plain", "plural", "gerund")  # "filling"
_VAGUE = ("mixture", "mix", "ingredient")  # the word before says which: "dry", "wet"


class Sightings(NamedTuple):
    """What one shard of graphs shows."""

    recipes: list[list[str]]  # the verbs of each, in order
    signatures: Counter[tuple[str, str]]  # by verb
    locations: Counter[tuple[str, str]]  # by verb
    results: list[tuple[list[str], str]]  # the foods in a result, and a word for it
    broader: dict[str, tuple[str, ...]]  # by food


def sightings_of(graphs: list[ActionGraph], _: None) -> Sightings:
    """Read one shard."""
    actions = [action for graph in graphs for action in graph.actions]
    return Sightings(
        recipes=[[action.verb for action in graph.actions] for graph in graphs],
        signatures=Counter((action.verb, action.signature) for action in actions),
        locations=Counter((action.verb, place) for action in actions for place in _places(action)),
        results=[result for graph in graphs for result in _results(graph)],
        broader={food.name: food.kind_of for graph in graphs for food in graph.foods},
    )


def _places(action: Action) -> list[str]:
    """The places that an action names or is linked to, and its appliance.

    The vessel that its food was last seen in is left out, or chopping would happen in a bowl.
    """
    named = [
        span.name
        for argument in action.arguments
        if argument.type == "location" and argument.preposition not in ("from", "off")
        for span in argument.spans
    ]
    appliances = (place for place in action.locations if place in _APPLIANCES)
    places = dict.fromkeys((*named, *appliances))
    return [place for place in places if place and place not in _CIRCUMSTANCES]


def _results(graph: ActionGraph) -> Iterator[tuple[list[str], str]]:
    """Each new word for an earlier result, at its first use: one recipe is one witness.

    A food that is called by its own name has not become anything.
    """
    names = [food.name for food in graph.foods]
    said = {name.rpartition(" ")[2] for name in names}
    contents: list[set[str]] = [set() for _ in graph.actions]
    for action, held in zip(graph.actions, contents, strict=True):
        for argument in action.arguments:
            for span in argument.spans:
                held.update(map(names.__getitem__, span.foods))
                if span.origin is None:
                    continue
                held |= (foods := contents[span.origin])
                if span.start is None or argument.type != "food" or not foods:
                    continue
                for word in _naming_words(graph.steps[action.step][span.start : span.end]):
                    if word not in said and word not in " ".join(foods).split():
                        said.add(word)
                        yield sorted(foods - {""}), word


@cached(maxsize=1 << 14)
def _naming_words(text: str) -> tuple[str, ...]:
    """The last noun of a span, if it is something that is made: not "slice" or "moisture"."""
    words = [singular(word) for word in tokenize(text).words if kind_of(word) in _NOUNS]
    if not words:
        return ()
    *before, head = words
    if head not in MADE and head not in INTERIM and head not in _VAGUE:
        return ()
    which = [word for word in before[-1:] if head in _VAGUE and (word in INTERIM or word in MADE)]
    return tuple(which if head == "ingredient" else (*which, head))
