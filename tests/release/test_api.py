"""The names that `cookgraph` exports."""

import ast
import json
import pkgutil
import subprocess
import sys
from datetime import time
from pathlib import Path

import numpy
import pandas
import pytest

import cookgraph
from tests.release.odd_recipes import EXAMPLES

BEANS = {"ingredients": ["1 cup beans"], "steps": ["Boil the beans. Drain well."]}


def test_importing_loads_no_other_module():
    code = "import sys; old = set(sys.modules); import cookgraph; print(*set(sys.modules) - old)"
    new = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert [m for m in new if m.partition(".")[0] not in sys.stdlib_module_names] == ["cookgraph"]


def test_editors_see_the_same_names_as_python_does():
    source = ast.parse(Path(cookgraph.__file__).read_text("utf-8"))
    [for_editors] = [node.body for node in source.body if isinstance(node, ast.If)]
    homes = {alias.name: node.module for node in for_editors for alias in node.names}
    assert sorted(homes) == sorted(cookgraph.__all__)
    for name, home in homes.items():
        assert getattr(cookgraph, name) is getattr(sys.modules[home], name)


def test_no_module_can_hide_an_export():
    modules = {module.name for module in pkgutil.iter_modules(cookgraph.__path__)}
    assert "api" in modules
    assert not modules & set(cookgraph.__all__)


def test_manual_names_every_export():
    manual = (EXAMPLES.parents[1] / "docs" / "python.md").read_text("utf-8")
    assert [n for n in cookgraph.__all__ if f"`{n}`" not in manual and f"`{n}(" not in manual] == []


def test_a_recipe_can_be_given_in_any_form():
    graph = cookgraph.interpret(BEANS)
    assert graph.flows == ((0, 1),)
    assert cookgraph.interpret(BEANS["steps"], BEANS["ingredients"]) == graph
    assert cookgraph.interpret(BEANS["steps"][0], "1 cup beans\n") == graph
    assert cookgraph.interpret(cookgraph.Recipe(**BEANS)) == graph
    assert cookgraph.interpret(graph) == graph


def test_a_dict_is_read_as_it_is_by_read():
    dump = {"name": "Beans", "ingredients": "1 cup beans", "directions": "Boil the beans."}
    assert cookgraph.interpret(dump) == cookgraph.interpret(next(cookgraph.read(dump)))


@pytest.mark.parametrize("steps", [BEANS["steps"][0], numpy.array(BEANS["steps"])])
def test_a_dataframes_row_is_one_recipe(steps):
    frame = pandas.DataFrame([{"title": "Beans", "ingredients": "1 cup beans", "steps": steps}])
    [recipe] = cookgraph.read(frame)
    row = frame.iloc[0]
    assert cookgraph.interpret(row) == cookgraph.interpret(recipe)
    assert list(cookgraph.read(row)) == list(cookgraph.read([row])) == [recipe]


def test_a_row_is_ordered_by_its_steps_and_a_column_stays_a_list():
    steps = ["Bake for 30 minutes.", "Mix the flour and eggs."]
    assert cookgraph.order(pandas.Series({"title": "Cake", "steps": steps})).sequence == [1, 0]
    assert cookgraph.interpret(pandas.Series(steps)).steps == tuple(steps)
    recipe = cookgraph.Recipe(steps=tuple(steps))
    assert list(cookgraph.read(pandas.Series({"cake": recipe}))) == [recipe]


def test_an_error_names_the_recipe_in_a_list():
    menu = [BEANS, cookgraph.Recipe(title="Risotto", steps=("Stir. " * 501,))]
    with pytest.raises(cookgraph.InputError, match=r"item 1 \(Risotto\): past the limit"):
        cookgraph.plan(menu)


def test_serving_time_may_be_a_time_but_not_a_number():
    assert cookgraph.plan(BEANS, serve_at=time(19, 30)) == cookgraph.plan(BEANS, serve_at="19:30")
    with pytest.raises(cookgraph.UsageError, match="no time to serve at"):
        cookgraph.plan(BEANS, serve_at=19)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (({"title": "Air"},), "no steps"),
        (([],), "no steps"),
        ((" ",), "no steps"),
        (([1],), "not a recipe record"),
        (("Mix \ud800.",), "surrogate"),
        ((None,), "cannot interpret a NoneType"),
        ((EXAMPLES / "muffins.md",), "cookgraph.read"),
        (("https://example.org/muffins",), "cookgraph.read"),
        ((cookgraph.read(EXAMPLES),), "one recipe at a time"),
        ((BEANS, ["salt"]), "its own ingredients"),
    ],
)
def test_what_is_no_recipe_is_refused(arguments, message):
    with pytest.raises(cookgraph.CookgraphError, match=message):
        cookgraph.interpret(*arguments)


def test_graph_draws_itself_and_writes_itself():
    graph = cookgraph.interpret(BEANS)
    assert graph._repr_svg_() == cookgraph.draw(graph, "svg")
    assert json.loads(graph.to_json())["flows"] == [[0, 1]]


def test_graph_becomes_a_py2neo_subgraph():
    nodes = cookgraph.interpret(BEANS).to_py2neo().nodes
    assert {node["name"] for node in nodes if node.has_label("Verb")} == {"boil", "drain"}


def test_learned_model_is_the_one_on_disk(tmp_path):
    model = cookgraph.learn(EXAMPLES, tmp_path / "model", rounds=1, jobs=1)
    assert cookgraph.load_model(tmp_path / "model").hash == model.hash
    graph = cookgraph.interpret(BEANS, model=model)
    assert graph.model == model.hash != cookgraph.load_model().hash
    assert cookgraph.interpret(BEANS, model=str(tmp_path / "model")) == graph
