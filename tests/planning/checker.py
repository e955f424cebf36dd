"""An independent check of a plan's JSON against its graphs. It shares no code with the planner."""

from itertools import combinations

PREHEATING = 600


def faults(plan, graphs, cooks, ovens):
    """Every rule that the plan breaks, in words."""
    tasks = plan["tasks"]
    found = [*_totals(plan), *_cooks(tasks, cooks), *_ovens(plan, graphs, ovens)]
    for graph in graphs:
        own = [task for task in tasks if task["recipe"] == graph.id]
        found += [f"{graph.id}: {fault}" for fault in _dish(graph, own)]
    return found


def _overlap(one, other):
    return one["start"] < other["end"] and other["start"] < one["end"]


def _totals(plan):
    tasks = plan["tasks"]
    if min(item["start"] for item in tasks + plan["ovens"]) != 0:
        yield "the plan does not start at 0"
    if max(task["end"] for task in tasks) != plan["seconds"]:
        yield "the total is wrong"
    busy = sum(task["end"] - task["start"] for task in tasks if task["cook"] is not None)
    if busy != plan["hands_on_seconds"]:
        yield "the hands-on time is wrong"


def _cooks(tasks, cooks):
    taken = [task for task in tasks if task["cook"] is not None]
    if any(task["cook"] not in range(cooks) for task in taken):
        yield "too many cooks"
    if any(a["cook"] == b["cook"] and _overlap(a, b) for a, b in combinations(taken, 2)):
        yield "a cook does two things at once"


def _ovens(plan, graphs, ovens):
    by_id = {graph.id: graph for graph in graphs}
    inside = []
    for task in plan["tasks"]:
        if task["action"] is not None and task["part_of"] is None:
            action = by_id[task["recipe"]].actions[task["action"]]
            if action.temperature_of == "oven" and action.temperature_c:
                inside.append(task | {"temperature_c": action.temperature_c, "verb": action.verb})
    if any(task["oven"] not in range(ovens) for task in inside):
        yield "too many ovens"
    for a, b in combinations(inside + plan["ovens"], 2):
        differ = abs(a["temperature_c"] - b["temperature_c"]) > 5
        if a["oven"] == b["oven"] and differ and _overlap(a, b):
            yield "an oven has two temperatures at once"
    for task in inside:
        own = [
            u for u in plan["ovens"] if (u["recipe"], u["oven"]) == (task["recipe"], task["oven"])
        ]
        heated = any(
            use["start"] <= task["start"]
            and task["end"] <= use["end"]
            and use["temperature_c"] == task["temperature_c"]
            and (
                task["start"] - use["start"] >= PREHEATING
                or any(other["end"] <= use["start"] for other in own)  # it is only adjusted
            )
            for use in own
        )
        if task["verb"] == "bake" and not heated:
            yield "food goes into a cold oven"


def _dish(graph, tasks):
    by_action = {task["action"]: task for task in tasks if task["action"] is not None}
    wanted = [
        i for i, action in enumerate(graph.actions) if action.mode in ("required", "optional")
    ]
    if sorted(task["action"] for task in tasks if task["action"] is not None) != wanted:
        yield "the wrong actions are scheduled"
        return
    for first, task in by_action.items():
        yield from _task(graph, first, task, by_action)
        for second in _after(graph, first) & by_action.keys():
            if task["end"] > by_action[second]["start"]:
                yield f"{second} starts before {first} ends"
    for line, action in graph.uses:
        for task in tasks if graph.foods[line].listed else ():
            is_its_work = task["action"] is None and task["text"].endswith(graph.ingredients[line])
            once = graph.ingredients.count(graph.ingredients[line]) == 1
            late = action in by_action and task["end"] > by_action[action]["start"]
            if is_its_work and once and late:
                yield f"line {line} is used before it is ready"


def _task(graph, index, task, by_action):
    seconds = task["end"] - task["start"]
    stated = [d for d in graph.durations if d.action == index and d.kind == "total"]
    if seconds <= 0:
        yield f"{index} takes no time"
    if stated and stated[0].min_seconds and task["part_of"] is None:
        least, most = stated[0].min_seconds, stated[0].max_seconds or stated[0].min_seconds
        if task["estimated"] or not least <= seconds <= most:
            yield f"{index} does not take its stated time"
    if all(d.action != index for d in graph.durations) and not task["estimated"]:
        yield f"{index} is not marked as an estimate"
    if task["part_of"] is None:
        if graph.actions[index].attended and task["cook"] is None:
            yield f"{index} has no cook"
        if graph.actions[index].attended is False and task["cook"] is not None:
            yield f"{index} keeps a cook for nothing"
    else:
        whole = by_action[task["part_of"]]
        within = whole["start"] <= task["start"] and task["end"] <= whole["end"]
        if (index, task["part_of"]) not in graph.during or not within:
            yield f"{index} is not part of {task['part_of']}"


def _after(graph, action):
    reached, frontier = set(), {action}
    while frontier := {b for a, b in graph.before if a in frontier} - reached:
        reached |= frontier
    return reached
