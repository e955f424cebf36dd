"""How near plans come to the times that recipes state, and how long meals take to plan.

python -m benchmarks.plans SOURCE... [--meals N]
"""

import argparse
import random
import time
from collections.abc import Sequence
from statistics import median, quantiles

import cookgraph
from cookgraph.errors import CookgraphError

_DISHES = 3
_NEAR = 1.5  # a plan is near the stated time within this factor, either way


def compare_totals(recipes: Sequence[cookgraph.Recipe]) -> None:
    """Each recipe that states its time, planned alone for one cook."""
    ratios = []
    for recipe in recipes:
        if recipe.stated_minutes and (plan := _plan([recipe])):
            ratios.append(plan.seconds / 60 / recipe.stated_minutes)
    if len(ratios) > 1:
        low, middle, high = quantiles(ratios)
        near = sum(1 / _NEAR <= ratio <= _NEAR for ratio in ratios) / len(ratios)
        print(f"planned over stated time, {len(ratios)} recipes")
        print(f"  median {middle:.2f}, quartiles {low:.2f} and {high:.2f}")
        print(f"  within a factor of {_NEAR}: {near:.0%}")


def time_meals(recipes: Sequence[cookgraph.Recipe], count: int) -> None:
    """Random meals for one cook and one oven."""
    chance = random.Random(0)
    seconds, optimal = [], 0
    for _ in range(count):
        start = time.process_time()
        if plan := _plan(chance.sample(recipes, _DISHES)):
            seconds.append(time.process_time() - start)
            optimal += plan.optimal
    print(f"{len(seconds)} meals of {_DISHES} dishes, {optimal} proved optimal")
    print(f"  CPU seconds: median {median(seconds):.2f}, longest {max(seconds):.2f}")


def _plan(recipes: Sequence[cookgraph.Recipe]) -> "cookgraph.Plan | None":
    try:
        return cookgraph.plan(recipes)
    except CookgraphError as error:
        print(f"left out: {error}")
        return None


def main() -> None:
    """Measure, and print."""
    parser = argparse.ArgumentParser(description="Measure cookgraph's plans.")
    parser.add_argument("sources", nargs="+", metavar="SOURCE", help="recipes in any format")
    parser.add_argument("--meals", type=int, default=100, metavar="N", help="random meals to time")
    arguments = parser.parse_args()
    recipes = list(cookgraph.read(arguments.sources))
    compare_totals(recipes)
    if arguments.meals:
        time_meals(recipes, arguments.meals)


if __name__ == "__main__":
    main()
