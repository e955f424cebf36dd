"""The explorer's pages. Each works without scripts."""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, Response, g, render_template, request, url_for

from cookgraph.drawing.page import STATIC, stylesheet
from cookgraph.errors import CookgraphError, DatabaseError, QueryError
from cookgraph.queries.catalogue import catalogue, find_query
from cookgraph.web.charts import CHARTS, Chart
from cookgraph.web.explorer import MAX_ROWS, search_query

pages = Blueprint("pages", __name__)

_FIRST_ROWS = 50  # of a search


def status_of(error: CookgraphError) -> int:
    """A query is only ever refused for a name that the database lacks."""
    if isinstance(error, QueryError):
        return 404
    return 503 if isinstance(error, DatabaseError) else 400


@pages.get("/")
def home() -> str:
    return render_template("home.html", overview=g.explorer.overview())


@pages.get("/search")
def search() -> tuple[str, int]:
    return _answered("search.html", search_query(g.typed), {"limit": str(_FIRST_ROWS), **g.typed})


@pages.get("/recipe")
def recipe() -> str:
    graph = g.explorer.graph(request.args.get("id", ""))
    return render_template("recipe.html", report=g.explorer.report(graph), queries=catalogue())


@pages.get("/<any(verb, food):kind>")
def profile(kind: str) -> str:
    """In a large database, what was learned comes at once, and what must be counted follows."""
    name = request.args.get("name", "").strip()
    counts = "counts" in request.args or g.explorer.is_small()
    answers = g.explorer.profile(kind, name, counts=counts)
    return render_template(
        "profile.html", kind=kind, name=name, charts=CHARTS[kind], answers=answers
    )


@pages.get("/queries")
def queries() -> str:
    return render_template("queries.html", queries=catalogue())


@pages.get("/queries/<name>")
def query(name: str) -> str | tuple[str, int]:
    found = find_query(name)
    if not g.typed and any(parameter.required for parameter in found.parameters):
        return render_template("query.html", query=found)
    defaults = {p.name: p.example for p in found.parameters if p.name == "limit"}
    return _answered("query.html", found.name, {**defaults, **g.typed})


@pages.route("/paste", methods=["GET", "POST"])
def paste() -> str | tuple[str, int]:
    text = request.form.get("text", "")
    if not text.strip():
        return render_template("paste.html", text=text)
    try:
        report = g.explorer.report(g.explorer.interpret(text))
    except CookgraphError as error:
        return render_template("paste.html", text=text, error=error), status_of(error)
    return render_template("paste.html", text=text, report=report)


@pages.get("/graph.css")
def graph_style() -> Response:
    return Response(stylesheet(), mimetype="text/css")


@pages.get("/graph.js")
def graph_script() -> Response:
    return Response((STATIC / "graph.js").read_bytes(), mimetype="text/javascript")


@pages.app_template_global()
def recipes_behind(chart: Chart, kind: str, name: str, row: Mapping[str, Any]) -> str | None:
    """The address of the recipes that a bar stands for."""
    if chart.recipes == "recipes-with":
        return url_for("pages.search", foods=f"{name}, {row[chart.label]}")
    parameters = {kind: name, chart.label: row[chart.label]}
    return chart.recipes and url_for("pages.query", name=chart.recipes, **parameters)


def _answered(template: str, name: str, typed: dict[str, str]) -> tuple[str, int]:
    """A form with its rows or, keeping what was typed, with what is wrong."""
    query = find_query(name)
    try:
        rows = g.explorer.ask(name, typed)
    except CookgraphError as error:
        return render_template(template, query=query, error=error), status_of(error)
    is_full = 0 < len(rows) == int(typed.get("limit", 0)) < MAX_ROWS
    more = {**typed, "limit": min(5 * len(rows), MAX_ROWS)} if is_full else None
    numeric = {key for row in rows for key, value in row.items() if isinstance(value, int | float)}
    return render_template(template, query=query, rows=rows, numeric=numeric, more=more), 200
