"""What `tune` teaches: leave one source out of training, then tune on a few of its recipes."""

import argparse
import time
from dataclasses import replace
from pathlib import Path
from random import Random

from cookgraph.evaluation.labels import Prediction
from cookgraph.evaluation.scoring import score
from cookgraph.extractor.learning.training.courses import tune_network
from cookgraph.extractor.model import load_model
from cookgraph.extractor.parser import Parser
from cookgraph.extractor.workers import open_workers
from cookgraph.records.label_files import read_labelled
from cookgraph.records.labels import Labelled

METRICS = ("verbs", "flows", "uses", "mixtures")


def report(name: str, parser: Parser, dev: list[Labelled], source: str) -> None:
    graphs = {recipe.id: Prediction.of(parser.parse(recipe)) for recipe in dev}
    for own in (True, False):
        recipes = [recipe for recipe in dev if recipe.id.startswith(source) == own]
        scores = score(recipes, graphs)
        figures = ", ".join(f"{metric} {scores[metric].f1:.1f}" for metric in METRICS)
        print(f"{name}, {len(recipes)} {source if own else 'other'} recipes: {figures}", flush=True)


def compare(parser: Parser, train: list[Labelled], dev: list[Labelled], source: str) -> None:
    assert parser.network, "the model needs a network"
    own = [recipe for recipe in train if recipe.id.startswith(source)]
    report("untuned", parser, dev, source)
    for count in (50, 200):
        started = time.perf_counter()
        with open_workers(1) as workers:
            chosen = Random(0).sample(own, min(count, len(own)))
            tuned = tune_network(parser.network, parser.segmenter, chosen, workers)
        name = f"tuned on {len(chosen)} in {time.perf_counter() - started:.0f} s"
        report(name, replace(parser, network=tuned), dev, source)


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("model", type=Path, help="learned without the source's labels")
    arguments.add_argument("train", type=Path)
    arguments.add_argument("dev", type=Path)
    arguments.add_argument("--source", default="home-", help="how the source's ids begin")
    given = arguments.parse_args()
    train, dev = read_labelled(given.train), read_labelled(given.dev)
    compare(load_model(given.model).parser, train, dev, given.source)
