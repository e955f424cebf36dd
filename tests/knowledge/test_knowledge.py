"""Counting knowledge from graphs, and its agreement with Tables 2 to 4 of *Mise en Place*."""

import pickle
from dataclasses import replace

import pytest

from cookgraph.extractor.learning import knowledge
from cookgraph.extractor.learning.checkpoints import Checkpoints
from cookgraph.extractor.learning.corpus import Corpus, Shards
from cookgraph.extractor.model import load_model
from cookgraph.extractor.parser import Parser
from cookgraph.extractor.stages.connections.paper import learn_paper
from cookgraph.extractor.workers import InProcess
from cookgraph.records.graph import Action, ActionGraph, Argument, Food, Span
from cookgraph.records.knowledge import Fact
from tests.paper.cookbook import RECIPES


def learned(*shards):
    graphs = Shards(map(pickle.dumps, shards), InProcess())
    return knowledge.learn_knowledge(graphs).as_record("hash")


def best(facts, subject):
    ranked = sorted(facts, key=lambda fact: -fact.probability)
    return [fact.object for fact in ranked if fact.subject == subject]


def action(verb, *arguments, step=0, signature="{DOBJ}", locations=()):
    offsets = dict.fromkeys(("start", "end", "clause_start", "clause_end"), 0)
    fields = {"signature": signature, "arguments": arguments, "locations": locations}
    return Action(step=step, verb=verb, mode="required", **offsets, **fields)


def graph(*actions, foods=(), steps=("",)):
    return ActionGraph(steps=steps, format=1, model="", foods=tuple(foods), actions=actions)


def at(place, preposition="in"):
    span = Span(start=None, end=None, name=place)
    return Argument(role="pp", type="location", preposition=preposition, spans=(span,))


def mixed(names, *calls, kind_of=()):
    """A recipe that mixes some foods, and then calls the result by each of some phrases."""
    spans = [Span(start=None, end=None, name="", foods=tuple(range(len(names))))]
    spans += [Span(start=0, end=len(call), name="", origin=i) for i, call in enumerate(calls)]
    actions = (
        action("mix", Argument(role="dobj", type="food", spans=(span,)), step=step)
        for step, span in enumerate(spans)
    )
    foods = (Food(name=name, listed=True, kind_of=kind_of) for name in names)
    return graph(*actions, foods=foods, steps=("", *calls))


def test_a_signatures_probability_is_its_share_of_the_verb_over_all_shards():
    adds = [graph(action("add", signature="{DOBJ,PP}"))] * 3
    assert learned(adds, [graph(action("add"))]).signatures == (
        Fact("add", "{DOBJ,PP}", 0.75, 3),
        Fact("add", "{DOBJ}", 0.25, 1),
    )


def test_a_verb_happens_where_it_says_and_not_where_its_food_was_before():
    found = learned(
        [
            graph(action("bake", locations=("tin", "oven")), action("chop", locations=("bowl",))),
            graph(action("cool", at("oven", "from"), at("rack", "on"), locations=("rack",))),
        ]
    )
    assert found.locations == (Fact("bake", "oven", 1, 1), Fact("cool", "rack", 1, 1))


def test_the_first_verb_precedes_the_later_one():
    found = learned([graph(action("preheat"), action("bake"))] * 8)
    assert [(f.subject, f.object, f.support) for f in found.precedes] == [("preheat", "bake", 8)]


def test_a_word_goes_to_the_food_that_explains_it():
    found = learned([mixed(["flour", "salt"], "dough"), mixed(["beef", "salt"], "patties")] * 20)
    assert best(found.composites, "flour") == ["dough"]
    support = {(fact.subject, fact.object): fact.support for fact in found.composites}
    assert support["flour", "dough"] > support["salt", "dough"]
    assert support["beef", "patty"] > support["salt", "patty"]


@pytest.mark.parametrize(
    ("phrase", "words"),
    [
        ("the hot cake batter", {"batter"}),
        ("the dry ingredients", {"dry"}),
        ("the wet mixture", {"wet", "mixture"}),
        ("the flour mixture", {"mixture"}),
        ("2 cups mixture", {"mixture"}),
        ("the sifted flour", set()),
        ("the cut side", set()),
        ("it", set()),
    ],
)
def test_a_composite_is_the_new_noun_for_a_result(phrase, words):
    assert set(best(learned([mixed(["flour"], phrase)] * 5).composites, "flour")) == words


def test_one_recipe_is_one_witness():
    once, often = (learned([mixed(["flour"], *["dough"] * n)] * 9) for n in (1, 6))
    assert once.composites == often.composites != ()


def test_what_a_food_becomes_also_counts_for_its_kind():
    found = learned([mixed(["rye flour"], "dough", kind_of=("flour",))] * 5)
    assert best(found.composites, "rye flour") == best(found.composites, "flour") == ["dough"]


def test_only_the_commonest_names_are_counted(monkeypatch):
    monkeypatch.setattr(knowledge, "_MOST_VERBS", 1)
    monkeypatch.setattr(knowledge, "_MOST_FOODS", 1)
    flours = [mixed([f"{name} flour"], "dough", kind_of=("flour",)) for name in ("rye", "teff")]
    found = learned([*flours * 5, graph(action("mix"), action("spatchcock"))])
    assert {fact.subject for fact in found.signatures} == {"mix"}
    assert [(fact.subject, fact.object) for fact in found.composites] == [("flour", "dough")]


def test_a_large_corpus_does_not_believe_a_single_sighting():
    found = learned([graph(action("mix"))] * 4_000, [graph(action("mixx"))])
    assert {fact.subject for fact in found.signatures} == {"mix"}


def test_graphs_without_actions_teach_nothing():
    found = learned([graph()])
    assert found.signatures == found.locations == found.composites == found.precedes == ()


def starter_knowledge():
    return load_model().knowledge


def paper_knowledge():
    segmenter = load_model().segmenter
    model = learn_paper(Corpus.of(RECIPES), segmenter, None, Checkpoints())
    return learned(list(map(Parser(replace(segmenter, finder=model.finder), model).parse, RECIPES)))


@pytest.mark.parametrize("source", [starter_knowledge, paper_knowledge])
def test_both_methods_agree_with_the_papers_tables(source):
    found = source()
    assert best(found.locations, "bake")[0] == "oven"
    assert best(found.locations, "mix")[0] == "bowl"
    assert best(found.signatures, "add")[0] == "{DOBJ,PP}"
    assert best(found.signatures, "bake")[0] == "{DOBJ}"
    assert best(found.signatures, "grease")[0] == "{}:leaf"
    assert {"dough", "batter"} <= set(best(found.composites, "flour")[:4])
    assert {"yolk", "white"} <= set(best(found.composites, "egg")[:6])
