"""Random meals: graphs with branches, pans, ovens, riders, asides and listed work."""

import random

from cookgraph.extractor.stages.ingredients import parse_line
from cookgraph.extractor.stages.timing import add_timing
from cookgraph.extractor.stages.timing.typical import TypicalDurations
from cookgraph.records.graph import Action, ActionGraph, Duration

# Verb, whether it takes the cook, and the times that a recipe might state for it.
WORK = [
    ("chop", True, [None, 90]),
    ("mix", True, [None, 20, 120]),
    ("add", True, [None]),
    ("fry", True, [None, 180, 480]),
    ("simmer", False, [None, 600, 2700]),
    ("chill", False, [1800, 28_800]),
    ("bake", False, [None, 720, 3600]),
    ("preheat", False, [None]),
    ("blend", True, [None, 300]),
    ("drain", True, [None]),
    ("baste", True, [None]),
    ("stirring", True, [None]),
]
PLACES = {"blend": ("blender",), "bake": ("tin", "oven"), "fry": ("pan",), "simmer": ("pan",)}
LINES = ("rice", "almonds, toasted", "butter, softened")


def random_meal(seed, dishes=3, size=8):
    chance = random.Random(seed)
    return [random_dish(chance, f"dish-{i}", size) for i in range(chance.randint(1, dishes))]


def random_dish(chance, name, size):
    steps, actions, durations, flows = [], [], [], []
    for index in range(chance.randint(1, size)):
        verb, attended, times = chance.choice(WORK if index else WORK[:-1])
        if verb == "stirring":
            steps[-1] += ", "
            flows.append((index - 1, index))
        else:
            steps.append("Meanwhile, " if chance.random() < 0.1 else "")
            sources = {chance.randrange(index + 2) for _ in range(2)} if index else set()
            flows += [(source, index) for source in sorted(sources) if source < index]
        start = len(steps[-1])
        steps[-1] += verb
        if verb == "baste":
            steps[-1] += " after 10 minutes"
            moment = {"min_seconds": 600, "max_seconds": 600, "kind": "interval", "action": index}
            durations.append(
                Duration(step=len(steps) - 1, start=start + 12, end=start + 22, **moment)
            )
        celsius = chance.choice([160, 177, 180, 220]) if verb in ("bake", "preheat") else None
        actions.append(
            Action(
                step=len(steps) - 1,
                start=start,
                end=start + len(verb),
                clause_start=start,
                clause_end=len(steps[-1]),
                verb="stir" if verb == "stirring" else verb,
                mode=chance.choice(["required"] * 9 + ["optional", "alternative", "make-ahead"])
                if index
                else "required",
                signature="{}",
                attended=attended,
                locations=PLACES.get(verb, ()),
                temperature_c=celsius,
                temperature_of=celsius and "oven",
            )
        )
        if seconds := chance.choice(times):
            lengths = {"min_seconds": seconds, "max_seconds": seconds, "kind": "total"}
            durations.append(Duration(step=len(steps) - 1, start=0, end=1, action=index, **lengths))
    graph = ActionGraph(
        id=name,
        steps=tuple(steps),
        ingredients=tuple(LINES),
        format=1,
        model="",
        foods=tuple(map(parse_line, LINES)),
        actions=tuple(actions),
        flows=tuple(flows),
        uses=tuple((line, chance.randrange(len(actions))) for line in range(len(LINES))),
        durations=tuple(durations),
    )
    return add_timing(graph, {}, TypicalDurations())
