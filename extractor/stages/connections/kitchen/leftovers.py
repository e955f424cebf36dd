"""Results that no action took, given to the later action that shows a sign of needing them."""

from collections.abc import Iterable

from cookgraph.extractor.stages.connections.kitchen.search import leftovers
from cookgraph.extractor.stages.connections.kitchen.state import Move, Result
from cookgraph.extractor.stages.connections.kitchen.weights import Weights
from cookgraph.lexicon import verbs_with

_POSSIBLE_APPLIANCE = 0.05  # the least share of a verb's places
_FILLING = verbs_with("fills")


def place_leftovers(moves: list[Move], weights: Weights) -> None:
    """Link what can be linked. The rest stays unused, which is what `check` reports."""
    positions = {move.action: position for position, move in enumerate(moves)}
    for result in leftovers(moves):
        later = [m for m in moves[positions[result.action] + 1 :] if m.clause.mode == "required"]
        if result.appliance:
            taker = _by_appliance(result.appliance, later, weights)
        elif result.is_place:
            taker = _by_vessel(later)
        else:
            taker = _by_words(result, later)
        if taker:
            taker.imply(result, "pp")
            taker.appliance = result.appliance or taker.appliance


def _by_appliance(appliance: str, later: list[Move], weights: Weights) -> Move | None:
    """The action whose verb is most often done there: "cook" will do when nothing is baked."""

    def share(move: Move) -> float:
        return weights.appliances.get(f"{move.clause.usual} {appliance}", 0.0)

    best = max((m for m in later if not m.made[0].is_place), key=share, default=None)
    return best if best and share(best) >= _POSSIBLE_APPLIANCE else None


def _by_vessel(later: list[Move]) -> Move | None:
    """The first action that puts food somewhere it does not name, or names differently."""
    filling = [m for m in later if m.clause.usual in _FILLING and not m.made[0].is_place]
    named = (m for m in filling if m.vessel and m.vessel.name != "bowl" and m.vessel.origin is None)
    return _first(named) or _first(m for m in later if m.appliance == "oven" and m.inputs)


def _by_words(result: Result, later: list[Move]) -> Move | None:
    """The first action that speaks of its food, or of a made thing that nothing else explains."""
    words = result.words | result.titles

    def speaks_of_it(move: Move) -> bool:
        return any(
            m.type == "food" and m.head in words and not m.foods for m in move.clause.mentions
        )

    def unexplained(move: Move) -> bool:
        return any(
            not r.mention.vague and not r.mention.again and r.mention.head not in r.chosen.titles
            for r in move.references
        )

    return _first(filter(speaks_of_it, later)) or _first(filter(unexplained, later))


def _first(moves: Iterable[Move]) -> Move | None:
    return next(iter(moves), None)
