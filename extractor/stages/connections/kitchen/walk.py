"""One walk through a recipe, action by action, keeping track of the kitchen."""

from collections.abc import Sequence

from cookgraph.extractor.stages.connections.kitchen import implicit
from cookgraph.extractor.stages.connections.kitchen.clashes import Entries, clashes_of
from cookgraph.extractor.stages.connections.kitchen.foods import Foods
from cookgraph.extractor.stages.connections.kitchen.named import link_named
from cookgraph.extractor.stages.connections.kitchen.results import merge, works_on_a_place
from cookgraph.extractor.stages.connections.kitchen.splits import may_split, split
from cookgraph.extractor.stages.connections.kitchen.state import Move, Result, heated_appliance
from cookgraph.extractor.stages.connections.kitchen.subrecipes import late_sections
from cookgraph.extractor.stages.connections.kitchen.weights import Weights
from cookgraph.extractor.stages.segmentation.clause import Segmented
from cookgraph.lexicon import verbs_with

_SETTING_UP = verbs_with("sets-up")
_GREASING = verbs_with("greases")


class Walker:
    """Walks through one recipe, as often as the search asks."""

    def __init__(self, segmented: Segmented, weights: Weights) -> None:
        self.clauses = segmented.clauses
        self.foods = Foods(segmented.foods)
        self.weights = weights
        self.entries = Entries(self.clauses)
        self.route = late_sections(self.clauses)

    def walk(self, done: Sequence[Move] = (), forced: bool | None = None) -> list[Move]:
        """Carry on after the moves that are `done`. `forced` overrules the next one's decision."""
        moves = list(done)
        for action in self.route[len(moves) :]:
            moves.append(self._move(action, moves, forced))
            forced = None
        return moves

    def _move(self, action: int, moves: list[Move], forced: bool | None) -> Move:
        clause, weights = self.clauses[action], self.weights
        aside = clause.mode == "make-ahead"
        move = Move(action, clause)
        for result in moves[-1].left if aside and moves else kitchen_after(moves):
            move.find(result)
            if not result.appliance:  # an oven that heats up is not at hand
                move.at_hand = result
        link_named(move, weights, self.foods)
        if clause.usual in ("preheat", "heat") and not clause.has_object and not move.vessel:
            implicit.link_heated(move)
        if move.appliance and only_readies(move):
            heated = heated_appliance(action, clause.usual, move.appliance)
            move.made = (heated,)
            move.left = [r for r in move.found if r not in move.inputs] + [heated]
            return move
        if clause.mode == "alternative" and not clause.has_object and _can_be_replaced(moves):
            implicit.link_alternative(move, moves[-1])
        elif move.at_hand and not clause.has_object:
            implicit.link_object(move, move.at_hand, weights)
        elif move.at_hand:
            following = self.clauses[action + 1] if action + 1 < len(self.clauses) else None
            implicit.link_target(move, move.at_hand, following, weights, forced)
        if not move.appliance:
            implicit.link_appliance(move, weights)
        if move.references or move.vessel:
            move.clashes = clashes_of(move, self.entries)
        self._leave(move)
        return move

    def _leave(self, move: Move) -> None:
        """Put the action's results into the kitchen, in place of what it took."""
        whole = merge(move, self.foods)
        parts = None
        if may_split(move.clause.usual) and not whole.is_place:
            parts = split(move, whole, self.foods, self.clauses)
        move.made = parts or (whole,)
        left = [r for r in move.found if r not in move.inputs and r is not move.replaces]
        if move.shared and not parts:
            left += move.shared
        move.left = [*left, *(move.made[-1:] if move.clause.usual == "discard" else move.made)]


def kitchen_after(moves: Sequence[Move]) -> Sequence[Result]:
    """The open results. An aside on making things ahead leaves them as it found them."""
    for move in reversed(moves):
        if move.clause.mode != "make-ahead":
            return move.left
    return []


def only_readies(move: Move) -> bool:
    """Whether the action is like "preheat the oven" or "oil the grill", with nothing in it yet."""
    clause = move.clause
    if move.vessel:
        return False
    if clause.usual in _GREASING:
        return works_on_a_place(move)
    if clause.usual not in _SETTING_UP:
        return False
    no_food = all(link.type != "food" for link in move.links)
    return no_food and (clause.has_object or clause.usual in ("heat", "preheat"))


def _can_be_replaced(moves: list[Move]) -> bool:
    if not moves or len(moves[-1].made) > 1 or any(link.foods for link in moves[-1].links):
        return False
    return any(not source.appliance for source in moves[-1].inputs)
