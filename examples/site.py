"""The example recipes as a small web site on this machine, to try the crawler on.

    python examples/site.py [PORT]

From Python, `with serving() as url: ...` keeps it up for the length of the block.
"""

import argparse
import json
import threading
from collections import defaultdict
from contextlib import contextmanager, suppress
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import groupby
from pathlib import Path
from urllib.parse import quote, urlsplit

import cookgraph

RECIPES = Path(__file__).with_name("recipes")


def page(title, body, head=""):
    return "text/html", (
        f'<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        f"<title>{escape(title)} | Example kitchen</title>{head}</head>\n"
        '<body><nav><a href="/">All recipes</a></nav>\n'
        f"<h1>{escape(title)}</h1>\n{body}</body></html>"
    )


def link_list(titles_by_path):
    items = (
        f'<li><a href="{path}">{escape(title)}</a></li>' for path, title in titles_by_path.items()
    )
    return f"<ul>{''.join(items)}</ul>\n"


def tag_links(tags):
    return link_list({f"/tags/{quote(tag)}": tag for tag in tags})


def grouped(lines, heading_of):
    """Each heading, or None, with the lines under it."""
    runs = groupby(enumerate(lines), key=lambda numbered: heading_of(numbered[0]))
    return [(heading, [line for _, line in run]) for heading, run in runs]


def headed_lists(groups, tag):
    return "".join(
        (f"<h3>{escape(heading)}</h3>" if heading else "")
        + f"<{tag}>{''.join(f'<li>{escape(line)}</li>' for line in lines)}</{tag}>\n"
        for heading, lines in groups
    )


def json_ld(recipe):
    instructions = []
    for section, texts in grouped(recipe.steps, recipe.section_of):
        steps = [{"@type": "HowToStep", "text": text} for text in texts]
        in_section = [{"@type": "HowToSection", "name": section, "itemListElement": steps}]
        instructions += in_section if section else steps
    node = {
        "@context": "https://schema.org",
        "@type": "Recipe",
        "name": recipe.title,
        "keywords": ", ".join(recipe.tags),
        "recipeYield": recipe.servings,
        "totalTime": recipe.stated_minutes and f"PT{recipe.stated_minutes}M",
        "recipeIngredient": recipe.ingredients,
        "recipeInstructions": instructions,
    }
    markup = json.dumps(node).replace("<", r"\u003c")
    return f'<script type="application/ld+json">{markup}</script>'


def recipe_page(recipe):
    ingredients = headed_lists(grouped(recipe.ingredients, recipe.group_of), "ul")
    method = headed_lists(grouped(recipe.steps, recipe.section_of), "ol")
    body = f"<h2>Ingredients</h2>{ingredients}<h2>Method</h2>{method}<h2>Tags</h2>"
    return page(recipe.title, body + tag_links(recipe.tags), json_ld(recipe))


def site_pages(url):
    """The content type and text at each path."""
    recipes = {
        f"/recipes/{quote(path.stem)}": next(iter(cookgraph.read(path)))
        for path in sorted(RECIPES.glob("*.md"))
    }
    pages = {path: recipe_page(recipe) for path, recipe in recipes.items()}
    tagged = defaultdict(dict)
    for path, recipe in recipes.items():
        for tag in recipe.tags:
            tagged[tag][path] = recipe.title
    pages |= {f"/tags/{quote(tag)}": page(tag, link_list(titles)) for tag, titles in tagged.items()}
    index = link_list({path: recipe.title for path, recipe in recipes.items()})
    entries = "".join(f"<url><loc>{url}{path}</loc></url>\n" for path in recipes)
    sitemap = f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>'
    return pages | {
        "/": page("All recipes", f"{index}<h2>Tags</h2>{tag_links(sorted(tagged))}"),
        "/robots.txt": ("text/plain", f"User-agent: *\nAllow: /\nSitemap: {url}/sitemap.xml\n"),
        "/sitemap.xml": ("application/xml", sitemap),
    }


class Server(ThreadingHTTPServer):
    request_queue_size = 32  # the default of 5 stalls a crawl with --delay 0


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        found = self.server.pages.get(urlsplit(self.path).path)
        if not found:
            self.send_error(404)
            return
        content_type, body = found[0], found[1].encode()
        self.send_response(200)
        self.send_header("Content-Type", f"{content_type}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        """Keep the terminal for the crawler."""


@contextmanager
def serving(port=0):
    """Serve the site on loopback, on any free port unless one is given, and yield its address."""
    with Server(("127.0.0.1", port), Handler) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        server.pages = site_pages(url)
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"{url}/"
        finally:
            server.shutdown()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("port", nargs="?", type=int, default=8000)
    port = parser.parse_args().port
    try:
        with serving(port) as url, suppress(KeyboardInterrupt):
            print(f"Serving the example recipes at {url} (Ctrl-C stops)", flush=True)
            threading.Event().wait()
    except (OSError, OverflowError) as error:
        parser.exit(1, f"cannot serve on port {port}: {error}; name another\n")


if __name__ == "__main__":
    main()
