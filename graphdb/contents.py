"""What a database holds: fetch one graph, export all or the knowledge, remove some."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial

from cookgraph.errors import QueryError
from cookgraph.graphdb import schema
from cookgraph.graphdb.changes import Suspects, delete_recipes, prune
from cookgraph.graphdb.marker import require_marker
from cookgraph.graphdb.store import Store
from cookgraph.graphdb.stored import unpack
from cookgraph.records.graph import ActionGraph
from cookgraph.records.knowledge import Fact, Knowledge

_PAGE = 500  # recipes in one query or transaction
_MATCH = "UNWIND $ids AS id MATCH (record:CookgraphRecord {id: id})"


def fetch_graph(store: Store, id: str) -> ActionGraph | None:
    require_marker(store)
    found = store.read("MATCH (record:CookgraphRecord {id: $id}) RETURN record.packed", id=id)
    return next(map(unpack, found.column()), None)


def export_graphs(store: Store) -> Iterator[ActionGraph]:
    """Every graph, in the order of loading. A missing database fails at the call."""
    require_marker(store)
    query = "MATCH (record:CookgraphRecord) RETURN record.id ORDER BY record.serial, record.id"
    return _graphs(store, store.read(query).column())


def _graphs(store: Store, ids: list[str]) -> Iterator[ActionGraph]:
    for page in _pages(ids):
        packed = dict(store.read(f"{_MATCH} RETURN record.id, record.packed", ids=page).rows)
        yield from (unpack(packed[id]) for id in page if id in packed)


def remove_recipes(store: Store, ids: Iterable[str]) -> int:
    """Remove recipes and count them. If an id is unknown, nothing is removed."""
    require_marker(store)
    pages = list(_pages(list(dict.fromkeys(ids))))
    with store.writing():
        for page in pages:
            known = set(store.read(f"{_MATCH} RETURN record.id", ids=page).column())
            if unknown := [id for id in page if id not in known]:
                raise QueryError(
                    f"no recipe has the id {unknown[0]!r}, so nothing was removed; "
                    "`cookgraph ask find-by-title title=WORD` shows ids"
                )
        suspects: Suspects = defaultdict(set)
        for page in pages:
            store.write(partial(delete_recipes, ids=page, suspects=suspects))
        store.write(partial(prune, suspects=suspects))
    return sum(map(len, pages))


def _pages(ids: list[str]) -> Iterator[list[str]]:
    return (ids[start : start + _PAGE] for start in range(0, len(ids), _PAGE))


def export_knowledge(store: Store) -> Knowledge:
    """The learned relationships. `model` is empty if there are none."""
    model = require_marker(store).model
    facts = {}
    for field, table in schema.KNOWLEDGE.items():
        found = store.read(
            f"MATCH {table.pattern} "
            "RETURN a.name, b.name, r.probability, r.support ORDER BY a.name, b.name"
        )
        facts[field] = tuple(Fact(*row) for row in found.rows)
    return Knowledge(model=model or "", **facts)
