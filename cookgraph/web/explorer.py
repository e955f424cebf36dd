"""What the explorer knows, in the form that its pages and its JSON API share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import msgspec

from cookgraph.agreement import Consensus
from cookgraph.api.agreeing import consensus
from cookgraph.api.database import Database
from cookgraph.checks import Finding, find_faults, not_understood
from cookgraph.crawler.formats.text import read_text
from cookgraph.crawler.sources import is_url
from cookgraph.errors import InputError, QueryError, UsageError
from cookgraph.extractor.interpreter import interpret
from cookgraph.extractor.model import Model
from cookgraph.extractor.stages.text.analysis import with_sentences
from cookgraph.planning.planner import plan_meal
from cookgraph.planning.schedule import Plan
from cookgraph.queries.asking import Answer
from cookgraph.records.graph import ActionGraph
from cookgraph.records.skips import Skips

Rows = list[dict[str, Any]]

MAX_ROWS = 1000

_COUNTED_AT_ONCE = 1_000  # recipes; counting over more would hold up a page
_PLAN_EFFORT = 0.1  # of what `plan` spends, so that the hardest recipe's page is quick too
_MEAL_EFFORT = 0.4
_FOOD_NAMES = 3000  # for completion; rarer names are mostly misreadings


class Report(msgspec.Struct, frozen=True):
    """A recipe's graph, its mistakes, its plan if it has any action, and what went unchecked."""

    graph: ActionGraph
    findings: list[Finding]
    plan: Plan | None
    not_understood: list[str]


def search_query(typed: Mapping[str, str]) -> str:
    """The named query that searches by what was typed, which may be nothing."""
    if typed.keys() & {"foods", "without", "diet"}:
        return "recipes-with"
    return "find-by-title" if "title" in typed else "latest"


@dataclass(frozen=True)
class Explorer:
    """Only named queries read the database, and only the editor writes, if it is `editable`."""

    database: Database
    model: Model
    editable: bool = False

    def answer(self, name: str, typed: Mapping[str, str]) -> Answer:
        """A named query's rows, never more than MAX_ROWS, with what is to be said of them."""
        limit = typed.get("limit", "").strip()
        if limit and not (limit.isdecimal() and len(limit) < 9 and int(limit) <= MAX_ROWS):
            raise UsageError(f"limit must be a whole number up to {MAX_ROWS:,}")
        answer = self.database.answer(name, **typed)
        return replace(answer, total=self.size()["recipes"]) if name == "latest" else answer

    def ask(self, name: str, **typed: object) -> Rows:
        """Just the rows."""
        return self.database.rows(name, **typed).dicts()

    def size(self) -> dict[str, int]:
        return self.ask("overview")[0]

    def is_small(self) -> bool:
        """Whether counting over all the recipes is quick."""
        return self.size()["recipes"] <= _COUNTED_AT_ONCE

    def overview(self) -> dict[str, Any]:
        """The database's size, its commonest verbs and foods, and its latest recipes."""
        return {
            **self.size(),
            "verbs": self.ask("common-verbs", limit=30),
            "foods": self.ask("common-foods", limit=24),
            "latest": self.ask("latest", limit=10),
        }

    def food_names(self) -> list[str]:
        """The commonest first."""
        return [row["food"] for row in self.ask("common-foods", limit=_FOOD_NAMES)]

    def graph(self, id: str) -> ActionGraph:
        graph = self.database.graph(id)
        if graph is None:
            raise QueryError(f"no recipe has the id {id[:80]!r}; search for its title")
        return graph

    def interpret(self, text: str) -> ActionGraph:
        """The graph of one pasted recipe, in any format that is text."""
        if is_url(text.strip()) and len(text.split()) == 1:
            raise InputError("the explorer fetches nothing; paste the recipe, not its address")
        recipes = read_text(text)
        if not recipes:
            raise InputError("found no recipe; paste its ingredients and then its steps")
        if len(recipes) > 1:
            raise InputError(f"the text holds {len(recipes):,} recipes; paste one at a time")
        return interpret(recipes[0], self.model)

    def consensus(self, dish: str) -> Consensus:
        if not dish.strip():
            raise UsageError("name a dish, such as banana bread")
        return consensus(dish, self.database, model=self.model)

    def report(self, graph: ActionGraph) -> Report:
        return _report(graph, self.model)

    def plan(self, graphs: Sequence[ActionGraph], **kitchen: Any) -> Plan:
        """A meal's plan. A recipe with nothing to do is an error, not a dish left out."""
        whole = map(with_sentences, graphs)
        effort = _MEAL_EFFORT if len(graphs) > 1 else _PLAN_EFFORT
        return plan_meal(whole, self.model.typical, Skips(strict=True), effort=effort, **kitchen)


@lru_cache(maxsize=32)  # the editor shows one graph again for each choice that is made in it
def _report(graph: ActionGraph, model: Model) -> Report:
    whole = with_sentences(graph)
    try:
        plan = plan_meal([whole], model.typical, Skips(strict=True), effort=_PLAN_EFFORT)
    except InputError:  # there is nothing to do
        plan = None
    return Report(graph, find_faults(whole), plan, not_understood(whole))
