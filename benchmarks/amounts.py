"""How well amounts are found, scaled, converted and written, and how fast.

    python benchmarks/amounts.py RECIPES [--limit N] [--sample 100]

RECIPES is any file of recipes. Doubling is judged by the extractor's own line parser and
durations, which share no code with the scaling but the pattern for a number. `--sample` prints so
many amounts in steps, as written and doubled, to be read.
"""

import argparse
import json
import random
import re
import subprocess
import tempfile
import time
from itertools import islice
from pathlib import Path
from statistics import median

import cookgraph
from cookgraph.extractor.stages.ingredients import parse_line
from cookgraph.lexicon.densities import in_unit
from cookgraph.lexicon.units import converted, dimension_of
from cookgraph.quantities import Reading
from cookgraph.scaling.edits import edited
from cookgraph.scaling.rewriting import Rewriter
from cookgraph.writers import FORMATS

ROOT = Path(__file__).parents[1]
MEASURE = re.compile(
    r"(?:\d[\d./]*|[¼-¾⅐-⅞])[ -]?(?:cups?|tablespoons?|teaspoons?|tbsps?|tsps?|ounces?|oz|pounds?"
    r"|lbs?|g|grams?|kg|ml|quarts?|pints?|lit(?:er|re)s?)\b",
    re.IGNORECASE,
)


def share(hits):
    return f"{sum(hits) / len(hits):.1%} of {len(hits):,}"


def in_no_span(graph):
    for step, text in enumerate(graph.steps):
        actions = [action for action in graph.actions if action.step == step]
        spans = [s for a in actions for arg in a.arguments for s in arg.spans if s.quantity]
        for found in MEASURE.finditer(text):
            yield not any(s.start < found.end() and found.start() < s.end for s in spans)


def doubled_lines(graph, double):
    for old, new in zip(graph.ingredients, double.ingredients, strict=True):
        before, after = parse_line(old), parse_line(new)
        if before.quantity:
            got = converted(after.quantity or 0, after.unit, before.unit) or 0
            is_same = (before.name, before.package) == (after.name, after.package)
            yield (is_same and abs(got / before.quantity - 2) < 0.02), old, new


def times(graph):
    return [(d.min_seconds, d.max_seconds) for d in graph.durations]


def density_errors(graph):
    reading = Reading(graph)
    for figure in (figure for line in reading.lines for figure in line if figure.restates):
        pair = {dimension_of(f.unit): f for f in (figure, figure.restates)}
        if figure.meaning == "food" and pair.keys() == {"volume", "weight"}:
            volume, weight = pair["volume"], pair["weight"]
            guess = in_unit(volume.low, volume.unit, weight.unit, reading.food(figure.food))
            if guess and weight.low:
                yield abs(guess / weight.low - 1)


def read_back(graphs, to):
    with tempfile.TemporaryDirectory() as folder:
        for graph, written in zip(graphs, cookgraph.convert(graphs, to=to), strict=True):
            path = Path(folder, written.file_name)
            path.write_text(written.text, "utf-8")
            names = {parse_line(line).name for r in cookgraph.read(path) for line in r.ingredients}
            yield from (food.name in names for food in graph.foods if food.listed and food.name)


def parse_cooklang(graphs):
    script = ROOT / "tests/writers/parse_cooklang.mjs"
    command = ["node", "--no-warnings", "--experimental-wasm-modules", script, ROOT / ".node"]
    texts = json.dumps([written.text for written in cookgraph.convert(graphs, to="cooklang")])
    done = subprocess.run(command, input=texts, capture_output=True, text=True, check=True)
    return ["Error" not in recipe["report"] for recipe in json.loads(done.stdout)]


def scrape(graphs):
    from recipe_scrapers import scrape_html

    for graph, written in zip(graphs, cookgraph.convert(graphs, to="jsonld"), strict=True):
        page = f'<script type="application/ld+json">{written}</script>'
        scraper = scrape_html(page, "https://example.org/", supported_only=False)
        yield len(scraper.ingredients()) == len(graph.ingredients) and bool(scraper.instructions())


def amounts_in_steps(graph):
    """Each number in a step that is or may be an amount, in its sentence, and what it becomes."""
    reading = Reading(graph)
    for text, figures in zip(graph.steps, reading.steps, strict=True):
        for figure in figures:
            is_amount = figure.meaning in ("food", "pieces", "each") or figure.is_measure
            if is_amount and not figure.restates:
                start = max(text.rfind(". ", 0, figure.start) + 1, figure.start - 60)
                edits = Rewriter(reading, 2).edits(text, [figure])
                new = edited(text, edits)[figure.start :][:28] if edits else "unchanged"
                words = f"{text[start : figure.start]}«{text[figure.start : figure.end + 45]}"
                yield f"{words.strip()} → {new}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("recipes")
    parser.add_argument("--limit", type=int)
    parser.add_argument("--sample", type=int, default=0)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    graphs = list(map(cookgraph.interpret, islice(cookgraph.read(options.recipes), options.limit)))
    doubles = [written.recipe for written in cookgraph.convert(graphs, scale=2)]
    pairs = list(zip(graphs, doubles, strict=True))
    lines = [line for pair in pairs for line in doubled_lines(*pair)]
    errors = [error for graph in graphs for error in density_errors(graph)]
    uses = [(g, use) for g in graphs for use in cookgraph.amounts(g).uses]
    figures = {}
    figures["measures in steps in no span with an amount"] = share(
        [m for g in graphs for m in in_no_span(g)]
    )
    figures["uses of measured lines with an amount"] = share(
        [use.quantity is not None for g, use in uses if g.foods[use.food].quantity]
    )
    figures["lines doubled"] = share([is_right for is_right, _, _ in lines])
    figures["recipes with the same times"] = share(
        [times(graph) == times(cookgraph.interpret(double)) for graph, double in pairs]
    )
    figures["density against the line's own weight"] = (
        f"median error {median(errors):.1%}, within 15%: {share([e <= 0.15 for e in errors])}"
    )
    figures["Cooklang parses"] = share(parse_cooklang(graphs))
    figures["recipe-scrapers reads the JSON-LD"] = share(list(scrape(graphs)))
    for to in FORMATS:
        start = time.process_time()
        cookgraph.convert(graphs, to=to, scale=1.5, units="metric")
        each = (time.process_time() - start) / len(graphs) * 1000
        figures[to] = f"foods read back {share(list(read_back(graphs, to)))}; {each:.1f} ms a graph"
    for name, value in figures.items():
        print(f"{name}: {value}")
    for is_right, old, new in lines if options.sample else ():
        if not is_right:
            print(f"not doubled: {old} → {new}")
    found = [amount for graph in graphs for amount in amounts_in_steps(graph)]
    print(*random.Random(options.seed).sample(found, options.sample), sep="\n")


if __name__ == "__main__":
    main()
