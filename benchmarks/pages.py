"""Accuracy and speed of the page reader, beside recipe-scrapers, both without site rules.

    python benchmarks/pages.py FOLDER

FOLDER holds saved pages and `expected.jsonl`, with `{file, title, ingredients, steps}` for each.
A page is right when its title, ingredients and steps each reach a token F1 of 0.9.
"""

import argparse
import json
import re
import time
from collections import Counter
from pathlib import Path

from recipe_scrapers import scrape_html

from cookgraph.crawler.pages import read_page

URL = "https://example.org/recipe"  # a site that no rule knows
RIGHT = 0.9
ROUNDS = 3  # the quickest counts, as the first also pays for imports
FIELDS = ("title", "ingredients", "steps")
MARKUP = re.compile(r"""ld\+json|\b(?:itemprop|itemtype|typeof)(?==)|\bh-?recipe\b""", re.I)


def with_cookgraph(html):
    recipes = read_page(html, URL)
    return [(recipe.title or "", recipe.ingredients, recipe.steps) for recipe in recipes]


def with_recipe_scrapers(html):
    try:
        scraper = scrape_html(html, URL, supported_only=False)
        return [(scraper.title(), scraper.ingredients(), scraper.instructions_list())]
    except Exception:
        return []


def token_f1(found, expected):
    found, expected = (
        Counter(re.findall(r"\w+", (text if isinstance(text, str) else " ".join(text)).lower()))
        for text in (found, expected)
    )
    return 2 * (found & expected).total() / max(1, found.total() + expected.total())


def measure(name, read, pages, verbose):
    seconds = float("inf")
    for _ in range(ROUNDS):
        started = time.process_time()
        results = [read(html) for html, _ in pages]
        seconds = min(seconds, time.process_time() - started)
    right = 0
    for recipes, (_, expected) in zip(results, pages, strict=True):
        first = recipes[0] if recipes else ("", (), ())
        scores = [token_f1(found, expected[key]) for found, key in zip(first, FIELDS, strict=True)]
        right += min(scores) >= RIGHT
        if verbose and (min(scores) < RIGHT or len(recipes) > 1):
            print(f"  {expected['file']:34}", *(f"{score:.2f}" for score in scores), len(recipes))
    read_at_all = sum(map(bool, results))
    print(f"{name:28}{right:6}{read_at_all:6}{len(pages):6}{len(pages) / seconds:9.1f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the pages read wrongly")
    arguments = parser.parse_args()
    lines = (arguments.folder / "expected.jsonl").read_text("utf-8").splitlines()
    records = map(json.loads, lines)
    pages = [((arguments.folder / one["file"]).read_text("utf-8"), one) for one in records]
    stripped = [(MARKUP.sub("removed", html), expected) for html, expected in pages]
    print(f"{'reader':28} right  read    of  pages/s (CPU time)")
    measure("recipe-scrapers", with_recipe_scrapers, pages, verbose=False)
    measure("cookgraph", with_cookgraph, pages, arguments.misses)
    measure("cookgraph, markup removed", with_cookgraph, stripped, arguments.misses)


if __name__ == "__main__":
    main()
