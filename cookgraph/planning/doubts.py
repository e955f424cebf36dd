"""What a plan has had to guess or to leave out, where a cook should look at the recipe."""

from collections.abc import Iterator

from cookgraph.extractor.stages.details.weights import RATE
from cookgraph.lexicon.phrases import says
from cookgraph.planning import wording
from cookgraph.planning.jobs import Dish
from cookgraph.planning.ovens import MODERATE, lacks_temperature
from cookgraph.planning.timetable import Advice
from cookgraph.records.graph import ActionGraph

_MOST_QUOTED = 3


def doubts_about(graph: ActionGraph, dish: Dish) -> Iterator[Advice]:
    """A warning for each."""
    texts = (*_unknown_weights(graph), *_lines_left_over(graph), *_guessed_oven(graph, dish))
    return (Advice(recipe=graph.id, text=text) for text in texts)


def _unknown_weights(graph: ActionGraph) -> Iterator[str]:
    for time in graph.durations:
        step = graph.steps[time.step]
        is_open = time.action is not None and time.max_seconds is None
        if is_open and (rate := RATE.match(step, time.end)):
            yield (
                f"The plan is too short: “{step[time.start : rate.end()]}” goes by a "
                "weight that the ingredient list does not give. Add it, and plan again."
            )


def _lines_left_over(graph: ActionGraph) -> Iterator[str]:
    taken = {food for food, _ in graph.uses}
    left = [
        f"“{line}”"
        for index, (line, food) in enumerate(zip(graph.ingredients, graph.foods, strict=False))
        if index not in taken and food.name and food.quantity and not says("own-use", line)
    ]
    if left:
        more = [f"{len(left) - _MOST_QUOTED} more"] * (len(left) > _MOST_QUOTED)
        yield f"It is not clear which step takes {wording.listed([*left[:_MOST_QUOTED], *more])}."


def _guessed_oven(graph: ActionGraph, dish: Dish) -> Iterator[str]:
    if any(firing.celsius == MODERATE for firing in dish.firings) and lacks_temperature(graph):
        yield f"No oven temperature was found, so {wording.degrees(MODERATE)} is a guess."
