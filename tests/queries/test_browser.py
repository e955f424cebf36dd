"""What is handed to Neo4j Browser."""

from zipfile import ZipFile

from msgspec.structs import replace

import cookgraph
from cookgraph.queries.catalogue import catalogue
from cookgraph.queries.neo4j_browser import favourites
from tests.graphdb.kitchen import MUFFINS, load


def test_the_style_and_favourites_need_no_database(cli, tmp_path):
    assert cli("export", "--format", "neo4j-browser", "-o", "browser").returncode == 0
    assert "node.Action {" in (tmp_path / "browser" / "cookgraph.grass").read_text()
    with ZipFile(tmp_path / "browser" / "cookgraph-favourites.zip") as archive:
        assert {f"{q.topic}/{q.name}.cypher" for q in catalogue()} < set(archive.namelist())
    assert [path.name for path in tmp_path.iterdir()] == ["browser"]


def test_the_tour_runs(neo4j):
    load(neo4j.address, [MUFFINS])
    tour = [cypher for name, cypher in favourites() if name.startswith("Cookgraph tour/")]
    choice = tour[1].partition("=> {")[2].rpartition("}")[0]
    assert neo4j.run(choice) == [["muffins"]]
    drawn = [len(neo4j.run(cypher, recipe="muffins")) for cypher in tour[2:]]
    assert drawn == [7, 4, 2, 2, 0]


def test_a_favourite_has_no_parameter_but_the_recipe():
    assert not [name for name, cypher in favourites() if "$" in cypher.replace("$recipe", "")]


def test_a_printed_query_answers_as_ask_does_whatever_its_values_hold(db, cli):
    id = 'a "b" \\u0022 \\ $food crème 🍋'
    load(db, [replace(MUFFINS, id=id)])
    printed = cli("ask", "food-journey", f"recipe={id}", "food=Flour", "--cypher", "--db", db)
    with cookgraph.connect(db) as database:
        assert list(database.cypher(printed.stdout).verb) == ["mix", "bake", "dust"]
