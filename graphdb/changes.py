"""The changes that cookgraph makes to a database, each within one transaction."""

from collections import defaultdict
from collections.abc import Sequence

from cookgraph.graphdb import schema
from cookgraph.graphdb.rows import Rows
from cookgraph.graphdb.schema import Nodes
from cookgraph.graphdb.store import Transaction
from cookgraph.graphdb.stored import unpack
from cookgraph.records.knowledge import Knowledge

# Shared nodes that have lost a relationship, and may now be unused.
Suspects = defaultdict[Nodes, set[str]]

_RECORDS = """
    UNWIND $ids AS id MATCH (record:CookgraphRecord {id: id}) RETURN record.packed, record.digest
"""


def put_recipes(transaction: Transaction, rows: Rows, suspects: Suspects) -> None:
    """Add the recipes in `rows`, in place of any with the same ids."""
    old = _take_out(transaction, rows.keys(schema.RECIPE))
    transaction.vacate(old.keys(schema.RECIPE))
    transaction.insert(rows.tables())
    if old:
        still_used = rows.names()
        for nodes, names in old.names().items():
            suspects[nodes] |= names - still_used[nodes]


def delete_recipes(transaction: Transaction, ids: Sequence[str], suspects: Suspects) -> None:
    old = _take_out(transaction, ids)
    transaction.delete(schema.RECIPE, old.keys(schema.RECIPE))
    for nodes, names in old.names().items():
        suspects[nodes].update(names)


def put_knowledge(transaction: Transaction, knowledge: Knowledge, suspects: Suspects) -> None:
    """Replace all learned relationships."""
    for table in schema.KNOWLEDGE.values():
        match = f"MATCH {table.pattern}"
        for source, target in transaction.run(f"{match} RETURN a.name, b.name").rows:
            suspects[table.source].add(source)
            suspects[table.target].add(target)
        transaction.run(f"{match} DELETE r")
    rows = Rows()
    rows.add_knowledge(knowledge)
    transaction.insert(rows.tables())
    transaction.run("MATCH (c:Cookgraph) SET c.model = $model", model=knowledge.model)


def _take_out(transaction: Transaction, ids: Sequence[object]) -> Rows:
    """Delete all of some recipes but their Recipe nodes, and return the rows that they had.

    The rows come from the stored records, so nothing is deleted that cookgraph did not create.
    """
    old = Rows()
    for packed, digest in transaction.run(_RECORDS, ids=ids).rows:
        old.add_graph(unpack(packed), digest)
    transaction.delete(schema.ACTION, old.keys(schema.ACTION))
    transaction.delete(schema.INGREDIENT, old.keys(schema.INGREDIENT))
    transaction.delete(schema.RECORD, old.keys(schema.RECIPE))
    return old


def prune(transaction: Transaction, suspects: Suspects) -> None:
    """Delete the suspects that nothing refers to any more."""
    transaction.settle()
    for nodes, names in suspects.items():
        left = set(names)
        # Being a kind of something keeps no food alive, and its deletion may free that something.
        own = "COUNT { MATCH (n)-[:KIND_OF]->(:Food) }" if nodes is schema.FOOD else "0"
        query = f"""
            UNWIND $names AS name MATCH (n:{nodes.name} {{name: name}})
            WHERE COUNT {{ MATCH (n)-[]-() }} = {own} RETURN n.name
        """
        while left and (unused := transaction.run(query, names=sorted(left)).column()):
            transaction.delete(nodes, unused)
            left.difference_update(unused)
