"""Every solver against trying all orders, and against each other."""

from itertools import combinations, permutations

import numpy as np
import pytest

from cookgraph.extractor.ordering.decoding import best_path
from cookgraph.extractor.ordering.solvers.integer_programs import solve_by_circuit, solve_by_ilp
from cookgraph.extractor.ordering.solvers.local_search import greedy_order, local_optimum
from cookgraph.extractor.ordering.solvers.problem import Problem
from cookgraph.extractor.ordering.solvers.subsets import solve_by_subsets


def random_problem(size, seed):
    random = np.random.default_rng(seed)
    return Problem(random.normal(size=(size + 1, size + 1)), random.normal(size=(size, size)))


def random_path(size, seed):
    return Problem.of_path(random_problem(size, seed).follows)


def best_score(problem):
    return max(map(problem.score, permutations(range(problem.size))))


def test_an_order_earns_its_neighbours_its_ends_and_its_pairs():
    follows = np.array([[0, 1, 2], [10, 0, 20], [100, 200, 0]])
    before = np.array([[0, 1000], [2000, 0]])
    assert Problem(follows, before).score([1, 0]) == 200 + 10 + 2 + 2000


@pytest.mark.parametrize("seed", range(30))
def test_subsets_find_the_best_of_all_orders(seed):
    problem = random_problem(2 + seed % 5, seed)
    order, proven = solve_by_subsets(problem)
    assert proven
    assert problem.score(order) == pytest.approx(best_score(problem))


@pytest.mark.parametrize("solve", [solve_by_ilp, solve_by_circuit, best_path])
@pytest.mark.parametrize("size", [2, 3, 6])
def test_path_solvers_find_the_best_of_all_paths(solve, size):
    problem = random_path(size, seed=size)
    order, proven = solve(problem.follows)
    assert proven
    assert problem.score(order) == pytest.approx(best_score(problem))


@pytest.mark.parametrize("size", range(8, 18))
def test_the_faster_solvers_reach_the_optimum_of_the_ilp(size):
    problem = random_path(size, seed=size)
    follows = problem.follows
    solutions = [solve_by_ilp(follows), solve_by_circuit(follows), best_path(follows)]
    if size <= 12:
        solutions.append(solve_by_subsets(problem))
    assert all(proven for _, proven in solutions)
    scores = [problem.score(order) for order, _ in solutions]
    assert scores == pytest.approx([scores[0]] * len(scores))


def test_a_budget_buys_the_proof_that_the_fixed_work_falls_short_of():
    problem = random_problem(15, seed=1)
    quick, patient = solve_by_subsets(problem), solve_by_subsets(problem, budget=600)
    assert (quick.proven, patient.proven) == (False, True)
    assert problem.score(patient.order) >= problem.score(quick.order)


@pytest.mark.parametrize("solve", [solve_by_ilp, solve_by_circuit])
def test_a_spent_budget_gives_the_best_order_found_and_says_so(solve):
    problem = random_path(45, seed=0)
    order, proven = solve(problem.follows, budget=1e-6)
    assert not proven
    assert sorted(order) == list(range(45))
    assert problem.score(order) >= problem.score(local_optimum(problem))


@pytest.mark.parametrize("size", [56, 57, 500])
def test_a_large_bag_with_consistent_scores_is_put_in_their_order(size):
    rank = np.random.default_rng(0).permutation(size)
    problem = Problem(np.zeros((size + 1, size + 1)), 1.0 * (rank[:, None] < rank))
    assert list(solve_by_subsets(problem).order) == list(np.argsort(rank))


@pytest.mark.parametrize("seed", range(10))
def test_no_swap_of_two_neighbouring_blocks_improves_a_local_optimum(seed):
    problem = (random_problem, random_path)[seed % 2](10, seed)
    order = list(local_optimum(problem))
    assert sorted(order) == list(range(10))
    for low, middle, high in combinations(range(11), 3):
        swapped = order[:low] + order[middle:high] + order[low:middle] + order[high:]
        assert problem.score(swapped) <= problem.score(order) + 1e-9


@pytest.mark.parametrize("seed", range(5))
def test_greedy_decoding_takes_the_best_next_item(seed):
    follows = random_path(9, seed).follows
    path = [9]
    while left := [item for item in range(9) if item not in path]:
        path.append(max(left, key=follows[path[-1]].__getitem__))
    assert list(greedy_order(follows)) == path[1:]
