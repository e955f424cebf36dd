"""Plans on real recipes: whether they keep the rules and the labels' order, and their times.

python -m benchmarks.plans SOURCE... [--meals N] [--labels FILE]
"""

import argparse
import json
import random
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import cookgraph
from cookgraph.errors import CookgraphError
from cookgraph.records.graph import ActionGraph
from tests.planning.checker import faults

_DISHES = 3
_NEAR = 1.5  # a plan is near the stated time within this factor, either way
_KITCHENS = [(1, 1, 4), (1, 1, 4), (2, 1, 4), (1, 2, 2), (2, 2, 1)]  # cooks, ovens, burners


def compare_totals(recipes: Sequence[cookgraph.Recipe]) -> None:
    """Each recipe that states its time, planned alone for one cook.

    A total does not cover its recipe if the times in the steps alone come to more, as when it
    leaves out a night's chilling. Totals also leave out the waits that no step times.
    """
    whole, covered, worked = [], [], []
    for recipe in recipes:
        if recipe.stated_minutes and (planned := _plan([recipe])):
            plan, stated = planned[0], recipe.stated_minutes * 60
            whole.append(plan.seconds / stated)
            if sum(t.end - t.start for t in plan.tasks if t.critical and not t.estimated) <= stated:
                covered.append(whole[-1])
                worked.append((plan.seconds - _untimed_waits(plan)) / stated)
    for name, ratios in (
        ("all", whole),
        ("those whose total covers their steps", covered),
        ("the same, without untimed waits off the heat", worked),
    ):
        if len(ratios) > 1:
            low, middle, high = quantiles(ratios)
            near = sum(1 / _NEAR <= ratio <= _NEAR for ratio in ratios) / len(ratios)
            print(f"planned over stated time, {len(ratios)} recipes: {name}")
            print(f"  median {middle:.2f}, quartiles {low:.2f} and {high:.2f}")
            print(f"  within a factor of {_NEAR}: {near:.0%}")


def _untimed_waits(plan: cookgraph.Plan) -> int:
    """The seconds in which nothing goes on but such a wait, as for butter to soften."""
    waiting, working = set[int](), set[int]()
    for task in plan.tasks:
        is_wait = task.estimated and task.cook is task.oven is task.burner is None
        (waiting if is_wait else working).update(range(task.start, task.end))
    for use in plan.ovens:
        working.update(range(use.start, use.end))
    return len(waiting - working)


def compare_order(path: Path) -> None:
    """How many labelled recipes get a plan that starts no action before one that feeds it."""
    right = []
    for record in map(json.loads, path.read_text("utf-8").splitlines()):
        if planned := _plan(list(cookgraph.read(record))):
            plan, (graph,) = planned
            right.append(not any(_reversed_flows(record["gold"], graph, plan)))
    print(
        f"{len(right)} labelled recipes, {sum(right) / len(right):.1%} planned in the labels' order"
    )


def _reversed_flows(
    gold: dict[str, Any], graph: ActionGraph, plan: "cookgraph.Plan"
) -> Iterator[tuple[int, int]]:
    """Labelled actions, linked directly or through others, of which the fed one starts first."""
    by_action = {task.action: task for task in plan.tasks}
    starts = {
        number: by_action[
            by_action[index].part_of if by_action[index].part_of is not None else index
        ].start
        for number, labelled in enumerate(gold["actions"])
        for index, action in enumerate(graph.actions)
        if index in by_action
        and action.step == labelled["step"]
        and action.start < labelled["end"]
        and labelled["start"] < action.end
    }
    feeders: dict[int, set[int]] = {}
    for first, second in sorted(gold["flows"], key=lambda flow: flow[1]):
        feeders.setdefault(second, set()).update(feeders.get(first, ()), {first})
    for second in starts.keys() & feeders.keys():
        yield from (
            (a, second) for a in feeders[second] & starts.keys() if starts[second] < starts[a]
        )


def check_meals(recipes: Sequence[cookgraph.Recipe], count: int) -> None:
    """Random meals in kitchens of several sizes, against the tests' independent checker."""
    chance = random.Random(0)
    seconds, optimal, broken, warned = [], 0, 0, 0
    for number in range(count):
        cooks, ovens, burners = kitchen = _KITCHENS[number % len(_KITCHENS)]
        meal, start = chance.sample(recipes, _DISHES), time.process_time()
        if planned := _plan(meal, cooks=cooks, ovens=ovens, burners=burners, serve_at="19:30"):
            seconds.append(time.process_time() - start)
            plan, graphs = planned
            found = faults(json.loads(plan.to_json()), graphs, *kitchen)
            optimal, warned = optimal + plan.optimal, warned + bool(plan.warnings)
            broken += bool(found)
            for fault in found:
                print(f"{','.join(plan.titles)} {kitchen}: {fault}")
    print(f"{len(seconds)} meals of {_DISHES} dishes: {broken} break a rule")
    print(f"  {warned} with a warning, {optimal} proved optimal")
    print(f"  CPU seconds: median {median(seconds):.2f}, longest {max(seconds):.2f}")


def _plan(
    recipes: Sequence[cookgraph.Recipe], **options: Any
) -> "tuple[cookgraph.Plan, list[ActionGraph]] | None":
    try:
        graphs = [cookgraph.interpret(recipe) for recipe in recipes]
        return cookgraph.plan(graphs, **options), graphs
    except CookgraphError as error:
        print(f"left out: {error}")
        return None


def main() -> None:
    """Measure, and print."""
    parser = argparse.ArgumentParser(description="Measure cookgraph's plans.")
    parser.add_argument("sources", nargs="*", metavar="SOURCE", help="recipes in any format")
    parser.add_argument("--meals", type=int, default=200, metavar="N", help="random meals to check")
    parser.add_argument("--labels", type=Path, metavar="FILE", help="labelled records")
    arguments = parser.parse_args()
    if arguments.labels:
        compare_order(arguments.labels)
    if arguments.sources:
        recipes = list(cookgraph.read(arguments.sources))
        compare_totals(recipes)
        if arguments.meals:
            check_meals(recipes, arguments.meals)


if __name__ == "__main__":
    main()
