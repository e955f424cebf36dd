"""One graph as py2neo objects, for programs that still use that library."""

from typing import Any

from cookgraph.errors import UsageError
from cookgraph.graphdb.rows import Rows
from cookgraph.graphdb.schema import Nodes
from cookgraph.graphdb.stored import Stored
from cookgraph.records.graph import ActionGraph


def to_py2neo(graph: ActionGraph) -> Any:
    """A `py2neo.Subgraph` in cookgraph's schema. Its nodes know their keys, so it can be merged."""
    try:
        import py2neo
    except ImportError as error:
        raise UsageError(
            "to_py2neo needs py2neo; install cookgraph with its py2neo extra"
        ) from error
    rows = Rows()
    rows.add_graph(graph, Stored.of(graph).digest)
    nodes: dict[tuple[Nodes, object], Any] = {}
    relationships = []
    for table, table_rows in rows.tables().items():
        for row in table_rows:
            values = row[len(row) - len(table.properties) :]
            columns = zip(table.properties.items(), values, strict=True)
            properties = {name: kind(value) for (name, kind), value in columns if value is not None}
            if isinstance(table, Nodes):
                node = nodes[table, row[0]] = py2neo.Node(table.name, **properties)
                node.__primarylabel__, node.__primarykey__ = table.name, table.key
            else:
                source, target = nodes[table.source, row[0]], nodes[table.target, row[1]]
                relationships.append(py2neo.Relationship(source, table.name, target, **properties))
    return py2neo.Subgraph(nodes.values(), relationships)
