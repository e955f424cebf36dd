"""A loopback web site that answers as a test tells it to, and records every request."""

import json
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Visit(NamedTuple):
    path: str
    at: float
    user_agent: str


class Reply(NamedTuple):
    body: str | bytes = ""
    status: int = 200
    headers: tuple = ()


class Site(ThreadingHTTPServer):
    """`pages` maps paths to text, a Reply or a function giving one; `otherwise` has the rest."""

    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.pages = {}
        self.otherwise = lambda path: Reply("Not here", 404)
        self.visits = []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def paths(self):
        return [visit.path for visit in self.visits]

    def with_recipes(self, *titles):
        """Serve a page for each title, and a home page that links to them all."""
        paths = [f"/recipes/{title.lower().replace(' ', '-')}" for title in titles]
        self.pages |= dict(zip(paths, map(recipe_page, titles), strict=True))
        self.pages["/"] = links(*paths)
        return paths


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        site.visits.append(Visit(self.path, time.monotonic(), self.headers["User-Agent"]))
        reply = site.pages[self.path] if self.path in site.pages else site.otherwise(self.path)
        reply = reply() if callable(reply) else reply
        if reply is None:  # hang up
            return
        body, status, headers = reply if isinstance(reply, Reply) else Reply(reply)
        body = body.encode() if isinstance(body, str) else body
        usual = {"Content-Type": "text/html", "Content-Length": len(body)}
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in (usual | dict(headers)).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


def recipe_page(title, more="", step="Toast the bread."):
    node = {"@type": "Recipe", "name": title, "recipeIngredient": ["bread"]}
    markup = json.dumps(node | {"recipeInstructions": [step]}, ensure_ascii=False)
    return f'<html><script type="application/ld+json">{markup}</script>{more}</html>'


def links(*targets):
    return "".join(f'<a href="{target}">more</a>' for target in targets) or "<p>Nothing</p>"


def redirect(target):
    return Reply(status=302, headers=[("Location", target)])


def sitemap(*urls, index=False):
    outer, inner = ("sitemapindex", "sitemap") if index else ("urlset", "url")
    entries = "".join(f"<{inner}><loc>{url}</loc></{inner}>" for url in urls)
    return f'<{outer} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</{outer}>'


def in_turn(*replies):
    """Give these replies one after another, and the last for ever."""
    waiting = list(replies)
    return lambda: waiting.pop(0) if len(waiting) > 1 else waiting[0]
