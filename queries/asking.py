"""Run a named query."""

from collections.abc import Mapping

from cookgraph.graphdb.marker import require_marker
from cookgraph.graphdb.store import Result, Store
from cookgraph.queries.arguments import Naming, complete, resolve
from cookgraph.queries.catalogue import Query, find_query
from cookgraph.queries.neo4j_browser import with_values


def ask(store: Store, name: str, typed: Mapping[str, object], naming: Naming) -> Result:
    """A query's rows. The lists in them are sorted, as Ladybug collects in no fixed order."""
    query, values = _prepared(store, name, typed, naming)
    columns, rows = store.read(query.cypher, **values)
    return Result(columns, [[sorted(v) if isinstance(v, list) else v for v in row] for row in rows])


def for_browser(store: Store, name: str, typed: Mapping[str, object], naming: Naming) -> str:
    """A query with the values of its parameters, to paste into Neo4j Browser."""
    query, values = _prepared(store, name, typed, naming)
    return with_values(query, values)


def _prepared(
    store: Store, name: str, typed: Mapping[str, object], naming: Naming
) -> tuple[Query, dict[str, object]]:
    query = find_query(name)
    complete(query, typed)  # wrong usage is reported first, as it needs no database
    require_marker(store)
    return query, resolve(query, typed, store, naming)
