"""What the explorer knows, in the form that its pages and its JSON API share."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import msgspec

from cookgraph.api.database import Database
from cookgraph.checks import Finding, find_faults
from cookgraph.crawler.formats.text import read_text
from cookgraph.crawler.sources import is_url
from cookgraph.errors import InputError, QueryError, UsageError
from cookgraph.extractor.interpreter import interpret
from cookgraph.extractor.model import Model
from cookgraph.planning.planner import plan_meal
from cookgraph.planning.schedule import Plan
from cookgraph.records.graph import ActionGraph
from cookgraph.records.skips import Skips
from cookgraph.web.charts import BARS, CHARTS

Rows = list[dict[str, Any]]

MAX_ROWS = 1000

_COUNTED_AT_ONCE = 5_000  # recipes; counting over more would hold up a page
_PLAN_EFFORT = 0.1  # of what `plan` spends, so that the hardest recipe's page is quick too


class Report(msgspec.Struct, frozen=True):
    """A recipe's graph, its mistakes and, if it has any action, its plan."""

    graph: ActionGraph
    findings: list[Finding]
    plan: Plan | None


def search_query(typed: Mapping[str, str]) -> str:
    """The named query that searches by what was typed: foods, a title, both or neither."""
    return "recipes-with" if "foods" in typed else "find-by-title" if "title" in typed else "latest"


@dataclass(frozen=True)
class Explorer:
    """Only named queries reach the database, and nothing is ever written to it."""

    database: Database
    model: Model

    def ask(self, name: str, typed: Mapping[str, str]) -> Rows:
        """A named query's rows, and never more than MAX_ROWS."""
        limit = typed.get("limit", "").strip()
        if limit and not (limit.isdecimal() and len(limit) < 9 and int(limit) <= MAX_ROWS):
            raise UsageError(f"limit must be a whole number up to {MAX_ROWS:,}; `ask` gives more")
        return self.database.rows(name, **typed).dicts()

    def overview(self) -> dict[str, Any]:
        """The database's size, its commonest verbs and foods, and its latest recipes."""
        return {
            **self.ask("overview", {})[0],
            "verbs": self.ask("common-verbs", {"limit": "30"}),
            "foods": self.ask("common-foods", {"limit": "24"}),
            "latest": self.ask("latest", {"limit": "10"}),
        }

    def is_small(self) -> bool:
        """Whether counting over all the recipes is quick."""
        return bool(self.ask("overview", {})[0]["recipes"] <= _COUNTED_AT_ONCE)

    def profile(self, kind: str, name: str, *, counts: bool = True) -> dict[str, Rows]:
        """What is known of a verb or a food, by query: its charts' rows, and some recipes.

        Without `counts`, only what was learned.
        """
        if not name.strip():
            raise UsageError(f"name a {kind}, as in /{kind}?name=…")
        typed = {kind: name, "limit": str(BARS)}
        charts = [chart for chart in CHARTS[kind] if counts or chart.is_learned]
        answers = {chart.query: self.ask(chart.query, typed) for chart in charts}
        if not counts:
            return answers
        if kind == "verb":
            return {**answers, "recipes": self.ask("recipes-using", {"verb": name})}
        return {**answers, "recipes": self.ask("recipes-with", {"foods": name})}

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

    def report(self, graph: ActionGraph) -> Report:
        try:
            plan = plan_meal([graph], self.model.typical, Skips(strict=True), effort=_PLAN_EFFORT)
        except InputError:  # there is nothing to do
            plan = None
        return Report(graph, find_faults(graph), plan)
