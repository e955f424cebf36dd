"""Files that the first release wrote, which every later one must open. Never renew them.

`graphs.jsonl` and `model` were made from `recipes.jsonl`, by `extract` and by `learn --rounds 1`.
"""

import json
from pathlib import Path

import cookgraph

FILES = Path(__file__).with_name("format1")


def records(name):
    return [json.loads(line) for line in (FILES / name).read_bytes().splitlines()]


def holds(new, old):
    """Whether a JSON value has all that an older one had. It may have gained keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_recipes_keep_their_text_and_their_ids():
    recipes = list(cookgraph.read(FILES / "recipes.jsonl", strict=True))
    assert [recipe.id for recipe in recipes] == [graph["id"] for graph in records("graphs.jsonl")]
    for recipe, record in zip(recipes, records("recipes.jsonl"), strict=True):
        record.pop("a key of another program", None)
        assert holds(json.loads(recipe.to_json()), record)


def test_graphs_load_and_come_back_whole(tmp_path):
    with cookgraph.connect(tmp_path / "recipes.db") as database:
        assert database.load(FILES / "graphs.jsonl", strict=True).added == 3
        exported = [json.loads(graph.to_json()) for graph in database.export()]
    assert holds(exported, records("graphs.jsonl"))


def test_every_part_of_the_model_works():
    model = cookgraph.load_model(FILES / "model")
    muffins = next(cookgraph.read(FILES / "recipes.jsonl"))
    graph = cookgraph.interpret(muffins, model=model)
    assert graph.model == json.loads((FILES / "model" / "manifest.json").read_bytes())["hash"]
    assert [action.verb for action in graph.actions] == ["preheat", "mix", "bake"]
    assert (1, 2) in graph.flows
    assert "bake" in {fact.subject for fact in model.knowledge.signatures}
    assert cookgraph.plan(graph, model=model).seconds > 20 * 60
    for method in ("network", "perceptron", "log-linear"):
        assert sorted(cookgraph.order(muffins, method=method, model=model).sequence) == [0, 1]
