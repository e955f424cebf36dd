"""Graphs and knowledge as rows of the schema's tables."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from urllib.parse import urlsplit

from cookgraph.graphdb import schema
from cookgraph.graphdb.cooking import first_cooking
from cookgraph.graphdb.schema import Nodes, Relationships, Row, Table
from cookgraph.graphdb.stored import Stored
from cookgraph.records.graph import ActionGraph, Argument, Pair, Span
from cookgraph.records.knowledge import Knowledge

MAX_NAME = 200  # characters of a shared node's name; Neo4j cannot index a key past 8 kB

_Mentions = dict[Pair, list[tuple[Argument, Span]]]


class Rows:
    """Collects rows. What recipes share, the vocabulary and KIND_OF, is held once."""

    def __init__(self) -> None:
        self.owned: defaultdict[Table, list[Row]] = defaultdict(list)
        self.names: dict[Nodes, dict[str, None]] = {nodes: {} for nodes in schema.VOCABULARY}
        self.kinds: dict[tuple[str, str], None] = {}

    def __len__(self) -> int:
        return sum(map(len, self.owned.values()))

    def keys(self, nodes: Nodes) -> list[object]:
        """The keys of the nodes that belong to single recipes."""
        return [row[0] for row in self.owned[nodes]]

    def tables(self) -> list[tuple[Table, list[Row]]]:
        """Every table that has rows, nodes before relationships."""
        rows: dict[Table, list[Row]] = {
            **self.owned,
            **{nodes: [(name,) for name in names] for nodes, names in self.names.items()},
            schema.KIND_OF: list(self.kinds),
        }
        return [(table, rows[table]) for table in schema.TABLES if rows.get(table)]

    def add_knowledge(self, knowledge: Knowledge) -> None:
        for field, table in schema.KNOWLEDGE.items():
            for fact in getattr(knowledge, field):
                source = self._share(table.source, fact.subject)
                target = self._share(table.target, fact.object)
                self.owned[table].append((source, target, fact.probability, fact.support))

    def add_record(self, stored: Stored, serial: int) -> None:
        graph = stored.graph
        row = (graph.id, graph.id, serial, stored.digest, stored.packed())
        self.owned[schema.RECORD].append(row)

    def add_graph(self, graph: ActionGraph, digest: str) -> None:
        """Add a recipe. Its actions and ingredients are numbered from 62 bits of its digest.

        Integer keys load a third faster than text, and these need no counter.
        """
        first = int(digest[:16], 16) >> 2
        actions = range(first, first + len(graph.actions))
        foods = range(first, first + len(graph.foods))
        ranks = _ranks(graph)
        self._add_recipe(graph)
        self._add_ingredients(graph, foods)
        self._add_actions(graph, actions, ranks)
        self._add_connections(graph, foods, actions, ranks)

    def _add_recipe(self, graph: ActionGraph) -> None:
        row = (
            *(graph.id, graph.title or graph.id, graph.url, _site(graph.url)),
            *(_float(graph.servings), _float(graph.stated_minutes), graph.estimated_minutes),
        )
        self.owned[schema.RECIPE].append(row)
        self._link(schema.TAGGED, graph.id, graph.tags)

    def _add_ingredients(self, graph: ActionGraph, ids: Sequence[int]) -> None:
        self.owned[schema.HAS_INGREDIENT] += [(graph.id, key) for key in ids]
        for position, (key, food) in enumerate(zip(ids, graph.foods, strict=True)):
            line = graph.ingredients[position] if position < len(graph.ingredients) else None
            row = (
                *(key, food.name or line or "", line, position),
                *(_float(food.quantity), _float(food.quantity_max), food.unit, food.package),
                *(food.preparation, food.optional, food.listed),
            )
            self.owned[schema.INGREDIENT].append(row)
            self._link(schema.OF_FOOD, key, (food.name, *food.also))
            self._link(schema.OR_FOOD, key, food.alternatives)
            if food.name and food.kind_of:
                chain = [self._share(schema.FOOD, name) for name in (food.name, *food.kind_of)]
                self.kinds.update(dict.fromkeys(pairwise(dict.fromkeys(chain))))

    def _add_actions(self, graph: ActionGraph, ids: Sequence[int], ranks: Sequence[int]) -> None:
        self.owned[schema.HAS_ACTION] += [(graph.id, key) for key in ids]
        seconds = _seconds(graph)
        for position, (key, action) in enumerate(zip(ids, graph.actions, strict=True)):
            row = (
                *(key, action.verb, graph.clause(position), action.step, position),
                *(ranks[position], action.mode, *seconds.get(position, (None, None))),
                *(action.heat, _float(action.temperature_c), action.temperature_of),
                *(action.until, action.attended),
            )
            self.owned[schema.ACTION].append(row)
            self._link(schema.HAS_VERB, key, (action.verb,))
            self._link(schema.MAKES, key, action.outputs)
            self._link(schema.AT, key, action.locations)
            self._link(schema.WITH_TOOL, key, action.tools)

    def _add_connections(
        self, graph: ActionGraph, foods: Sequence[int], actions: Sequence[int], ranks: Sequence[int]
    ) -> None:
        """One relationship for each pair in `uses` and `flows`, however many spans make it."""
        uses, flows = _mentions(graph)
        for (food, action), mentions in uses.items():
            argument, span = mentions[0]
            text = _text(graph, action, mentions)
            row = (argument.role, text, _float(span.quantity), span.unit, span.portion)
            self.owned[schema.USED_BY].append((foods[food], actions[action], *row))
        food_flows = []
        for (source, target), mentions in flows.items():
            argument, span = next((m for m in mentions if m[0].type == "food"), mentions[0])
            text = _text(graph, target, mentions)
            row = (argument.role, argument.type, text, span.start is None, span.portion)
            self.owned[schema.FEEDS].append((actions[source], actions[target], *row))
            if argument.type == "food":
                food_flows.append((source, target))
        cooked = first_cooking(graph, ranks, uses, food_flows)
        self.owned[schema.COOKED_BY] += [(foods[a], actions[b]) for a, b in cooked.items()]
        self.owned[schema.BEFORE] += [(actions[a], actions[b]) for a, b in graph.before]
        self.owned[schema.DURING] += [(actions[a], actions[b]) for a, b in graph.during]

    def _link(self, table: Relationships, source: int | str, names: Iterable[str]) -> None:
        """Relate a node to each of some shared nodes, once."""
        linked = []
        for name in names:
            if name and (target := self._share(table.target, name)) not in linked:
                linked.append(target)
                self.owned[table].append((source, target))

    def _share(self, nodes: Nodes, name: str) -> str:
        name = name[:MAX_NAME]
        self.names[nodes][name] = None
        return name


def _mentions(graph: ActionGraph) -> tuple[_Mentions, _Mentions]:
    """The spans behind each `(food, action)` and each `(action, later action)`."""
    uses: _Mentions = {}
    flows: _Mentions = {}
    for index, action in enumerate(graph.actions):
        for argument in action.arguments:
            for span in argument.spans:
                for food in span.foods:
                    uses.setdefault((food, index), []).append((argument, span))
                if span.origin is not None:
                    flows.setdefault((span.origin, index), []).append((argument, span))
    return uses, flows


def _text(graph: ActionGraph, action: int, mentions: list[tuple[Argument, Span]]) -> str:
    """The recipe's words for some spans, or what is meant where it has none."""
    step = graph.steps[graph.actions[action].step]
    texts = [
        span.name if span.start is None else step[span.start : span.end] for _, span in mentions
    ]
    return texts[0] if len(texts) == 1 else ", ".join(dict.fromkeys(texts))


def _ranks(graph: ActionGraph) -> list[int]:
    ranks = list(range(len(graph.actions)))
    for rank, action in enumerate(graph.order):
        ranks[action] = rank
    return ranks


def _seconds(graph: ActionGraph) -> dict[int | None, tuple[int | None, int | None]]:
    """How long each action takes: its first total time, or else twice its time per side."""
    seconds: dict[int | None, tuple[int | None, int | None]] = {}
    for kind, times in (("total", 1), ("per-side", 2)):
        for duration in graph.durations:
            if duration.kind == kind:
                low, high = duration.min_seconds, duration.max_seconds
                seconds.setdefault(duration.action, (low and low * times, high and high * times))
    return seconds


def _site(url: str | None) -> str | None:
    try:
        host = urlsplit(url or "").hostname
    except ValueError:
        return None
    return host and host.removeprefix("www.")


def _float(number: float | None) -> float | None:
    """Neo4j would keep an int as an int, and the two stores must answer alike."""
    return None if number is None else float(number)
