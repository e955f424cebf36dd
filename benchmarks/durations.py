"""How near the estimates of cooking times come to those that recipes state.

python benchmarks/durations.py SOURCE...
"""

import argparse
from collections.abc import Iterable, Iterator

import cookgraph
from cookgraph.extractor.model import load_model
from cookgraph.extractor.stages.timing.lengths import stated_seconds
from cookgraph.extractor.stages.timing.signs import Wait, own_sign
from cookgraph.extractor.stages.timing.typical import TypicalDurations
from cookgraph.lexicon import usual_verb, verbs_with
from cookgraph.records.graph import ActionGraph

_HEATING = verbs_with("heats")
_NEAR = 2  # an estimate is near within this factor, either way


def are_near(graphs: Iterable[ActionGraph], typical: TypicalDurations) -> Iterator[bool]:
    """For each cooking with a stated time, which no estimate reads."""
    for graph in graphs:
        for index, seconds in stated_seconds(graph).items():
            if (verb := usual_verb(graph.actions[index].verb)) in _HEATING:
                estimate = typical.of_wait(graph, index, Wait(verb, own_sign(graph, index)))
                yield 1 / _NEAR <= estimate / seconds <= _NEAR


def main() -> None:
    """Measure, and print."""
    parser = argparse.ArgumentParser(description="Measure cookgraph's estimates of cooking times.")
    parser.add_argument("sources", nargs="+", metavar="SOURCE", help="recipes in any format")
    graphs = [cookgraph.interpret(recipe) for recipe in cookgraph.read(parser.parse_args().sources)]
    typical = load_model().typical
    medians = TypicalDurations(typical.medians, typical.often_timed)
    for name, model in (("from the clause", typical), ("medians by verb and food", medians)):
        near = list(are_near(graphs, model))
        print(f"{name}: {sum(near) / len(near):.1%} of {len(near):,} within a factor of {_NEAR}")


if __name__ == "__main__":
    main()
