"""What an older graph record lacks, worked out for the database's nodes."""

from cookgraph.lexicon.foods import with_contents
from cookgraph.records.graph import ActionGraph


def complete(graph: ActionGraph) -> ActionGraph:
    """The graph with its allergens, diets and techniques."""
    if not graph.sentences:  # records have had them as long as techniques
        from cookgraph.extractor.stages.details import with_techniques

        graph = with_techniques(graph)
    if not any(food.known is not None for food in graph.foods):
        graph = with_contents(graph)
    return graph
