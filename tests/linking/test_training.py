"""Training for real, in short courses and in one shape of batch, which JAX compiles once."""

import logging
import subprocess
import sys
from dataclasses import replace

import msgspec
import numpy as np
import pytest

import cookgraph
from cookgraph.extractor.learning.training import courses
from cookgraph.extractor.learning.training.batches import Shape, batches_of
from cookgraph.extractor.learning.training.examples import example_of
from cookgraph.extractor.learning.training.lessons import lessons_from_labels
from cookgraph.extractor.stages.connections.network import layers
from cookgraph.records.labels import Labelled
from tests.extractor.graphs import flows
from tests.linking.marked import plain, record

pytestmark = pytest.mark.xdist_group("training")

SHAPES = (Shape(actions=20, lines=14, recipes=3, tokens=600),)


@pytest.fixture(autouse=True)
def short_courses(monkeypatch):
    for name in ("FROM_WALK", "FROM_LABELS", "FROM_ITSELF", "FROM_LABELS_AGAIN", "TUNING"):
        course = getattr(courses, name)
        rounds = course.rounds if name == "TUNING" else min(course.rounds, 3)
        monkeypatch.setattr(courses, name, replace(course, rounds=rounds, shapes=SHAPES))


def test_a_recipe_in_a_padded_batch_gets_the_odds_that_it_gets_alone(labelled, monkeypatch):
    monkeypatch.setattr("cookgraph.extractor.learning.training.batches._FORGOTTEN_WORDS", 0)
    model, engine = cookgraph.load_model(), layers.Engine()
    weights = model.network.weights
    short = [recipe for recipe in labelled if len(recipe.gold.actions) < 14][:2]
    examples = [
        example_of(lesson, model.segmenter, model.network.vocabulary)
        for lesson in lessons_from_labels(short)
    ]
    [batch] = batches_of(examples, np.random.default_rng(0), 0, SHAPES)
    vectors = layers.encode(weights, batch.numbers, batch.flags, engine, batch.real)
    inputs = type(batch.inputs)(*(array[1] for array in batch.inputs))
    padded, _ = next(layers.link(weights, vectors, inputs, engine))
    alone = examples[1]
    vectors = layers.encode(weights, alone.numbers, alone.flags, engine)
    odds, _ = next(layers.link(weights, vectors, alone.inputs, engine))
    assert np.allclose(padded[inputs.allowed > 0], odds[alone.inputs.allowed > 0], atol=1e-3)


def test_learning_with_labels_resumes_and_gives_a_network_that_has_learned(
    labelled, tmp_path, monkeypatch, caplog
):
    def learn():
        return cookgraph.learn(labelled, tmp_path / "model", labels=labelled, jobs=1)

    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):
        patched.setattr(courses, "calibration_for", lambda *_: exec("raise KeyboardInterrupt"))
        learn()
    with caplog.at_level(logging.INFO, "cookgraph"):
        learn()
    assert "resuming: training on the labels again" in caplog.text
    assert "training the network" not in caplog.text
    graph = cookgraph.interpret(labelled[0], model=tmp_path / "model")
    wanted = {(verb.step, verb.start) for verb in labelled[0].gold.actions}
    assert len(wanted & {(a.step, a.start) for a in graph.actions}) > 0.8 * len(wanted)
    assert len(graph.flow_confidence) == len(graph.flows) > len(wanted) / 2


def test_tuning_teaches_a_habit_that_carries_over_to_other_recipes():
    """This cook's "glorp" is an action, which the starter model cannot know."""
    text = "[Chop] the {0}. [Fry] it in the oil. Now for the [glorp], 5 minutes. [Serve]."
    foods = ["onion", "leek", "carrot", "tofu", "ham", "celery", "fennel", "turnip", "kale"]
    links = {"flows": [(0, 1), (1, 2), (2, 3)], "uses": [(0, 0), (1, 1)]}
    labels = [record(text.format(food), lines=[food, "oil"], **links) for food in foods * 3]
    tuned = cookgraph.tune(labels, jobs=1)
    unseen = plain(text.format("pumpkin")), ["pumpkin", "oil"]
    assert ("fry", "glorp") not in flows(cookgraph.interpret(*unseen))
    assert ("fry", "glorp") in flows(cookgraph.interpret(*unseen, model=tuned))


def test_tuning_on_one_correction_teaches_it(graphs, tmp_path):
    """The potatoes go into the tin in which the chicken roasts."""
    graph = next(graph for graph in graphs if graph.title == "Roast chicken with potatoes")
    verbs = [action.verb for action in graph.actions]
    flow = verbs.index("roast"), verbs.index("add")
    with cookgraph.connect(tmp_path / "mended.db") as db:
        db.correct(cookgraph.edit(graph, add_flows=[flow]))
        tuned = cookgraph.tune(list(db.labels()), jobs=1)
    assert tuned.hash != cookgraph.load_model().hash
    assert flow in cookgraph.interpret(graph, model=tuned).flows


def test_a_model_keeps_its_users_words(cli, tmp_path):
    (tmp_path / "words.txt").write_text("[vessels]\nolla: stove-pan\n")
    assert cli("tune", "--words", "words.txt", "-o", "mine").returncode == 0
    text = "Put the beans in the olla. Simmer."
    own = cookgraph.interpret(text, ["beans"], model=tmp_path / "mine")
    assert own.actions[1].locations == ("olla",)
    assert cookgraph.interpret(text, ["beans"]).actions[1].locations == ()


def test_what_cannot_be_trained_is_refused_before_any_learning(labelled, monkeypatch):
    cycle = record("[Boil] and [drain].", flows=[(0, 1), (1, 0)])
    with pytest.raises(cookgraph.InputError, match="recipe marked: the flows make a cycle"):
        cookgraph.learn(labelled, labels=[msgspec.convert(cycle, Labelled)], jobs=1)
    with pytest.raises(cookgraph.UsageError, match="learns without labels"):
        cookgraph.learn(labelled, labels=labelled, method="paper", jobs=1)
    with pytest.raises(cookgraph.ModelError, match="no network to tune"):
        cookgraph.tune(labelled, model="tests/records/format1/model", jobs=1)
    monkeypatch.setattr("cookgraph.extractor.learning.tuning.find_spec", lambda _: None)
    with pytest.raises(cookgraph.UsageError, match="train extra"):
        cookgraph.tune(labelled, jobs=1)


def test_labels_takes_every_file_that_follows_it(cli, tmp_path, labelled):
    (tmp_path / "a.jsonl").write_text(labelled[0].to_json())
    (tmp_path / "b.jsonl").write_text('{"steps": ["Boil."]}')
    done = cli("learn", "a.jsonl", "--labels", "a.jsonl", "b.jsonl", "-o", "model")
    assert "b.jsonl, line 1: not a labelled recipe" in done.stderr


def test_reading_needs_no_jax():
    code = "import sys, cookgraph; cookgraph.interpret('Boil.'); sys.exit('jax' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
