from pathlib import Path

import msgspec

import cookgraph
from cookgraph.extractor.stages.text.analysis import with_sentences

FIRST_RELEASE = Path(__file__).parents[1] / "records" / "format1" / "model"


def test_every_link_has_a_chance_below_certainty(graphs):
    for graph in graphs:
        assert len(graph.flow_confidence) == len(graph.flows) > 0
        assert len(graph.use_confidence) == len(graph.uses) > 0
        assert all(0 < chance < 1 for chance in graph.flow_confidence + graph.use_confidence)


def test_a_guess_is_less_sure_than_a_plain_statement():
    text = "Whisk the eggs in a bowl. Melt the butter in a pan. Sift the flour into a bowl. {}"
    lines = ["eggs", "butter", "flour"]
    plain = cookgraph.interpret(text.format("Stir the eggs and butter into the flour."), lines)
    vague = cookgraph.interpret(text.format("Add to the other one."), lines)
    assert min(vague.flow_confidence) < 0.9 < min(plain.flow_confidence)


def test_a_model_without_a_network_gives_none():
    graph = cookgraph.interpret("Boil the beans. Drain.", ["beans"], model=FIRST_RELEASE)
    assert (graph.flows, graph.flow_confidence, graph.use_confidence) == (((0, 1),), (), ())


def test_the_quick_model_is_the_starter_without_its_network(tmp_path):
    quick = cookgraph.load_model("quick")
    quick.save(tmp_path / "saved")
    graph = cookgraph.interpret("Boil the beans. Drain.", ["beans"], model=tmp_path / "saved")
    assert (graph.flows, graph.flow_confidence) == (((0, 1),), ())
    assert graph.model == quick.hash != cookgraph.load_model("starter").hash


def test_sentences_keep_their_brackets_and_abbreviations():
    graph = cookgraph.interpret(["Add 2 tbsp. oil (or less). Fry! (It spits.) Serve", ""])
    assert [graph.steps[s.step][s.start : s.end] for s in graph.sentences] == [
        *("Add 2 tbsp. oil (or less).", "Fry!", "(It spits.)", "Serve")
    ]


def test_an_old_record_gains_the_same_sentences(graphs):
    for graph in graphs:
        assert with_sentences(msgspec.structs.replace(graph, sentences=())) == graph


def test_confirming_one_link_leaves_the_order_that_other_doubts_gave():
    graph = cookgraph.interpret(
        "Fry the onion for 5 minutes. Boil the rice for 10 minutes. Drain the rice. "
        "Stir the onion into the rice.",
        ["1 onion", "1 cup rice"],
    )
    assert set(graph.before) != set(graph.flows), "this needs a recipe with a doubtful flow"
    assert cookgraph.edit(graph, add_uses=graph.uses[:1], fill=False).before == graph.before
