"""The default connection model: it follows the state of the kitchen from action to action."""

from operator import attrgetter

from cookgraph.extractor.stages.connections.kitchen.leftovers import place_leftovers
from cookgraph.extractor.stages.connections.kitchen.naming import is_whole
from cookgraph.extractor.stages.connections.kitchen.places import place_name
from cookgraph.extractor.stages.connections.kitchen.references import noun_of
from cookgraph.extractor.stages.connections.kitchen.search import best_walk
from cookgraph.extractor.stages.connections.kitchen.state import Move, Reference
from cookgraph.extractor.stages.connections.kitchen.walk import Walker
from cookgraph.extractor.stages.connections.kitchen.weights import Weights
from cookgraph.extractor.stages.connections.links import Connected
from cookgraph.extractor.stages.segmentation.clause import Segmented
from cookgraph.lexicon import nouns_with

# Also what is found in a result without being all of it: "skim the foam", "drain the fat".
_NO_TITLES = nouns_with("general", "inside")


class KitchenModel(Weights):
    """The weights, put to use."""

    def connect(self, segmented: Segmented) -> list[Connected]:
        """Each clause's links."""
        moves = best_walk(Walker(segmented, self))
        place_leftovers(moves, self)
        return connected_from(moves)


def connected_from(moves: list[Move]) -> list[Connected]:
    """Each action's links, outputs and places, in the order of the text."""
    connected = [Connected()] * len(moves)
    for move in moves:
        made = move.made
        outputs: tuple[str, ...] = ()
        if len(made) > 1:
            made = tuple(sorted(made, key=attrgetter("output")))
            outputs = tuple(result.name for result in made)
        vessel = made[0].vessel
        places: tuple[str, ...] = (place_name(vessel),) if vessel else ()
        if move.appliance:
            places += (move.appliance,)
        connected[move.action] = Connected(move.links, outputs, places)
        for reference in move.references:
            _name_output(reference, connected)
    return connected


def _name_output(reference: Reference, connected: list[Connected]) -> None:
    """Give "batter" to the action that made what is now first called so."""
    mention, source = reference.mention, reference.chosen
    if source.output is not None:
        return
    made = connected[source.maker]
    if (
        not (mention.again or mention.vague or made.outputs or mention.preposition == "from")
        and len(source.foods) > 1
        and noun_of(mention) not in _NO_TITLES
        and is_whole(mention, source)
    ):
        made.outputs = (mention.text,)
    if len(connected[source.action].outputs) == 1:
        reference.link.output = 0
