"""The best Hamiltonian path on OR-Tools: the slides' integer linear program, and CP-SAT's circuit.

Both take the scores of neighbours only. One that stops early returns the better of what it found
and what the local search finds.
"""

from itertools import permutations

import numpy as np
from ortools.linear_solver import pywraplp
from ortools.sat.python import cp_model

from cookgraph.extractor.ordering.solvers.local_search import local_optimum
from cookgraph.extractor.ordering.solvers.problem import Deadline, Matrix, Problem, Solution

# With no budget: amounts of work that take seconds, and the largest bags they are any use for.
_ILP_NODES = 300
_ILP_ITEMS = 40
_CIRCUIT_WORK = 2.0
_CIRCUIT_ITEMS = 80
_BUDGETED_ITEMS = 150  # past this, merely stating the program would take a budget of seconds
_PRECISION = 1e6  # CP-SAT takes integer weights


def solve_by_ilp(follows: Matrix, budget: float | None = None) -> Solution:
    """The slides' program, solved by SCIP."""
    deadline, problem = Deadline(budget or 0), Problem.of_path(follows)
    known, border = local_optimum(problem), problem.size
    if problem.size > (_BUDGETED_ITEMS if budget else _ILP_ITEMS):
        return Solution(known, proven=False)
    solver = pywraplp.Solver.CreateSolver("SCIP")
    nodes = range(border + 1)

    # z[i, j]: whether j comes just after i. u[i]: how many items come before i.
    z = {edge: solver.BoolVar("") for edge in permutations(nodes, 2)}
    u = [solver.IntVar(0, border - 1, "") for _ in range(border)]

    # Each node is left once and entered once.
    for i in nodes:
        solver.Add(solver.Sum(z[i, j] for j in nodes if j != i) == 1)
        solver.Add(solver.Sum(z[j, i] for j in nodes if j != i) == 1)
    # Positions rise along each edge, which forbids any cycle that misses the border.
    for i, j in permutations(range(border), 2):
        solver.Add(u[j] - u[i] >= 1 - border * (1 - z[i, j]))

    solver.Maximize(solver.Sum(float(follows[edge]) * used for edge, used in z.items()))

    parameters = pywraplp.MPSolverParameters()
    parameters.SetDoubleParam(parameters.RELATIVE_MIP_GAP, 0)
    if budget:
        solver.SetTimeLimit(max(round(1000 * deadline.left), 1))  # 0 would mean no limit
    else:
        solver.SetSolverSpecificParametersAsString(f"limits/totalnodes = {_ILP_NODES}")
    status = solver.Solve(parameters)
    if status not in (solver.OPTIMAL, solver.FEASIBLE):
        return Solution(known, proven=False)
    found = np.argsort([position.solution_value() for position in u])
    return Solution(max(found, known, key=problem.score), status == solver.OPTIMAL)


def solve_by_circuit(follows: Matrix, budget: float | None = None) -> Solution:
    """The same optimum from CP-SAT, whose circuit constraint needs no positions."""
    deadline, problem = Deadline(budget or 0), Problem.of_path(follows)
    known, border = local_optimum(problem), problem.size
    if problem.size > (_BUDGETED_ITEMS if budget else _CIRCUIT_ITEMS):
        return Solution(known, proven=False)
    model = cp_model.CpModel()

    # z[i, j]: whether j comes just after i.
    z = {edge: model.new_bool_var("") for edge in permutations(range(border + 1), 2)}

    # The chosen edges make one circuit through every node.
    model.add_circuit([(i, j, used) for (i, j), used in z.items()])

    weights = [round(follows[edge] * _PRECISION) for edge in z]
    model.maximize(cp_model.LinearExpr.weighted_sum(list(z.values()), weights))

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.catch_sigint_signal = False  # or Ctrl-C would end one bag, not the run
    if budget:
        solver.parameters.max_time_in_seconds = deadline.left
    else:
        solver.parameters.max_deterministic_time = _CIRCUIT_WORK
    status = solver.solve(model)
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return Solution(known, proven=False)
    successor = {i: j for (i, j), used in z.items() if solver.boolean_value(used)}
    path = [successor[border]]
    while len(path) < border:
        path.append(successor[path[-1]])
    return Solution(max(np.array(path), known, key=problem.score), status == cp_model.OPTIMAL)
