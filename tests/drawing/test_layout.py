"""What is drawn: lanes and rows, seen through the text format."""

from itertools import combinations
from pathlib import Path

import pytest
from msgspec.structs import replace
from rich.cells import cell_len

import cookgraph
from cookgraph.drawing import FORMATS, draw
from cookgraph.drawing.lanes import lanes_of
from cookgraph.drawing.rows import rows_of
from cookgraph.drawing.terminal import to_text
from cookgraph.records.graph import ActionGraph, Note
from tests.drawing.sketches import MUFFINS, food, sketch

EXAMPLES = Path(__file__).parents[2] / "examples" / "recipes"


@pytest.fixture(scope="module")
def examples():
    return [cookgraph.interpret(recipe) for recipe in cookgraph.read(EXAMPLES)]


def test_each_vessel_is_a_lane_and_lanes_join_where_things_are_combined():
    assert draw(MUFFINS).splitlines()[:-1] == [
        "Muffins",
        "",
        "1 □      Preheat the oven.",
        "  ┆",
        "2 ┆ ●    Sift the flour.",
        "  ┆ ┃    + 2 cups flour",
        "  ┆ ┃",
        "3 ┆ ┃ ●  Warm the milk.",
        "  ┆ ┃ ┃  + 1 cup milk",
        "  ┆ ┃ ┃",
        "4 ┆ ●━┛  Pour the milk into the flour.",
        "  ┆ ┇",
        "5 ╰┄●    Bake.  (batter) [oven]",
        "",
        "6        Enjoy them warm!",
        "",
        "         Not used in any step:",
        "         + 1 leek",
        "",
    ]


def test_a_split_opens_a_lane_and_an_amount_is_given_once():
    graph = sketch(
        ["3 eggs", "1 cup sugar"],
        ("Separate the eggs.", None, food("eggs", foods=[0])),
        ("Beat yolks with sugar.", None, food("yolks", 0), food("sugar", foods=[1])),
        ("Whip whites with sugar.", None, food("whites", 0), food("sugar", foods=[1])),
    )
    lines = draw(graph).splitlines()
    assert "1 ●━┓  Separate the eggs." in lines
    assert "3   ●  Whip whites with sugar." in lines
    assert [line.split("+ ")[1] for line in lines if "+ " in line and "sugar" in line] == [
        "1 cup sugar",
        "sugar (again)",
    ]


def test_something_used_before_it_is_made_flows_upwards():
    graph = sketch(
        ["1 cup cream"],
        ("Spread the icing.", None, food("icing", 1)),
        ("Whip the cream.", None, food("cream", foods=[0])),
    )
    assert "↑" in draw(graph)


def test_an_implicit_food_is_named_only_when_it_is_news():
    graph = sketch(
        ["1 cup rice"],
        ("Boil the rice.", None, food("rice", foods=[0])),
        ("Drain.", None, food("(rice)", 0)),
        ("Serve.", None, food("(pilaf)", 1)),
    )
    assert [[piece.text for piece in row.implicit] for row in rows_of(graph)] == [[], [], ["pilaf"]]


def test_a_bracket_opens_the_row_of_its_action():
    graph = cookgraph.interpret("Boil the rice (reserve the water).", ["rice"])
    rows = ["".join(piece.text for piece in row.words) for row in rows_of(graph)]
    assert rows == ["Boil the rice", "(reserve the water)."]


def test_a_sentence_opens_the_row_of_its_action():
    graph = sketch([], ("Trim the edges. Then, cut in half.", None))
    trim = replace(graph.actions[0], clause_end=14)
    cut = replace(trim, verb="cut", start=22, end=25, clause_start=22, clause_end=33)
    rows = rows_of(replace(graph, actions=(trim, cut)))
    texts = ["".join(piece.text for piece in row.words) for row in rows]
    assert texts == ["Trim the edges.", "Then, cut in half."]


def test_a_quotation_mark_stays_with_its_words_and_a_bracket_with_its_note():
    graph = sketch([], ('Add the "cream," and stir. (It keeps.)', None))
    add = replace(graph.actions[0], clause_end=14)
    stir = replace(add, verb="stir", start=21, end=25, clause_start=21, clause_end=25)
    rows = rows_of(replace(graph, actions=(add, stir), notes=(Note(step=0, start=28, end=37),)))
    texts = [("".join(piece.text for piece in row.words), row.remarks) for row in rows]
    assert texts == [('Add the "cream,"', ""), ("and stir.", "(It keeps.)")]


def test_no_word_is_dropped_or_changed(examples):
    for graph in examples:
        rows = rows_of(graph)
        drawn = "".join("".join(p.text for p in row.words) + row.remarks for row in rows)
        assert drawn.replace(" ", "") == "".join("".join(graph.steps).split())
        assert [row.action for row in rows if row.action is not None] == [
            *range(len(graph.actions))
        ]


def test_every_flow_is_drawn_and_no_two_things_share_a_lane(examples):
    for graph in examples:
        lanes = lanes_of(graph)
        assert {strand.flow[:2] for strand in lanes.strands} == set(graph.flows)
        for one, other in combinations(lanes.strands, 2):
            assert one.lane != other.lane or one.bottom <= other.top or other.bottom <= one.top
        for strand in lanes.strands:
            passed = lanes.nodes[strand.top + 1 : strand.bottom]
            assert strand.lane not in {node.lane for node in passed}


@pytest.mark.parametrize("width", [44, 100])
def test_text_keeps_to_its_width(examples, width):
    wide = sketch(["豆腐" * 80], ("Mix " + "豆腐" * 80, None, food("豆腐", foods=[0])))
    for graph in [*examples, wide]:
        assert max(map(cell_len, to_text(graph, width).splitlines())) <= width


@pytest.mark.parametrize("format", FORMATS)
def test_a_graph_with_nothing_in_it_is_drawn(format):
    graph = ActionGraph(steps=("", "Enjoy!"), format=1, model="", foods=(), actions=())
    assert "Untitled recipe" in draw(graph, format)
