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
    connected = list(map(_connected, sorted(moves, key=attrgetter("action"))))
    for move in moves:
        for reference in move.references:
            _name_output(reference, connected)
    return connected


def _connected(move: Move) -> Connected:
    made = move.made
    outputs: tuple[str, ...] = ()
    if len(made) > 1:
        made = tuple(sorted(made, key=attrgetter("output")))
        outputs = tuple(result.name for result in made)
    vessel = made[0].vessel
    places = (place_name(vessel),) if vessel else ()
    locations = (*places, move.appliance) if move.appliance else places
    return Connected(links=move.links, outputs=outputs, locations=locations)


def _name_output(reference: Reference, connected: list[Connected]) -> None:
    """Give "batter" to the action that made what is now first called so."""
    link, mention, _, source = reference
    if source.output is not None:
        return
    is_title = not (mention.again or mention.vague or mention.preposition == "from")
    is_title = is_title and noun_of(mention) not in _NO_TITLES and is_whole(mention, source)
    made = connected[source.maker]
    if is_title and len(source.foods) > 1 and not made.outputs:
        made.outputs = (mention.text,)
    if len(connected[source.action].outputs) == 1:
        link.output = 0
