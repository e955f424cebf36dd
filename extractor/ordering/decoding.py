"""A bag in, an order out, by any method.

A bag is sorted before it is scored, so any shuffle of it is the same problem with the same answer.
"""

from collections.abc import Sequence

import numpy as np
from scipy.special import expit

from cookgraph.extractor.ordering.edges.model import EdgeModel, Learner
from cookgraph.extractor.ordering.events import Event, as_event
from cookgraph.extractor.ordering.methods import Method
from cookgraph.extractor.ordering.model import OrderingModel
from cookgraph.extractor.ordering.network.model import Network
from cookgraph.extractor.ordering.solvers.local_search import greedy_order
from cookgraph.extractor.ordering.solvers.problem import Matrix, Problem, Solution
from cookgraph.extractor.ordering.solvers.subsets import solve_by_subsets
from cookgraph.extractor.ordering.tokens import Bag, Item, event_tokens, text_tokens

# Of the logit that two items are neighbours, beside 1 for each pair expected in the right order.
# Less wins a few more pairs in long recipes, and loses exact matches in short ones.
_NEIGHBOUR_WEIGHT = 0.7

_LEARNERS = {
    Method.PERCEPTRON: Learner.PERCEPTRON,
    Method.ILP: Learner.PERCEPTRON,
    Method.LOG_LINEAR: Learner.LOG_LINEAR,
    Method.GREEDY_PERCEPTRON: Learner.GREEDY_PERCEPTRON,
    Method.GREEDY_LOG_LINEAR: Learner.LOG_LINEAR,
}


def order_bag(
    bag: Sequence[str] | Sequence[Event],
    model: OrderingModel,
    method: Method = Method.NETWORK,
    budget: float | None = None,
) -> Solution:
    """The indexes of a bag's sentences or events, first to last. `budget` is in seconds."""
    ranked = np.array(sorted(range(len(bag)), key=bag.__getitem__), np.int64)
    if len(bag) < 2:
        return Solution(ranked, proven=True)
    items = [bag[index] for index in ranked]
    if method is Method.NETWORK:
        network = model.sentences if isinstance(items[0], str) else model.events
        order, proven = by_network(items, network, budget)
    else:
        events = [as_event(item) if isinstance(item, str) else item for item in items]
        order, proven = _by_edges(events, model.edges, method, budget)
    return Solution(ranked[order], proven)


def tokens_of(item: str | Event) -> Item:
    """A sentence or an event as the networks read it."""
    return text_tokens(item) if isinstance(item, str) else event_tokens(*item)


def by_network(
    items: Sequence[str | Event], network: Network, budget: float | None = None
) -> Solution:
    """The order with the most pairs expected to be right, and the likeliest neighbours."""
    before, follows = network.logits(Bag.of(list(map(tokens_of, items))))
    return solve_by_subsets(Problem(_NEIGHBOUR_WEIGHT * follows, expit(before)), budget)


def best_path(follows: Matrix, budget: float | None = None) -> Solution:
    """The ILP's optimum by faster means: subsets where they prove it, and CP-SAT elsewhere."""
    solution = solve_by_subsets(Problem.of_path(follows))
    if solution.proven:
        return solution
    from cookgraph.extractor.ordering.solvers.integer_programs import solve_by_circuit

    return solve_by_circuit(follows, budget)


def _by_edges(
    events: Sequence[Event], model: EdgeModel, method: Method, budget: float | None
) -> Solution:
    follows = model.edge_weights(events, _LEARNERS[method])
    if method.is_greedy:
        return Solution(greedy_order(follows), proven=False)
    if method is Method.ILP:
        from cookgraph.extractor.ordering.solvers.integer_programs import solve_by_ilp

        return solve_by_ilp(follows, budget)
    return best_path(follows, budget)
