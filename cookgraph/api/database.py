"""`connect`: a database of recipes, embedded or in Neo4j."""

import logging
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from msgspec.structs import replace

from cookgraph.api.completion import complete
from cookgraph.api.loading import start_load
from cookgraph.errors import InputError, RecipeError, UsageError
from cookgraph.extractor.stages.ingredients import canonical, kinds
from cookgraph.graphdb import contents, editing
from cookgraph.graphdb.corrections import correction_in
from cookgraph.graphdb.current import CurrentStore
from cookgraph.graphdb.graph_files import checked_graph, read_graphs
from cookgraph.graphdb.loading import Loaded
from cookgraph.graphdb.marker import find_marker, require_marker
from cookgraph.graphdb.store import DEFAULT_DB, Result, Store, open_store
from cookgraph.lexicon.stems import lemma, singular
from cookgraph.queries import asking
from cookgraph.queries.asking import Answer
from cookgraph.queries.catalogue import Query, catalogue
from cookgraph.queries.finder import Naming
from cookgraph.records.graph import ActionGraph
from cookgraph.records.labels import Labelled, labels_of
from cookgraph.records.skips import Skips

if TYPE_CHECKING:
    from pandas import DataFrame

    from cookgraph.extractor.model import ModelLike
    from cookgraph.records.label_files import LabelSource

NAMING = Naming(food=canonical, kinds=kinds, noun=singular, verb=lemma)

Graphs = ActionGraph | str | os.PathLike[str] | Iterable[ActionGraph | str | os.PathLike[str]]


def connect(db: str | os.PathLike[str] | None = None) -> "Database":
    """Open a path, or a `bolt://` or `neo4j://` address; by default COOKGRAPH_DB or cookgraph.db.

    Nothing is created before the first `load`.
    """
    return Database(open_database(os.fspath(db or os.environ.get("COOKGRAPH_DB") or DEFAULT_DB)))


def open_database(db: str) -> Store:
    """The store at a path or an address. One of an older schema is migrated on first use."""
    return CurrentStore(open_store(db), complete)


class Database:
    """A context manager, which several threads may use at once."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Database {self.name}>"

    @property
    def name(self) -> str:
        """The path or address."""
        return self._store.name

    def close(self) -> None:
        self._store.close()

    def load(self, graphs: Graphs, *, model: "ModelLike" = None, strict: bool = False) -> Loaded:
        """Add graphs or files of them, replacing by id. The result counts what happened.

        A `model` replaces the database's knowledge. Without one, a database that has none gets the
        starter model's. A damaged graph is logged and skipped or, if `strict`, is an error.
        """
        skips = Skips(strict=strict)
        return start_load(self._store, skips, model).of_graphs(_graphs_in(graphs, skips))

    def export(self) -> Iterator[ActionGraph]:
        """Every graph, in the order of loading."""
        return contents.export_graphs(self._store)

    def graph(self, id: str) -> ActionGraph | None:
        """The graph of one recipe, if the database has it."""
        return contents.fetch_graph(self._store, id)

    def remove(self, *ids: str, force: bool = False) -> int:
        """Delete recipes and count them. If one is unknown, or corrected without `force`, none."""
        return editing.remove_recipes(self._store, _ids(ids, "remove"), complete, force=force)

    def correct(self, labels: "LabelSource", *, model: "ModelLike" = None) -> Loaded:
        """Make labelled records or graphs the truth for their recipes: see `cookgraph.correct`."""
        from cookgraph.api.correcting import correct_in  # slow to import; asking never needs it

        return correct_in(self._store, labels, model)

    def labels(self) -> Iterator[Labelled]:
        """The corrected recipes as labelled records, each with the text that was corrected."""
        graphs = contents.export_graphs(self._store, corrected=True)
        return map(labels_of, filter(None, map(correction_in, graphs)))

    @staticmethod
    def version(graph: ActionGraph) -> str:
        """What `save` and `revert` take, to be sure that no one has changed this graph since."""
        return editing.version_of(graph)

    def save(self, graph: ActionGraph, *, version: str) -> ActionGraph:
        """Keep a whole graph as its recipe's correction, and return it as it is stored.

        Raises a ConflictError unless the graph that it replaces still has this `version`.
        """
        graph = checked_graph(replace(graph, corrected=True, last_corrected=None))
        editing.replace_graph(self._store, graph, version, complete)
        return graph

    def revert(self, *ids: str, model: "ModelLike" = None, version: str | None = None) -> int:
        """Drop the recipes' corrections for the model's reading, and count those that had any."""
        from cookgraph.extractor.interpreter import interpret
        from cookgraph.extractor.model import load_model

        require_marker(self._store)
        known = editing.known_entries(self._store, _ids(ids, "revert"), "reverted")
        graphs = list(contents.fetch_graphs(self._store, [e.id for e in known if e.corrected]))
        for graph in graphs:
            read = checked_graph(interpret(graph, load_model(model)))
            editing.replace_graph(self._store, read, version or self.version(graph), complete)
        return len(graphs)

    def queries(self) -> tuple[Query, ...]:
        """The named queries, each with its topic, description, parameters and Cypher."""
        return catalogue()

    def ask(self, name: str, /, **parameters: object) -> "DataFrame":
        """Run a named query: `ask("recipes-with", foods="chicken and rice", diet="dairy-free")`.

        The frame's `attrs` hold the `understood`, `notes`, `left_out` and `why_empty` of `answer`.
        """
        answer = self._warning_answer(name, parameters)
        frame = _frame(answer.result)
        frame.attrs.update(answer.remarks())
        return frame

    def rows(self, name: str, /, **parameters: object) -> Result:
        """Like `ask`, but without pandas: a pair of `columns` and `rows` of plain values."""
        return self._warning_answer(name, parameters).result

    def answer(self, name: str, /, **parameters: object) -> Answer:
        """A query's rows, with what was understood, how many recipes fit, and why if none do."""
        return asking.answer(self._store, name, parameters, NAMING, total=True)

    def _warning_answer(self, name: str, parameters: Mapping[str, object]) -> Answer:
        answer = asking.answer(self._store, name, parameters, NAMING)
        for note in answer.notes:
            logging.getLogger("cookgraph").warning("warning: %s", note)
        return answer

    def cypher(
        self,
        query: str,
        parameters: Mapping[str, object] | None = None,
        /,
        *,
        write: bool = False,
        **more: object,
    ) -> "DataFrame":
        """Run one statement of your own, with parameters as a dict or as keywords."""
        return _frame(run_cypher(self._store, query, {**(parameters or {}), **more}, write=write))


def run_cypher(store: Store, query: str, parameters: Mapping[str, Any], *, write: bool) -> Result:
    """Run a user's statement, on any database but one with a newer schema."""
    find_marker(store)
    return store.cypher(query, parameters, write=write)


def _ids(ids: tuple[str, ...], method: str) -> tuple[str, ...]:
    if not all(isinstance(id, str) for id in ids):
        raise UsageError(f"{method} takes ids one by one; for a list, write {method}(*ids)")
    return ids


def _graphs_in(graphs: Graphs, skips: Skips) -> Iterator[ActionGraph]:
    for item in [graphs] if isinstance(graphs, ActionGraph | str | os.PathLike) else graphs:
        if isinstance(item, str | os.PathLike):
            yield from read_graphs([Path(item)], skips)
        elif isinstance(item, ActionGraph):
            try:
                yield checked_graph(item)
            except RecipeError as error:
                skips.add(f"recipe {item.id}", error)
        else:
            raise InputError(f"cannot load a {type(item).__name__}; `interpret` makes graphs")


def _frame(result: Result) -> "DataFrame":
    import pandas

    return pandas.DataFrame(result.rows, columns=result.columns)
