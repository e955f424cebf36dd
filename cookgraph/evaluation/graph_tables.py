"""The tables that measure action graphs: the paper's Table 1, and a model's scores and errors."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, get_args

from cookgraph.errors import RecipeError
from cookgraph.evaluation.calibration import curve, expected_error
from cookgraph.evaluation.labels import Labelled, Prediction
from cookgraph.evaluation.scoring import Cause, Score, flow_errors, score
from cookgraph.extractor.interpreter import interpret
from cookgraph.extractor.learning.checkpoints import Checkpoints
from cookgraph.extractor.learning.corpus import Corpus
from cookgraph.extractor.learning.course import learn_segmenter
from cookgraph.extractor.model import Model
from cookgraph.extractor.parser import Connector, Parser
from cookgraph.extractor.stages.connections.kitchen import KitchenModel
from cookgraph.extractor.stages.connections.paper.baselines import Baseline
from cookgraph.extractor.stages.connections.paper.learning import hard_em
from cookgraph.extractor.stages.segmentation import Segmenter, Verbs
from cookgraph.extractor.stages.segmentation.nouns import Nouns
from cookgraph.records.graph import ActionGraph

GoldSets = Mapping[str, list[Labelled]]  # by name
Read = Callable[[Labelled, Verbs | None], ActionGraph]

_OWN, _GOLD = "own", "gold"  # whose verbs a graph is built on
# The F1 that the starter model aims at, end to end, by set and metric.
_TARGETS: dict[str, dict[str, float]] = {
    "web-dev": {
        "verbs": 99,
        "flows": 93,
        "long_flows": 77,
        "uses": 95,
        "mixtures": 81,
        "whole_recipes": 35,
    },
    "rfg-dev": {"verbs": 97, "flows": 86.5, "long_flows": 62},
}
_ABLATED = ("verbs", "flows", "long_flows", "step_flows", "long_step_flows", "ingredient_uses")


class Table(NamedTuple):
    """A table, ready to print."""

    title: str
    columns: tuple[str, ...]
    rows: list[tuple[str, ...]]


class _Run(NamedTuple):
    name: str
    verbs: str
    recipes: list[Labelled]
    graphs: dict[str, Prediction]


def paper_table(corpus: Corpus, sets: GoldSets) -> Table:
    """Learn the paper's model from a corpus, and score its flows beside the baselines'."""
    segmenter = learn_segmenter(corpus, Checkpoints())
    models = hard_em(corpus, segmenter, None, Checkpoints())
    before = after = next(models)
    rounds = 0
    for after in models:  # noqa: B007 (only the last is kept)
        rounds += 1
    systems: dict[str, Connector] = {
        "Sequential baseline": Baseline(before.classifier, ingredients=False),
        "Sequential baseline w/ ingredients": Baseline(before.classifier, ingredients=True),
        "Model before EM": before,
        "Model after EM": after,
    }
    rows = []
    for system, connector in systems.items():
        parser = Parser(replace(segmenter, finder=before.finder), connector)
        for run in _runs(sets, _reader(parser)):
            scores = score(run.recipes, run.graphs)
            if flows := scores.get("flows") or scores.get("step_flows"):
                long = scores.get("long_flows") or scores["long_step_flows"]
                rows.append((run.name, run.verbs, system, *_percentages(flows), f"{long.f1:.1f}"))
    return Table(
        f"Mise en Place, Table 1: flows ({corpus.size:,} recipes, {rounds} rounds of EM)",
        ("set", "verbs", "algorithm", "precision", "recall", "F1", "long F1"),
        sorted(rows, key=lambda row: (row[0], row[1] == _GOLD)),
    )


def model_tables(model: Model, sets: GoldSets) -> Iterator[Table]:
    """A model's scores beside their targets, the causes of its errors, and what its parts earn."""
    runs = list(_runs(sets, lambda recipe, verbs: interpret(recipe, model, verbs)))
    yield Table(
        f"Model {model.hash} ({model.files.manifest.corpus_size:,} recipes)",
        ("set", "verbs", "metric", "precision", "recall", "F1", "target"),
        [row for run in runs for row in _score_rows(run)],
    )
    yield Table(
        "Its flow errors, by cause",
        ("set", "verbs", "cause", "missed", "wrong", "share"),
        [row for run in runs for row in _error_rows(run)],
    )
    if model.network:
        yield Table(
            "How often its links are right",
            ("set", "confidence from", "links", "share", "mean confidence", "right"),
            [row for run in runs if run.verbs == _OWN for row in _calibration_rows(run)],
        )
        unlabelled = _runs(sets, _reader(replace(model.parser, network=None)))
        yield Table(
            "Its scores without the network, as learned without labels",
            ("set", "verbs", "metric", "precision", "recall", "F1"),
            [r[:-1] for run in unlabelled for r in _score_rows(run) if not r[2].endswith("_steps")],
        )
    if isinstance(kitchen := model.parser.connector, KitchenModel):
        yield _ablation_table(model.segmenter, kitchen, sets)


def _ablation_table(segmenter: Segmenter, kitchen: KitchenModel, sets: GoldSets) -> Table:
    """What each learned part earns: the F1 when it is as it would be with no corpus."""
    verbs, nouns = segmenter.tagger, segmenter.nouns
    segmenters = {
        "nothing": segmenter,
        "the odds of a verb by its place": Segmenter(replace(verbs, slots={}), nouns),
        "the classes of nouns": Segmenter(verbs, Nouns(aliases=nouns.aliases)),
        "other names for foods": Segmenter(verbs, replace(nouns, aliases={})),
    }
    kitchens = {
        "wordings that start something new": replace(kitchen, openers={}, targets={}),
        "verbs' appliances": replace(kitchen, appliances={}),
        "what nouns name": replace(kitchen, names={}),
        "what contexts favour": replace(kitchen, chooses={}),
        "EM on whether an action continues": replace(kitchen, continues=KitchenModel().continues),
        "all learned connections": KitchenModel(),
    }
    parsers = {name: Parser(part, kitchen) for name, part in segmenters.items()}
    parsers |= {name: Parser(segmenter, part) for name, part in kitchens.items()}
    figures = {
        part: {
            f"{run.name}\n{metric}": f"{found.f1:.1f}"
            for run in _runs(sets, _reader(parser))
            if run.verbs == _OWN
            for metric, found in score(run.recipes, run.graphs).items()
            if metric in _ABLATED
        }
        for part, parser in parsers.items()
    }
    rows = [(part, *row.values()) for part, row in figures.items()]
    return Table(
        "Its F1 without the network, and without each learned part",
        ("without", *figures["nothing"]),
        rows,
    )


def _reader(parser: Parser) -> Read:
    return lambda recipe, verbs: parser.parse(recipe, verbs=verbs)


def _runs(sets: GoldSets, read: Read) -> Iterator[_Run]:
    """Each set read end to end and then, if its verbs are labelled, with those supplied."""
    for name, recipes in sets.items():
        has_verbs = all(recipe.gold.actions is not None for recipe in recipes)
        for verbs in (_OWN, _GOLD) if has_verbs else (_OWN,):
            graphs = {}
            for recipe in recipes:
                with suppress(RecipeError):  # a refused recipe has all its labels missed
                    graph = read(recipe, recipe.verb_starts() if verbs == _GOLD else None)
                    graphs[recipe.id] = Prediction.of(graph)
            yield _Run(name, verbs, recipes, graphs)


def _score_rows(run: _Run) -> Iterator[tuple[str, ...]]:
    for metric, found in score(run.recipes, run.graphs).items():
        target = _TARGETS.get(run.name, {}).get(metric) if run.verbs == _OWN else None
        verdict = "" if target is None else f"{target}, {'met' if found.f1 >= target else 'missed'}"
        if run.verbs == _OWN or metric.endswith("flows"):
            yield run.name, run.verbs, metric, *_percentages(found), verdict


def _calibration_rows(run: _Run) -> Iterator[tuple[str, ...]]:
    if bins := curve(run.recipes, run.graphs):
        for lowest, links, *percentages in bins:
            yield run.name, f"{lowest:.1f}", str(links), *(f"{value:.1f}" for value in percentages)
        yield run.name, "expected error", "", "", "", f"{expected_error(bins):.1f}"


def _error_rows(run: _Run) -> Iterator[tuple[str, ...]]:
    counts = Counter((found.cause, found.error) for found in flow_errors(run.recipes, run.graphs))
    for cause in get_args(Cause) if counts else ():
        missed, wrong = counts[cause, "missed"], counts[cause, "wrong"]
        share = (missed + wrong) / counts.total()
        yield run.name, run.verbs, cause, str(missed), str(wrong), f"{share:.0%}"


def _percentages(found: Score) -> list[str]:
    return [f"{value:.1f}" for value in (found.precision, found.recall, found.f1)]
