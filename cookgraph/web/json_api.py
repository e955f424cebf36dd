"""Everything on the pages, as JSON under /api."""

import msgspec
from flask import Blueprint, Response, g, request

from cookgraph.drawing import draw
from cookgraph.errors import InputError
from cookgraph.queries.catalogue import Query, catalogue
from cookgraph.web.explorer import search_query

api = Blueprint("api", __name__, url_prefix="/api")

_SUFFIXES = {"text": "txt", "mermaid": "mmd"}


def as_json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")


@api.get("/overview")
def overview() -> Response:
    return as_json(g.explorer.overview())


@api.get("/search")
def search() -> Response:
    return query(search_query(g.typed))


@api.get("/recipe")
def recipe() -> Response:
    return as_json(g.explorer.report(g.explorer.graph(request.args.get("id", ""))))


@api.get("/drawing")
def drawing() -> Response:
    """A file to save: shown in place, it would be under the explorer's content policy."""
    format = request.args.get("format", "svg")
    drawn = draw(g.explorer.graph(request.args.get("id", "")), format)
    mimetype = {"svg": "image/svg+xml", "html": "text/html"}.get(format, "text/plain")
    saved = f"attachment; filename=recipe.{_SUFFIXES.get(format, format)}"
    return Response(drawn, mimetype=mimetype, headers={"Content-Disposition": saved})


@api.get("/<any(verb, food):kind>")
def profile(kind: str) -> Response:
    return as_json(g.explorer.profile(kind, request.args.get("name", "")))


@api.get("/queries")
def queries() -> Response:
    return as_json([_described(query) for query in catalogue()])


@api.get("/queries/<name>")
def query(name: str) -> Response:
    return as_json(g.explorer.ask(name, g.typed))


@api.post("/paste")
def paste() -> Response:
    """The body is the recipe itself, whatever its Content-Type says."""
    try:
        text = request.get_data().decode()
    except UnicodeDecodeError:
        raise InputError("the request's body is not UTF-8 text") from None
    return as_json(g.explorer.report(g.explorer.interpret(text)))


def _described(query: Query) -> dict[str, object]:
    parameters = [
        {"name": p.name, "description": p.description, "required": p.required, "example": p.example}
        for p in query.parameters
    ]
    return {
        "name": query.name,
        "topic": query.topic,
        "description": query.description,
        "parameters": parameters,
        "cypher": query.cypher,
    }
