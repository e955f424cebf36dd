import json

import pytest

from cookgraph.extractor.stages.timing.typical import TypicalDurations
from cookgraph.planning.planner import plan_meal
from cookgraph.records.skips import Skips
from tests.planning.checker import faults
from tests.planning.meals import random_meal


def planned(meal, cooks, ovens, burners=4):
    return json.loads(
        plan_meal(
            meal,
            TypicalDurations(),
            Skips(),
            cooks=cooks,
            ovens=ovens,
            burners=burners,
            effort=0.04,
        ).to_json()
    )


@pytest.mark.parametrize("cooks", [1, 2, 3])
@pytest.mark.parametrize("ovens", [1, 2])
def test_every_constraint_holds(cooks, ovens):
    for seed in range(40):
        meal, burners = random_meal(f"{cooks} {ovens} {seed}"), 1 + seed % 2
        plan = planned(meal, cooks, ovens, burners)
        assert faults(plan, meal, cooks, ovens, burners) == [], seed


def test_a_search_that_finds_nothing_in_time_still_gives_a_sound_plan():
    for seed in range(50):
        meal = random_meal(seed, size=20)
        plan = plan_meal(meal, TypicalDurations(), Skips(), burners=1, budget=1e-9)
        assert faults(json.loads(plan.to_json()), meal, 1, 1, 1) == [], seed


def start_at_once(task):
    task.update(start=0, end=task["end"] - task["start"])


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (start_at_once, "starts before"),
        (start_at_once, "two things at once"),
        (start_at_once, "two temperatures"),
        (start_at_once, "cold oven"),
        (start_at_once, "before it is ready"),
        (lambda task: task.update(end=task["end"] + 1), "stated time"),
        (start_at_once, "one burner"),
        (start_at_once, "blender holds two"),
        (start_at_once, "stays on the heat"),
        (start_at_once, "oven that is off"),
        (lambda task: task["part_of"] is None or task.update(start=0), "at its moment"),
        (lambda task: task.update(burner=None), "has no burner"),
        (lambda task: task.update(cook=None), "has no cook"),
        (lambda task: task.update(cook=1), "too many cooks"),
        (lambda task: task.update(estimated=False), "not marked as an estimate"),
    ],
)
def test_the_checker_notices_a_spoilt_plan(spoil, fault):
    def noticed(meal):
        plan = planned(meal, 1, 1)
        for task in plan["tasks"]:
            spoil(task)
        return any(fault in found for found in faults(plan, meal, 1, 1))

    assert any(noticed(random_meal(seed, dishes=2)) for seed in range(80))
