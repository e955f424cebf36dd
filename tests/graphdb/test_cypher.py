"""A user's own Cypher."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import numpy
import pytest

import cookgraph
from cookgraph.errors import QueryError
from tests.graphdb.kitchen import MUFFINS, TOAST, load, rows


@pytest.fixture
def database(db):
    load(db, [MUFFINS, TOAST])
    with cookgraph.connect(db) as connected:
        yield connected


def test_results_are_frames_of_plain_values(database):
    frame = database.cypher(
        "MATCH p = (:Action {name: $verb})-[:WITH_TOOL]->(t:Tool) RETURN t, p, sum($n) AS n;",
        {"verb": "dust"},
        n=2,
    )
    ((tool, path, total),) = frame.to_numpy().tolist()
    assert list(frame.columns) == ["t", "p", "n"]
    assert tool == {"_label": "Tool", "name": "sieve"}
    assert (path[0]["name"], *path[1:]) == ("dust", {"_type": "WITH_TOOL"}, tool)
    assert (total, type(total)) == (2, int)


def test_writing_needs_to_be_asked_for(database, db):
    rename = "MATCH (r:Recipe {id: 'toast'}) SET r.name = 'Crumpet'"
    for statement in (rename, "CREATE (:Tag {name: 'new'})", "MATCH (n) DETACH DELETE n"):
        with pytest.raises(QueryError, match="read-only; add --write"):
            database.cypher(statement)
    assert rows(db, "MATCH (r:Recipe) RETURN r.name ORDER BY r.name") == [["Muffins"], ["toast"]]
    database.cypher(rename, write=True)
    assert database.cypher("MATCH (r:Recipe {id: 'toast'}) RETURN r.name AS n").n[0] == "Crumpet"


def test_a_faulty_statement_gets_one_line(database):
    for statement in ("MATCH (r RETURN r", "RETURN nobody", "RETURN $unset", "RETURN 1; RETURN 2"):
        with pytest.raises(QueryError) as refusal:
            database.cypher(statement)
        assert "\n" not in str(refusal.value)


def test_one_answer_can_feed_the_next_question(database):
    ids = database.cypher("MATCH (r:Recipe) RETURN r.id AS id").id
    query = "MATCH (r:Recipe) WHERE r.id IN $ids RETURN count(r) + $more AS n, $time AS time"
    answer = database.cypher(query, ids=ids, more=numpy.int64(1), time=timedelta(hours=26))
    assert answer.to_numpy().tolist() == [[3, timedelta(hours=26)]]


def test_a_value_that_cannot_be_sent_is_named(database):
    for value, fault in ((2**63, "64 bits"), (["caf\udce9"], "Unicode"), (object(), "type object")):
        with pytest.raises(QueryError, match=rf"the value of \$n .*{fault}"):
            database.cypher("RETURN $n", n=value)
    with pytest.raises(QueryError, match="the query is not valid Unicode"):
        database.cypher("RETURN 'caf\udce9'")
    with pytest.raises(QueryError, match="not valid Unicode"):
        database.ask("ingredients", recipe="caf\udce9")


def test_threads_can_share_a_connection(database):
    def verbs(recipe):
        return [row[1] for row in database.rows("recipe-graph", recipe=recipe).rows]

    with ThreadPoolExecutor(4) as threads:
        answers = list(threads.map(verbs, ["toast", "muffins"] * 4))
    assert answers == [["toast", "spread"], ["preheat", "mix", "bake", "dust"]] * 4
