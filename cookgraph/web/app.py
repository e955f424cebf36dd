"""The web application, and what guards it."""

import json

from flask import Flask, Response, g, make_response, render_template, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, SecurityError

from cookgraph.errors import CookgraphError
from cookgraph.web.display import equip
from cookgraph.web.explorer import Explorer
from cookgraph.web.json_api import api, as_json
from cookgraph.web.pages import pages, status_of
from cookgraph.web.request_log import collect_warnings

MAX_REQUEST_BYTES = 1_000_000  # room for the longest recipe, form-encoded

_MOST_WARNINGS = 10
# Any other name is that of a site which has pointed its DNS at this machine.
_HOSTS = ["127.0.0.1", "localhost"]
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def create_app(explorer: Explorer) -> Flask:
    app = Flask("cookgraph.web")
    app.config.update(
        TRUSTED_HOSTS=_HOSTS,
        MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES,
        MAX_FORM_MEMORY_SIZE=MAX_REQUEST_BYTES,
    )
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    equip(app.jinja_env)
    collect_warnings()
    app.register_blueprint(pages)
    app.register_blueprint(api)
    app.register_error_handler(CookgraphError, lambda e: _refusal(str(e), status_of(e)))
    app.register_error_handler(HTTPException, _http_refusal)

    @app.before_request
    def prepare() -> None:
        g.explorer = explorer
        # As on the command line, a repeated key has all its values, and an empty one none.
        joined = {key: ", ".join(filter(str.strip, values)) for key, values in request.args.lists()}
        g.typed = {key: value for key, value in joined.items() if value}

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        if warnings := g.get("warnings"):  # a JSON array of rows has no other place for them
            response.headers["Cookgraph-Warnings"] = json.dumps(warnings[:_MOST_WARNINGS])
        return response

    return app


def _http_refusal(error: HTTPException) -> Response:
    if isinstance(error, SecurityError):
        return Response(f"open this as {' or '.join(_HOSTS)}\n", 400, mimetype="text/plain")
    if isinstance(error, RequestEntityTooLarge):
        return _refusal(f"past the limit of {MAX_REQUEST_BYTES:,} bytes for a request", 413)
    response = _refusal(error.name.lower(), error.code or 500)
    response.headers.extend(header for header in error.get_headers() if header[0] == "Allow")
    return response


def _refusal(message: str, status: int) -> Response:
    if request.path.startswith("/api/"):
        return as_json({"error": message}, status)
    return make_response(render_template("error.html", error=message), status)
