"""Each format says what the graph says, and recipe text stays text in all of them."""

import html
import re
import shutil
import subprocess
from xml.etree import ElementTree

import lxml.html
import pytest

from cookgraph.drawing import FORMATS, draw
from cookgraph.errors import UsageError
from tests.drawing.sketches import CONTROLS, MARKUP, MUFFINS, food, holding, sketch

SVG = "{http://www.w3.org/2000/svg}"


def test_svg_tells_food_from_place_and_said_from_implicit_without_colour():
    root = ElementTree.fromstring(draw(MUFFINS, "svg"))
    strands = {
        (group.get("data-origin"), group.get("data-target")): (
            float(group[0].get("stroke-width")) > 2,
            "stroke-dasharray" in group[0].attrib,
        )
        for group in root.iter(f"{SVG}g")
        if group.get("class") == "strand"
    }
    thick, thin, dashed, solid = True, False, True, False
    assert strands == {
        ("0", "4"): (thin, dashed),
        ("1", "3"): (thick, solid),
        ("2", "3"): (thick, solid),
        ("3", "4"): (thick, dashed),
    }
    nodes = [node.tag.removeprefix(SVG) for node in root[-1] if "node" in node.get("class")]
    assert nodes == ["rect", "circle", "circle", "circle", "circle"]


def test_dot_has_every_flow_and_use():
    edges = re.findall(r"(\w+) -> (\w+) \[(.*)\]", draw(MUFFINS, "dot"))
    assert {(a, b): "dashed" in look for a, b, look in edges} == {
        ("f0", "a1"): False,
        ("f1", "a2"): False,
        ("a1", "a3"): False,
        ("a2", "a3"): False,
        ("a0", "a4"): True,
        ("a3", "a4"): True,
    }


def test_mermaid_has_a_kind_of_arrow_for_each_kind_of_flow():
    lines = {line.strip() for line in draw(MUFFINS, "mermaid").splitlines()}
    assert lines >= {"f0 --> a1", 'a1 ==>|"flour"| a3', 'a3 -.->|"batter"| a4'}
    assert lines >= {'a0 -.-o|"oven"| a4', 'a0[["Preheat the oven."]]', 'a4("Bake.")'}


@pytest.mark.parametrize("format", FORMATS)
def test_no_control_character_gets_through(format):
    drawn = draw(holding(f"x{CONTROLS}y"), format)
    assert not set(drawn) & set("\x1b\x07\x00\x9b\u202e\r")


def test_text_stays_text_in_a_terminal():
    assert "Mix [bold red]salt[/] :smile: well." in draw(holding("[bold red]salt[/] :smile:"))


def test_text_stays_text_in_svg():
    root = ElementTree.fromstring(draw(holding(MARKUP), "svg"))
    tags = {element.tag.removeprefix(SVG) for element in root.iter()}
    assert tags <= {"svg", "title", "style", "g", "rect", "circle", "path", "text"}
    assert root.find(f"{SVG}title").text == MARKUP


def test_text_stays_text_in_html():
    page = lxml.html.fromstring(draw(holding(MARKUP), "html"))
    assert page.findtext(".//h1") == MARKUP
    assert len(page.xpath("//script")) == 1
    assert not page.xpath("//img | //a | //*[@onerror] | //*[@src] | //link")
    assert MARKUP in page.xpath("//*[@data-name]/@data-name")


@pytest.mark.parametrize(
    ("url", "is_link"),
    [
        ("https://example.org/a?b=1&c=\"'><", True),
        ("HTTP://example.org", True),
        ("javascript:alert(1)//https://", False),
        (" javascript:alert(1)", False),
        ("data:text/html,hello", False),
        ("//example.org", False),
        ("file:///etc/hosts", False),
    ],
)
def test_only_a_web_address_becomes_a_link(url, is_link):
    page = lxml.html.fromstring(draw(holding("salt", url=url), "html"))
    assert page.xpath("//a/@href") == [url] * is_link


def test_text_stays_text_in_dot():
    drawn = draw(holding('a\\"]; evil [URL="x'), "dot")
    unquoted = re.sub(r'"(?:[^"\\]|\\.)*"', "", drawn)
    assert "evil" in drawn
    assert not re.search('evil|URL|"', unquoted)


@pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")
def test_graphviz_shows_the_text_as_it_was_written():
    dot = draw(holding(MARKUP), "dot")
    done = subprocess.run(["dot", "-Tsvg"], input=dot, capture_output=True, text=True, check=True)
    assert MARKUP in [text.text for text in ElementTree.fromstring(done.stdout).iter(f"{SVG}text")]


def test_text_stays_text_in_mermaid():
    text = '"]) %%{init}%% <b>`*a*` #1;'
    drawn = draw(sketch([], (f"Do {text}", None), title="\nclick a0 call x()"), "mermaid")
    _, title, node, _ = drawn.splitlines()
    assert title == "  accTitle: click a0 call x()"
    label = re.fullmatch(r'  a0\("([^"%<`*$]*)"\)', node)[1]
    assert html.unescape(label.replace("#", "&#")) == f"Do {text}"


def test_mermaid_finds_neither_maths_nor_a_direction_in_the_text():
    drawn = draw(sketch([], ("Turn direction TB $$", None)), "mermaid")
    assert 'a0("Turn direction#32;TB #36;#8288;#36;")' in drawn


@pytest.mark.parametrize("format", FORMATS)
def test_the_longest_recipe_is_drawn(format):
    steps = [("Stir.", None, food("(soup)", index - 1 if index else None)) for index in range(500)]
    assert draw(sketch([], *steps), format).count("Stir") == 500


def test_wrong_arguments_are_explained():
    with pytest.raises(UsageError, match="use one of text, svg, html, dot, mermaid"):
        draw(MUFFINS, "png")
    with pytest.raises(UsageError, match="cannot draw a str"):
        draw("Boil the rice.")
