"""The recipes that the explorer is tested on, and a plain HTTP client."""

import json
from contextlib import closing
from http.client import HTTPConnection, HTTPMessage
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

import lxml.html

import cookgraph
from tests.drawing.sketches import CONTROLS, MARKUP, MUFFINS, holding, sketch

EXAMPLES = Path(__file__).parents[2] / "examples" / "recipes"

MARKED = holding(MARKUP, id="../a b?c=d&e#<f>")
GRAPHS = [
    MUFFINS,
    MARKED,
    holding(f"x{CONTROLS}y", id="controls", url="http://[not an address"),
    sketch([], "Enjoy!", id="empty", title=None, url="https://www.example.org/empty"),
]
RICE = "Rice\n\nIngredients\n1 cup rice\n2 leeks\n\nDirections\nBoil the rice. Drain."


def load_cookbook(db):
    names = ("apple-crumble", "banana-bread", "pancakes", "roast-chicken")
    recipes = cookgraph.read([EXAMPLES / f"{name}.md" for name in names])
    with cookgraph.connect(db) as database:
        database.load([*GRAPHS, *map(cookgraph.interpret, recipes)], strict=True)


class Answer(NamedTuple):
    status: int
    headers: HTTPMessage
    text: str

    @property
    def json(self):
        assert self.headers["Content-Type"] == "application/json"
        return json.loads(self.text)

    def find(self, xpath):
        return lxml.html.fromstring(self.text).xpath(xpath)


class Client(NamedTuple):
    port: int

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def get(self, path, /, **parameters):
        return self.send("GET", f"{path}?{urlencode(parameters)}" if parameters else path)

    def submit(self, path, **fields):
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        return self.send("POST", path, urlencode(fields), form)

    def send(self, method, path, body=None, headers=None):
        with closing(HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read().decode())
