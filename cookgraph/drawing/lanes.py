"""Lanes as in a git history: a column for each action, and one for each flow between them."""

from itertools import count
from typing import NamedTuple

from cookgraph.drawing.flows import Flow, flows_of
from cookgraph.records.graph import ActionGraph

# Mid-tones, each with a contrast of at least 3:1 on both a white and a near-black page.
COLOURS = ("#e0642d", "#2f86d6", "#23996b", "#b360cf", "#b8860b", "#de5486", "#169aad", "#7b7ae6")


class Node(NamedTuple):
    """An action's dot."""

    lane: int
    colour: str
    place: bool  # it handles no food, as when an oven is preheated


class Strand(NamedTuple):
    """A flow, and the lane that it runs in between its two actions."""

    flow: Flow
    lane: int
    colour: str

    @property
    def top(self) -> int:
        return min(self.flow.origin, self.flow.target)

    @property
    def bottom(self) -> int:
        return max(self.flow.origin, self.flow.target)


class Lanes(NamedTuple):
    """A node for each action, and the strands between them."""

    nodes: list[Node]
    strands: list[Strand]

    @property
    def width(self) -> int:
        """The number of lanes."""
        used = [node.lane for node in self.nodes] + [strand.lane for strand in self.strands]
        return 1 + max(used, default=0)

    def below(self, action: int) -> list[Strand]:
        """The strands that run between an action and the next."""
        return [strand for strand in self.strands if strand.top <= action < strand.bottom]


def lanes_of(graph: ActionGraph) -> Lanes:
    """Each action stays in the lane of its vessel, and the other lanes that it takes join that."""
    vessels = [action.locations[0] if action.locations else None for action in graph.actions]
    flows = flows_of(graph)

    def moves(flow: Flow) -> bool:
        return vessels[flow.origin] != vessels[flow.target]

    nodes: list[Node] = []
    lane_of: dict[Flow, int] = {}
    running: list[Flow] = []
    for index, action in enumerate(graph.actions):
        taken = {lane_of[flow] for flow in running}
        trunk = min(
            (flow for flow in running if flow.target == index),
            key=lambda flow: (moves(flow), not flow.receives, flow.place, lane_of[flow]),
            default=None,
        )
        lane = lane_of[trunk] if trunk else _free(taken)
        types = {argument.type for argument in action.arguments}
        is_empty = all(nodes[flow.origin].place for flow in running if flow.target == index)
        place = is_empty and "location" in types and "food" not in types
        if trunk and not (moves(trunk) and vessels[index]):
            nodes.append(Node(lane, nodes[trunk.origin].colour, place))
        else:
            near = {nodes[min(flow.origin, flow.target)].colour for flow in running}
            nodes.append(Node(lane, _fresh_colour(nodes, near), place))

        leaving = [flow for flow in flows if min(flow.origin, flow.target) == index]
        leaving.sort(key=lambda flow: (flow.backward, moves(flow), flow.target))
        taken.add(lane)
        for flow in leaving:
            straight_on = flow is leaving[0] and not flow.backward
            lane_of[flow] = lane if straight_on else _free(taken)
            taken.add(lane_of[flow])
        running = [flow for flow in running if index not in (flow.origin, flow.target)] + leaving
    return Lanes(nodes, [Strand(flow, lane_of[flow], nodes[flow.origin].colour) for flow in flows])


def _free(taken: set[int]) -> int:
    return next(lane for lane in count() if lane not in taken)


def _fresh_colour(nodes: list[Node], near: set[str]) -> str:
    """The colour that has gone unused the longest, and if possible none of those `near`."""
    last_used = {node.colour: index for index, node in enumerate(nodes)}
    return min(COLOURS, key=lambda colour: (colour in near, last_used.get(colour, -1)))
