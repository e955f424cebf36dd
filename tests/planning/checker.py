"""An independent check of a plan's JSON against its graphs. It shares no code with the planner."""

import re
from itertools import combinations

PREHEATING = 600
AT_ONCE = 60
ONE_OF_A_KIND = ("blender", "food processor", "microwave", "slow cooker", "air fryer")
ON_THE_STOVE = ("fry", "saute", "boil", "simmer", "steam", "poach", "stir-fry")
BATCHES = re.compile("batches|at a time", re.I)
SAYS_WHEN = re.compile(
    r"while[^,.]*,|meanwhile|in the meantime|(?:^| )\d+[:.)] "
    r"|\b(?:then|next|first|finally|lastly|before|after|while|when|once|just|right|prior|them)\b"
    r"|\b(?:start|begin|continue|keep|finish)(?= \w+ing)"
)
MOMENT = re.compile(r"\b(after|last) (\d+) minutes\b", re.I)


def faults(plan, graphs, cooks, ovens, burners=4) -> list[str]:
    """Every rule that the plan breaks, in words."""
    tasks = plan["tasks"]
    found = [*_totals(plan), *_cooks(tasks, cooks), *_ovens(plan, graphs, ovens)]
    found += [*_burners(plan, graphs, burners), *_vessels(tasks, graphs)]
    for graph in graphs:
        own = [task for task in tasks if task["recipe"] == graph.id]
        said = [reminder for reminder in plan["reminders"] if reminder["recipe"] == graph.id]
        rules = (
            *_dish(graph, own),
            *_leaves_heat(own, said, plan["seconds"]),
            *_waits(graph, own, said, plan["seconds"]),
            *_moments(graph, own),
            *_pasta(graph, own, said),
        )
        found += [f"{graph.id}: {fault}" for fault in rules]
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
            in_an_iron = re.search("(waffle|pizzelle) iron", " ".join(by_id[task["recipe"]].steps))
            if action.verb in ("bake", "roast") and "oven" in action.locations and not in_an_iron:
                yield from _in_a_lit_oven(task, plan)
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


def _in_a_lit_oven(task, plan):
    uses = (u for u in plan["ovens"] if (u["recipe"], u["oven"]) == (task["recipe"], task["oven"]))
    if not any(u["temperature_c"] and u["start"] <= task["start"] < u["end"] for u in uses):
        yield "food bakes in an oven that is off"


def _with_actions(tasks, graphs):
    by_id = {graph.id: graph for graph in graphs}
    return [
        (task, by_id[task["recipe"]].actions[task["action"]])
        for task in tasks
        if task["action"] is not None and task["part_of"] is None
    ]


def _burners(plan, graphs, burners):
    tasks = plan["tasks"]
    taken = [use for use in tasks + plan["reminders"] if use["burner"] is not None]
    if any("covered pan" in r["text"] and r["burner"] is None for r in plan["reminders"]):
        yield "reheating in a pan has no burner"
    if any(task["burner"] not in range(burners) for task in taken):
        yield "too many burners"
    if any(a["burner"] == b["burner"] and _overlap(a, b) for a, b in combinations(taken, 2)):
        yield "two pans are on one burner"
    for task, action in _with_actions(tasks, graphs):
        in_a_pan = set(action.locations) <= {"pan", "pot", "saucepan", "skillet", "wok"}
        heated = task["burner"] is not None or task["oven"] is not None
        if action.verb in ON_THE_STOVE and in_a_pan and not heated:
            yield "a pan has no burner"


def _vessels(tasks, graphs):
    for vessel in ONE_OF_A_KIND:
        inside = [
            task
            for task, action in _with_actions(tasks, graphs)
            if vessel in action.locations[:1] + action.locations[-1:]
            and action.verb in ("blend", "pulse", "process", "puree", "cook", "microwave")
        ]
        if any(_overlap(a, b) for a, b in combinations(inside, 2)):
            yield f"the {vessel} holds two things at once"


def _leaves_heat(tasks, reminders, served):
    """When its time ends, food stays in use, or a line takes it off the heat."""
    main = [task for task in tasks if task["part_of"] is None and task["action"] is not None]
    for task in main:
        cooks = task["oven"] is not None and not re.search(
            "heat|oven|broiler|temperature", task["text"][:40], re.I
        )
        if not (cooks or task["burner"] is not None) or served - task["end"] <= AT_ONCE:
            continue
        goes_on = any(0 <= other["start"] - task["end"] <= AT_ONCE for other in tasks)
        taken_out = any(r["kind"] == "take-out" and r["start"] == task["end"] for r in reminders)
        if not (goes_on or taken_out or (task["burner"] is not None and _is_removal(task))):
            yield f"{task['action']} stays on the heat after its time"


def _is_removal(task):
    return re.search(r"\b(remove|drain|transfer|off|aside|strain)\b", task["text"], re.I)


def _waits(graph, tasks, reminders, served):
    """A dish that is finished long before the meal has a line that says for how long."""
    end = max(task["end"] for task in tasks)
    has_food = any(
        argument.type == "food"
        for task in tasks
        if task["end"] == end and task["action"] is not None
        for argument in graph.actions[task["action"]].arguments
    )
    told = any(r["kind"] == "wait" and r["end"] == served for r in reminders)
    if has_food and served - end > 1800 and not told:
        yield "the dish waits, and nothing says so"


def _pasta(graph, tasks, reminders):
    """Pasta that goes into boiling water is drained when its time is up, stated or not."""
    by_action = {task["action"]: task for task in tasks}
    for first, second in graph.flows:
        foods = (graph.foods[food] for food, user in graph.uses if user == first)
        is_pasta = any("pasta" in (food.name, *food.kind_of) for food in foods)
        if (
            is_pasta
            and graph.actions[second].verb == "drain"
            and {first, second} <= by_action.keys()
        ):
            pot, drain = by_action[first], by_action[second]
            taken_out = any(r["kind"] == "take-out" and r["start"] == pot["end"] for r in reminders)
            if (
                "boiling" in graph.clause(first)
                and drain["start"] - pot["end"] > 120
                and not taken_out
            ):
                yield "pasta stays in its water"


def _moments(graph, tasks):
    """Work that names a moment of the action that it is part of is done then."""
    by_action = {task["action"]: task for task in tasks}
    for task in tasks:
        said = task["part_of"] is not None and MOMENT.search(graph.clause(task["action"]))
        if said and "every" not in graph.clause(task["action"]):
            whole, seconds = by_action[task["part_of"]], int(said[2]) * 60
            due = whole["start"] + seconds if said[1].lower() == "after" else whole["end"] - seconds
            if whole["start"] < due < whole["end"] and abs(task["start"] - due) > 300:
                yield f"{task['action']} is not done at its moment"


def _dish(graph, tasks):
    by_action = {task["action"]: task for task in tasks if task["action"] is not None}
    wanted = [i for i, a in enumerate(graph.actions) if a.mode in ("required", "optional")]
    if sorted(task["action"] for task in tasks if task["action"] is not None) != wanted:
        yield "the wrong actions are scheduled"
        return
    yield from _lines(graph, tasks)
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


def _lines(graph, tasks):
    """A task with no line of its own follows another or is in a note. No word is lost."""
    notes = " ".join(task["note"] for task in tasks)
    for task in tasks:
        follows = any(other["end"] == task["start"] for other in tasks)
        if task["line"] == "" and not follows and graph.clause(task["action"]) not in notes:
            yield f"{task['action']} is in no line"
    shown = " ".join(f"{t['text'] if t['line'] is None else t['line']} {t['note']}" for t in tasks)
    text = " ".join(graph.steps).lower() if graph.sentences else ""
    for word in re.findall(r"[a-z]{4,}|\d+", SAYS_WHEN.sub(" ", text)):
        if word.removesuffix("ing")[:3] not in shown.lower():
            yield f"the word “{word}” is in no line"


def _task(graph, index, task, by_action):
    seconds = task["end"] - task["start"]
    stated = [d for d in graph.durations if d.action == index and d.kind == "total"]
    if seconds <= 0:
        yield f"{index} takes no time"
    keeps = stated and (stated[0].min_seconds or 0) >= 86_400  # "store for 3 days"
    if stated and stated[0].min_seconds and task["part_of"] is None and not keeps:
        least, most = stated[0].min_seconds, stated[0].max_seconds or stated[0].min_seconds
        if len(stated) > 1:  # they may add up
            most = sum(d.max_seconds or d.min_seconds or 0 for d in stated)
        in_batches = task["estimated"] and BATCHES.search(graph.steps[stated[0].step])
        if not least <= seconds <= most * (2 if in_batches else 1) or (
            task["estimated"] and not in_batches
        ):
            yield f"{index} does not take its stated time"
    if all(d.action != index for d in graph.durations) and not task["estimated"]:
        yield f"{index} is not marked as an estimate"
    if task["part_of"] is None:
        # Pasta that is put in the pot boils there, as does what is added before the end.
        goes_on = task["estimated"] and (seconds >= 180 or re.search("before|last", task["text"]))
        if graph.actions[index].attended and task["cook"] is None and not goes_on:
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
